#!/usr/bin/env bash
# usage: check-includes.sh [ROOT]
# Fails if an include runs against the order of the parts.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"
cd "${1:-.}"

# A part may use those after its colon, and whatever they use.
parts='base: collide:base mover:collide strafe:collide track:collide voxel:collide
       character:mover conformance:mover friction:mover jump:strafe shot:voxel,friction
       scene:character,conformance,jump,track,shot formats:scene replay:formats report:replay'
# A public header belongs to the part of its name, except for these.
headers='coach:jump gain:jump jump_plan:jump jump_plan_file:formats
         hull:collide throw:shot combat:scene platform:scene recording:scene snapshot:scene
         map:collide map_file:formats
         world:collide capsule:collide trigger:collide
         camera:character clock:character smooth:character wishdir:scene
         path:track road:track path_file:formats road_file:formats
         slide_report:report shot_report:report track_report:report jump_report:report
         io:formats vox_file:formats demo:formats scene_file:formats throw_report:report'

# shellcheck disable=SC2016 # The dollars are awk's.
sources c h | grep -E '^(include|src|cli|examples)/' |
    xargs awk -v parts="${parts//$'\n'/ }" -v headers="${headers//$'\n'/ }" '
    function read_pairs(text, table,    count, pairs, pair) {
        for (count = split(text, pairs, " "); count > 0; count--) {
            split(pairs[count], pair, ":")
            table[pair[1]] = pair[2]
        }
    }
    function may_use(user, part,    count, direct) {
        for (count = split(uses[user], direct, ","); count > 0; count--) {
            if (may_use(direct[count], part)) return 1
        }
        return user == part
    }
    # `path` is as an include gives it: "wishdir/world.h" or "collide/tree.h".
    function part_of(path,    names) {
        split(path, names, /[\/.]/)
        if (names[1] != "wishdir") return names[1]
        return names[2] in owners ? owners[names[2]] : names[2]
    }
    function refuse(why) { print FILENAME ":" FNR ": " why; failed = 1 }

    BEGIN { read_pairs(parts, uses); read_pairs(headers, owners) }
    FNR == 1 {
        in_library = FILENAME ~ /^(src|include)\//
        user = in_library ? part_of(substr(FILENAME, index(FILENAME, "/") + 1)) : ""
        if (in_library && !(user in uses)) refuse("belongs to no part; see check-includes.sh")
    }
    !/^[ \t]*#[ \t]*include[ \t]*["<]/ { next }
    { split($0, pieces, /["<>]/); path = pieces[2]; part = part_of(path) }
    path ~ /\.\.\// { refuse(path " must be named from include/ or src/"); next }
    path !~ /\// || !(part in uses) { next }
    FILENAME !~ /^src\// && path !~ /^wishdir\// { refuse(path " is not a public header"); next }
    (user in uses) && !may_use(user, part) { refuse(user " may not use " part " (" path ")") }
    END { exit failed }' >&2
