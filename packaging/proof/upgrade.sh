#!/usr/bin/env bash
# Usage: upgrade.sh OLD.deb NEW.deb. Plays the older package in a minimal Debian, lets apt upgrade it, and finds
# all that the player had.
set -euo pipefail

# shellcheck source=packaging/proof/chroot.sh
source "$(dirname "${BASH_SOURCE[0]}")/chroot.sh"
# shellcheck source=packaging/proof/window.sh
source "$(dirname "${BASH_SOURCE[0]}")/window.sh"
# shellcheck source=packaging/proof/installed.sh
source "$(dirname "${BASH_SOURCE[0]}")/installed.sh"

old=${1:?Name the older package} new=${2:?Name the newer package}

fill_the_players_files() {
    play_a_game '^Play$' # as on the first view of 1.0.0
    as_player sowstone-cli play --south cpu:2 --north cpu:3 --rules oware >/dev/null
    for _ in {1..100}; do printf '%s\n' {1..6}; done | as_player sowstone-cli play --south Zoë --north cpu:1 >/dev/null
    printf '3\nq\n' | as_player sowstone-cli play --south Қайрат --north Zoë --rules toguz >/dev/null
    as_player sowstone-cli endgames --stones 10 >/dev/null
    as_player tee .local/share/sowstone/learning.json <"$source_root/tests/data/learning-1.json" >/dev/null
    open_window 60 "${launch[@]}"
    click_word '^Settings$'
    click_word '^Deutsch$'
    xdotool sleep 1 key Escape sleep 1
    quit
}

# Usage: describe NAME. What a player can ask of the library, in the fields that the first release had.
describe() {
    {
        as_player sowstone-cli export
        as_player sowstone-cli leaderboard --csv
        as_player sowstone-cli games --json | grep -oP '"(id|rules|south|north|moves|finished|rated)":("[^"]*"|\w+)'
    } >"$results/$1.txt"
}

tables() {
    as_player find .cache/sowstone/endgames -type f -exec sha256sum {} + | sort
}

version() {
    as_player sowstone-cli --version
}

isolate "$@"
: >"$results/game.log"
step "A minimal Debian $debian"
install_debian ""
step "Install the older package, and play"
install_package "$old"
fill_the_players_files
describe before
grep -q Zoë "$results/before.txt" || fail "the player has no games to keep"
files=$(players_files) tables=$(tables) former=$(version)

step "Upgrade from $former"
install_package "$new"
[[ $(version) != "$former" ]] || fail "the version is still $former"
[[ $(players_files) == "$files" ]] || fail "the upgrade touched the player's files"
describe after
diff "$results/before.txt" "$results/after.txt" || fail "the library answers differently"
as_player sowstone-cli endgames --stones 10 >/dev/null
[[ -n $tables && $(tables) == "$tables" ]] || fail "the endgame tables changed"

step "Open $(version) in the player's language, and go on with the unfinished game"
open_window 60 "${launch[@]}"
wait_until 90 find_word '^Einstellungen$' || fail "the language was lost"
screenshot upgraded
click_word '^Fortsetzen$'
wait_until 90 find_word '^Tipp$' || fail "no board opened"
find_word '^Toguz$' || fail "another game than the unfinished one opened"
screenshot continued
quit
[[ $(players_files | grep learning) == "$(grep learning <<<"$files")" ]] || fail "the player's progress changed"
echo "The upgrade is proven. Screenshots are in $results."
