#!/usr/bin/env bash
# usage: check-released.sh [--record]
# Fails if anything that a release promised is gone or changed. With --record it then adds what is
# new to the promise. `make` and build-package.sh must have run.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"
export LC_ALL=C
readonly record=tests/released/record now=build/released
readonly stored=tests/data/snapshots/fairground
soname=$(sed -n 's/.*SOVERSION \([0-9]*\).*/\1/p' cmake/Flags.cmake)

list() {
    node $now/tests/released/list.mjs "$@" | sort
}

write_surface() {
    rm -rf $now
    tsc -p tests/released --outDir $now
    echo '{"type": "module"}' >$now/package.json
    nm --defined-only build/libwishdir*.a | sed -n 's/.* T \(wd_\)/\1/p' | sort >$now/symbols.txt
    list c include/wishdir >$now/c.txt
    list sizes include/wishdir >"$now/sizes-in-soname-$soname.txt"
    list typescript web/package/dist >$now/typescript.txt
    list command build/wishdir >$now/command.txt
}

# usage: lost PROMISED PRESENT
lost() {
    [[ ! -f $1 ]] || comm -23 "$1" "$2" | sed "s|^|$(basename "$1" .txt): |"
}

check_surface() {
    local file broken
    broken=$(for file in "$now"/*.txt; do lost "$record/${file##*/}" "$file"; done)
    [[ -z $broken ]] || fail "These were released, and are gone or changed:"$'\n'"$broken"
}

# Shows that the comparison can fail, on the real lists.
check_the_check() {
    local file
    for file in "$now"/*.txt; do
        [[ -n $(lost "$record/${file##*/}" <(sed '1~2d' "$file")) ]] || fail "${file##*/} is not recorded"
    done
}

check_programs() {
    local source
    for source in tests/released/programs/*.c; do
        quietly cc -Werror -Iinclude "$source" build/libwishdir{_io,}.a -lexpat -lm -o $now/program
        quietly $now/program
    done
}

# A corrected result may differ, so only the inputs that the trace holds are compared.
check_stored_files() {
    quietly build/wishdir run $stored.json --resume $stored.snapshot --ticks 60
    quietly build/wishdir run $stored.json --actor stroller --inputs ${stored}_trace.csv \
        --trace $now/trace.csv
    awk -F, 'FNR == 1 { for (i = 1; i <= NF; i++) name[i] = $i; next }
             { for (i = 1; i <= NF; i++) if (name[i] ~ /^(dt|wish_.|jump)$/) cell[FILENAME, FNR, name[i]] = $i }
             END { for (key in cell) { split(key, at, SUBSEP)
                       if (at[1] == ARGV[1] && cell[key] != cell[ARGV[2], at[2], at[3]] "") exit 1 } }' \
        ${stored}_trace.csv $now/trace.csv || fail "The stored trace does not read as it was written"
}

write_surface
check_surface
if [[ ${1:-} == --record ]]; then
    mkdir -p $record tests/released/programs
    cp $now/*.txt $record
    cp -n examples/*.c tests/released/programs || true
fi
check_the_check
check_programs
check_stored_files
echo "All that was released still holds"
