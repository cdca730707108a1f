#!/usr/bin/env bash
# Usage: windows-suites.sh [CTEST_ARGUMENTS]. Builds the test suites for Windows, and runs them under Wine.
set -euo pipefail

if [[ ${1:-} != --inside ]]; then
    exec "$(dirname "${BASH_SOURCE[0]}")/../cross/system.sh" wine packaging/proof/windows-suites.sh --inside "$@"
fi
shift

packaging/windows/libraries.sh
cmake --preset windows >/dev/null
cmake --build build/windows

runtime=$(dirname "$(x86_64-w64-mingw32-g++-posix -print-file-name=libstdc++-6.dll)")
export WINEPATH="/cache/windows/bin;$runtime;/usr/x86_64-w64-mingw32/lib"
export WINEPREFIX=/tmp/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml="
# Wine passes on a variable of Qt's only under this prefix.
export WINEQT_QPA_PLATFORM=offscreen WINEQT_FORCE_STDERR_LOGGING=1
export WINEQT_QPA_FONTDIR=/tmp/fonts # the offscreen platform does not ask Windows for fonts
export XDG_RUNTIME_DIR=/tmp
mkdir $WINEPREFIX $WINEQT_QPA_FONTDIR
ln -s /usr/share/fonts/truetype/noto/NotoSans{,Arabic,Devanagari,Tamil}-{Regular,Bold}.ttf \
    /usr/share/fonts/truetype/wqy/* $WINEQT_QPA_FONTDIR
wineserver --persistent # or each suite would wait for Wine's services to end
wineboot --init
ctest --test-dir build/windows --parallel "$(nproc)" --output-on-failure --no-tests=error --timeout 1200 "$@"
