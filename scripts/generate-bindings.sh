#!/usr/bin/env bash
# usage: generate-bindings.sh [--check] [HEADERS]
# Writes the npm package's types, layouts and raw bindings from the public headers. With --check it
# writes nothing, and fails if the committed ones are stale.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"
committed=web/package/src/generated
output=$committed
if [[ ${1:-} == --check ]]; then
    output=build/bindings/generated
    rm -rf $output
    shift
fi

tsc -p web/package/generator --outDir build/bindings
echo '{"type": "module"}' >build/bindings/package.json
node build/bindings/generator/main.js "${1:-include/wishdir}" "$output"
diff -rq "$committed" "$output" >&2 ||
    fail "The package's bindings are stale. Run scripts/generate-bindings.sh"
