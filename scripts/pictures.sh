#!/usr/bin/env bash
# Usage: pictures.sh SOWSTONE, on a display of its own. Takes the pictures in docs/images from the real program.
set -euo pipefail

program=$1
cd "$(dirname "${BASH_SOURCE[0]}")/.."
images=docs/images
work=$(mktemp -d)
game=
trap '[[ -z $game ]] || kill "$game"; rm -rf "$work"' EXIT
export XDG_CONFIG_HOME=$work XDG_DATA_HOME=$work XDG_CACHE_HOME=$work XDG_STATE_HOME=$work XDG_RUNTIME_DIR=$work
export QT_QUICK_BACKEND=software LANGUAGE=en
mkdir "$work/sowstone"

# start THEME [ARGUMENTS]
start() {
    if [[ -n $game ]]; then
        kill "$game"
        wait "$game" || true
    fi
    printf '%s\n' '[General]' buildEndgameTables=false '[look]' "theme=$1" '[sound]' muted=true \
        '[window]' width=1280 height=720 >"$work/sowstone/settings.ini"
    shift
    "$program" "$@" &
    game=$!
    window=$(xdotool search --sync --onlyvisible --pid "$game")
    xdotool windowmove "$window" 0 0 windowfocus --sync "$window" mousemove 0 0
    sleep 2
}

# press SECONDS KEYS... waits that long after each.
press() {
    local seconds=$1 key
    shift
    for key in "$@"; do
        xdotool key "$key"
        sleep "$seconds"
    done
}

# point PIT SECONDS rests the pointer on a pit of a six-pit board, by its letter.
point() {
    local before=ABCDEFfedcba
    before=${before%"$1"*}
    xdotool mousemove $((296 + 138 * (${#before} % 6))) $((${#before} < 6 ? 430 : 275))
    sleep "$2"
}

# sow PIT SECONDS
sow() {
    point "$1" 0.9
    xdotool click 1
    sleep "$2"
}

# A click on the table hides the keyboard's focus.
put_keyboard_down() {
    xdotool mousemove 2 2 click 1
}

# shoot NAME [OPTIONS OF convert]
shoot() {
    local name=$1
    shift
    import -window "$window" png:- | convert - "$@" -strip "$name"
}

start dark
shoot "$images/home.png" -resize 960x
xdotool mousemove 335 634 click 1
sleep 2
xdotool mousemove 0 0
shoot "$images/gallery.png" -resize 960x
press 1 Escape
xdotool mousemove 1062 640 click 1 sleep 1 mousemove 1120 190 click 1 sleep 1 mousemove 0 0
shoot "$images/opponents.png" -resize 960x

# The rules are explained once, and the pictures are of the games after that.
start dark --rules kalah --south Ada --north Bo
press 2 3 6 2 6 1
start dark --rules kalah --south Ada --north Bo
ffmpeg -v error -f x11grab -video_size 1280x720 -framerate 20 -t 16 -i "$DISPLAY" \
    -c:v ffv1 "$work/play.mkv" &
recorder=$!
sow C 1.6
sow F 1.3
sow b 1.8
sow f 1.3
point A 0.8
sow A 0
wait "$recorder"
ffmpeg -v error -y -i "$work/play.mkv" -filter_complex \
    'scale=880:-1:flags=lanczos,split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none:diff_mode=rectangle' \
    "$images/play.gif"

start dark --rules kalah --south Ada --north Bo
press 2 3 6 2 6
put_keyboard_down
point A 1
shoot "$images/board.png"
xdotool mousemove 0 0
sleep 1
shoot "$work/wood.png" -crop 620x410+66+112 +repage -resize x260 \
    \( -size 393x260 xc:black -fill white -draw 'roundrectangle 2,2 500,256 56,56' \) -alpha off -compose CopyOpacity -composite
rsvg-convert --width 150 qml/images/sowstone.svg >"$work/icon.png"
convert -size 1280x300 gradient:'#1f4a38-#122c22' "$work/icon.png" -geometry +70+75 -composite \
    \( "$work/wood.png" +repage \) -gravity east -geometry +0+0 -composite -gravity northwest \
    -font Gentium-Book-Plus-Bold -pointsize 104 -fill '#fff6e6' -annotate +255+52 Sowstone \
    -font Noto-Sans-Regular -pointsize 32 -fill '#ffcf8a' -annotate +259+178 'Mancala for the desktop' \
    -depth 8 -strip "$images/banner.png"

start light --rules oware --south Ada --north Bo
press 2 3 2 5 4 1 6
press 1 a Return
xdotool mousemove 905 686 click 1
put_keyboard_down
sleep 4
shoot "$images/analysis.png" -resize 960x

rm "$work/sowstone/library.sqlite"
"$program-cli" play --rules kalah --south cpu:3 --north cpu:4 --seed 3 >/dev/null
"$program-cli" export | sed 's/cpu:3/Ada/; s/cpu:4/Bo/' >"$work/game.ogn"
start dark "$work/game.ogn"
xdotool mousemove 995 44 click 1
put_keyboard_down
sleep 20
shoot "$images/review.png"

start dark --rules bao --south Ada --north Bo
press 3 6 Left 6 Right 4
put_keyboard_down
shoot "$images/bao.png" -resize 960x

start dark --rules toguz --south Ada --north cpu:5
press 5 7 9
put_keyboard_down
shoot "$images/toguz.png" -resize 960x

start contrast --language ar --rules congkak --south Ada --north Bo
press 6 2 5
press 0.5 Right
shoot "$images/arabic.png" -resize 960x
