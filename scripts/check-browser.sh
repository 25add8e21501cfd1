#!/usr/bin/env bash
# Plays and scrubs reports in headless Chromium.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"
folder=build/browser

tsc -p tests/report --outDir "$folder"
build/wishdir run --json --report "$folder/report.html" >"$folder/run.json"
build/wishdir run tests/report/two_storeys.json --report "$folder/two_storeys.html" >/dev/null
build/wishdir optimize --json --report "$folder/jump.html" >"$folder/jump.json"
CHROMIUM=$(command -v "${CHROMIUM:-chromium}") node "$folder/browser.mjs"
