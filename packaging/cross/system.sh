#!/usr/bin/env bash
# Usage: system.sh windows|wine|arm COMMAND...
# Runs the command in a Debian 13 that has the tools of that name, and that is kept in the user's cache. So a
# cross-build is the same on every machine, and leaves this one's packages alone. The command runs as the caller,
# in /sowstone, which is this tree, and may keep files in /cache.
set -euo pipefail

source_root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=scripts/packages.sh
source "$source_root/scripts/packages.sh"
# shellcheck source=packaging/debian/minimal.sh
source "$source_root/packaging/debian/minimal.sh"

# Mounts and processes end with these namespaces, however the command ends.
if [[ $1 != --as ]]; then
    need_packages debootstrap debian-archive-keyring
    cache=${XDG_CACHE_HOME:-$HOME/.cache}/sowstone-cross
    mkdir -p "$cache/work/home"
    as_root=()
    if [[ $EUID -ne 0 ]]; then as_root=(sudo "--preserve-env=SOWSTONE_MIRROR,SOWSTONE_PUBLIC_DATA"); fi
    exec "${as_root[@]}" unshare --mount --pid --kill-child --mount-proc "$0" --as "$EUID" "$(id -g)" "$cache" "$@"
fi
user=$2 group=$3 cache=$4 tools=$5
shift 5
root=$cache/system
environment=(PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive)

inside() {
    env -i "${environment[@]}" "$(command -v chroot)" "$root" "$@"
}

# Usage: share FOLDER PLACE [MOUNT_OPTIONS]
share() {
    mkdir -p "$root$2"
    mount --bind "${@:3}" "$1" "$root$2"
}

if [[ ! -f $root/etc/sowstone-ready ]]; then
    echo "Making a Debian 13 in $root" >&2
    rm -rf --one-file-system "$root"
    bootstrap_debian trixie "$root" >"$cache/debootstrap.log"
    echo "deb-src $(debian_mirror) trixie main" >>"$root/etc/apt/sources.list"
    inside dpkg --add-architecture arm64
    touch "$root/etc/sowstone-ready"
fi
mount -t proc proc "$root/proc"
mount -t tmpfs tmpfs "$root/tmp"
share /sys /sys -o ro # Wine counts the processor's cores there
share "$source_root" /sowstone
share "$cache/work" /cache
if [[ -n ${SOWSTONE_PUBLIC_DATA:-} ]]; then
    share "$SOWSTONE_PUBLIC_DATA" /public-data -o ro
    environment+=(SOWSTONE_PUBLIC_DATA=/public-data)
fi

declare -n packages=${tools}_packages
inside bash -c 'source /sowstone/scripts/packages.sh && need_packages "$@"' bash "${packages[@]}"
inside setpriv --reuid "$user" --regid "$group" --clear-groups env --chdir /sowstone HOME=/cache/home "$@"
