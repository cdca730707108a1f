#!/usr/bin/env bash
# Usage: lint.sh BUILD_FOLDER [FILES]. With files it checks only their C++; without, everything.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/.."
build=$1
shift

list() {
    git ls-files --cached --others --exclude-standard "$@"
}

# Turns each source into the batch that it is compiled in, so that a folder's headers are read once.
as_compiled() {
    local batches source
    mapfile -t batches < <(sed -n 's|^ *"file": "\(.*/Unity/[^"]*\)".*|\1|p' "$build/compile_commands.json")
    while read -r source; do
        grep -lF "\"$PWD/$source\"" /dev/null "${batches[@]}" || echo "$source"
    done
}

# Qt 6.4 unloads a QML type that only a function or a signal names, and later reads what it has freed.
check_qml_signatures() {
    local types
    types=$(list 'qml/*.qml' | sed 's|.*/||; s|\.qml$||' | paste -sd '|')
    if grep -rnE --include '*.qml' "^ *(function|signal) [^{]*\b($types)\b" qml tests/qml; then
        echo "lint: a signature must not name one of our QML types; make it a property" >&2
        return 1
    fi
}

if [[ $# -eq 0 ]]; then
    mapfile -t files < <(list '*.cpp' '*.h')
    echo "== shellcheck"
    mapfile -t shell_scripts < <(list dev .ci/run '*.sh')
    shellcheck -x "${shell_scripts[@]}"
    echo "== pyflakes"
    list '*.py' | xargs -d '\n' pyflakes3
    echo "== qmllint"
    check_qml_signatures
    # Qt 6.4's reads freed memory at some calls on a typed parameter. This makes it crash every time, not now and then.
    MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 cmake --build "$build" --target all_qmllint
    echo "== translations"
    scripts/check-translations.sh
else
    files=("$@")
fi

echo "== clang-format"
clang-format-19 --dry-run --Werror "${files[@]}"

echo "== clang-tidy"
printf '%s\n' "${files[@]}" | sed -n '/\.cpp$/p' | as_compiled | sort -u |
    xargs -r -d '\n' -n 1 -P "$(getconf _NPROCESSORS_ONLN)" \
        clang-tidy-19 -p "$build" --config-file .clang-tidy --quiet --extra-arg=-Wno-error --extra-arg=-fno-caret-diagnostics
echo "Lint is clean."
