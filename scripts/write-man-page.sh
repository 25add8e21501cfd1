#!/usr/bin/env bash
# usage: write-man-page.sh COMMAND
# Prints the man page, made of the command's own help. packaging/wishdir.1 holds what it printed.
set -euo pipefail
wishdir=$1

# The help is laid out already, so roff is told to leave its lines alone.
verbatim() {
    echo .nf
    sed -e 's/\\/\\e/g; s/-/\\-/g' -e "s/^[.']/\\\\\\&&/"
    echo .fi
}

cat <<EOF
.\\" Written by scripts/write-man-page.sh. Change the command's help, and run \`make format\`.
.TH WISHDIR 1 "" "$("$wishdir" --version)"
.SH NAME
wishdir \\- move characters, replay and measure jumps, build roads, aim shots and slide bodies
.SH DESCRIPTION
EOF
"$wishdir" --help | tail -n +3 | verbatim
for command in $("$wishdir" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p'); do
    echo ".SH WISHDIR ${command^^}"
    "$wishdir" "$command" --help | verbatim
done
