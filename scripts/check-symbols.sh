#!/usr/bin/env bash
# usage: check-symbols.sh LIBRARY
# Fails unless the core keeps to its imports and its name prefixes, and has no writable globals.
set -euo pipefail

# IEEE 754 fixes the results of these. The rest of libm varies by platform, as does qsort's order.
exact_maths='(sqrt|fabs|floor|ceil|trunc|copysign)f?'
c_library='mem(cpy|move|set|cmp|chr)|bcmp|str(len|cmp|ncmp|chr)|malloc|free|posix_memalign|madvise|v?snprintf'
compiler_support='_GLOBAL_OFFSET_TABLE_|__stack_chk_(fail|guard)|__cpu_(model|indicator_init)'
allowed="^(($exact_maths)|($c_library)|__($c_library)_chk|$compiler_support)\$"

# A line of objdump is "ADDRESS FLAGS SECTION<tab>SIZE [.hidden] NAME".
LC_ALL=C objdump -t "$1" | awk -F '\t' -v allowed="$allowed" '
    function refuse(why) { print object " " name " " why; failed = 1 }
    /file format/ { split($0, words, " "); object = words[1] }
    NF != 2 { next }
    {
        section = left[split($1, left, " ")]
        name = right[split($2, right, " ")]
        is_global = left[2] ~ /^[guw]$/ || section == "*COM*"
        is_writable = section ~ /^(\.[st]?(data|bss)|\*COM\*)/ && section !~ /^\.data\.rel\.ro/
    }
    section == "*UND*" {
        if (name !~ /^wdi?_/ && name !~ allowed) refuse("is not an allowed import")
        next
    }
    is_writable && name != section { refuse("is a writable global") }
    is_global { defined++ }
    is_global && name !~ /^wdi?_/ { refuse("is global, so it must start with wd_ or wdi_") }
    is_global && name ~ /^wdi_/ && $2 !~ /\.hidden/ { refuse("is private, but exported") }
    is_global && name ~ /^wd_/ && $2 ~ /\.hidden/ { refuse("is public, but lacks WD_API") }
    END {
        if (!defined) print "the library defines no symbols"
        exit failed || !defined
    }' >&2
