#!/usr/bin/env bash
# Machines that are not like the developer's: a clock that is set, a file system that cannot refuse in a rename, a home
# that cannot be written, an old graphics driver, and fonts of every kind.
# shellcheck source=tests/e2e/common.sh
source "$(dirname "$0")/common.sh"
start_display 640x360
export ASAN_OPTIONS=$ASAN_OPTIONS:verify_asan_link_order=0

echo +0 >clock
mkfifo console
exec 3<>console
LD_PRELOAD=$(faketime now printenv LD_PRELOAD) FAKETIME_TIMESTAMP_FILE=$work/clock FAKETIME_NO_CACHE=1 \
  FAKETIME_DONT_FAKE_MONOTONIC=1 blueline-server --bind 127.0.0.1 --no-record <console >/dev/null 2>host.log &
host=$!
await "the host" grep -q 'join with' host.log
address=$(sed -n 's/.*join with: blueline //p' host.log)
blueline "$address" --headless --name Lagged --rtt 300 --json >lagged.json &
lagged=$!
await "the guest" grep -q 'Lagged joined' host.log
for step in +60 +120 -3600 +0; do
  sleep 1
  # With a reliable message on its way, which ENet would take for a minute overdue.
  console say "the clock goes to $step"
  sleep 0.1
  echo "$step" >next && mv next clock
done
# Steps at any point in a tick, also between two of ENet's looks at the time.
for ((i = 0; i < 2000; ++i)); do
  ((i % 100 != 0)) || console say "the clock jumps about"
  echo "+$((i % 2 == 0 ? 60 : 0))" >next && mv next clock
done
sleep 2
! grep -q 'lost the connection' host.log || die "a step of the wall clock dropped a guest"
stop "$lagged"
holds lagged.json '.rtt_ms > 280 and .rtt_ms < 380'

without_noreplace() { strace --follow-forks --seccomp-bpf -qq -o strace.log -e renameat2 -e inject=renameat2:error=EINVAL "$@"; }
XDG_DATA_HOME=$work/ntfs without_noreplace blueline "$address" --headless --seconds 0.1 >/dev/null
grep -q INJECTED strace.log || die "no rename was refused"
identity=$(<ntfs/blueline/identity.key)
XDG_DATA_HOME=$work/ntfs without_noreplace blueline "$address" --headless --seconds 0.1 >/dev/null
[[ -n $identity && $(<ntfs/blueline/identity.key) == "$identity" ]] || die "the identity was not kept"
without_noreplace blueline-server --bind 127.0.0.1 --bots 2 --seconds 1 --record match.sqlite </dev/null >/dev/null 2>record.log
blueline-lab report match.sqlite >/dev/null
if without_noreplace blueline-server --bind 127.0.0.1 --seconds 1 --record match.sqlite </dev/null 2>again.log; then
  die "a match file was overwritten"
fi
XDG_DATA_HOME=$work/clock blueline "$address" --headless --seconds 0.1 >/dev/null 2>homeless.log
grep -q 'will not know you again' homeless.log || die "an identity was silently not kept"

"$build/tests/client_tests" --no-skip --test-case='on a display*' >window.log || die "a test on the display failed"
grep -Eq 'test cases: +3 ' window.log || die "the tests on the display did not run"
# Mesa 25 crashes on a cached shader that the override forbids.
if MESA_SHADER_CACHE_DISABLE=true MESA_GLSL_VERSION_OVERRIDE=150 MESA_GL_VERSION_OVERRIDE=3.3 \
  blueline "$address" --size 640x360 2>shader.log; then
  die "it ran without its shaders"
fi
grep -q "cannot compile the shader.*GLSL 3.30" shader.log || die "the driver's message was not passed on"

# The only font is a variable one in CFF2, with a box for 試 and one that is 30 em wide for ﷽.
mkdir fonts
cp "$root/tests/fixtures/boxes-cff2.otf" fonts
echo "<fontconfig><dir>$work/fonts</dir><cachedir>$work/cache</cachedir></fontconfig>" >fonts.conf
FONTCONFIG_FILE=$work/fonts.conf blueline "$address" --name Việt --size 640x360 >/dev/null 2>fonts.log &
reader=$!
await "the reader" grep -q 'Việt joined' host.log
sleep 1
console say 試 ﷽
sleep 3
stop "$reader"
