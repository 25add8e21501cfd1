#!/usr/bin/env bash
# usage: run.sh [--rounds N] [--passes N] [--level-folder D] [LEVEL]...
# Measures a character step of the npm package against Rapier's and Jolt's, in node.
caller=$PWD
# shellcheck source=../../scripts/common.sh
source "$(dirname "$0")/../../scripts/common.sh"
root=$PWD
modules=$root/bench/web/node_modules

scripts/build-package.sh
if ! cmp -s bench/web/package-lock.json "$modules/.installed-lock.json"; then
    echo "Installing with npm, into bench/web/node_modules: Rapier and Jolt" >&2
    (cd bench/web && quietly npm ci --no-audit --no-fund)
    cp bench/web/package-lock.json "$modules/.installed-lock.json"
fi
tsc -p bench/web
scripts/setup.sh cc
quietly cmake --preset release -B build/bench -DWISHDIR_BENCH=ON
quietly cmake --build build/bench --target wishdir_bench_workload

cd "$caller"
exec node "$modules/.cache/built/main.mjs" "$root/build/bench/bench/wishdir_bench_workload" \
    --level-folder "$root/../shared/data/levels" "$@"
