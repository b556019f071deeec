#!/usr/bin/env bash
# scripts/play, without a display and with one, and what the scripts do about missing packages.
# shellcheck source=tests/e2e/common.sh
source "$(dirname "$0")/common.sh"
export BUILD_DIR=$build

BLUELINE_DEMO_SECONDS=6 "$root/scripts/play" >demo.log 2>build.log
grep -q 'no display' demo.log || die "it did not say that there is no display"
for model in h2 h3; do
  grep -Eq "^$model +[1-9][0-9]* +[0-9]+ +[0-9]+ +[0-9]+ " demo.log || die "no bullets were fired under $model"
done

start_display 640x360
"$root/scripts/play" --size 640x360 --seconds 2 --json >play.json 2>play.log
holds play.json '.rtt_ms > 90'

# A system that has nothing but a shell.
if output=$(PATH=/nowhere "$BASH" -c "source '$root/scripts/lib/packages.sh'; require build" 2>&1); then die "it went on"; fi
[[ $output == *"Missing packages: g++ cmake"*"not looked for"*libenet-dev*"no apt"* ]] || die "it said: $output"

# A file that is not where Debian keeps it.
mkdir -p elsewhere/fonts/any
touch elsewhere/fonts/any/Inter-Bold.ttf
echo "include($root/cmake/locate.cmake)"$'\nblueline_locate(FONT_BOLD)\nmessage(${FONT_BOLD})' >locate.cmake
[[ $(XDG_DATA_DIRS=$work/elsewhere cmake -P locate.cmake 2>&1) == "$work"/elsewhere/* ]] || die "the font was not found"
