#!/usr/bin/env bash
# Lays out the sources, and compiles the report's script anew.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"

sources c h cpp | xargs clang-format -i
biome check --write .
tsc -p src/report/assets
