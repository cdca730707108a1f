#!/bin/sh
# Usage: candidates PROGRAM [WORDS...] UNFINISHED_WORD
#
# Prints what the last word could be, for every shell's completion: a line each, with a tab before any
# description. Exits with 1 where a file is wanted. Commands, flags and games come from the program itself, so
# they cannot fall behind it.
set -u

program=$1
shift
case $program in \~/*) program=$HOME/${program#\~/} ;; esac
cli=${program%sowstone*}sowstone-cli

command='' previous=''
while [ $# -gt 1 ]; do
    if [ "$program" = "$cli" ] && [ -z "$command" ]; then
        case $previous:$1 in :[a-z]* | --verbose:[a-z]*) command=$1 ;; esac
    fi
    previous=$1
    shift
done

help=$("$program" ${command:+"$command"} --help 2>/dev/null) || exit 1
tab=$(printf '\t')

flags() {
    # CLI11 puts the description on the next line when the flag's own is long.
    printf '%s\n' "$help" | awk '
        function show() { if (flag != "") print flag "\t" text; flag = "" }
        /^ +-/ {
            show()
            match($0, /--[a-z-]+/)
            flag = substr($0, RSTART, RLENGTH)
            text = substr($0, RSTART)
            if (!sub(/^.*  +/, "", text)) text = ""
            next
        }
        text == "" { text = $0; sub(/^ +/, "", text) }
        END { show() }'
}

commands() {
    printf '%s\n' "$help" | sed -En "s/^  ([a-z]+)  +/\\1$tab/p"
}

games() {
    "$cli" rules 2>/dev/null | sed -En "s/^([a-z][^ ]*) +/\\1$tab/p"
}

rules_files() {
    for file in *.toml *.sowgame; do
        [ ! -f "$file" ] || printf '%s\n' "$file"
    done
}

takes_a_value() {
    printf '%s\n' "$help" | grep -Eq -e "^ +$1 (TEXT|N|<)"
}

encodings() {
    # The refusal of a name lists the usual ones.
    "$cli" show --encoding '?' - 2>&1 | sed -n 's/.* such as \(.*\)\.$/\1/p' | tr -d ' ' | tr ',' '\n'
}

values() {
    case $1 in
    --rules) games && rules_files ;;
    --encoding) encodings ;;
    --south | --north | --first | --second) printf 'cpu:%s\n' 1 2 3 4 5 6 7 8 random ;;
    --side) printf '%s\n' south north ;;
    --clock) printf '%s\n' 1+0 3+2 5+3 10+5 15+10 30+0 ;;
    --level) printf '%s\n' 1 2 3 4 5 6 7 8 ;;
    --language) echo '@languages@' | tr ';' '\n' ;;
    esac
}

case $1 in
--*=*) values "${1%%=*}" | while IFS= read -r value; do printf '%s\n' "${1%%=*}=$value"; done ;;
-*) flags ;;
*)
    if [ "${previous#--}" != "$previous" ] && takes_a_value "$previous"; then
        values "$previous"
    elif printf '%s\n' "$help" | grep -q '^  FILE'; then
        exit 1
    elif [ -z "$command" ]; then
        commands
    elif [ "$command" = rules ]; then
        games
    else
        flags
    fi
    ;;
esac
exit 0
