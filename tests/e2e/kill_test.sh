#!/usr/bin/env bash
# A real host and two real clients over UDP. One, in a window, is driven by real mouse and key events
# and scores a kill under each model.
# shellcheck source=tests/e2e/common.sh
source "$(dirname "$0")/common.sh"

# Each spawn point of the map has the other 4 wu away, 36 degrees to its right.
start_host --map "$root/tests/fixtures/duel.map" --set respawn=0.5
start_display 640x360
mkdir -p config/blueline
printf '[mouse]\ndpi = 1000\ncm_per_360 = 25.4\n' >config/blueline/settings.toml

blueline "$address" --headless --name Target --json >target.json &
target=$!
await "the target" grep -q 'Target joined' host.log
SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=sound.raw blueline "$address" --name Shooter --admin-key key --rtt 100 \
  --size 640x360 --screenshot last.png --json >shooter.json 2>shooter.log &
shooter=$!

status_shows() { console status; sleep 0.1; tail -n 4 host.log | grep -Eq "$1"; }
await "the shooter" status_shows 'Shooter \[admin\]'
sleep 2
for step in 199 200 201 198 202; do
  xdotool mousemove_relative -- $step 0
  sleep 0.05
done

kills=0
for model in h3 h2 none guarded rewind; do
  await "the model $model" status_shows "hitreg $model,"
  sleep 1
  xdotool mousedown 1
  await "a kill under $model" status_shows "^ +$((++kills)) +0 +[0-9]+  Shooter"
  xdotool mouseup 1 key r key n
done

# Every panel must open and draw.
xdotool key p key g key c key v key h key i
await "the preset key" grep -q 'Shooter: preset h2' host.log
for key in i t u Escape; do
  xdotool key $key
  sleep 0.3
done
stop "$shooter"
stop "$target"
stop "$host"

holds shooter.json '.kills >= 5 and (.models | length == 5 and all(.hits > 0)) and .rtt_ms > 90'
holds target.json '.deaths >= 5'
holds host.json '.players_peak == 2 and .kills >= 5 and .hitreg == "h2"'
[[ $(head -c 4 last.png | tail -c 3) == PNG ]] || die "there is no screenshot"
(($(tr -d '\0' <sound.raw | wc -c) > 100000)) || die "the captured sound is silence"
