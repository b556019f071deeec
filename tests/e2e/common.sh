# shellcheck shell=bash
# Sourced by the end-to-end tests, which get the build folder as their argument.
set -euo pipefail
build=$(cd "$1" && pwd)
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
work=$(mktemp -d)
cd "$work"
export PATH=$build/bin:$PATH XDG_CONFIG_HOME=$work/config XDG_DATA_HOME=$work/data XDG_CACHE_HOME=$work/cache SDL_AUDIODRIVER=dummy
export root
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER

# A test may define this again, to stop what is not one of its jobs.
before_finish() { :; }

finish() {
  local status=$? running
  before_finish
  mapfile -t running < <(jobs -p)
  ((${#running[@]} == 0)) || { kill "${running[@]}"; kill -CONT "${running[@]}"; } 2>/dev/null || true
  wait
  ((status == 0)) || tail -n 30 "$work"/*.log "$work"/*.json 2>/dev/null || true
  rm -rf "$work"
}
trap finish EXIT

die() { echo "FAILED: $*" >&2; exit 1; }

# await DESCRIPTION COMMAND...: until the command succeeds.
await() {
  local deadline=$((SECONDS + 60))
  until "${@:2}" >/dev/null 2>&1; do
    ((SECONDS < deadline)) || die "timed out waiting for $1"
    sleep 0.1
  done
}

# holds FILE FILTER: the JSON must satisfy the jq filter.
holds() { jq --exit-status "$2" "$1" >/dev/null || die "$1 does not satisfy: $2"; }

# start_host OPTION...: sets `host` and `address`. The console reads what `console` writes.
start_host() {
  rm -f console host.log
  mkfifo console
  exec 3<>console
  blueline-server --bind 127.0.0.1 --admin-key key --json "$@" <console >host.json 2>host.log &
  host=$!
  await "the host" grep -q 'join with' host.log
  address=$(sed -n 's/.*join with: blueline //p' host.log)
  export host address
}
console() { echo "$*" >&3; }

# stop PID: it must end cleanly on a signal.
stop() { kill "$1"; wait "$1" || die "process $1 did not stop cleanly"; }

# start_display SIZE: sets `display`, the server's process.
start_display() {
  rm -f display
  # By default it starts afresh when its last client leaves, and fails one that comes just then.
  Xvfb -displayfd 4 -screen 0 "${1}x24" -nolisten tcp -noreset 4>display 2>xvfb.log &
  display=$!
  await "the display" test -s display
  DISPLAY=:$(<display)
  # Mesa leaks at exit.
  export display DISPLAY ASAN_OPTIONS=detect_leaks=0
}
