#!/usr/bin/env bash
# Plays and scrubs the report of the built-in scene in headless Chromium.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"
folder=build/browser

tsc -p tests/report --outDir "$folder"
build/wishdir run --json --report "$folder/report.html" >"$folder/run.json"
CHROMIUM=$(command -v "${CHROMIUM:-chromium}") node "$folder/browser.mjs"
