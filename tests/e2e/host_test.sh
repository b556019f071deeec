#!/usr/bin/env bash
# The host as a service, under load and garbage, and the one-line errors of all three programs.
# shellcheck source=tests/e2e/common.sh
source "$(dirname "$0")/common.sh"

# refuses TEXT COMMAND...: it must fail with one line that holds the text.
refuses() {
  local output
  if output=$("${@:2}" 2>&1 </dev/null); then die "it did not fail: ${*:2}"; fi
  [[ $output == *"$1"* && $output != *$'\n'* ]] || die "${*:2} said: $output"
}

printf '[rifle]\ndamage = 7\n' >mine.toml
start_host --rules mine.toml --bots 2
port=${address#*:}
blueline-lab swarm "$address" --clients 6 --seconds 5 --json >swarm.json &
swarm=$!
for size in 1 2 7 40 1400 5000; do head -c $size /dev/urandom >"/dev/udp/127.0.0.1/$port"; done
printf '[rifle]\ndamage = 8\n' >mine.toml
await "the reload" grep -q 'reloaded mine: rifle.damage=8' host.log
console rules '"mine.toml"'
await "the quoted path" grep -q 'preset mine, hitreg' host.log
console set shield.points=50
refuses "Address already in use" blueline-server --bind 127.0.0.1 --port "$port"
wait "$swarm"
blueline "$address" --headless --name $'Andr\xe9' --seconds 0.01 --json >latin.json
holds latin.json '.name | startswith("Andr")'
blueline "$address" --headless --seconds 3 >orphan.log 2>&1 &
orphan=$!
await "the client" grep -q 'Player joined' host.log
sleep 1
stop "$host"
if wait "$orphan"; then die "a client whose host stopped reported success"; fi
grep -q 'the host has stopped' orphan.log || die "the client was not told that the host stopped"
grep -q 'unsaved tuning is kept' host.log || die "the unsaved edit was not kept"
holds swarm.json '.joined == 6 and .dropped == 0'
holds host.json '.players_peak >= 8 and .bullets > 60 and .tick_us_p99 > 0'

blueline-server --bind 127.0.0.1 --seconds 1 --set tick_hz=30 --json <&- >closed.json 2>closed.log
holds closed.json '.ticks == 30'

printf '{\n"classname" "worldspawn"\n{\n( 0 0 zero )\n' >broken.map
refuses "broken.map:4:" blueline-server --bind 127.0.0.1 --map broken.map
refuses "h2, h2-launch, h3" blueline-server --bind 127.0.0.1 --rules halo
refuses "did you mean rifle.speed" blueline-server --bind 127.0.0.1 --set rifle.sped=1
refuses "--frobnicate" blueline-server --frobnicate
refuses "no answer from $address" blueline "$address" --headless
refuses "--loss" blueline --loss nan
refuses "no display" blueline "$address"
SDL_VIDEODRIVER=dummy refuses "OpenGL 3.3 is not available" blueline "$address"
refuses "steady, strafe, cover" blueline-lab duel --scenario dance
refuses "from 1 to 60 wu" blueline-lab spread --range 500

echo precious >match.sqlite
refuses "is not a PNG picture" blueline --replay match.sqlite --screenshot match.sqlite
[[ $(<match.sqlite) == precious ]] || die "a screenshot replaced what was no picture"
to_full_disk() { "$@" >/dev/full; }
refuses "No space left" to_full_disk blueline-lab mouse --json
refuses "No space left" to_full_disk blueline-lab rules
blueline-server --bind 127.0.0.1 --seconds 0.5 --bots 010 --json <<<help >unheard.json 2>/dev/full
holds unheard.json '.ticks == 30 and .players_peak == 10'

blueline-lab duel --bullets 30 --json >duel.json
holds duel.json '.simulated_s > 0 and (.models | ["none", "h2", "h3", "rewind", "guarded"] - keys == [] and all(.bullets == 30))'
blueline-lab duel --bullets 30 --rtt 80 --victim-rtt 40 --json >links.json
holds links.json '(.rtt_ms | round) == 80 and (.victim_rtt_ms | round) == 40 and .models.h3.percent.wronged.high > 0'
blueline-lab match --map mine --bots 6 --rtt 20,180 --seconds 40 --record bots.sqlite --json >match.json
holds match.json '.simulated_s == 40 and .kills > 0 and ([.weapons[].kills] | add) == .kills and .models.h3.wronged > 0'
refuses "never overwritten" blueline-lab match --record bots.sqlite
blueline-lab spread --range 18 --bursts 1000 --json >spread.json
holds spread.json '.bullets | length == 3 and all(.max_offset_wu > 0 and .head_share > 0)'
blueline-lab ttk --range 5 --kills 3 --json >ttk.json
holds ttk.json '.rounds == 12'
blueline-lab mouse --buffer 0 --json >mouse.json
holds mouse.json '(.turned_deg | round) == 94'
blueline-lab sweep --bullets 6 --rtt 50 --out page.html --json >sweep.json 2>sweep.log
holds sweep.json '.summaries | length == 6'
grep -q 'blueline-lab sweep --rules h3 --seed 1' page.html || die "the page does not say how to reproduce it"
