# shellcheck shell=bash
# Sourced by the scripts that work on the whole tree. Moves to its root.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
export PATH=$PWD/node_modules/.bin:$PATH

fail() {
    echo "$*" >&2
    exit 1
}

# Runs a command, and shows its output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || fail "$output"
}

# Prints the project's files that have one of the given extensions.
sources() {
    local folder extension
    for folder in include src cli tests examples bench fuzz scripts; do
        [[ -d $folder ]] || continue
        for extension in "$@"; do
            find "$folder" -name "*.$extension"
        done
    done | sort
}

# Gives Wine a quiet folder of its own in build/, and stops its server when the script ends.
use_wine() {
    export WINEPREFIX=$PWD/build/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
    mkdir -p "$WINEPREFIX"
    trap 'wineserver -k || true' EXIT
    quietly wine wineboot
}
