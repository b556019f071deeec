#!/usr/bin/env bash
# Real motion in a real window turns the view by what the sensitivity says, in the next frame drawn;
# after Esc it does not. Alt+Enter changes the screen and nothing else.
# shellcheck source=tests/e2e/common.sh
source "$(dirname "$0")/common.sh"

start_host --map range
start_display 640x360
mkdir -p config/blueline
printf '[mouse]\ndpi = 1000\ncm_per_360 = 25.4\n' >config/blueline/settings.toml

# turn NAME COMMAND...: frames are half a second apart, and the one after the motion is the last.
turn() {
  SDL_AUDIODRIVER=none blueline "$address" --name "$1" --size 640x360 --max-fps 2 --json >"$1.json" 2>"$1.log" &
  local client=$!
  await "the client" grep -q "$1 joined" host.log
  sleep 5
  "${@:2}"
  stop "$client"
}

turn captured xdotool mousemove_relative -- 250 -100
holds captured.json '(.yaw_deg + 9 | fabs) < 0.01 and (.pitch_deg - 3.6 | fabs) < 0.01'
# Equal reports within a millisecond, as a slow hand makes with a fast mouse, all count.
read -ra reports < <(printf 'mousemove_relative 1 0 %.0s' {1..250}; echo)
turn creeping xdotool "${reports[@]}"
holds creeping.json '(.yaw_deg + 9 | fabs) < 0.01'
turn placed "$build/tests/place_pointer" 320 180 321 180 322 180 323 180 324 180 325 180
holds placed.json '(.yaw_deg + 0.18 | fabs) < 0.01 and (.pitch_deg | fabs) < 0.01'
turn freed xdotool key Escape mousemove_relative -- 250 -100
holds freed.json '.yaw_deg == 0 and .pitch_deg == 0'
turn fullscreen xdotool key alt+Return mousemove_relative -- 250 0
holds fullscreen.json '(.yaw_deg + 9 | fabs) < 0.01'
grep -q '^fullscreen = true' config/blueline/settings.toml || die "Alt+Enter did not go to fullscreen"
