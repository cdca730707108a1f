#!/usr/bin/env bash
# Usage: check-package.sh PACKAGE.deb. Runs Debian's and freedesktop.org's validators on it, offline.
set -euo pipefail

package=$1
files=$(mktemp -d)
trap 'rm -rf "$files"' EXIT
dpkg-deb --extract "$package" "$files"

echo "== licences"
grep -c CLI11 "$files/usr/share/doc/sowstone/copyright"
echo "== desktop-file-validate"
desktop-file-validate "$files"/usr/share/applications/*.desktop
echo "== appstreamcli"
# The project has no web site. AppStream asks for one since 1.0, and an older one refuses this option.
excuses=(--override url-homepage-missing=info)
if [[ $(appstreamcli --version) == *": 0."* ]]; then excuses=(); fi
appstreamcli validate --no-net "${excuses[@]}" "$files"/usr/share/metainfo/*.xml
echo "== lintian"
lintian --allow-root --fail-on error "$package"
