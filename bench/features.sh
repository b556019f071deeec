# shellcheck shell=bash disable=SC2154 # scripts/bench and tests/e2e/common.sh set the variables
# Each feature as users call it, at its usual size and at ten times that.

# print_town SIDE: a map of SIDE x SIDE blocks of uneven height, with a lamp at every sixth corner.
print_town() {
  awk -v side="$1" '
    function box(x, y, z, X, Y, Z, material) {
      m = " " material " 0 0 0 1 1\n"
      printf "{\n( %d 0 0 ) ( %d 1 0 ) ( %d 0 1 )%s( %d 0 0 ) ( %d 0 1 ) ( %d 1 0 )%s", x, x, x, m, X, X, X, m
      printf "( 0 %d 0 ) ( 0 %d 1 ) ( 1 %d 0 )%s( 0 %d 0 ) ( 1 %d 0 ) ( 0 %d 1 )%s", y, y, y, m, Y, Y, Y, m
      printf "( 0 0 %d ) ( 1 0 %d ) ( 0 1 %d )%s( 0 0 %d ) ( 0 1 %d ) ( 1 0 %d )%s}\n", z, z, z, m, Z, Z, Z, m
    }
    function entity(class, x, y, z) { printf "{\n\"classname\" \"%s\"\n\"origin\" \"%d %d %d\"\n}\n", class, x, y, z }
    BEGIN {
      print "{\n\"classname\" \"worldspawn\""
      box(-96, -96, -32, side * 128, side * 128, 0, "floor")
      for (i = 0; i < side; i++) for (j = 0; j < side; j++) box(i * 128, j * 128, 0, i * 128 + 64, j * 128 + 64, 16 + (i * 7 + j * 13) % 9 * 16, "wall")
      print "}"
      for (i = 0; i < side; i += 6) for (j = 0; j < side; j += 6) {
        entity("light", i * 128 + 96, j * 128 + 96, 96)
        entity("info_player_deathmatch", i * 128 + 96, j * 128 + 96, 24)
      }
    }'
}

# repeat_match FILE TIMES: lengthens a match file with copies of its own play.
repeat_match() {
  sqlite3 "$1" "
    CREATE TEMP TABLE copies AS SELECT value AS n, value * (SELECT max(tick + ticks) - min(tick) FROM states) AS later,
      value * (SELECT max(id) FROM bullets) AS higher FROM generate_series(1, $2 - 1);
    CREATE TEMP TABLE b AS SELECT * FROM copies, bullets; UPDATE b SET id = id + higher, tick = tick + later;
    CREATE TEMP TABLE k AS SELECT * FROM copies, kills; UPDATE k SET tick = tick + later;
    ALTER TABLE b DROP n; ALTER TABLE b DROP later; ALTER TABLE b DROP higher; INSERT INTO bullets SELECT * FROM b;
    ALTER TABLE k DROP n; ALTER TABLE k DROP later; ALTER TABLE k DROP higher; INSERT INTO kills SELECT * FROM k;
    INSERT INTO diagrams SELECT bullet + higher, floats FROM copies, diagrams;
    INSERT INTO states SELECT tick + later, ticks, data FROM copies, states;"
}

# lab_row MEASURE USUAL LARGE ARGUMENT...: the last argument is completed with each size.
lab_row() { row "$1" "$(elapsed_s blueline-lab "${@:4}" "$2")" "$(elapsed_s blueline-lab "${@:4}" "$3")"; }

bench_lab() {
  echo
  row "Lab, s" usual "ten times"
  lab_row "spread, 100,000 bursts" 100000 1000000 spread --bursts
  lab_row "ttk, 41 kills" 41 410 ttk --kills
  lab_row "duel, 3,000 bullets" 3000 30000 duel --bullets
  lab_row "sweep, 300 bullets a duel" 300 3000 sweep --out sweep.html --bullets
  lab_row "mouse, 1,000 Hz" 1000 10000 mouse --poll
  lab_row "soak, 6 minutes" 0.1 1 soak --hours
  lab_row "report, 30 s of 16 bots repeated to 10 minutes" usual.sqlite large.sqlite report --out report.html
  lab_row "export, the same" usual.sqlite large.sqlite export
}

longest_frame_ms() { frame_times "$@" | cut -d' ' -f3; }

seek_about() {
  for x in 1100 200 900 400 1200 600 100 800; do
    xdotool mousemove $x 650 mousemove_relative 1 0 sleep 0.1 mousedown 1 sleep 0.1 mouseup 1
  done
}

bench_replays() {
  local file opened=() seek=() fps=()
  for file in usual.sqlite large.sqlite; do
    opened+=("$(elapsed_s blueline --replay $file --seconds 0.01)")
    start_client --replay $file --max-fps 0
    sleep 2
    fps+=("$(frame_times sleep 3 | cut -d' ' -f1)") seek+=("$(longest_frame_ms seek_about)")
    stop_all
  done
  echo
  row "Replay of that match" usual "ten times"
  row "Launch, first frame and exit, s" "${opened[@]}"
  row "Frames a second" "${fps[@]}"
  row "Longest frame while seeking, ms" "${seek[@]}"
}

bench_panels() {
  local bots key
  for bots in 7 79; do
    start_host --bots $bots --set score_limit=0
    start_client "$address" --admin-key key --autoplay --max-fps 0
    sleep 5
    frame_times sleep 4 | cut -d' ' -f1 >>panel.none
    for key in c g v i h t u Escape; do
      xdotool key $key sleep 0.3
      frame_times sleep 3 | cut -d' ' -f1 >>panel.$key
      xdotool key $key
    done
    stop_all
  done
  echo
  row "Frames a second, with a panel open" "8 players" "80 players"
  for key in none:None c:Comparison "g:Net graph" "v:Hit volumes" i:Inspector h:Help t:Tuning u:Mouse Escape:Menu; do
    row "${key#*:}" "$(head -n 1 "panel.${key%:*}")" "$(tail -n 1 "panel.${key%:*}")"
  done
}

# Writes the time that the host took to `reload`, and waits for the client to follow.
save_map() {
  echo '// saved' >>edited.map
  elapsed_s await "the reload" grep -q 'reloaded the map' host.log >reload
  sleep 3
}

bench_maps() {
  local map check join reload hitch fps
  printf '\n%-22s %8s %9s %9s %9s %18s %5s\n' Map brushes 'check, s' 'join, s' 'reload, s' 'longest frame, ms' fps
  for map; do
    cp "$map" edited.map
    check=$(elapsed_s blueline-lab map edited.map)
    start_host --map ./edited.map --bots 7
    join=$(elapsed_s blueline "$address" --seconds 0.01)
    start_client "$address" --autoplay --max-fps 0
    sleep 6
    fps=$(frame_times sleep 4 | cut -d' ' -f1)
    hitch=$(longest_frame_ms save_map)
    reload=$(<reload)
    stop_all
    printf '%-22s %8s %9s %9s %9s %18s %5s\n' "${map##*/}" "$(blueline-lab map edited.map --json 2>/dev/null | jq .brushes)" "$check" "$join" "$reload" "$hitch" "$fps"
  done
}

# bench_features MAP...: further maps to try.
bench_features() {
  start_host --bots 16 --record usual.sqlite --seconds 30
  wait "$host"
  cp usual.sqlite large.sqlite
  repeat_match usual.sqlite 20
  repeat_match large.sqlite 200
  print_town 26 >town.map
  print_town 84 >city.map
  bench_lab
  bench_replays
  bench_panels
  bench_maps "$root"/assets/maps/*.map town.map city.map "$@"
}
