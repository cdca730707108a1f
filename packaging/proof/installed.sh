# shellcheck shell=bash
# Installs the Debian package in the chroot, and plays it. It follows chroot.sh and window.sh.
# shellcheck disable=SC2154 # chroot.sh sets $root and $results

entry=usr/share/applications/sowstone.desktop

# Usage: install_package FILE
install_package() {
    cp "$1" "$root/tmp/sowstone.deb"
    as_root apt-get install -y --no-install-recommends /tmp/sowstone.deb >"$results/install.log" 2>&1 ||
        fail "the package did not install"
    read -ra launch < <(sed -n 's/^Exec=\(.*\) %f$/\1/p' "$root/$entry")
    grep -qx '[0-9]*:text/x-oware-ogn:\*\.ogn' "$root/usr/share/mime/globs2" || fail ".ogn is not a known type"
}

press_pits_and_see_if_over() {
    xdotool key --delay 100 1 2 3 4 5 6
    [[ $(as_player sowstone-cli games --json) == *'"finished":true'* ]]
}

# Usage: play_a_game PATTERN_OF_A_WORD_ON_THE_BUTTON
play_a_game() {
    open_window 60 "${launch[@]}"
    click_word "$1"
    wait_until 300 press_pits_and_see_if_over || fail "the game did not finish"
    sleep 3 # for the last stones to land
    screenshot finished
    quit
    as_player sowstone-cli games
}

players_files() {
    as_player find .local/share/sowstone .config/sowstone -type f -exec sha256sum {} + | sort
}
