#!/usr/bin/env bash
# usage: check-playground.sh [PAGE]...
# Builds the one-file playground, and plays its pages in headless Chromium: all, or those named.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"
folder=build/playground-checks

scripts/build-playground.sh
rm -rf "$folder"
tsc -p tests/playground --outDir "$folder"
CHROMIUM=$(command -v "${CHROMIUM:-chromium}")
export CHROMIUM
checks=("$folder"/*.test.mjs)
if (($# > 0)); then
    checks=("${@/#/$folder/}")
    checks=("${checks[@]/%/.test.mjs}")
fi
printf '%s\0' "${checks[@]}" | xargs -0 -n 1 -P 2 node
