#!/usr/bin/env bash
# Builds and runs a game that has the core as a subproject, which must look for no library.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"
build=build/subproject

quietly cmake -S tests/subproject -B "$build"
quietly cmake --build "$build"
"$build/game" || fail "the subproject's program gave a wrong result"
if grep -E '^(JSMN|CMOCKA)_' "$build/CMakeCache.txt"; then
    fail "the core alone must need no library"
fi
echo "The core builds alone, as a subproject"
