#!/usr/bin/env bash
# In a bare chroot, with the packages in /blueline: the .deb brings all that it needs, and that is enough for the archive.
# shellcheck source=tests/e2e/common.sh
source "$(dirname "$0")/../e2e/common.sh" /usr
export DEBIAN_FRONTEND=noninteractive
apt-get update --quiet=2
apt-get install --yes --quiet=2 --no-install-recommends "$root"/blueline_*.deb >install.log 2>&1
tar --extract --file "$root/blueline-linux.tar.gz"
for prefix in /usr blueline; do
  for file in share/doc/blueline/licences/{libsdl2,fonts-inter}.txt share/icons/hicolor/scalable/apps/blueline.svg; do
    [[ -s $prefix/$file ]] || die "$prefix lacks $file"
  done
  if ldd "$prefix"/bin/blueline* | grep 'not found'; then die "$prefix lacks a library"; fi
done

apt-get install --yes --quiet=2 --no-install-recommends xvfb jq >>install.log 2>&1
start_display 640x360
start_host --bots 2
for client in /usr/bin/blueline blueline/bin/blueline; do
  "$client" "$address" --autoplay --size 640x360 --seconds 2 --json >client.json
  holds client.json '.fps > 0'
done
blueline/bin/blueline-lab duel --bullets 30 >/dev/null
echo "The .deb and the archive play."
