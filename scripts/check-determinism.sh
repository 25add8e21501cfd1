#!/usr/bin/env bash
# usage: check-determinism.sh [x86] [arm] [windows] [wasm]
# The determinism matrix. Every target must give the same hash at every tick of every scene. The
# native ones must also give the pinned hashes of tests/determinism, and run each level of
# ../shared alike.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"
shopt -s nullglob

readonly ticks=1200
readonly scenes=(examples/scenes/*.json tests/determinism/scenes/*.json tests/data/snapshots/*.json)
readonly levels=(../shared/data/levels/*.obj)
readonly results=build/determinism/results
((${#levels[@]} > 0)) || echo "Skipped: the levels of ../shared, which is not there"
rm -rf "$results"
mkdir -p "$results"

# Compares standard input with what the first target gave for the same kind of run.
agree() {
    local kind=$1 target=$2 file=$results/$1-${2//[^[:alnum:]]/_}
    tr -d '\r' | grep -v '^simd ' >"$file" || fail "$target printed nothing for the $kind"
    [[ -f $results/$kind ]] || cp "$file" "$results/$kind"
    cmp -s "$results/$kind" "$file" ||
        fail "$target parts from the first target at: $(diff "$results/$kind" "$file" | sed -n '2{p;q}')"
}

# usage: check_ticks TARGET SIMD COMMAND...
check_ticks() {
    local target=$1 simd=$2 printed
    printed=$("${@:3}" "$ticks" "${scenes[@]}")
    [[ $printed == "simd $simd"* ]] || fail "$target ran ${printed%%$'\n'*}"
    (($(grep -vc '^simd ' <<<"$printed") == ticks * ${#scenes[@]})) || fail "$target skipped ticks"
    agree ticks "$target" <<<"$printed"
}

# usage: check_build TARGET SIMD FOLDER TOOL_PREFIX EMULATOR EXTENSION CMAKE_OPTION...
check_build() {
    local target=$1 simd=$2 build=build/determinism/$3 prefix=$4 emulator=$5 extension=$6 level
    quietly cmake -S . -B "$build" -DCMAKE_BUILD_TYPE=None -DWISHDIR_WERROR=ON "${@:7}"
    quietly cmake --build "$build" --target determinism wishdir_cli
    quietly ctest --test-dir "$build" -R '^determinism\.' -j "$CMAKE_BUILD_PARALLEL_LEVEL" \
        --output-on-failure --no-tests=error
    refuse_fused "${prefix}objdump" "$build"/libwishdir*.a
    check_ticks "$target" "$simd" "$emulator" "$build/tests/hash_ticks$extension"
    for level in "${levels[@]}"; do
        "$emulator" "$build/wishdir$extension" run "$level" --json |
            agree "$(basename "$level")" "$target"
    done
    echo "Same bits: $target"
}

# Another SIMD form rebuilds only src/collide, so the forms of one compiler share a folder.
check_x86() {
    local compiler=$1 flags=$2 simd folder=$1${2//[ =]/}
    for simd in "${@:3}"; do
        if [[ $simd == avx* ]] && ! grep -qw "${simd/512/512_vbmi2}" /proc/cpuinfo; then
            echo "Skipped: $compiler $flags, $simd, which this processor lacks"
            continue
        fi
        check_build "x86-64, $compiler $flags, $simd" "$simd" "$folder" "" env "" \
            -DCMAKE_C_COMPILER="$compiler" -DCMAKE_C_FLAGS="$flags" \
            -DWISHDIR_SIMD="$([[ $simd == scalar ]] && echo OFF || echo ON)" \
            -DWISHDIR_AVX2="$([[ $simd == avx* ]] && echo ON || echo OFF)" \
            -DWISHDIR_AVX512="$([[ $simd == avx512 ]] && echo ON || echo OFF)"
        # Without optimisation, no call to libm is folded away.
        scripts/check-symbols.sh "build/determinism/$folder/libwishdir.a"
    done
}

x86() {
    local compiler
    scripts/setup.sh gcc clang cmake jsmn expat cmocka objdump
    for compiler in gcc clang; do
        check_x86 "$compiler" -O2 avx512 avx2 sse2 scalar
        check_x86 "$compiler" -O0 avx2 scalar
    done
    # Where GCC's vectoriser would fuse.
    check_x86 gcc "-O3 -march=native" avx512 avx2
}

arm() {
    scripts/setup.sh cmake jsmn aarch64
    check_build "AArch64, gcc -O2, neon" neon aarch64 aarch64-linux-gnu- qemu-aarch64 "" \
        --toolchain cmake/toolchains/aarch64.cmake -DCMAKE_C_FLAGS=-O2 -DWISHDIR_XML=OFF
}

windows() {
    local options=(--toolchain cmake/toolchains/windows.cmake -DWISHDIR_XML=OFF)
    local plain=build/determinism/windows-O0
    scripts/setup.sh cmake jsmn mingw wine
    use_wine
    check_build "Windows, MinGW -O2, sse2" sse2 windows-O2 x86_64-w64-mingw32- wine .exe \
        "${options[@]}" -DCMAKE_C_FLAGS=-O2

    # An unoptimised build would call MinGW's sqrt, which rounds twice. It is too rarely wrong for
    # the hashes to be sure to notice.
    quietly cmake -S . -B $plain -DCMAKE_BUILD_TYPE=None "${options[@]}"
    quietly cmake --build $plain --target wishdir_io
    if x86_64-w64-mingw32-nm -Au $plain/libwishdir*.a | grep -w sqrt; then
        fail "These call MinGW's own sqrt"
    fi
}

wasm() {
    local host
    scripts/setup.sh cmake jsmn wasm node-packages chromium
    scripts/build-package.sh
    tsc -p tests/determinism --outDir build/determinism
    for host in node chromium; do
        CHROMIUM=$(command -v "${CHROMIUM:-chromium}") \
            check_ticks "WebAssembly, $host" simd128 node build/determinism/hash_ticks.mjs $host
        echo "Same bits: WebAssembly, $host, simd128"
    done
}

(($# > 0)) || set -- x86 arm windows wasm
for group in "$@"; do
    case $group in
    x86) x86 ;;
    arm) arm ;;
    windows) windows ;;
    wasm) wasm ;;
    *) fail "There is no group of targets named $group" ;;
    esac
done
