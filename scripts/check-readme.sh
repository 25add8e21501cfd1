#!/usr/bin/env bash
# usage: check-readme.sh [README]
# Fails unless the README's first C program is examples/hello.c, which the tests build and run.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"
readme=${1:-README.md}

awk '/^```/ && inside { exit } inside; /^```c$/ { inside = 1 }' "$readme" |
    diff - examples/hello.c || fail "$readme does not show examples/hello.c as it is"
