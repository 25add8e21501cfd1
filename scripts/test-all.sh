#!/usr/bin/env bash
# All the checks beyond `make test`. `make` must have run. They run in three groups side by side,
# since each alone leaves a core idle much of the time.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"

# usage: run_checks COMMAND...
run_checks() {
    local check output started status=0
    for check in "$@"; do
        started=$SECONDS
        # shellcheck disable=SC2086 # It is split into a script and its arguments.
        if output=$(scripts/$check 2>&1); then
            printf '%s\nPassed in %d s: %s\n' "$output" $((SECONDS - started)) "$check"
        else
            printf '%s\nFailed: %s\n' "$output" "$check"
            status=1
        fi
    done
    return $status
}

# At once, so that the groups never wait for apt or npm in turn.
scripts/setup.sh gcc g++ clang sanitizers locales aarch64 mingw wine pkg-config man git sdl xvfb \
    xdotool chromium assimp wasm node-packages

status=0
run_checks "test.sh sanitize" check-threads.sh check-locale.sh \
    "check-packaging.sh installed fetched two_files headers" &
native=$!

# This builds the package, which the rest then share.
run_checks check-package.sh || status=1
export PACKAGE_IS_BUILT=1
run_checks check-determinism.sh &
matrix=$!
run_checks check-released.sh check-samples.sh check-browser.sh check-playground.sh check-models.sh \
    check-sdl.sh || status=1

wait $native || status=1
wait $matrix || status=1
((status == 0)) || fail "Some checks failed: see \"Failed:\" above."
