#!/usr/bin/env bash
# Installed outside the checkout, it hosts and plays.
# shellcheck source=tests/e2e/common.sh
source "$(dirname "$0")/common.sh"

cmake --install "$build" --prefix "$work/installed" >install.log
PATH=$work/installed/bin:$PATH
! ldd installed/bin/blueline-server | grep -Eq 'libSDL|libGL' || die "the host links SDL or OpenGL"
jq --exit-status '.entities.definitions' installed/share/blueline/trenchbroom/GameConfig.cfg >/dev/null || die "no game configuration"
start_host --map installed/share/blueline/maps/mine.map --rules descent --bots 2
blueline "$address" --headless --autoplay --seconds 1 --json >client.json
holds client.json '.fps > 0'
