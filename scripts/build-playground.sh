#!/usr/bin/env bash
# Builds the playground as one file, build/playground.html.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"

scripts/build-package.sh
quietly vite build web/playground
mv build/playground/index.html build/playground.html
echo "Built build/playground.html, which opens from disk."
