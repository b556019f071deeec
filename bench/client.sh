# shellcheck shell=bash disable=SC2154 # scripts/bench and tests/e2e/common.sh set the variables
# The client, in a window of 1280x720 with its default settings.

# start_client OPTION...: sets `client`.
start_client() {
  : >frames
  probed blueline --json "$@" >client.json 2>client.log &
  client=$!
  await "the client" frames_drawn 30
}

# measure_frames SIDE: after a while for shadows, textures and shaders to settle.
measure_frames() {
  local fps median_ms longest_ms
  sleep 4
  read -r fps median_ms longest_ms < <(frame_times sleep 15)
  echo "$fps" >>"$1.fps"
  calc "$longest_ms / $median_ms" 1 >>"$1.longest"
}

# launch_s COMMAND...: from starting the command until its last frame. It is to join, draw the match and exit.
launch_s() {
  local start
  start=$(now_us)
  ("$@") >/dev/null
  calc "($(tail -n 1 frames) - $start) / 1e6" 2
}

bench_frames() {
  local longest launch
  for _ in $(seq "$rounds"); do
    start_host --bots 7
    launch_s probed blueline "$address" --seconds 0.01 >>ours.launch
    start_client "$address" --autoplay --max-fps 0
    measure_frames ours
    stop_all
    have_peer || continue
    start_peer_host 9 +set bot_enable 1 +addbot sarge +addbot grism +addbot kyonshi +addbot major +addbot merman +addbot sergei +addbot skelebot
    await "OpenArena's bots" peers_playing 7
    launch_s peer_client 2 60 'r_customwidth 1280' 'r_customheight 720' 'activeAction "wait 2; quit"' >>peer.launch
    peer_client 1 60 'r_customwidth 1280' 'r_customheight 720' 'com_maxfps 0' 'r_swapInterval 0' &
    await "OpenArena's client" peers_playing 9
    measure_frames peer
    stop_all
  done
  heading "Client, 8 players" OpenArena
  compare "Frames a second" fps least 2
  longest=$(sort -g ours.longest | tail -n 1)
  row "Longest frame of all rounds, over the median" "$longest" "$(! have_peer || sort -g peer.longest | tail -n 1)" "$(goal 'at most 3' "$longest <= 3")"
  launch=$(median ours.launch)
  row "Launch to playing, s" "$launch" "$(median peer.launch)" "$(goal 'at most 0.5' "$launch <= 0.5")"
  row "  the first time, when the driver compiles its shaders" "$(head -n 1 ours.launch)" "$(! have_peer || head -n 1 peer.launch)"
}

# The frame's thread with and without the mouse, turn and turn about.
bench_mouse() {
  local still share
  start_host --map range
  start_client "$address" --max-fps 60
  sleep 3
  for _ in {1..9}; do
    still=$(cpu_us_per_s 1.5 "/proc/$client/task/$client/schedstat")
    "$shaker" 8000 2 &
    sleep 0.2
    calc "($(cpu_us_per_s 1.5 "/proc/$client/task/$client/schedstat") - $still) / 1e4" 1 >>mouse
    wait $!
  done
  xdotool mousemove_relative 100 0 sleep 0.2
  stop "$client"
  holds client.json '.yaw_deg < -1'
  stop_all
  share=$(median mouse)
  row "An 8,000 Hz mouse, percent of a frame" "$share" '' "$(goal 'under 2' "$share < 2")"
}

bench_client() {
  bench_frames
  bench_mouse
}
