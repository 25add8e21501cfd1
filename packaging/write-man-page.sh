#!/usr/bin/env bash
# usage: write-man-page.sh COMMAND OUTPUT
# Writes the man page, made of the command's own help.
set -euo pipefail
wishdir=$1
exec >"$2"

# The help is laid out already, so roff is told to leave its lines alone.
verbatim() {
    echo .nf
    sed -e 's/\\/\\e/g; s/-/\\-/g' -e "s/^[.']/\\\\\\&&/"
    echo .fi
}

cat <<EOF
.TH WISHDIR 1 "" "$("$wishdir" --version)"
.SH NAME
wishdir \\- move characters, replay and measure jumps, build roads, aim shots and slide bodies
.SH DESCRIPTION
EOF
"$wishdir" --help | tail -n +3 | verbatim
for command in $("$wishdir" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p'); do
    echo ".SH WISHDIR $(tr "[:lower:]" "[:upper:]" <<<"$command")"
    "$wishdir" "$command" --help | verbatim
done
