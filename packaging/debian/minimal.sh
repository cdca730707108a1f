# shellcheck shell=bash
# Makes the minimal Debian systems in which the proofs run and the cross-builds are made.

debian_mirror() {
    # shellcheck disable=SC2016 # apt's own syntax
    echo "${SOWSTONE_MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)}"
}

# Usage: bootstrap_debian RELEASE FOLDER [EXTRA,PACKAGES]
bootstrap_debian() {
    local mirror
    mirror=$(debian_mirror)
    if [[ -z $mirror ]]; then
        echo "apt knows no Debian mirror; name one in SOWSTONE_MIRROR." >&2
        return 1
    fi
    install -d -m 755 "$2"
    debootstrap --variant=minbase ${3:+"--include=$3"} "$1" "$2" "$mirror" || return

    # It reaches the mirror as this machine does.
    cp /etc/hosts "$2/etc/hosts"
    apt-config dump Acquire::http Acquire::https >"$2/etc/apt/apt.conf.d/50host"
    echo force-unsafe-io >"$2/etc/dpkg/dpkg.cfg.d/throwaway"
    printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$2/usr/sbin/policy-rc.d" # start no services
}
