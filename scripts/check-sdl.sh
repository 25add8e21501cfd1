#!/usr/bin/env bash
# Builds examples/sdl outside the checkout, against an installed wishdir, and plays it with real key
# events in a window under Xvfb. `make` must have run.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"
scripts/setup.sh sdl xvfb xdotool
away=$(mktemp -d)
at_exit "rm -rf '$away'"

cp -r examples/sdl "$away/game"
quietly cmake --install build --prefix "$away/prefix"
quietly cmake -S "$away/game" -B "$away/build" -DCMAKE_PREFIX_PATH="$away/prefix" \
    -DCMAKE_C_FLAGS="-Wall -Wextra -Wconversion -Werror"
quietly cmake --build "$away/build"

# usage: await WHAT COMMAND...   Only a hang should reach the limit, even on a busy machine.
await() {
    local deadline=$((SECONDS + 120))
    until "${@:2}" >/dev/null; do
        ((SECONDS < deadline)) || fail "The SDL example: waited in vain for $1"
        sleep 0.1
    done
}

Xvfb -displayfd 3 -screen 0 960x540x24 -nolisten tcp -fbdir "$away" 3>"$away/display" 2>/dev/null &
at_exit "kill $!; wait"
await "a display" test -s "$away/display"
DISPLAY=:$(<"$away/display")
export DISPLAY
SDL_VIDEODRIVER=x11 "$away/build/sdl_game" &
game=$!

# The title gives the place of the feet. The capsule stops 0.3 m short of the ledge and the wall.
await "the window" xdotool search --name 'y 0.0, z 0.0'
xdotool mousemove 480 270 keydown w
await "the hero at the ledge" xdotool search --name 'y 0.0, z 5.7'
xdotool keydown space
await "the hero on the ledge, at the wall" xdotool search --name 'y 1.0, z 9.7'
cp "$away/Xvfb_screen0" build/sdl.xwd
xdotool keyup space keyup w key Escape
wait $game || fail "The SDL example did not end cleanly"

# The back of the hero is orange, at three quarters of the light.
od -An -v -tx4 -w4 build/sdl.xwd | grep -cE 'b[ef](5f|60)1[cd]$' >/dev/null ||
    fail "The SDL example did not draw its hero"
echo "The SDL example plays in a window"
