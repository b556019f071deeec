#!/usr/bin/env bash
# usage: static_libraries.sh linux|windows
# Builds the libraries that the packages carry, from Debian 13's source packages, and prints the folder that has them.
# That is done once: the folder is cached under the hash of this recipe and the compiler's version.
set -euo pipefail
cd "$(dirname "$0")/../.."
source scripts/lib/debian.sh

readonly cache=${BLUELINE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/blueline-build}
readonly platform=$1 toolchain=$PWD/cmake/mingw.cmake
carried=(libsdl2 libsdl2-mixer enet imgui sqlite3 sqlitecpp libsodium libzstd spdlog fmtlib libuv1 cpp-httplib libstb glm cli11
  tl-expected tomlplusplus nlohmann-json3)
if [[ $platform == windows ]]; then
  # A Linux desktop has its own FreeType, which Fontconfig shares.
  carried+=(freetype)
  readonly cc=x86_64-w64-mingw32-gcc-posix cross=(--toolchain "$toolchain") autotools_cross=(--host=x86_64-w64-mingw32)
  readonly enet_system=(enet/win32.c) enet_links='-lws2_32 -lwinmm'
else
  readonly cc=cc cross=() autotools_cross=()
  readonly enet_system=(enet/unix.c -DHAS_{FCNTL,POLL,GETADDRINFO,GETNAMEINFO,INET_PTON,INET_NTOP,MSGHDR_FLAGS,SOCKLEN_T}) enet_links=
fi

prefix=$cache/$platform-$("$cc" --version | cat - scripts/lib/static_libraries.sh "$toolchain" | sha256sum | cut -c 1-12)
readonly prefix
echo "$prefix"
exec >&2
mkdir -p "$cache"
exec 9>"$cache/$platform.lock"
flock 9
[[ ! -e $prefix/complete ]] || exit 0

export CFLAGS='-O2 -fPIC -ffunction-sections -fdata-sections' CXXFLAGS='-O2 -fPIC -ffunction-sections -fdata-sections'

work=$(mktemp -d)
trap 'wait; rm -rf "$work"' EXIT
rm -rf "$prefix"
mkdir -p "$prefix"/{include,lib/pkgconfig,src,licences}
echo "Building the libraries for $platform. This takes a few minutes, once."
fetch_sources trixie "$work" "${carried[@]}" doctest rapidcheck
cd "$work"

# quietly NAME COMMAND...: shows the output only if it fails.
quietly() {
  "${@:2}" >>"$work/$1.log" 2>&1 || { tail -n 40 "$work/$1.log"; echo "cannot build $1 for $platform"; exit 1; }
}

# with_cmake FOLDER OPTION...
with_cmake() {
  local name=${1%%/*}
  quietly "$name" cmake -S "$1" -B "$name.build" -G Ninja "${cross[@]}" -DCMAKE_BUILD_TYPE=None -DBUILD_SHARED_LIBS=OFF \
    -DBUILD_TESTING=OFF -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_PREFIX_PATH="$prefix" "${@:2}"
  quietly "$name" cmake --build "$name.build" --target install
}

# describe MODULE LINK_OPTIONS: for pkg-config.
describe() {
  printf 'Name: %s\nDescription: %s\nVersion: 0\nCflags: -I%s\nLibs: -L%s %s\n' "$1" "$1" "$prefix/include" "$prefix/lib" "$2" \
    >"$prefix/lib/pkgconfig/$1.pc"
}

# from_c NAME COMPILER_ARGUMENT...: makes libNAME.a.
from_c() {
  local flags
  read -ra flags <<<"$CFLAGS"
  quietly "$1" "$cc" "${flags[@]}" -nostdlib -r -o "$1.o" "${@:2}"
  quietly "$1" "$("$cc" -print-prog-name=ar)" rcs "$prefix/lib/lib$1.a" "$1.o"
}

build_sodium() {
  cd libsodium
  quietly libsodium autoreconf --install
  quietly libsodium ./configure CC="$cc" "${autotools_cross[@]}" --prefix="$prefix" --disable-shared --disable-ssp \
    --disable-dependency-tracking
  quietly libsodium make -C src install
  describe libsodium -lsodium
}

build_sqlite() {
  # The amalgamation is made by this machine's own compiler.
  (cd sqlite3 && quietly sqlite3 ./configure --disable-tcl && quietly sqlite3 make sqlite3.c)
  from_c sqlite3 sqlite3/sqlite3.c -DSQLITE_ENABLE_COLUMN_METADATA -DSQLITE_OMIT_LOAD_EXTENSION
  cp sqlite3/sqlite3.h "$prefix/include"
}

# MinGW's GCC 12.2 takes the bytes of a path for Latin-1, where later versions take them for UTF-8 (GCC bug 95048).
# The build finds this mended copy of the header first.
if [[ $platform == windows ]]; then
  mkdir "$prefix/include/bits"
  sed 's/_UCvt : std::codecvt<wchar_t, char, std::mbstate_t>/_UCvt : std::codecvt_utf8_utf16<wchar_t>/' \
    "$("$cc" -print-file-name=include)/c++/bits/fs_path.h" >"$prefix/include/bits/fs_path.h"
fi

{ (build_sodium); build_sqlite; } &
serial_builds=$!

# SDL opens the window system and the sound server by name when it runs, so it needs only those that a guest has.
with_cmake libsdl2 -DSDL_{SHARED,TEST,RENDER,VULKAN,OPENGLES,KMSDRM,RPI,VIVANTE,JACK,ESD,ARTS,NAS,SNDIO,OSS,LIBSAMPLERATE}=OFF
# Sounds are synthesised, so no decoder is needed.
with_cmake libsdl2-mixer -DSDL2MIXER_{SAMPLES,CMD,FLAC,GME,MOD,MP3,MIDI,OPUS,VORBIS,WAVE,WAVPACK,VENDORED}=OFF
with_cmake libzstd/build/cmake -DZSTD_{BUILD_PROGRAMS,BUILD_SHARED,BUILD_DICTBUILDER,LEGACY_SUPPORT,MULTITHREAD_SUPPORT}=OFF
with_cmake libuv1 -DLIBUV_BUILD_SHARED=OFF
sed 's/-l:libuv.a/-luv/' "$prefix/lib/pkgconfig/libuv-static.pc" >"$prefix/lib/pkgconfig/libuv.pc"
with_cmake fmtlib -DFMT_{DOC,TEST}=OFF
with_cmake spdlog -DSPDLOG_FMT_EXTERNAL=ON -DSPDLOG_BUILD_EXAMPLE=OFF
with_cmake cli11 -DCLI11_BUILD_{TESTS,EXAMPLES,DOCS}=OFF
with_cmake tl-expected -DEXPECTED_BUILD_{TESTS,PACKAGE}=OFF
with_cmake tomlplusplus
with_cmake nlohmann-json3 -DJSON_BuildTests=OFF
with_cmake glm
with_cmake doctest -DDOCTEST_WITH_{TESTS,MAIN_IN_STATIC_LIB}=OFF
with_cmake rapidcheck
[[ $platform != windows ]] || with_cmake freetype -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON

# Blueline defines ENet's clock; see udp_transport.cpp.
sed -i 's/^enet_time_get /enet_wall_time_get /' "${enet_system[0]}"
from_c enet enet/{callbacks,compress,host,list,packet,peer,protocol}.c "${enet_system[@]}" -Ienet/include
cp -r enet/include/enet "$prefix/include"
describe libenet "-lenet $enet_links"

cp libstb/stb_image_write.h cpp-httplib/httplib.h "$prefix/include"
# So that a compiled one of the system's is not taken.
describe cpp-httplib ''
# Dear ImGui has no build of its own, so Blueline's compiles it.
cp -r imgui "$prefix/src"

wait "$serial_builds"
with_cmake sqlitecpp -DSQLITECPP_{INTERNAL_SQLITE,RUN_CPPLINT,RUN_CPPCHECK,USE_STACK_PROTECTION}=OFF -DSQLITE_OMIT_LOAD_EXTENSION=ON

for package in "${carried[@]}"; do cp "$package/debian/copyright" "$prefix/licences/$package.txt"; done
touch "$prefix/complete"
