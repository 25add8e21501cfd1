#!/usr/bin/env bash
# Checks the npm package: that its bindings are current, its size, its API, and that the packed
# tarball runs the READMEs' examples in an empty folder, in node and through Vite in Chromium.
# `make` must have run.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"
size_limit=250000
printed="x 9.7, y 1.0"

tarball=$PWD/$(scripts/build-package.sh --pack)

rm -rf build/changed-headers
cp -r include/wishdir build/changed-headers
sed -i 's/^} wd_mover_state;/    float added;\n&/' build/changed-headers/mover.h
[[ $(scripts/generate-bindings.sh --check build/changed-headers 2>&1) == *"bindings are stale"* ]] ||
    fail "The check for stale bindings missed a new field"

size=$(gzip -9 <web/package/dist/wishdir.wasm | wc -c)
((size <= size_limit)) || fail "wishdir.wasm is $size bytes gzipped, over the limit of $size_limit"
echo "Gzipped: wishdir.wasm $size bytes, wishdir-io.wasm $(gzip -9 <web/package/dist/wishdir-io.wasm | wc -c)"

quietly node --test tests/package/*.test.mjs

away=$(mktemp -d)
trap 'rm -rf "$away"' EXIT
(cd "$away" && echo '{"type": "module"}' >package.json &&
    quietly npm install --offline --no-audit --no-fund "$tarball")
echo '<script type="module" src="/main.js"></script>' >"$away/index.html"
for readme in web/package/README.md README.md; do
    awk '/^```/ && inside { exit } inside; /^```js$/ { inside = 1 }' $readme >"$away/main.js"
    [[ $(node "$away/main.js") == "$printed" ]] || fail "The example of $readme does not print $printed"
done
cp "$away/main.js" "$away/main.ts"
(cd "$away" && tsc --strict --noEmit --module nodenext --target es2022 main.ts)
for mode in build dev; do
    CHROMIUM=$(command -v "${CHROMIUM:-chromium}") node tests/package/open_page.mjs "$away" $mode "$printed"
done
echo "The package works in node and through Vite."
