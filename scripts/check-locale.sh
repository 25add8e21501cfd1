#!/usr/bin/env bash
# Runs the tests of numbers with a locale that writes decimal commas. It is compiled into build/, so
# the machine's own locales stay as they are. Needs the build of `make test`.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"
export LOCPATH=$PWD/build/locales

mkdir -p "$LOCPATH"
[[ -d $LOCPATH/de_DE.UTF-8 ]] || quietly localedef -i de_DE -f UTF-8 "$LOCPATH/de_DE.UTF-8"
output=$(build/test/tests/formats.number 2>&1) || fail "$output"
[[ $output == *"OK ] ignores_a_locale_with_decimal_commas"* ]] ||
    fail "The test with decimal commas did not run:"$'\n'"$output"
echo "Numbers read and print alike in a locale with decimal commas"
