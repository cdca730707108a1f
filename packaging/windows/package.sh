#!/usr/bin/env bash
# What ./dev package --windows does inside the system of packaging/cross/system.sh.
set -euo pipefail

packaging/windows/libraries.sh
cmake --preset windows >/dev/null
cmake --build build/windows --target sowstone sowstone-cli
rm -rf build/windows/package
cpack --config build/windows/CPackConfig.cmake
printf 'Made %s\n' build/windows/package/Sowstone-*
