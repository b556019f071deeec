# shellcheck shell=bash disable=SC2154 # scripts/bench and tests/e2e/common.sh set the variables
# How steadily the Windows programs keep time under Wine, beside the Linux ones.

# on PLATFORM PROGRAM ARGUMENT...
on() { if [[ $1 == Windows ]]; then wine "$build/windows/bin/$2.exe" "${@:3}"; else "${@:2}"; fi; }

# platform_round HOST CLIENT: a bot plays for 20 s at a simulated 100 ms. Ticks are timed by their datagrams, in a capture.
platform_round() {
  on "$1" blueline-server --bind 127.0.0.1 --port 27950 --bots 3 --no-record --until-empty </dev/null >/dev/null 2>host.log &
  local host=$!
  await "the host" grep -q 'join with' host.log
  on "$2" blueline 127.0.0.1:27950 --headless --autoplay --rtt 100 --seconds 20 --json >client.json &
  sleep 4
  timeout 15 tcpdump -Z root -i lo -n -q -tt 'udp src port 27950' >packets 2>/dev/null || true
  wait "$host" $!
  # A tick's first datagram is the one after a gap. The shortest are bare acknowledgements, which need not wait for a tick.
  awk '$NF > 16 && $1 - last > 0.004 { if (tick) print 1000 * ($1 - tick) - 1000 / 60; tick = $1 } $NF > 16 { last = $1 }' packets |
    tr -d - | sort -g | awk '{ v[NR] = $1 } END { printf "%.2f\n", v[int(NR * 0.99)] }' >>"$1-$2.tick"
  jq '.rtt_ms * 10 | round / 10' client.json >>"$1-$2.rtt"
  jq .corrections client.json >>"$1-$2.corrections"
  rm host.log
}

bench_platforms() {
  local pairs=(Linux-Linux Linux-Windows Windows-Linux Windows-Windows) pair
  export WINEPREFIX=$work/wine WINEDLLOVERRIDES='mscoree=;mshtml=;winemenubuilder.exe=' WINEDEBUG=-all
  mkdir "$WINEPREFIX"
  # In the foreground, it is scheduled as the programs that it serves are.
  wineserver --foreground --persistent &
  sleep 1
  wine wineboot --init >/dev/null 2>&1
  for _ in $(seq "$rounds"); do
    for pair in "${pairs[@]}"; do platform_round "${pair%-*}" "${pair#*-}"; done
  done
  wineserver --kill
  printf '\n%-18s %-28s %-28s %s\n' host-client 'tick error, p99, ms' 'round trip, ms' 'corrections in 20 s'
  spread() { echo "$(median "$1") ($(sort -g "$1" | sed -n '1p; $p' | paste -s -d ' ' | sed 's/ / to /'))"; }
  for pair in "${pairs[@]}"; do
    printf '%-18s %-28s %-28s %s\n' "$pair" "$(spread "$pair.tick")" "$(spread "$pair.rtt")" "$(spread "$pair.corrections")"
  done
}
