#!/usr/bin/env bash
# usage: playground.sh build|serve
# Builds the playground as one file, build/playground.html. `serve` then also serves its sources.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"
[[ ${1:-} == build || ${1:-} == serve ]] || fail "usage: playground.sh build|serve"

# PACKAGE_IS_BUILT=1 saves the time when only the playground has changed.
[[ -n ${PACKAGE_IS_BUILT:-} ]] || scripts/build-package.sh
quietly vite build web/playground
mv build/playground/index.html build/playground.html
echo "Built build/playground.html, which opens from disk."
[[ $1 == build ]] || exec vite web/playground --open --clearScreen false
