#!/usr/bin/env bash
# Usage: package.sh PACKAGE.deb. Installs it in a minimal Debian, plays it as an ordinary user under X11 and
# Wayland, and removes it. docs/development/packaging.md lists the steps.
set -euo pipefail

# shellcheck source=packaging/proof/chroot.sh
source "$(dirname "${BASH_SOURCE[0]}")/chroot.sh"
# shellcheck source=packaging/proof/window.sh
source "$(dirname "${BASH_SOURCE[0]}")/window.sh"
# shellcheck source=packaging/proof/installed.sh
source "$(dirname "${BASH_SOURCE[0]}")/installed.sh"

package=${1:?Name the package to prove}
enough_words=12

open_a_record() {
    as_player sowstone-cli export | as_player tee 'my game.ogn' >/dev/null
    open_window 60 "${launch[@]}" 'my game.ogn'
    wait_until 90 find_word '^Computer$' || fail "the record did not open"
    screenshot record
    xdotool key ctrl+o
    wait_until 90 find_word '^Cancel$' || fail "the file dialog did not open"
    screenshot dialog
    click_word '^Cancel$'
    xdotool sleep 1 windowfocus --sync "$window"
    quit
}

# Usage: reads_as LANGUAGE TESSERACT_LANGUAGE PICTURE. Whether enough words of that language's catalogue can be
# read in the window. Empty boxes, wrong glyphs and unjoined Arabic letters make none.
reads_as() {
    local word count=0
    screenshot "$3"
    while read -r word; do
        if grep -qF -e "$word" "$source_root/translations/sowstone_$1.ts"; then count=$((count + 1)); fi
    done < <(for shade in light dark; do words_in "$3" "$2" $shade; done |
        LC_ALL=C.UTF-8 grep -oP '\p{Arabic}{4,}|\p{Han}{2,}' | sort -u)
    echo "$3.png: $count words of the catalogue"
    ((count >= enough_words))
}

# Usage: switch_language LANGUAGE TESSERACT_LANGUAGE PATTERN_OF_ITS_NAME
switch_language() {
    open_window 60 "${launch[@]}" --language en
    click_word '^Settings$'
    click_word '^English$'
    click_word "$3" "$2"
    xdotool sleep 1 key Escape sleep 1
    wait_until 90 reads_as "$1" "$2" "$1" || fail "$1 is not legible"
    quit

    # With only a Latin font the same check must fail, or it shows nothing.
    mkdir -p "$root/tmp/latin"
    cp "$root/usr/share/fonts/truetype/noto/NotoSans-Regular.ttf" "$root/tmp/latin"
    echo '<fontconfig><dir>/tmp/latin</dir><cachedir>/tmp/fonts</cachedir></fontconfig>' >"$root/tmp/latin.conf"
    open_window 60 FONTCONFIG_FILE=/tmp/latin.conf "${launch[@]}"
    wait_until 90 find_word '^Sowstone$' || fail "the window stayed empty"
    if reads_as "$1" "$2" "$1-without-fonts"; then fail "the check of glyphs passes without fonts"; fi
    quit
}

wayland_shows_the_board() {
    (cd "$results" && rm -f wayland-screenshot-*.png && weston-screenshooter && mv wayland-screenshot-*.png wayland.png)
    [[ $(words_in wayland eng) == *Choose*pit*row* ]]
}

run_on_wayland() {
    local -x XDG_RUNTIME_DIR=$root/run/weston WAYLAND_DISPLAY=wayland
    mkdir -m 700 "$XDG_RUNTIME_DIR"
    # Tesseract would pore over Weston's usual wallpaper.
    printf '[shell]\nbackground-color=0xff000000\n' >"$root/tmp/weston.ini"
    weston --backend=headless-backend.so --use-pixman --width=1600 --height=900 --config="$root/tmp/weston.ini" \
        --debug --socket=wayland >"$results/weston.log" 2>&1 &
    local weston=$!
    wait_until 30 test -S "$XDG_RUNTIME_DIR/wayland" || fail "Weston did not start"
    as_root chown -R player /run/weston

    as_player env -u DISPLAY XDG_RUNTIME_DIR=/run/weston WAYLAND_DISPLAY=wayland WAYLAND_DEBUG=client \
        "${launch[@]}" --language en --rules kalah >"$results/wayland.log" 2>&1 &
    game=$!
    wait_until 90 grep -q 'wl_surface[@#][0-9]*\.attach(wl_buffer' "$results/wayland.log" || fail "nothing was drawn"
    wait_until 90 wayland_shows_the_board || fail "no board appeared on Wayland"
    grep -qF "set_app_id(\"$(basename "$entry" .desktop)\")" "$results/wayland.log" ||
        fail "the app id is not the desktop entry's name"
    kill "$weston"
    wait_until 30 has_ended || fail "the game outlived its compositor"
}

remove_package() {
    local before
    before=$(players_files)
    [[ $before == *library.sqlite* && $before == *settings.ini* ]] || fail "the player has no files to keep"
    as_root apt-get purge -y sowstone >"$results/remove.log" 2>&1 || fail "the package could not be removed"
    [[ -z $(find "$root/usr" -iname '*sowstone*') ]] || fail "files of the package are left"
    [[ $(players_files) == "$before" ]] || fail "the player's files changed"

    install_package "$package"
    [[ $(as_player sowstone-cli games --json) == *'"finished":true'* ]] || fail "the finished game is gone"
}

isolate "$@"
: >"$results/game.log"
step "A minimal Debian $debian"
install_debian ""
step "Install without recommended packages"
install_package "$package"
step "Play a game under X11, started by the desktop entry's command"
play_a_game '^computer$'
step "Open a record, and the file dialog"
open_a_record
step "Switch to Arabic"
switch_language ar ara العربية
step "Switch to Chinese"
switch_language zh_CN chi_sim '简体|中文'
step "Find no missing module, plugin or picture in the log"
if grep -E 'qrc:|is not installed|Unsupported image|driver not loaded' "$root/home/player/.local/state/sowstone/sowstone.log"; then
    fail "the game lacks something"
fi
step "Run on Wayland"
run_on_wayland
step "Remove it, and find the player's data still there"
remove_package
echo "The package is proven. Screenshots are in $results."
