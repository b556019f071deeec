#!/usr/bin/env bash
# A blind trial with a real client, and then the evidence that it left.
# shellcheck source=tests/e2e/common.sh
source "$(dirname "$0")/common.sh"

start_host --map "$root/tests/fixtures/duel.map" --record match.sqlite
start_display 640x360
blueline "$address" --headless --name Target --spectate >/dev/null 2>target.log &
blueline "$address" --name Ada --admin-key key --size 640x360 >/dev/null 2>ada.log &
await "Ada" grep -q 'Ada joined' host.log
sleep 2

console trial h2 rtt=20 vs h3 hitreg=guarded rtt=150 pairs=1 seconds=3
await "the trial" grep -q 'blind trial' host.log
sleep 1
xdotool key m key p key l key c key g key t key z
console status
# Ada plays, and goes on switching weapons well into the vote, which casts none.
for ((step = 0; step < 60; ++step)); do
  xdotool mousemove_relative 3 0 key $((1 + step % 2))
  sleep 0.2
done
! grep -q 'the trial is over' host.log || die "a switch of weapon was taken for a vote"
xdotool key 1 sleep 0.5 key Return
await "Ada's vote" grep -q 'the trial is over' host.log
grep -Eq 'Votes: (1 for .*, 0|0 for .*, 1) for "h3.*, 0 for neither' host.log || die "the vote was not counted"
! sed -n '/blind trial/,/the trial is over/p' host.log | head -n -1 | grep -Eq 'h2|h3|guarded' || die "the log gave a side away"

# A host that is killed leaves a file that opens, with all but the last second.
sleep 1
kill -KILL "$host"
blueline-lab report match.sqlite --json >report.json 2>report.log
holds report.json '.trials[0].voters | length == 1 and .[0].name == "Voter 1" and .[0].a + .[0].b == 1'
grep -q 'was killed' report.log || die "the report did not say that the match has no end"
[[ $(stat -c %a match.sqlite) == 600 ]] || die "others can read the match file"
blueline --replay match.sqlite --size 640x360 --seconds 1 --screenshot replay.png
[[ -s replay.png ]] || die "the replay drew nothing"
if blueline-server --bind 127.0.0.1 --record match.sqlite 2>again.log </dev/null; then die "a match file was overwritten"; fi
