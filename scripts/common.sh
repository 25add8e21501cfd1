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
    for folder in include src cli tests examples bench fuzz packaging scripts web/package/wasm; do
        [[ -d $folder ]] || continue
        for extension in "$@"; do
            find "$folder" -name node_modules -prune -o -name "*.$extension" -print
        done
    done | sort
}

# Adds a command to those that run when the script ends.
at_exit() {
    on_exit="$1; ${on_exit:-}"
    trap 'eval "$on_exit"' EXIT
}

# usage: refuse_fused OBJDUMP FILE...
# A hash notices a fused multiply-add only if it changes one of its results.
refuse_fused() {
    local count
    count=$("$1" -d "${@:2}" | awk '/[ \t](vfn?m(add|sub)|(fn?m(add|sub)|fc?ml[as])[ \t])/ { n++ } END { print n + 0 }')
    ((count == 0)) || fail "${*:2}: $count fused multiply-adds"
}

# Gives Wine a quiet folder of its own in build/, and stops its server when the script ends.
use_wine() {
    export WINEPREFIX=$PWD/build/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
    mkdir -p "$WINEPREFIX"
    # Its drive Z: is a link to /, which would lead any tool that walks build/ over the whole disk.
    [[ ! -d $WINEPREFIX/dosdevices ]] || ln -sfn / "$WINEPREFIX/dosdevices/z:"
    at_exit "wineserver -k || true; rm -f '$WINEPREFIX/dosdevices/z:'"
    quietly wine wineboot
}
