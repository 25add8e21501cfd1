#!/usr/bin/env bash
# Has the glTF validator and Assimp read the roads that the command exports.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"
folder=build/models
shared=${WISHDIR_SHARED_DIR:-../shared}

others=()
for path in "$shared"/data/{gamemaker,tracks}/*.{yy,gmx,svg,geojson} "$shared"/data/tracks/*.csv; do
    [[ ! -f $path || $path == *empty* || $path == */expected.csv ]] || others+=("$path")
done
((${#others[@]} > 0)) || echo "Skipped: other people's paths, which are not in $shared"

tsc -p tests/models --outDir "$folder"
node "$folder/validate.mjs" build/wishdir "$folder" "${others[@]}"
