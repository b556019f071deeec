#!/usr/bin/env bash
# Networks as they are found at a LAN: a host with two addresses, a guest's firewall, a host that is restarted, and a
# name server that never answers.
# shellcheck source=tests/e2e/isolated.sh
source "$(dirname "$0")/isolated.sh"
plug tower 1 1; plug ada 1 10
ip -n tower address add 10.77.1.2/24 dev eth1
ip netns exec ada nft -f - <<'RULES'
table ip guard {
  chain input { type filter hook input priority 0; policy drop; iif lo accept; ct state established accept; }
}
RULES

mkfifo console
exec 3<>console
start_tower() {
  ip netns exec tower blueline-server --no-record --admin-key key <console >/dev/null 2>"$1" &
  host=$!
  await "the host" grep -q 'join with: blueline 127' "$1"
}
start_tower first.log
mapfile -t printed < <(sed -n 's/.*join with: blueline \(10\..*\)/\1/p' first.log)
((${#printed[@]} == 2)) || die "the host did not print both addresses"
for address in "${printed[@]}"; do
  ip netns exec ada blueline "$address" --headless --seconds 0.3 >/dev/null || die "$address cannot be joined through a firewall"
done

ip netns exec ada blueline 10.77.1.2 --name Ada --headless --admin-key key >/dev/null 2>ada.log &
ada=$!
await "Ada" grep -q 'Ada joined' first.log
sleep 1
stop "$host"
sleep 1
start_tower second.log
await "Ada to return after a clean restart" grep -q 'Ada joined' second.log
await "Ada to be the new host's admin" eval "console status; grep -qF 'Ada [admin]' second.log"
stop "$ada"

# The name server is on the switch, and drops what it is sent.
ip netns exec tower nft 'add table ip mute; add chain ip mute input { type filter hook input priority 0; }; add rule ip mute input udp dport 53 drop'
printf 'nameserver 10.77.1.1\noptions timeout:30 attempts:5\n' >resolv.conf
start_display 640x360
ip netns exec ada sh -c 'mount --bind resolv.conf /etc/resolv.conf && exec blueline attic.invalid --size 640x360 --screenshot waiting.png' \
  >/dev/null 2>waiting.log &
waiting=$!
await "the question" eval "ip netns exec ada ss -un | grep -q 10.77.1.1:53"
kill "$waiting"
await "a frame while the name is looked up" test -s waiting.png
