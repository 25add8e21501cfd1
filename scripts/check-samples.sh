#!/usr/bin/env bash
# Builds and runs every code sample of the README and the manual. `make` and build-package.sh must
# have run.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"
readonly check=(node build/samples/main.mjs)

tsc -p tests/samples --outDir build/samples
"${check[@]}"

# usage: refuses LANGUAGE SAMPLE
refuses() {
    printf '%s\n' '```'"$1" "$2" '```' >build/samples/faulty.md
    if "${check[@]}" build/samples/faulty.md 2>/dev/null; then
        fail "The check let this sample pass: $2"
    fi
}
refuses c 'wd_scene_respawn(scene, 9, &error);'
refuses js 'hero.jump();'
refuses json '"speeed": 1'
refuses '' $'$ wishdir --version\nanother'
echo "Every sample runs"
