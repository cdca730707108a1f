# shellcheck shell=bash
# Starts the game in the chroot, and sees and works its window as a player would. It follows chroot.sh.
# shellcheck disable=SC2154 # chroot.sh sets $results

find_window() {
    window=$(xdotool search --onlyvisible --classname "${window_class:-^sowstone$}")
}

# Usage: open_window SECONDS COMMAND...
open_window() {
    local patience=$1
    shift
    as_player "$@" >>"$results/game.log" 2>&1 &
    game=$!
    wait_until "$patience" has_window_or_ended || true
    find_window || fail "no window opened"
    xdotool windowfocus --sync "$window" # there is no window manager to do it
}

has_window_or_ended() {
    find_window || has_ended
}

has_ended() {
    ! kill -0 "$game" 2>/dev/null
}

quit() {
    xdotool key ctrl+q
    wait_until 30 has_ended || fail "the game did not quit"
    wait "$game" || fail "the game ended with status $?"
}

screenshot() {
    import -screen -window "$window" "$results/$1.png" # in newer Qt a dialog is a window above it
}

# Usage: words_in PICTURE TESSERACT_LANGUAGE [dark]. Prints "x y word" for each light, or dark, word that can be
# read in it. Tesseract wants large, dark letters.
words_in() {
    local negate=(-negate)
    if [[ ${3:-} == dark ]]; then negate=(); fi
    convert "$results/$1.png" -colorspace Gray -resize 200% "${negate[@]}" -threshold 45% pgm:- |
        OMP_THREAD_LIMIT=1 tesseract stdin stdout -l "$2" --psm 11 tsv 2>/dev/null |
        awk -F '\t' 'NR > 1 && $11 > 60 { print int(($7 + $9 / 2) / 2), int(($8 + $10 / 2) / 2), $12 }'
}

# Usage: find_word PATTERN [TESSERACT_LANGUAGE]. Sets $place to where such a word stands in the window.
find_word() {
    local shade
    screenshot last
    for shade in light dark; do
        place=$(words_in last "${2:-eng}" $shade | awk -v word="$1" '$3 ~ word && !found++ { print $1, $2 }')
        if [[ -n $place ]]; then return; fi
    done
    return 1
}

click_word() {
    wait_until 90 find_word "$@" || fail "\"$1\" is not in the window"
    xdotool mousemove --window "$window" "${place% *}" "${place#* }" click 1
}
