#!/usr/bin/env bash
# Usage: arm.sh [CTEST_ARGUMENTS]. Builds for 64-bit Arm, and runs the engine's suites under qemu, with the check
# that `bench` has the signature which it has on x86-64.
set -euo pipefail

if [[ ${1:-} != --inside ]]; then
    exec "$(dirname "${BASH_SOURCE[0]}")/../cross/system.sh" arm packaging/proof/arm.sh --inside "$@"
fi
shift

cmake --preset arm >/dev/null
cmake --build build/arm --target core_tests playout_tests
qemu-aarch64 -cpu cortex-a72 build/arm/tests/bin/core_tests cpu_commands benchPrintsTheSignature
ctest --test-dir build/arm --label-regex ^engine/ --parallel "$(nproc)" --output-on-failure --no-tests=error "$@"
