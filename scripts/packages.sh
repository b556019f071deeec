# shellcheck shell=bash
# Sourced by the other scripts: finds what is missing, and installs it where that is possible.

have_command() { command -v "$1" >/dev/null; }
have_module() { have_command pkg-config && pkg-config --exists "$1"; }
have_header() { have_command c++ && printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$1" | c++ -E -x c++ - >/dev/null 2>&1; }
have_file() { compgen -G "$1" >/dev/null || compgen -G "${2:-$1}" >/dev/null; }

# Each line is a Debian 12 package and a test that finds what it provides, however that was installed.
declare -A needs
needs[build]='
g++ command c++
cmake command cmake
ninja-build command ninja
pkg-config command pkg-config
python3-glad command glad
libenet-dev module libenet
libsodium-dev module libsodium
libzstd-dev module libzstd
libsqlite3-dev module sqlite3
libsqlitecpp-dev header SQLiteCpp/SQLiteCpp.h
libfontconfig-dev module fontconfig
libxi-dev module xi
libsdl2-dev module sdl2
libsdl2-mixer-dev module SDL2_mixer
libstb-dev module stb
libimgui-dev module imgui
libspdlog-dev module spdlog
libglm-dev header glm/glm.hpp
libcli11-dev header CLI/CLI.hpp
libexpected-dev header tl/expected.hpp
libtomlplusplus-dev header toml++/toml.h
nlohmann-json3-dev header nlohmann/json.hpp
fonts-inter file /usr/share/fonts/opentype/inter/Inter-Bold.otf /usr/share/fonts/*/Inter-Bold.otf
libjs-chart.js file /usr/share/javascript/chart.js/chart.min.js'
needs[display]='
libgl1 file /usr/lib*/libGL.so.1 /usr/lib/*/libGL.so.1
libgl1-mesa-dri file /usr/lib*/dri/*.so /usr/lib/*/dri/*.so'
needs[json]='
jq command jq'
needs[test]="${needs[display]}${needs[json]}
doctest-dev header doctest/doctest.h
librapidcheck-dev header rapidcheck.h
xvfb command Xvfb
xdotool command xdotool
iproute2 file /usr/*bin/ip /*bin/ip"
needs[fuzz]='
clang-16 command clang++-16
libclang-rt-16-dev file /usr/lib/llvm-16/lib/clang/16/lib/*/libclang_rt.fuzzer*'
needs[bench]='
  libxtst-dev module xtst
  sqlite3 command sqlite3
  tcpdump file /usr/*bin/tcpdump'
needs[package]='
dpkg-dev command dpkg-shlibdeps
file command file
patchelf command patchelf'
needs[lint]='
git command git
clang-format-16 command clang-format-16
clang-tidy-16 command run-clang-tidy-16
shellcheck command shellcheck'
readonly imgui_backends=/usr/share/doc/libimgui-dev/examples/backends

as_root() {
  if ((EUID == 0)); then "$@"; else sudo -n "$@"; fi
}

# Slim images tell dpkg to leave out /usr/share/doc, which is where Debian keeps ImGui's back ends.
apt_install() {
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install --yes --quiet --no-install-recommends \
    -o "Dpkg::Options::=--path-include=/usr/share/doc/libimgui-dev/*" "$@" </dev/null
}

# require GROUP...: the groups are build, display, json, test, lint, fuzz, bench and package.
require() {
  local group package kind first second missing=() reinstall=()
  for group; do
    while read -r package kind first second; do
      [[ -z $package ]] || "have_$kind" "$first" "$second" || missing+=("$package")
    done <<<"${needs[$group]}"
  done
  if [[ " $* " == *" build "* && ! -e ${IMGUI_BACKENDS:-$imgui_backends}/imgui_impl_sdl.cpp ]]; then
    [[ " ${missing[*]} " == *" libimgui-dev "* ]] || reinstall=(libimgui-dev)
  fi
  ((${#missing[@]} + ${#reinstall[@]} > 0)) || return 0

  echo "Missing packages:" "${missing[@]}" "${reinstall[@]}" >&2
  if ! have_command apt-get; then
    echo "There is no apt here. Install your system's equivalents of those Debian packages, then run this again." >&2
    exit 1
  fi
  # sudo may ask for its own password, but only of someone at a terminal.
  if ((EUID != 0)) && ! { have_command sudo && { sudo -n true 2>/dev/null || { [[ -t 0 ]] && sudo -v; }; }; }; then
    echo "This account may not install packages. Ask for this to be run as root, then run this again:" >&2
    echo "  apt-get install --reinstall" "${missing[@]}" "${reinstall[@]}" >&2
    exit 1
  fi
  as_root apt-get update --quiet </dev/null >&2
  ((${#missing[@]} == 0)) || apt_install "${missing[@]}" >&2
  ((${#reinstall[@]} == 0)) || apt_install --reinstall "${reinstall[@]}" >&2
}
