#!/usr/bin/env bash
# usage: run.sh [OPTION]... [LEVEL]...   (--help lists them)
# Installs the peers into build/peers, builds the benchmark against the release library, and runs
# it. WISHDIR_PEERS may name a prefix that holds the peers already. With no arguments it then
# measures the npm package, as web/run.sh does alone. Where there is Jolt, it first runs
# examples/jolt.
caller=$PWD
# shellcheck source=../scripts/common.sh
source "$(dirname "$0")/../scripts/common.sh"
root=$PWD
build=$root/build/bench
peers=${WISHDIR_PEERS:-$root/build/peers}
[[ $peers == /* ]] || peers=$caller/$peers

# Has micromamba install a package into the prefix, unless that version is there.
# usage: install_peer NAME VERSION
install_peer() {
    local action=create output
    compgen -G "$peers/conda-meta/$1-$2-*.json" >/dev/null && return
    if ! command -v micromamba >/dev/null; then
        echo "micromamba is not installed, so $1 $2 cannot be fetched from conda-forge." >&2
        return
    fi
    [[ -d $peers/conda-meta ]] && action=install
    echo "Installing with micromamba, into build/peers: $1 $2 from conda-forge" >&2
    output=$(micromamba "$action" --yes --quiet --root-prefix "$root/build/micromamba" \
        --prefix "$peers" --override-channels --channel conda-forge "$1=$2" 2>&1) ||
        printf '%s\n%s\n' "$output" "$1 $2 could not be installed." >&2
}

# conda-forge's Jolt is built for AVX2, and its caller has to match it.
can_run_jolt() {
    grep -qsw avx2 /proc/cpuinfo
}

scripts/setup.sh cc cmake jsmn
if [[ -z ${WISHDIR_PEERS:-} ]]; then
    if can_run_jolt; then
        install_peer jolt-physics 5.5.0
    fi
    install_peer embree 4.4.1
elif [[ ! -d $peers/include ]]; then
    fail "WISHDIR_PEERS is $peers, which has no include folder"
fi

jolt=
if ! can_run_jolt; then
    echo "Skipped: Jolt, which is measured only on Linux with AVX2"
elif [[ -f $peers/include/Jolt/Jolt.h ]]; then
    scripts/setup.sh g++
    jolt=$peers
else
    echo "Skipped: Jolt, which is not installed"
fi

if scripts/setup.sh node-packages; then
    tsc -p bench/libraries --outDir "$build/three"
    export WISHDIR_THREE=$build/three/three.mjs
fi

quietly cmake --preset release -B "$build" -DWISHDIR_BENCH=ON \
    -DWISHDIR_JOLT_PREFIX="$jolt" -DWISHDIR_EMBREE_PREFIX="$peers"
quietly cmake --build "$build" --target wishdir_bench
program=$build/bench/wishdir_bench
if [[ $("$program" --help) != *embree-medium* ]]; then
    echo "Skipped: Embree 4, which is not installed"
fi

if [[ -n $jolt && $* != *--help* ]]; then
    quietly cmake --build "$build" --target example.jolt
    "$build/bench/example.jolt" || fail "The example of a character on Jolt's collision failed"
fi

cd "$caller"
"$program" --level-folder "$root/../shared/data/levels" --json "$root/build/bench.json" "$@"
(($# > 0)) || "$root/bench/web/run.sh"
