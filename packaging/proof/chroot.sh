# shellcheck shell=bash
# What the proofs share: a minimal Debian in a chroot, with an ordinary user. The X server and every tool that
# drives or reads the window stay outside, so that they cannot supply what the game forgot to ask for.

source_root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
debian=${SOWSTONE_DEBIAN:-bookworm} # or trixie
results=$source_root/build/proof/$(basename "$0" .sh)-$debian
# shellcheck source=scripts/packages.sh
source "$source_root/scripts/packages.sh"
# shellcheck source=packaging/debian/minimal.sh
source "$source_root/packaging/debian/minimal.sh"

step() {
    printf '== %s\n' "$*"
}

fail() {
    echo "FAILED: $*. Logs and screenshots are in $results." >&2
    exit 1
}

# Usage: wait_until SECONDS COMMAND...
wait_until() {
    local deadline=$((SECONDS + $1))
    shift
    until "$@"; do
        if ((SECONDS > deadline)); then return 1; fi
        sleep 0.5
    done
}

# Runs the calling script again, with $root an empty folder, on an X server and in namespaces of its own. Its
# mounts and processes end with it, however it ends.
isolate() {
    root=${SOWSTONE_PROOF_ROOT:-}
    if [[ -n $root ]]; then return; fi
    if [[ $EUID -ne 0 ]]; then
        echo "A chroot needs root. Run: sudo $0 $*" >&2
        exit 1
    fi
    need_packages "${proof_packages[@]}"
    mkdir -p "$results"
    root=$(mktemp -d "${TMPDIR:-/var/tmp}/sowstone-proof.XXXXXX")
    trap 'rm -rf --one-file-system "$root"' EXIT
    # A server that resets whenever its last client leaves would turn away a game that is just starting.
    SOWSTONE_PROOF_ROOT=$root xvfb-run --auto-servernum --server-args='-noreset -screen 0 1600x900x24' \
        unshare --mount --pid --kill-child --mount-proc "$0" "$@"
    exit
}

as_root() {
    env -i PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive "$(command -v chroot)" "$root" "$@"
}

# Leading NAME=VALUE arguments add to the environment.
as_player() {
    as_root setpriv --reuid player --regid player --init-groups \
        env --chdir /home/player HOME=/home/player PATH=/usr/bin LANG=C.UTF-8 DISPLAY="$DISPLAY" "$@"
}

# Usage: install_debian EXTRA,PACKAGES
install_debian() {
    bootstrap_debian "$debian" "$root" "$1" >"$results/debootstrap.log" 2>&1 || fail "debootstrap"
    mount -t proc proc "$root/proc"
    mount -t devpts -o newinstance,ptmxmode=666 devpts "$root/dev/pts"

    as_root useradd --create-home player
    as_player tee .Xauthority <"$XAUTHORITY" >/dev/null
}
