#!/usr/bin/env bash
# usage: build-package.sh [--pack]
# Builds the npm package into web/package/dist. With --pack it also leaves a tarball in build/dist.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"
package=web/package

# PACKAGE_IS_BUILT=1 saves the time, and lets several checks share one build.
[[ -z ${PACKAGE_IS_BUILT:-} || ${1:-} == --pack ]] || exit 0

scripts/setup.sh cmake jsmn wasm node-packages
scripts/generate-bindings.sh --check
[[ -f build/wasm/configured ]] || quietly cmake -S $package/wasm -B build/wasm \
    --toolchain "$PWD/$package/wasm/toolchain.cmake" -DCMAKE_BUILD_TYPE=Release
touch build/wasm/configured
quietly cmake --build build/wasm
rm -rf $package/dist
tsc -p $package
install -m 644 build/wasm/wishdir{,-io}.wasm $package/dist/

if [[ ${1:-} == --pack ]]; then
    rm -rf build/package
    mkdir -p build/package build/dist
    cp -r LICENSE $package/{README.md,package.json,dist} build/package/
    echo "build/dist/$(npm pack --silent ./build/package --pack-destination build/dist)"
fi
