# shellcheck shell=bash disable=SC2154 # scripts/bench and tests/e2e/common.sh set the variables
# Runs the peer, Debian's OpenArena, offline.

readonly peer_port=27960
export peer_hz=62.5 # its frames are whole milliseconds
readonly peer_offline=(+set net_enabled 1 +set sv_master1 '""' +set sv_master2 '""' +set cl_motd 0)

have_peer() { have_command openarena && have_command openarena-server; }

# start_peer_host PLAYERS SETTING...: sets `host`. Cheats are on, so that its players can refill their ammunition.
start_peer_host() {
  : >peer.log
  HOME=$PWD NO_SPIN=1 LD_PRELOAD=$probe openarena-server "${peer_offline[@]}" +set dedicated 1 +set net_ip 127.0.0.1 \
    +set net_port $peer_port +set sv_fps 60 +set sv_maxclients "$1" +set sv_pure 0 +set sv_voip 0 +set g_log '""' \
    +set fraglimit 0 +set timelimit 0 +devmap oa_dm1 "${@:2}" </dev/null >peer.log 2>&1 &
  export host=$!
  await "OpenArena's host" grep -q 'items registered' peer.log
}

peers_playing() { (($(grep -c '^ClientBegin' peer.log) >= $1)); }

# As the swarm plays: always running and firing, with a new turn and perhaps a jump twice a second, for 90 s.
print_peer_play() {
  local turns=(+left +right -left) jumps=(+moveup -moveup -moveup -moveup)
  echo +forward
  for _ in {1..180}; do
    echo "give ammo; ${turns[RANDOM % 3]}; ${jumps[RANDOM % 4]}; wait 4; +attack; wait $1; -attack; -left; -right"
  done
}

# peer_client NUMBER FPS SETTING...: becomes a client that joins and plays. Run it in the background.
peer_client() {
  mkdir -p "peer$1/baseoa"
  RANDOM=$1
  print_peer_play $(($2 - 4)) >"peer$1/baseoa/play.cfg"
  printf 'set %s\n' "name Peer$1" 'com_introplayed 1' 's_initsound 0' 'cl_voip 0' 'r_fullscreen 0' 'r_mode -1' 'snaps 60' \
    'rate 90000' 'cl_maxpackets 60' 'activeAction "exec play.cfg"' "${@:3}" >"peer$1/baseoa/autoexec.cfg"
  # It sometimes hangs on a request to stop.
  HOME=$PWD probed timeout --kill-after=1 300 nice -n "${niceness:-0}" openarena "${peer_offline[@]}" +set fs_homepath "$PWD/peer$1" +set cl_renderer opengl1 \
    +set net_ip "127.0.1.$1" +set net_port $((peer_port + $1)) +connect "127.0.0.1:$peer_port" </dev/null >"peer$1/log" 2>&1
}

# start_peer_swarm CLIENTS: they draw nothing, and load two at a time, since the host drops one that loads too slowly.
start_peer_swarm() {
  local number
  for ((number = 1; number <= $1; number++)); do
    await "OpenArena's clients" peers_playing $((number - 2))
    niceness=10 NO_SPIN=1 SDL_VIDEODRIVER=offscreen LP_NUM_THREADS=0 peer_client $number 60 'com_maxfps 60' 'r_norefresh 1' \
      'r_customwidth 64' 'r_customheight 48' 'r_picmip 8' &
  done
  await "OpenArena's clients" peers_playing "$1"
}
