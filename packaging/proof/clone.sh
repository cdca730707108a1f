#!/usr/bin/env bash
# Follows the README in a minimal Debian that has git and sudo but no compiler: clones this repository's last
# commit into a path with a space, runs ./dev run, test and package, installs, and deletes the clone.
set -euo pipefail

# shellcheck source=packaging/proof/chroot.sh
source "$(dirname "${BASH_SOURCE[0]}")/chroot.sh"
# shellcheck source=packaging/proof/window.sh
source "$(dirname "${BASH_SOURCE[0]}")/window.sh"

clone="/home/player/my games/sowstone"
prefix="/home/player/my programs"
jobs=(CMAKE_BUILD_PARALLEL_LEVEL="${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}")

shows_the_first_view() {
    wait_until 90 find_word '^Play$' || fail "the window does not offer a game"
    screenshot "$1"
    quit
}

isolate "$@"
: >"$results/game.log"
step "A minimal Debian $debian"
install_debian git,sudo
echo 'player ALL=(ALL) NOPASSWD: ALL' >"$root/etc/sudoers.d/player"
if as_player sh -c 'command -v c++ || command -v cmake'; then fail "there are build tools already"; fi

step "Clone from a URL"
git -c safe.directory='*' clone --quiet --bare --no-local "$source_root" "$root/srv/sowstone.git"
as_root chown -R player /srv/sowstone.git
as_player git clone --quiet file:///srv/sowstone.git "$clone"

step "./dev run"
open_window 7200 "${jobs[@]}" env --chdir "$clone" ./dev run
shows_the_first_view dev-run

step "./dev test"
as_player "${jobs[@]}" env --chdir "$clone" ./dev test >"$results/test.log" 2>&1 || fail "./dev test"
as_player "${jobs[@]}" env --chdir "$clone" ./dev test --long >>"$results/test.log" 2>&1 || fail "./dev test --long"
grep 'tests passed' "$results/test.log"

step "./dev package"
as_player "${jobs[@]}" env --chdir "$clone" ./dev package >"$results/package.log" 2>&1 || fail "./dev package"
cp "$root$clone"/build/release/package/*.deb "$results/sowstone-$debian.deb"

step "Install under a prefix, and run with the clone and its build deleted"
as_player cmake --install "$clone/build/release" --prefix "$prefix" >"$results/prefix.log"
as_player rm -rf "$clone"
[[ $(as_player "$prefix/bin/sowstone-cli" solve) == "8 C" ]] || fail "the installed sowstone-cli does not solve"
open_window 60 "$prefix/bin/sowstone"
shows_the_first_view prefix
echo "The README's commands are proven. Screenshots are in $results."
