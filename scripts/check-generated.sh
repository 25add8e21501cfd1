#!/usr/bin/env bash
# usage: check-generated.sh [FOLDER]
# The report's scripts are committed beside their TypeScript, so that building needs no Node.js.
# Fails if the TypeScript has an error, or no longer compiles to those files.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"
folder=${1:-src/report/assets}

tsc -p "$folder" --outDir build/script
for script in player.js jump.js; do
    diff "$folder/$script" "build/script/$script" || fail "$folder/$script is stale"
done
