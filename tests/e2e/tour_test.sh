#!/usr/bin/env bash
# F1 leads from a match through the tour and back, and the tour's host ends with it, or with a client that crashes.
# shellcheck source=tests/e2e/common.sh
source "$(dirname "$0")/common.sh"
start_host --bots 1
start_display 640x360
readonly tour_log=cache/blueline/tour.log

begin_tour() {
  rm -f $tour_log
  blueline "$address" --name "$1" --size 640x360 --json >"$1.json" 2>"$1.log" &
  client=$!
  await "the client" grep -q "$1 joined" host.log
  await "the tour" press_f1_until "$1 joined"
}
press_f1_until() { grep -qs "$1" $tour_log || ! xdotool key F1 sleep 1; }

begin_tour Pupil
await "the tour's host to stop" press_f1_until '^ticks'
[[ $(stat -c %a $tour_log) == 600 ]] || die "others can read the log of a host that a client started"
grep -q 'descent' $tour_log || die "the tour did not reach its flying lessons"
! grep -q 'Pupil left' host.log || die "the first match was left"
stop "$client"
holds Pupil.json '.name == "Pupil"'
[[ ! -e config/blueline/settings.toml ]] || die "the tour changed the settings"

begin_tour Crasher
kill -KILL "$client"
await "the orphaned host to stop" grep -q '^ticks' $tour_log
