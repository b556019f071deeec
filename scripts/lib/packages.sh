# shellcheck shell=bash
# Sourced by the other scripts: finds what is missing, and installs it where that is possible.

locate_script=${BASH_SOURCE[0]%/*}/../../cmake/locate.cmake

# Each of these looks for something however it was installed. Status 2 means that the tool to look with is missing.
have_command() { PATH=$PATH:/usr/sbin:/sbin command -v "$1" >/dev/null; }
have_module() { have_command pkg-config || return 2; pkg-config --exists "$1" || return 1; }
have_header() {
  have_command c++ || return 2
  printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$1" | c++ -E -x c++ - >/dev/null 2>&1 || return 1
}
have_data() { have_command cmake || return 2; cmake "-DWANTED=$1" -P "$locate_script" >/dev/null 2>&1 || return 1; }
have_library() { have_command ldconfig || return 2; [[ $(PATH=$PATH:/usr/sbin:/sbin ldconfig -p) == *"$1"* ]]; }
have_stb() { have_header stb/stb_image_write.h || have_header stb_image_write.h; }
have_imgui() { [[ -e ${IMGUI_SOURCE:-}/imgui.cpp ]] || have_module imgui; }
have_package() { have_command dpkg-query || return 2; [[ $(dpkg-query -Wf '${db:Status-Status}' "$1" 2>&1) == installed* ]]; }

# Each line is a Debian package and how to look for what it provides.
declare -A needs
needs[build]='
g++ command c++
cmake command cmake
ninja-build command ninja
pkgconf command pkg-config
libenet-dev module libenet
libuv1-dev module libuv
libcpp-httplib-dev header httplib.h
libsodium-dev module libsodium
libzstd-dev module libzstd
libsqlite3-dev module sqlite3
libsqlitecpp-dev header SQLiteCpp/SQLiteCpp.h
libspdlog-dev module spdlog
libglm-dev header glm/glm.hpp
libcli11-dev header CLI/CLI.hpp
libexpected-dev header tl/expected.hpp
libtomlplusplus-dev header toml++/toml.h
nlohmann-json3-dev header nlohmann/json.hpp
fonts-inter data FONT_REGULAR
libjs-chart.js data CHART_JS'
needs[client]='
python3-glad command glad
libfontconfig-dev module fontconfig
libfreetype-dev module freetype2
libxi-dev module xi
libsdl2-dev module sdl2
libsdl2-mixer-dev module SDL2_mixer
libstb-dev stb -
libimgui-dev imgui -'
needs[display]='
libgl1 library libGL.so.1'
needs[json]='
jq command jq'
needs[e2e]="${needs[display]}${needs[json]}
xvfb command Xvfb
xdotool command xdotool
curl command curl
mount command mount
iproute2 command ip"
needs[test]="${needs[e2e]}
doctest-dev header doctest/doctest.h
librapidcheck-dev header rapidcheck.h
libxtst-dev module xtst
faketime command faketime
nftables command nft
strace command strace"
needs[fuzz]='
clang-16 command clang++-16
libclang-rt-16-dev package libclang-rt-16-dev'
needs[bench]='
sqlite3 command sqlite3
tcpdump command tcpdump'
needs[pictures]='
librsvg2-bin command rsvg-convert
imagemagick command convert'
needs[package]='
g++ command c++
cmake command cmake
ninja-build command ninja
pkgconf command pkg-config
python3-glad command glad
fonts-inter data FONT_REGULAR
libjs-chart.js data CHART_JS
debian-archive-keyring package debian-archive-keyring
dpkg-dev command dpkg-source
make command make
autoconf command autoreconf
automake command automake
libtool command libtoolize
tcl command tclsh
file command file'
needs[windows]='
g++-mingw-w64-x86-64-posix command x86_64-w64-mingw32-g++-posix
zip command zip'
needs[wine]="${needs[e2e]}
wine command wine
wine64 package wine64
unzip command unzip"
needs[chroot]='
git command git
debian-archive-keyring package debian-archive-keyring
mmdebstrap command mmdebstrap'
needs[lint]='
git command git
clang-format-16 command clang-format-16
clang-tidy-16 command clang-tidy-16
shellcheck command shellcheck'

as_root() {
  if ((EUID == 0)); then "$@"; else sudo -n "$@"; fi
}

# require GROUP...: the groups are those of `needs`.
require() {
  local group package kind sought missing=() named=() unchecked=()
  for group; do
    while read -r package kind sought; do
      [[ -n $package && " ${missing[*]} " != *" $package "* ]] || continue
      if "have_$kind" "$sought"; then continue; elif (($? == 2)); then unchecked+=("$package"); else named+=("$package"); fi
      missing+=("$package")
    done <<<"${needs[$group]}"
  done
  ((${#missing[@]} > 0)) || return 0

  ((${#named[@]} == 0)) || echo "Missing packages:" "${named[@]}" >&2
  ((${#unchecked[@]} == 0)) || echo "Needed too, and not looked for until the tools are there:" "${unchecked[@]}" >&2
  if ! have_command apt-get; then
    echo "There is no apt here. Install your system's equivalents of those Debian packages, then run this again." >&2
    echo "docs/platforms.md says how to point the build at one that is somewhere else." >&2
    exit 1
  fi
  # sudo may ask for its own password, but only of someone at a terminal.
  if ((EUID != 0)) && ! { have_command sudo && { sudo -n true 2>/dev/null || { [[ -t 0 ]] && sudo -v; }; }; }; then
    echo "This account may not install packages. Ask for this to be run as root, then run this again:" >&2
    echo "  apt-get install" "${missing[@]}" >&2
    exit 1
  fi
  as_root apt-get update --quiet </dev/null >&2
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install --yes --quiet --no-install-recommends "${missing[@]}" </dev/null >&2
}
