# shellcheck shell=bash
# Sourced in place of common.sh by tests that broadcast. The test runs again in network and mount namespaces of its own,
# where `plug` makes machines and switches.
if [[ -z ${BLUELINE_ISOLATED:-} ]]; then
  isolate=(unshare --net --mount)
  ((EUID == 0)) || isolate+=(--map-root-user)
  "${isolate[@]}" true || { echo "skipped: this account cannot make network namespaces"; exit 77; }
  BLUELINE_ISOLATED=1 exec "${isolate[@]}" "$0" "$@"
fi
# shellcheck source=tests/e2e/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
PATH=$PATH:/usr/sbin:/sbin
[[ $(ip -o link show up | wc -l) == 0 ]] || die "this is not a namespace of the test's own"
# A display's number is chosen within the network namespace, so its socket must not be among the machine's.
mkdir -p /tmp/.X11-unix
for private in /run /tmp/.X11-unix; do mount -t tmpfs none $private; done
ip link set lo up

# plug MACHINE SWITCH NUMBER: it gets the address 10.77.SWITCH.NUMBER.
plug() {
  ip link show "switch$2" >/dev/null 2>&1 || ip link add "switch$2" up type bridge
  [[ -e /run/netns/$1 ]] || { ip netns add "$1"; ip -n "$1" link set lo up; }
  ip link add "$1$2" up master "switch$2" type veth peer name "eth$2" netns "$1"
  ip -n "$1" address add "10.77.$2.$3/24" dev "eth$2"
  ip -n "$1" link set "eth$2" up
  await "the link of $1" eval "ip -n $1 link show eth$2 | grep -q 'state UP'"
}
