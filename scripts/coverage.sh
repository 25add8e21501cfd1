#!/usr/bin/env bash
# Runs the tests under gcov, prints the share of the lines of src/ that they reach, and fails if that
# is under 90%. The lines that they miss are listed in build/coverage/missed.txt.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"
build=build/coverage least=90

# Prints "FILE LINE RUNS" for each line of code. A header's lines come once for each file that uses it.
list_lines() {
    (cd $build && find CMakeFiles -path '*.dir/src/*' -name '*.gcno' -exec gcov --stdout {} + 2>/dev/null) |
        awk -F: '$3 == "Source" { file = $4; ours = sub(/^(.*\/)?src\//, "", file) }
                 ours && $2 > 0 && $1 ~ /[0-9#]/ { print file, $2 + 0, $1 + 0 }'
}

summarise() {
    awk -v least=$least -v missed="sort -t: -k1,1 -k2,2n >$build/missed.txt" '
        function row(part) {
            return sprintf("%-10s %6d of %6d lines  %5.1f%%", part, reached[part], lines[part],
                           100 * reached[part] / lines[part])
        }
        { runs[$1 ":" $2] += $3 }
        END {
            for (place in runs) {
                split(place, path, "/")
                lines[path[1]]++
                reached[path[1]] += runs[place] > 0
                if (runs[place] == 0) print "src/" place | missed
            }
            for (part in lines) {
                print row(part) | "sort"
                all += lines[part]
                all_reached += reached[part]
            }
            close("sort")
            lines["src"] = all
            reached["src"] = all_reached
            print row("src")
            exit all == 0 || 100 * all_reached < least * all
        }'
}

[[ ! -d $build ]] || find $build -name '*.gcda' -delete
scripts/test.sh coverage
list_lines | summarise || fail "The tests reach under $least% of the lines; see $build/missed.txt"
