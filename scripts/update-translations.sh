#!/usr/bin/env bash
# Usage: update-translations.sh FOLDER. Brings the .ts files in FOLDER up to date with the sources.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
lupdate=$(PATH=/usr/lib/qt6/bin:$PATH command -v lupdate)

for catalogue in "$1"/*.ts; do
    # The sources are English, so its catalogue holds only the plural forms.
    only_plurals=()
    if [[ $catalogue == *_en.ts ]]; then only_plurals=(-pluralonly); fi
    "$lupdate" -silent -no-obsolete -locations none -disable-heuristic sametext -disable-heuristic similartext \
        "${only_plurals[@]}" -I "$root" "$root/app" "$root/qml" -ts "$catalogue"
done
