#!/usr/bin/env bash
# Shows that the checks can fail: each must pass a clean sample, and name the fault in a bad one.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp .clang-format .clang-tidy "$scratch"

# usage: refuses MESSAGE COMMAND...
refuses() {
    local output
    if output=$("${@:2}" 2>&1); then
        fail "A check let this pass: ${*:2}"
    fi
    [[ $output == *"$1"* ]] || fail "Expected \"$1\" from: ${*:2}"$'\n'"$output"
}

# usage: includes FILE HEADER
includes() {
    rm -rf "$scratch/tree"
    mkdir -p "$scratch/tree/$(dirname "$1")"
    echo "#include $2" >"$scratch/tree/$1"
    scripts/check-includes.sh "$scratch/tree"
}
quietly includes src/character/a.c '"base/vec.h"'
quietly includes cli/a.c '"wishdir/report.h"'
refuses 'collide may not use mover' includes src/collide/a.c '"mover/slide.h"'
refuses 'strafe may not use mover' includes src/strafe/a.c '<wishdir/mover.h>'
refuses 'collide may not use mover' includes include/wishdir/world.h '"wishdir/mover.h"'
refuses 'scene may not use formats' includes src/scene/a.c '"wishdir/io.h"'
refuses 'not a public header' includes cli/a.c '"base/vec.h"'
refuses 'not a public header' includes include/wishdir/mover.h '"base/vec.h"'
refuses 'must be named from' includes examples/a.c '"../src/base/vec.h"'
refuses 'belongs to no part' includes src/sound/a.c '<stdio.h>'

symbols() {
    printf '#include <math.h>\n#define API __attribute__((visibility("default")))\n%s\n' "$1" |
        "${CC:-cc}" -fvisibility=hidden -c -x c - -o "$scratch/a.o"
    scripts/check-symbols.sh "$scratch/a.o"
}
quietly symbols 'const char *const wdi_names[] = {"a"}; API float wd_f(float x) { return sqrtf(x); }'
refuses 'sinf is not an allowed import' symbols 'API float wd_f(float x) { return sinf(x); }'
refuses 'must start with wd_' symbols 'int helper(void) { return 1; }'
refuses 'writable global' symbols 'API int wd_f(void) { static int calls; return ++calls; }'
refuses 'writable global' symbols '_Thread_local int wdi_depth = 1;'
refuses 'private, but exported' symbols 'API int wdi_f(void) { return 1; }'
refuses 'lacks WD_API' symbols 'int wd_f(void) { return 1; }'
refuses 'defines no symbols' symbols ''

layout() {
    echo "$1" >"$scratch/a.c"
    clang-format --dry-run --Werror "$scratch/a.c"
}
quietly layout 'int a;'
refuses 'clang-format-violations' layout 'int  a ;'

tidy() {
    echo "$1" >"$scratch/a.c"
    clang-tidy --quiet "$scratch/a.c" --
}
quietly tidy 'int f(const int *p) { return p ? *p : 0; }'
refuses 'NullDereference' tidy 'int f(const int *p) { return p ? 0 : *p; }'

# usage: generated LINE, which is added to the script's source
generated() {
    cp -R src/report/assets "$scratch"
    echo "$1" >>"$scratch/assets/player.ts"
    scripts/check-generated.sh "$scratch/assets"
}
quietly generated ''
refuses 'is stale' generated 'document.title = "";'
refuses "implicitly has an 'any' type" generated 'window.onload = () => (a) => a;'

quietly scripts/check-readme.sh
sed 's/int main/long main/' README.md >"$scratch/README.md"
refuses 'does not show' scripts/check-readme.sh "$scratch/README.md"
refuses 'does not show' scripts/check-readme.sh LICENSE

# usage: manual LINE, which is added to the README of a manual with one page
manual() {
    rm -rf "$scratch/manual"
    mkdir -p "$scratch/manual/docs"
    ln -s "$PWD/include" "$scratch/manual"
    printf '%s\n' '## Reading .bsp files' '```sh' '# A comment' '```' >"$scratch/manual/docs/a.md"
    printf '%s\n' '# Top' "$1" >"$scratch/manual/README.md"
    scripts/check-links.sh "$scratch/manual"
}
quietly manual '[a](docs/a.md) [b](docs/a.md#reading-bsp-files) [c](#top) [d](https://a.test) wd_sin()'
refuses 'no such file' manual '[a](docs/a.md) [![b](b.jpg)](docs/a.md)'
refuses 'no such heading' manual '[a](docs/a.md#a-comment)'
refuses 'no such heading' manual '[a](docs/a.md) [b](#reading-bsp-files)'
refuses 'wd_sine is in no header' manual '[a](docs/a.md) wd_sine()'
refuses 'does not link docs/a.md' manual ''

echo "Each check refuses its bad samples"
