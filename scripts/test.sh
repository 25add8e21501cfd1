#!/usr/bin/env bash
# usage: test.sh PRESET
# Builds a preset and runs its tests.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"
build=build/$1

cmake --preset "$1" --log-level=WARNING
cmake --build "$build"
status=0
ctest --test-dir "$build" -j "$CMAKE_BUILD_PARALLEL_LEVEL" --output-on-failure --no-tests=error ||
    status=$?

# ctest sees only whole programs, so the cases that cmocka skipped are taken from its log.
awk '/^[0-9]+\/[0-9]+ Test: / { program = $3 }
     /^\[  SKIPPED \] [a-z_][a-zA-Z0-9_]*$/ && !seen[program, $4]++ {
         print "Skipped: " program " " $4
     }' "$build/Testing/Temporary/LastTest.log"
exit "$status"
