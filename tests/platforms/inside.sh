#!/usr/bin/env bash
# usage: inside.sh ROOT COMMAND...
# Runs a command in a chroot, as a newcomer with a clean environment would. The mounts vanish with it. It shares /tmp,
# where the display's socket and the tests' files are.
set -euo pipefail
if [[ -z ${BLUELINE_MOUNTING:-} ]]; then BLUELINE_MOUNTING=1 exec unshare --mount "$0" "$@"; fi
# A root must be a mount point for the tests to make namespaces of their own.
mount --bind "$1" "$1"
for shared in /proc /sys /dev /tmp; do mount --rbind $shared "$1$shared"; done
kept=()
for name in DISPLAY SDL_AUDIODRIVER XDG_CONFIG_HOME XDG_DATA_HOME XDG_CACHE_HOME; do
  [[ -z ${!name:-} ]] || kept+=("$name=${!name}")
done
exec chroot "$1" env --ignore-environment HOME=/root PATH=/usr/sbin:/usr/bin "${kept[@]}" "${@:2}"
