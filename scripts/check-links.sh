#!/usr/bin/env bash
# usage: check-links.sh [ROOT]
# Fails unless all that the Markdown pages point to is there: files, headings and public names. The
# README must also link every page of the manual. Links to the web are not followed.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"
cd "${1:-.}"

pages() {
    find . \( -name build -o -name node_modules -o -name .git \) -prune -o -name '*.md' -print | sort
}

prose() {
    awk '/^ *```/ { in_code = !in_code; next } !in_code' "$1"
}

links() {
    prose "$1" | { grep -oE '\]\([^)]+\)' || true; } | sed -E 's/^..|.$//g; /^[a-z]+:/d'
}

# As GitHub makes them from the headings.
anchors() {
    prose "$1" | sed -nE 's/^#+ +//p' | tr '[:upper:] ' '[:lower:]-' | tr -cd '[:alnum:]_\n-'
}

broken_links() {
    local link file
    for link in $(links "$1"); do
        file=$(dirname "$1")/${link%%#*}
        [[ $link != '#'* ]] || file=$1
        if [[ ! -e $file ]]; then
            echo "$1: $link: no such file"
        elif [[ $link == *'#'* ]] && ! grep -qxFe "${link#*#}" <<<"$(anchors "$file")"; then
            echo "$1: $link: no such heading"
        fi
    done
}

# A word that ends in an underscore is a prefix, and not a name.
public_names() {
    { grep -ohwE '(wd|WD)_[A-Za-z0-9_]*[A-Za-z0-9]' "$@" || true; } | sort -u
}

unknown_names() {
    public_names "$1" | comm -23 - <(echo "$declared") | sed "s|.*|$1: & is in no header|"
}

unlisted_pages() {
    local page listed
    listed=$(links README.md)
    for page in docs/*.md; do
        grep -qxF "$page" <<<"$listed" || echo "README.md does not link $page"
    done
}

declared=$(public_names include/wishdir/*.h)
faults=$(
    for page in $(pages); do
        broken_links "$page"
        unknown_names "$page"
    done
    unlisted_pages
)
[[ -z $faults ]] || fail "$faults"
