# shellcheck shell=bash disable=SC2154 # scripts/bench and tests/e2e/common.sh set the variables
# Measures other processes from outside, and prints the results.

# row MEASURE OURS [PEER] [GOAL]
row() { printf '%-58s %10s %10s   %s\n' "$1" "$2" "${3:-}" "${4:-}"; }
heading() { echo; row "$1" Blueline "${2:-}" "${3:-}"; }
calc() { awk "BEGIN { printf \"%.${2:-0}f\\n\", $1 }"; }
now_us() { echo "${EPOCHREALTIME/./}"; }

# median FILE: of its lines; nothing if there is no such file.
median() { [[ ! -e $1 ]] || sort -g "$1" | awk '{ v[NR] = $1 } END { print v[int((NR + 1) / 2)] }'; }

# goal TEXT CONDITION
goal() { if (($(calc "($2)"))); then echo "$1: met"; else echo "$1: MISSED"; fi; }

# compare MEASURE NAME BOUND SHARE: the medians of ours.NAME and peer.NAME. BOUND is `most` or `least`.
compare() {
  local ours peer sign='<='
  ours=$(median "ours.$2") peer=$(median "peer.$2")
  [[ $3 == most ]] || sign='>='
  row "$1" "$ours" "$peer" "${peer:+$(goal "$(calc "$ours / $peer" 2) of the peer's; at $3 $4" "$ours $sign $4 * $peer")}"
}

# cpu_us_per_s SECONDS SCHEDSTAT...: the user and system time of those threads.
cpu_us_per_s() {
  local ns=() us=() wait
  for wait in "$1" 0; do
    ns+=("$(awk '{ sum += $1 } END { printf "%.0f", sum }' "${@:2}")") us+=("$(now_us)")
    sleep "$wait"
  done
  calc "(${ns[1]} - ${ns[0]}) * 1000 / (${us[1]} - ${us[0]})"
}

# busy_percent SECONDS: of all cores.
busy_percent() {
  { head -n 1 /proc/stat; sleep "$1"; head -n 1 /proc/stat; } |
    awk '{ all = $2 + $3 + $4 + $5 + $6 + $7 + $8 - all; idle = $5 + $6 - idle } END { printf "%.0f\n", 100 - 100 * idle / all }'
}

memory_mb() { awk '/^VmRSS/ { printf "%.1f\n", $2 / 1024 }' "/proc/$1/status"; }

# traffic PORT CLIENTS: prints UDP payload in bytes a second per client, down and up, and the largest datagram.
traffic() {
  timeout 5 tcpdump -Z root -i lo -n -q -tt -s 64 -B 16384 "udp port $1" >packets 2>capture.log || true
  grep -q '^0 packets dropped' capture.log || die "the capture failed or lost packets"
  awk -v host="127.0.0.1.$1" -v clients="$2" '
    NF { if (!first) first = $1; last = $1; if ($3 == host) down += $NF; else up += $NF; if ($NF > largest) largest = $NF }
    END { printf "%.0f %.0f %d\n", down / clients / (last - first), up / clients / (last - first), largest }' packets
}

# probed COMMAND...: becomes the command, which logs its frames to `frames`. Run it in the background.
probed() { FRAME_LOG=$PWD/frames LD_PRELOAD=$probe exec "$@"; }
frames_drawn() { (($(wc -l <frames) >= $1)); }

# frame_times COMMAND...: prints the frame rate, and the median and longest frame in ms, while the command runs.
frame_times() {
  local first
  first=$(wc -l <frames)
  "$@" >/dev/null
  awk -v first="$first" 'NR > first && last { print ($1 - last) / 1000 } { last = $1 }' frames | sort -g |
    awk '{ v[NR] = $1; sum += $1 } END { printf "%.0f %.1f %.1f\n", 1000 * NR / sum, v[int((NR + 1) / 2)], v[NR] }'
}

# elapsed_s COMMAND...: a failure shows in the table.
elapsed_s() {
  local start
  start=$(now_us)
  "$@" >/dev/null 2>timed.log || { echo FAILED; return; }
  calc "($(now_us) - $start) / 1e6" 2
}
