#!/usr/bin/env bash
# What a host leaves behind, where the world is awkward: a stalled reader, a stalled log, a read-only folder, a disk that
# fills, and two hosts in one home.
# shellcheck source=tests/e2e/isolated.sh
source "$(dirname "$0")/isolated.sh"
mkdir shelf disk
before_finish() { umount --quiet shelf disk || true; }

start_host --bots 12 --set rifle.cycle=0.2 --set rifle.burst_gap=0.02 --set damage_scale=0 --record live.sqlite
has_bullets() { (($(blueline-lab export "$1" 2>/dev/null | wc -l) > $2)); }
await "enough bullets to fill a pipe" has_bullets live.sqlite 400
mkfifo pager
exec 5<>pager
blueline-lab export live.sqlite --json >pager 2>pager.log &
sleep 2
stop "$host"
cp live.sqlite copy.sqlite
blueline-lab export copy.sqlite --json >copy.jsonl 2>copy.log
[[ ! -s copy.log ]] || die "a file that was read while its host stopped is not whole"
holds host.json ".bullets - .unsettled == $(wc -l <copy.jsonl)"

start_host --bots 4 --record killed.sqlite
await "some bullets" has_bullets killed.sqlite 5
kill -KILL "$host"
cp copy.sqlite killed.sqlite* shelf
cp killed.sqlite shelf/no-index.sqlite
cp killed.sqlite-wal shelf/no-index.sqlite-wal
cp killed.sqlite shelf/no-log.sqlite
mount --bind -o ro shelf shelf
for match in shelf/*.sqlite; do has_bullets "$match" 5 || die "$match does not open in a read-only folder"; done

# The disk has 1 GB and a little more, which a file then takes.
mount -t tmpfs -o size=1150m none disk
start_host --bots 2 --record disk/match.sqlite
await "the recording" grep -q 'recording to' host.log
fallocate --length 300M disk/filler
await "the pause" grep -q 'recording pauses while the disk' host.log
rm disk/filler
resumed() { (($(grep -c 'recording to' host.log) == 2)); }
await "the recording to go on" resumed
kill "$host"
if wait "$host"; then die "a recording with a gap was called a success"; fi

mkfifo unread
exec 6<>unread
printf 'help\n%.0s' {1..200} >questions
blueline-server --bind 127.0.0.1 --port 28000 --no-record <questions 2>unread >/dev/null &
unheard=$!
blueline 127.0.0.1:28000 --headless --seconds 1 --json >guest.json || die "a log that nobody reads stopped the host"
cat unread >/dev/null &
stop "$unheard"

for number in 1 2; do
  ip address add "10.77.9.$number/24" dev lo
  blueline-server --bind "10.77.9.$number" --port 28001 --no-record </dev/null >/dev/null 2>"bound$number.log" &
  await "host $number" grep -q 'join with' "bound$number.log"
done
(($(cat data/blueline/admin-*.key | sort -u | wc -l) == 2)) || die "two hosts in one home share a key file"
