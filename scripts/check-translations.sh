#!/usr/bin/env bash
# Fails if the sources have a string that some language lacks. lrelease would let it pass.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/.."
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cp translations/*.ts "$copy"
scripts/update-translations.sh "$copy"

if (cd "$copy" && grep -B 3 'type="unfinished"' ./*.ts | grep '<source>'); then
    echo "These strings are not translated. Run ./dev translations, and fill them in." >&2
    exit 1
fi
