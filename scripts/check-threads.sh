#!/usr/bin/env bash
# Runs the test of threads that share a world or a scene under TSan, and builds nothing else.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"

quietly cmake --preset threads
quietly cmake --build build/threads --target mover.threads
# TSan cannot lay out its memory on kernels that randomise addresses by more than 28 bits.
launcher=()
if setarch -R true 2>/dev/null; then
    launcher=(setarch -R)
fi
quietly "${launcher[@]}" build/threads/tests/mover.threads
echo "Threads that share a world give the hashes of one, with no data race"
