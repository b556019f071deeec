#!/usr/bin/env bash
# Twelve guests fetch the game at once from the handout, which serves nothing else.
# shellcheck source=tests/e2e/isolated.sh
source "$(dirname "$0")/isolated.sh"
plug tower 1 1; plug tower 2 1; plug ada 2 10
readonly url=http://10.77.2.1:27910
fetch() { ip netns exec ada curl --silent --noproxy '*' --max-time 60 "$@"; }
status_of() { fetch --output /dev/null --write-out '%{http_code}' "$@"; }

mkdir packages
if ip netns exec tower blueline-lab handout packages 2>none.log; then die "it handed out nothing"; fi
grep -q 'scripts/package' none.log || die "it did not say how to make the packages"
head -c 8000000 /dev/urandom >packages/blueline-windows.zip
echo linux >packages/blueline-linux.tar.gz
echo secret | tee packages/admin.key >admin.key

ip netns exec tower blueline-server --name '<b>Attic' --port 27915 --no-record </dev/null >/dev/null 2>host.log &
await "the host" grep -q 'join with' host.log
[[ $(status_of $url) == 000 ]] || die "something is served without being asked for"
ip netns exec tower blueline-lab handout packages --json >handout.json 2>handout.log &
handout=$!
await "the handout" grep -q "$url" handout.log
if ip netns exec tower blueline-lab handout packages 2>second.log; then die "two handouts share a port"; fi

await "the match on the page" eval "fetch $url >page.html; grep -q 10.77.2.1:27915 page.html"
grep -q '&lt;b>Attic' page.html || die "the match's name is not text"
[[ $(grep -o 'href="[^"]*"' page.html | tr -d '\n') == 'href="/blueline-windows.zip"href="/blueline-linux.tar.gz"' ]] ||
  die "the page does not offer the two downloads"

guests=()
for guest in {1..12}; do
  fetch --output "$guest.zip" $url/blueline-windows.zip &
  guests+=($!)
done
wait "${guests[@]}"
for guest in {1..12}; do cmp "$guest.zip" packages/blueline-windows.zip; done
truncate --size 1000000 1.zip
fetch --continue-at - --output 1.zip $url/blueline-windows.zip
cmp 1.zip packages/blueline-windows.zip

for path in admin.key ../admin.key %2e%2e/admin.key blueline-windows.zip/../admin.key packages/; do
  [[ $(status_of --path-as-is "$url/$path") == 404 ]] || die "/$path was not refused"
done
[[ $(status_of --data x $url/blueline-windows.zip) == 405 ]] || die "a POST was not refused"
[[ $(status_of --range 900-999 $url/blueline-linux.tar.gz) == 416 ]] || die "a range past the end was not refused"
[[ $(fetch --range 2-999 $url/blueline-linux.tar.gz) == nux ]] || die "a range was not cut to the file"
stop "$handout"
holds handout.json '.downloads == 14'
