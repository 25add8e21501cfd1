#!/usr/bin/env bash
# Builds the project in many ways. Each build must give the pinned hashes of tests/determinism,
# and the same output as the first for the built-in scene and each level of ../shared.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"
shopt -s nullglob
levels=(../shared/data/levels/*.obj)
((${#levels[@]} > 0)) || echo "Skipped: the levels of ../shared, which is not there"
first=

check() {
    local compiler=$1 simd=$2 flags=$3 level
    # Turning SIMD off rebuilds only src/collide, so the two builds share a folder.
    local build=build/determinism/$compiler${flags//[ =]/}
    local runs=$build/runs-simd-$simd.json
    quietly cmake -S . -B "$build" -DCMAKE_BUILD_TYPE=None -DCMAKE_C_COMPILER="$compiler" \
        -DCMAKE_C_FLAGS="$flags" -DWISHDIR_SIMD="$simd" -DWISHDIR_WERROR=ON
    quietly cmake --build "$build" --target determinism wishdir_cli
    quietly ctest --test-dir "$build" -R '^determinism\.' -j "$CMAKE_BUILD_PARALLEL_LEVEL" \
        --output-on-failure --no-tests=error
    # Without optimisation, no call to libm is folded away.
    scripts/check-symbols.sh "$build/libwishdir.a"

    # The pinned hashes notice a fused multiply-add only if it changes one of their results.
    if objdump -d "$build"/libwishdir*.a | grep -E '\s(vfn?m(add|sub)|fn?m(add|sub)\s|fc?ml[as]\s)'; then
        fail "$build has fused multiply-adds"
    fi

    [[ $simd == ON ]] || "$build/wishdir" run --ticks 1 | grep 'the scalar path' >/dev/null ||
        fail "$build was to be scalar"
    "$build/wishdir" run --json >"$runs"
    for level in "${levels[@]}"; do
        "$build/wishdir" run "$level" --json >>"$runs"
    done
    grep -q '"hash"' "$runs" || fail "$runs holds no hash"
    first=${first:-$runs}
    diff "$first" "$runs" || fail "$runs differs from $first"
    echo "Same bits: $compiler $flags, SIMD $simd"
}

for compiler in gcc clang; do
    for level in -O2 -O0; do
        check "$compiler" ON "$level"
        check "$compiler" OFF "$level"
    done
    check "$compiler" ON "-O3 -march=native"
done
