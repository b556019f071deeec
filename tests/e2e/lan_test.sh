#!/usr/bin/env bash
# Machines on two switches, as network namespaces of this test's own, find each other and play.
# shellcheck source=tests/e2e/isolated.sh
source "$(dirname "$0")/isolated.sh"
plug tower 1 1; plug tower 2 1; plug attic 2 2
plug ada 1 10; plug ada 2 10; plug bo 1 11; plug cy 1 12

ip netns exec tower blueline-server --name "A first" --max-players 3 --json </dev/null >first.json 2>first.log &
first=$!
await "the first host" grep -q 'join with' first.log
BLUELINE_PASSWORD=sesame ip netns exec tower blueline-server --name "B second" </dev/null >/dev/null 2>second.log &
XDG_DATA_HOME=$work/attic ip netns exec attic blueline-server --name "C behind the second interface" --map mine </dev/null >/dev/null 2>third.log &
await "the second host" grep -q 'join with' second.log
await "the third host" grep -q 'join with' third.log
[[ $(stat -c %a data/blueline/admin-27911.key) == 600 ]] || die "the admin key is not its owner's alone"

ip netns exec ada blueline-lab hosts --json >hosts.json
holds hosts.json '[.hosts[] | [.name[:1], .map, .password]] == [["A", "arena", false], ["B", "arena", true], ["C", "mine", false]]'

if ip netns exec bo blueline 10.77.1.1:27911 --headless --password barley 2>wrong.log; then die "a wrong password was let in"; fi
grep -q 'password is wrong' wrong.log || die "a wrong password was not named as such"
ip netns exec bo blueline 10.77.1.1:27911 --headless --password sesame --seconds 0.2 >/dev/null
! grep -q sesame ./*.log || die "the password reached a log"

# Ada clicks the first host in the menu; the others type its address.
start_display 1280x720
ip netns exec ada blueline --name Ada --json >ada.json 2>ada.log &
ada=$!
click_first_host() { xdotool mousemove 200 338 sleep 0.2 mousemove_relative 1 0 sleep 0.2 click 1 sleep 0.5; grep -q 'Ada joined' first.log; }
await "Ada to join from the menu" click_first_host
ip netns exec bo blueline 10.77.1.1 --name Bo --headless --autoplay --json >bo.json 2>bo.log &
bo=$!
ip netns exec cy blueline 10.77.1.1 --name Cy --headless >/dev/null &
cy=$!
await "Bo" grep -q 'Bo joined' first.log
await "Cy" grep -q 'Cy joined' first.log
say_hello() { xdotool key Return sleep 0.7 type hello; xdotool sleep 0.7 key Return sleep 1; grep -q '<Ada> hello' first.log; }
await "Ada's chat" say_hello

kill -KILL "$cy"
ip netns exec cy blueline 10.77.1.1 --name Cy --headless --seconds 0.5 >/dev/null || die "Cy could not rejoin the full host"
grep -q 'Cy joined again' first.log || die "Cy was not known again"

# Each end sleeps for longer than a connection lasts.
joins() { (($(grep -c "$1 joined again" first.log) >= $2)); }
kill -STOP "$bo"
await "the host to give Bo up" grep -q 'Bo lost the connection' first.log
kill -CONT "$bo"
await "Bo to come back" joins Bo 1
kill -STOP "$first"
sleep 13
kill -CONT "$first"
await "Bo to find the host again" joins Bo 2
await "Ada to find the host again" joins Ada 1
sleep 2

stop "$bo"
stop "$first"
sleep 1
kill -0 "$ada" || die "Ada's client ended instead of returning to the menu"
stop "$ada"
holds ada.json '.seat == 0 and .fps > 0'
holds first.json '.players_peak == 3'
