#!/usr/bin/env bash
# Runs every static check, and fails at the end if any did.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"

layout() {
    sources c h cpp | xargs clang-format --dry-run --Werror
}

includes() {
    scripts/check-includes.sh
}

readme() {
    scripts/check-readme.sh
}

links() {
    scripts/check-links.sh
}

# A file outside the build gets the flags of its nearest neighbour inside it. The peers' adapters
# in bench/ cannot be read without the peers.
tidy() {
    cmake --preset test >/dev/null || return
    sources c | xargs grep -LE '#include <(embree|Jolt)' |
        xargs -n 4 -P "$CMAKE_BUILD_PARALLEL_LEVEL" clang-tidy --quiet -p build/test \
            --extra-arg="-I$PWD/bench" --extra-arg="-I$PWD/tests" --extra-arg="-I$PWD/src" \
            --extra-arg=-isystem/usr/include/SDL2 --extra-arg=-fno-caret-diagnostics
}

shell() {
    sources sh | xargs shellcheck --external-sources --source-path=SCRIPTDIR .ci/run
}

web() {
    local project
    scripts/generate-bindings.sh --check || return
    # This one emits, since the playground is checked against the package's declarations.
    tsc -p web/package || return
    for project in tests/{report,models,playground,determinism,released,samples} bench/libraries packaging web/playground; do
        tsc -p "$project" --noEmit || return
    done
    biome ci --error-on-warnings . && scripts/check-generated.sh
}

failed=
for check in layout includes readme links shell web tidy; do
    echo "Checking: $check"
    "$check" || failed+=" $check"
done
[[ -z $failed ]] || fail "Failed:$failed. \`make format\` mends layout and generated files."
