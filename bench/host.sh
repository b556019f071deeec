# shellcheck shell=bash disable=SC2154 # scripts/bench and tests/e2e/common.sh set the variables
# The host under load.

# start_swarmed_host CLIENTS OPTION...: the swarm are bots, which by default are not recorded, so this asks for it.
start_swarmed_host() {
  rm -f match.sqlite
  start_host --record match.sqlite --max-players "$1" "${@:2}"
  nice blueline-lab swarm "$address" --clients "$1" --seconds 600 --json >swarm.json &
  swarm=$!
  await "the swarm" joined "$1"
}

joined() { (($(grep -c ' joined$' host.log) >= $1)); }

# stop_swarmed_host HZ: a swarm that fell behind has not given the host its load.
stop_swarmed_host() {
  stop "$swarm"
  stop "$host"
  holds swarm.json ".dropped == 0 and .fps >= 0.95 * $1"
}

# cpu_us_per_tick PID HZ
cpu_us_per_tick() { calc "$(cpu_us_per_s 8 /proc/"$1"/task/*/schedstat) / $2"; }

# With the peer's match still running, so that both hosts have the same machine around them.
measure_both_hosts() {
  local peer=$host
  start_swarmed_host 16
  sleep 2
  cpu_us_per_tick "$peer" "$peer_hz" >>peer.together &
  cpu_us_per_tick "$host" 60 >>ours.together
  wait $!
  stop_swarmed_host 60
}

# measure_host SIDE PORT HZ: capturing costs the sender time, so the CPU is measured before it.
measure_host() {
  local down up
  sleep 2
  busy_percent 8 >>"$1.busy" &
  cpu_us_per_tick "$host" "$3" >>"$1.cpu"
  wait $!
  memory_mb "$host" >>"$1.memory"
  read -r down up _ < <(traffic "$2" 16)
  echo "$down" >>"$1.down"
  echo "$up" >>"$1.up"
}

bench_sixteen_players() {
  for _ in $(seq "$rounds"); do
    start_swarmed_host 16
    measure_host ours "${address#*:}" 60
    stop_swarmed_host 60
    have_peer || continue
    start_peer_host 16
    start_peer_swarm 16
    measure_host peer "$peer_port" "$peer_hz"
    measure_both_hosts
    ! grep -q '^ClientDisconnect' peer.log || die "OpenArena dropped a client"
    stop_all
  done
  heading "Host, 16 players" OpenArena
  compare "CPU per tick, us" cpu most 0.25
  row "  in each round" "$(paste -sd/ ours.cpu)" "$(! have_peer || paste -sd/ peer.cpu)"
  row "  percent of the machine in use, with the clients" "$(median ours.busy)" "$(median peer.busy)"
  ! have_peer || compare "CPU per tick with both matches running at once, us" together most 0.25
  compare "Down per client, B/s" down most 0.5
  row "Up per client, B/s" "$(median ours.up)" "$(median peer.up)" "$(goal 'under 2500' "$(median ours.up) < 2500")"
  compare "Memory, MB" memory most 0.5
}

bench_crowds() {
  local p99 began_us rate largest down idle
  heading "Host, other loads"
  start_swarmed_host 64 --set tick_hz=128
  sleep 20
  stop_swarmed_host 128
  p99=$(jq .tick_us_p99 host.json)
  row "64 players at 128 Hz: p99 tick, us" "$p99" '' "$(goal 'under 2000' "$p99 < 2000")"

  start_swarmed_host 128
  sleep 2
  read -r down _ largest < <(traffic "${address#*:}" 128)
  began_us=$(head -n 1 packets | cut -d' ' -f1)
  rate=$(awk -v host="127.0.0.1.${address#*:}" -v began="$began_us" '$3 == host && $1 - began < 3 { ticks += $1 - last > 0.005; last = $1 } END { print ticks / 3 }' packets)
  stop_swarmed_host 60
  row "128 players at 60 Hz: bursts of snapshots a second" "$(calc "$rate" 1)" '' "$(goal 'holds its rate' "$rate > 59")"
  row "  p99 tick, us" "$(jq .tick_us_p99 host.json)"
  row "  down per client, B/s" "$down"
  row "  largest datagram, bytes" "$largest" '' "$(goal 'at most 1200' "$largest <= 1200")"

  start_host
  idle=$(calc "$(cpu_us_per_s 10 /proc/"$host"/task/*/schedstat) / 1e4" 2)
  stop "$host"
  row "Empty, percent of a core" "$idle" '' "$(goal 'under 0.5' "$idle < 0.5")"
}

bench_host() {
  bench_sixteen_players
  bench_crowds
}
