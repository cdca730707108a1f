#!/usr/bin/env bash
# Usage: windows.sh SETUP.exe PORTABLE.zip LINUX_SOWSTONE_CLI. Tries what ./dev package --windows made as a new user
# would, under Wine in a fresh prefix. docs/development/packaging.md lists the steps.
set -euo pipefail

SOWSTONE_DEBIAN=trixie
# shellcheck source=packaging/proof/chroot.sh
source "$(dirname "${BASH_SOURCE[0]}")/chroot.sh"
# shellcheck source=packaging/proof/window.sh
source "$(dirname "${BASH_SOURCE[0]}")/window.sh"

setup=${1:?Name the installer} zip=${2:?Name the zip} linux_cli=${3:?Name the sowstone-cli of a Linux build}
wine=(WINEDEBUG=-all "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=" SOWSTONE_LOOPBACK_ONLY=1 wine)
window_class='^sowstone\.exe$'
profile='C:\users\player'
installed=$profile'\AppData\Local\Programs\Sowstone'
menu_entry=$profile'\AppData\Roaming\Microsoft\Windows\Start Menu\Programs\Sowstone.lnk'
record=$profile'\Documents\Мои партии\第一局 لعبة.ogn'
uninstall_key='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Sowstone'

windows() {
    as_player "${wine[@]}" "$@"
}

cli() {
    windows "$installed\\sowstone-cli.exe" "$@"
}

# Where a path of drive C is, seen from outside the chroot.
outside() {
    local path=${1//\\//}
    echo "$root/home/player/.wine/drive_c${path#C:}"
}

# Usage: open_by_shell FILE. As a double click does, which gives no exit status.
open_by_shell() {
    windows start "$1" >>"$results/game.log" 2>&1 || fail "the shell cannot open $1"
    wait_until 120 find_window || fail "no window opened"
    game=$(pgrep -x sowstone.exe)
    xdotool windowfocus --sync "$window"
}

close_window() {
    xdotool key ctrl+q
    wait_until 30 has_ended || fail "the game did not quit"
}

# Usage: registry_names_the_game HIVE
registry_names_the_game() {
    [[ $(windows reg query "$1\\Software" /s) == *Sowstone* ]]
}

# Gives the player loudspeakers, and keeps all but their silence.
listen() {
    as_player pulseaudio --daemonize --exit-idle-time=-1 -n -L module-native-protocol-unix -L module-null-sink 2>/dev/null
    as_player parec --device @DEFAULT_MONITOR@ | tr -d '\0' >"$results/heard.raw" &
}

install_the_game() {
    cp "$setup" "$root/tmp/setup.exe"
    window_class='^setup\.exe$' open_window 120 "${wine[@]}" /tmp/setup.exe
    wait_until 90 find_word '^Location$' || fail "the installer shows nothing"
    screenshot installer
    xdotool key Return
    wait_until 90 find_word '^Completing$' || fail "the installer did not complete"
    screenshot installed
    xdotool key space Return # without "Run Sowstone", since the Start menu is to be tried
    wait_until 60 has_ended || fail "the installer did not end"
    wait "$game" || fail "the installer ended with status $?"
    [[ -f $(outside "$menu_entry") ]] || fail "the Start menu has no entry"
    windows reg query "$uninstall_key" >/dev/null || fail "it is not listed among the apps"
    registry_names_the_game HKCU || fail "the user's registry lacks the game"
    if registry_names_the_game HKLM; then fail "it wrote what needs an administrator"; fi
    for licence in Sowstone.txt qt6-base/LGPL-3.0-only.txt icu/copyright.txt uchardet/copyright.txt; do
        [[ -s $(outside "$installed")/licences/$licence ]] || fail "the licence $licence is missing"
    done
}

# Usage: click_pits_and_see_if_over FINISHED_GAMES. The near row, in a window of the first size.
click_pits_and_see_if_over() {
    local x
    for x in 310 441 573 706 838 967; do
        xdotool mousemove --window "$window" $x 375 sleep 0.1 click 1 sleep 0.2
        if (($(cli games --json | grep -o '"finished":true' | wc -l) >= $1)); then return; fi
    done
    return 1
}

play_a_game() {
    open_by_shell "$menu_entry"
    wait_until 90 find_word '^computer$' || fail "Home did not appear"
    screenshot windows-home
    click_word '^computer$'
    wait_until 400 click_pits_and_see_if_over 1 || fail "the game did not finish"
    wait_until 90 find_word '^(wins|Draw|Rematch)$' || fail "no result was shown"
    screenshot windows-finished
    close_window
    cli games
    [[ -s $results/heard.raw ]] || fail "the game made no sound"
}

open_a_record() {
    local class classes=(.ogn Sowstone.Record)
    mkdir -p "$(outside "${record%\\*}")"
    printf '[Variant "oware"]\r\n[South "Akosua"]\r\n[North "Kwame"]\r\n\r\n1. F f { Splendid } 2. B e\r\n' >"$(outside "$record")"
    [[ $(cli show --json "$record") == *'"moves":"FfBe"'* ]] || fail "sowstone-cli cannot read the record"
    # Windows shows its shell the user's file types among the machine's. Wine does not, so they are copied there.
    for class in "${classes[@]}"; do windows reg copy "HKCU\\Software\\Classes\\$class" "HKCR\\$class" /s /f >/dev/null; done
    open_by_shell "$record"
    for class in "${classes[@]}"; do windows reg delete "HKCR\\$class" /f >/dev/null; done
    wait_until 90 find_word '^Splendid$' || fail "the record did not open"
    screenshot windows-record
    close_window
}

linux() {
    env -u DISPLAY XDG_{DATA,CONFIG,CACHE,STATE}_HOME="$root/tmp/linux" SOWSTONE_LOOPBACK_ONLY=1 "$linux_cli" "$@"
}

moves_of() {
    "$@" | grep -v '^\[' | tr -d ' \r\n'
}

play_against_linux() {
    local invitation host
    linux host --as cpu:1 --listen 127.0.0.1 </dev/null >"$results/host.log" 2>&1 &
    host=$!
    wait_until 30 grep -q '127\.0\.0\.1:' "$results/host.log" || fail "Linux does not host"
    invitation=$(grep -om1 '127\.0\.0\.1:[0-9]*/[A-Z0-9-]*' "$results/host.log")
    open_by_shell "$menu_entry"
    click_word '^friend$'
    click_word '^Join$'
    click_word '^Invitation$'
    xdotool type --delay 50 "$invitation"
    xdotool key Return
    wait_until 400 click_pits_and_see_if_over 2 || fail "the game with Linux did not finish"
    screenshot windows-network
    wait "$host" || fail "Linux ended with status $?"
    close_window
    [[ $(moves_of linux export) == 1.* && $(moves_of cli export --game 2) == "$(moves_of linux export)" ]] ||
        fail "the two libraries hold different games"
}

switch_language() {
    open_by_shell "$menu_entry"
    click_word '^Settings$'
    click_word '^English$'
    click_word '^Deutsch$'
    xdotool sleep 1 key Escape
    wait_until 90 find_word '^Einstellungen$' || fail "the language did not change"
    close_window
}

players_files() {
    (cd "$(outside "$profile")/AppData" && sha256sum Roaming/sowstone/library.sqlite Local/sowstone/settings.ini)
}

upgrade_in_place() {
    local before
    open_by_shell "$menu_entry"
    wait_until 90 find_word '^Einstellungen$' || fail "the language was not kept"
    screenshot windows-german
    if windows /tmp/setup.exe /S; then fail "it installed over the running game"; fi
    close_window
    before=$(players_files)
    echo broken >"$(outside "$installed")/Qt6Core.dll"
    windows /tmp/setup.exe /S || fail "the second installation failed"
    [[ $(players_files) == "$before" ]] || fail "the player's files changed"
    [[ $(cli games --json) == *'"finished":true'* ]] || fail "the files were not replaced"
}

has_only_the_players_record() {
    [[ $(find "$(outside "$installed")" -mindepth 1 -printf '%P\n') == mine.ogn ]]
}

uninstall() {
    local before key
    before=$(players_files)
    cp "$(outside "$record")" "$(outside "$installed")/mine.ogn"
    windows "$installed\\uninstall.exe" /S
    wait_until 60 has_only_the_players_record || fail "files were left, or the player's record went too"
    sleep 2 # it works in the background, and the registry comes last
    [[ ! -e $(outside "$menu_entry") ]] || fail "the Start menu keeps its entry"
    for key in "$uninstall_key" 'HKCU\Software\Classes\.ogn' 'HKCU\Software\Classes\Sowstone.Record'; do
        if windows reg query "$key" >/dev/null 2>&1; then fail "$key is left"; fi
    done
    [[ $(players_files) == "$before" ]] || fail "the player's files changed"
}

run_from_the_zip() {
    local folder=$profile'\Desktop\Ойын 棋'
    mkdir "$(outside "$folder")" && unzip -q "$zip" -d "$(outside "$folder")"
    open_window 120 "${wine[@]}" "$folder\\$(basename "$zip" .zip)\\sowstone.exe"
    wait_until 90 find_word '^Einstellungen$' || fail "the portable copy does not find the player's settings"
    quit
}

isolate "$@"
: >"$results/game.log"
step "A minimal Debian with Wine, and fonts in place of Windows's"
install_debian ""
as_root apt-get install -y --no-install-recommends wine wine64 libgl1 libgl1-mesa-dri \
    pulseaudio pulseaudio-utils gstreamer1.0-plugins-base \
    fonts-dejavu-core fonts-noto-core fonts-wqy-microhei >"$results/install.log" 2>&1 || fail "Wine did not install"
listen
as_player mkdir .wine
as_player wineserver --persistent # or each command would start Wine anew
windows wineboot --init >>"$results/game.log" 2>&1
step "Install"
install_the_game
step "Start from the Start menu, and play a game with the mouse"
play_a_game
step "Open a record by its type, from a path with spaces and three scripts"
open_a_record
step "Play the Linux build over loopback"
play_against_linux
step "Switch the language"
switch_language
step "Find no missing module, plugin or picture in the log"
cp "$(outside "$profile")/AppData/Local/sowstone/State/sowstone.log" "$results/windows.log"
if grep -E 'qrc:|is not installed|Unsupported image|driver not loaded' "$results/windows.log"; then
    fail "the game lacks something"
fi
step "Install again over it"
upgrade_in_place
step "Uninstall, and find the player's games still there"
uninstall
step "Run from the zip"
run_from_the_zip
echo "The Windows package is proven under Wine. Screenshots are in $results."
