#!/usr/bin/env bash
# usage: check-generated.sh [FOLDER]
# The report's script is committed beside its TypeScript, so that building needs no Node.js. Fails
# if the TypeScript has an error, or no longer compiles to that file.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"
folder=${1:-src/report/assets}

tsc -p "$folder" --outDir build/script
diff "$folder/player.js" build/script/player.js || fail "$folder/player.js is stale"
