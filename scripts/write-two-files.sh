#!/usr/bin/env bash
# usage: write-two-files.sh FOLDER
# Writes the core as wishdir.c and wishdir.h.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"

tsc -p packaging --outDir build/packaging
node build/packaging/two_files.mjs "$1"
