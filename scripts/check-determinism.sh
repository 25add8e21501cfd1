#!/usr/bin/env bash
# Builds the project in many ways. Each build must give the pinned hashes of determinism.hashes,
# and the same output as the first for the built-in scene and each level of ../shared.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"
shopt -s nullglob
levels=(../shared/data/levels/*.obj)
((${#levels[@]} > 0)) || echo "Skipped: the levels of ../shared, which is not there"
first=

check() {
    local compiler=$1 simd=$2 flags=$3 level
    local build=build/determinism/$compiler-simd-$simd${flags//[ =]/}
    quietly cmake -S . -B "$build" -DCMAKE_BUILD_TYPE=None -DCMAKE_C_COMPILER="$compiler" \
        -DCMAKE_C_FLAGS="$flags" -DWISHDIR_SIMD="$simd" -DWISHDIR_WERROR=ON
    quietly cmake --build "$build" --target determinism.hashes wishdir_cli
    quietly "$build/tests/determinism.hashes"
    # Without optimisation, no call to libm is folded away.
    scripts/check-symbols.sh "$build/libwishdir.a"

    "$build/wishdir" run --json >"$build/runs.json"
    for level in "${levels[@]}"; do
        "$build/wishdir" run "$level" --json >>"$build/runs.json"
    done
    grep -q '"hash"' "$build/runs.json" || fail "$build/runs.json holds no hash"
    first=${first:-$build}
    diff "$first/runs.json" "$build/runs.json" || fail "$build differs from $first"
    echo "Same bits: $compiler $flags, SIMD $simd"
}

for compiler in gcc clang; do
    for simd in ON OFF; do
        check "$compiler" "$simd" -O2
        check "$compiler" "$simd" -O0
    done
    check "$compiler" ON "-O3 -march=native"
done
