#!/usr/bin/env bash
# usage: wine_test.sh BUILD [LINUX_CLIENT_COMMAND...]
# The Windows zip, under Wine on a machine of its own, with the Linux programs in BUILD. The command starts another
# Linux client than theirs.
# shellcheck source=tests/e2e/isolated.sh
source "$(dirname "$0")/../e2e/isolated.sh"
guest=("${@:2}")
((${#guest[@]} > 0)) || guest=(blueline)
plug tower 1 1; plug pc 1 2; plug laptop 1 3
start_display 1280x720

export WINEPREFIX=$work/wine WINEDLLOVERRIDES='mscoree=;mshtml=;winemenubuilder.exe=;winedbg.exe=' WINEDEBUG=-all LC_ALL=C.UTF-8
user=$WINEPREFIX/drive_c/users/$(id -un)
readonly user game="$work/Spiele für 試合 🎮"
readonly windows=(timeout 300 ip netns exec pc wine)
# Wine's server makes every socket, so it belongs to the PC.
mkdir "$WINEPREFIX"
ip netns exec pc wineserver --foreground --persistent &
before_finish() { wineserver --kill || true; }
"${windows[@]}" wineboot --init >wineboot.log 2>&1
"${windows[@]}" winecfg -v win10
unzip -q "$build/packages/blueline-windows.zip" -d "$game"
cp "$build/packages/blueline-windows.zip" .

echo "The programs need only what Windows has, and only the client has no console."
for program in blueline:GUI blueline-server:CUI blueline-lab:CUI; do
  x86_64-w64-mingw32-objdump --private-headers "$game/${program%:*}.exe" >headers
  grep -q "Subsystem.*Windows ${program#*:}" headers || die "${program%:*} is not a ${program#*:} program"
  while read -r library; do
    [[ -e $WINEPREFIX/drive_c/windows/system32/${library,,} ]] || die "${program%:*} needs $library"
  done < <(sed -n 's/.*DLL Name: //p' headers)
done
"${windows[@]}" "$game/blueline.exe" --help | grep -q -- --headless || die "the client's output went nowhere"

echo "The unit tests, with the checksums of movement."
for tests in shared server client; do
  RC_PARAMS=seed=1 "${windows[@]}" "$build/windows/tests/${tests}_tests.exe" >"$tests.log" 2>&1 || die "the $tests tests failed"
  grep 'test cases' "$tests.log"
done

echo "A Windows client, driven by real keys and a real mouse, kills a Linux client on a Linux host."
mkfifo console
exec 3<>console
ip netns exec tower blueline-server --map "$root/tests/fixtures/duel.map" --password größe --record "$game/linux ü.sqlite" \
  <console >/dev/null 2>host.log &
host=$!
await "the Linux host" grep -q 'join with' host.log
mkdir -p "$user/AppData/Roaming/Blueline"
printf '[mouse]\r\ndpi = 1000\r\ncm_per_360 = 25.4\r\n' >"$user/AppData/Roaming/Blueline/settings.toml"
ip netns exec laptop "${guest[@]}" 10.77.1.1 --headless --name Target --password größe --json >target.json &
target=$!
await "the target" grep -q 'Target joined' host.log
BLUELINE_PASSWORD=größe "${windows[@]}" "$game/blueline.exe" 10.77.1.1 --name Żaneta --rtt 100 --size 640x360 \
  --screenshot "$game/last ü.png" --json >shooter.json 2>shooter.log &
shooter=$!
await "the Windows client" grep -q 'Żaneta joined' host.log
sleep 3
for step in 199 200 201 198 202; do xdotool mousemove_relative -- $step 0 sleep 0.05; done
xdotool sleep 0.5 mousedown 1
status_shows() { console status; sleep 0.1; tail -n 4 host.log | grep -Eq "$1"; }
await "the kill" status_shows '^ +1 +0 +[0-9]+  Żaneta'
xdotool mouseup 1 keydown w keydown space sleep 1 keydown a sleep 1 keyup w keyup space keyup a sleep 0.5 key alt+F4
wait "$shooter" || die "the Windows client did not quit cleanly"
stop "$target"
stop "$host"
# A turn of exactly 36 degrees from either spawn point looks along the x axis.
holds shooter.json '.kills == 1 and (.yaw_deg | fabs | . < 0.01 or . > 179.99) and .rtt_ms > 95'
holds target.json '.deaths == 1'
[[ -s "$game/last ü.png" ]] || die "there is no screenshot"

echo "The Windows client hosts from its menu and hands the game out. A Linux client finds it by discovery."
click() { xdotool mousemove "$1" "$2" sleep 0.2 mousemove_relative 1 0 sleep 0.2 click 1 sleep 0.5; }
readonly host_log=$user/AppData/Local/Blueline/cache/host.log
"${windows[@]}" "$game/blueline.exe" --name Organiser --max-fps 20 >/dev/null 2>organiser.log &
organiser=$!
hand_out() { click 668 243; click 130 311; ip netns exec laptop curl -sf --noproxy '*' http://10.77.1.2:27910 >page.html; }
await "the handout" hand_out
ip netns exec laptop curl -sf --noproxy '*' http://10.77.1.2:27910/blueline-windows.zip | cmp - blueline-windows.zip
start_hosting() { click 160 245; click 150 406; sleep 2; grep -q 'Organiser joined' "$host_log"; }
await "the Windows host" start_hosting

windows_display=$DISPLAY
start_display 1280x720
ip netns exec laptop "${guest[@]}" --name Ada --max-fps 20 --json >ada.json 2>ada.log &
ada=$!
join_first_host() { click 200 338; grep -q 'Ada joined' "$host_log"; }
await "Ada to join from the menu" join_first_host
xdotool sleep 1 keydown w mousedown 1 sleep 2 mouseup 1 keyup w sleep 1
stop "$ada"
holds ada.json '.bullets > 0 and .rtt_ms < 10'
await "Ada to leave" grep -q 'Ada left' "$host_log"
DISPLAY=$windows_display xdotool sleep 1 key alt+F4
wait "$organiser" || die "the organiser's client did not quit cleanly"
grep -q '^ticks' "$host_log" || die "the Windows host did not stop in good order"

echo "Each platform replays, and reports on, the other's match file."
cp "$user"/AppData/Local/Blueline/matches/*.sqlite windows.sqlite
blueline --replay windows.sqlite --size 640x360 --seconds 1 --screenshot on-linux.png
DISPLAY=$windows_display "${windows[@]}" "$game/blueline.exe" --replay "$game/linux ü.sqlite" --size 640x360 --seconds 1 --screenshot on-windows.png
[[ -s on-linux.png && -s on-windows.png ]] || die "a replay drew nothing"
for match in windows.sqlite "$game/linux ü.sqlite"; do
  blueline-lab export "$match" >linux.csv
  (($(wc -l <linux.csv) > 3)) || die "$match has no bullets"
  "${windows[@]}" "$game/blueline-lab.exe" export "$match" | cmp - linux.csv
  "${windows[@]}" "$game/blueline-lab.exe" report "$match" --out "$game/report ü.html" --json >report.json
  holds report.json "(.people | length) == $(blueline-lab report "$match" --json | jq '.people | length')"
done
"${windows[@]}" "$game/blueline-lab.exe" report '*.sqlite' --json >wildcard.json
holds wildcard.json '.files == ["windows.sqlite"]'
