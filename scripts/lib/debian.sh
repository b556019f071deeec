# shellcheck shell=bash
# Sourced: fetches from other releases of Debian, through the mirror and the settings that apt already has here.

readonly debian_keys=/usr/share/keyrings/debian-archive-keyring.gpg

# DEBIAN_MIRROR names one on a system whose apt has none of Debian's.
debian_mirror() {
  local mirror=${DEBIAN_MIRROR:-}
  # shellcheck disable=SC2016 # apt expands it
  [[ -n $mirror ]] || mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 2>/dev/null | head -n 1)
  [[ -n $mirror ]] || { echo "apt knows no Debian mirror; run apt-get update, or set DEBIAN_MIRROR" >&2; return 1; }
  echo "$mirror"
}

# fetch_sources RELEASE FOLDER PACKAGE...: unpacks each source package, with Debian's patches, as FOLDER/PACKAGE.
# It keeps lists of its own, so it needs no root and leaves the system's as they are.
fetch_sources() {
  local release=$1 folder=$2 package mirror
  mirror=$(debian_mirror) || return
  mkdir -p "$folder/apt/lists/partial"
  echo "deb-src [signed-by=$debian_keys] $mirror $release main" >"$folder/apt/sources.list"
  local apt=(apt-get --quiet=2 -o "Dir::Etc::SourceList=$folder/apt/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$folder/apt/lists" -o "Dir::Cache=$folder/apt" -o "APT::Sandbox::User=$(id -un)")
  "${apt[@]}" update --error-on=any
  (cd "$folder/apt" && "${apt[@]}" source --download-only --only-source "${@:3}" >/dev/null)
  for package in "${@:3}"; do
    dpkg-source --no-check --no-copy --extract "$folder/apt/${package}_"*.dsc "$folder/$package" >/dev/null
  done
  rm -rf "$folder/apt"
}

# bare_debian RELEASE FOLDER: a system with nothing but apt.
bare_debian() {
  local mirror
  mirror=$(debian_mirror) || return
  mmdebstrap --quiet --variant=apt --aptopt="$(apt-config dump | grep -E '^Acquire::(Check-|https?::Proxy)' || true)" \
    "$1" "$2" "$mirror"
}
