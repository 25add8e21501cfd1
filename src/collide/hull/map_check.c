// Checking a map, so that every later walk of its trees stays within them and ends.
#include "base/error.h"
#include "base/vec.h"
#include "wishdir/map.h"

/// Units, or units per second. Far past any map, and small enough that no product overflows.
static const float largest = 1e7f;

typedef struct checker {
    const wd_map *map;
    uint32_t visits;
    wd_error *error;
} checker;

static wd_status check_plane(wd_plane plane, int32_t node, wd_error *error)
{
    const float squared = wdi_length_squared(plane.normal);
    if (squared > 0.98f && squared < 1.02f && fabsf(plane.distance) <= largest) {
        return WD_OK;
    }
    return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                    "node %d has the plane (%g, %g, %g, %g); it must have a unit normal, and lie "
                    "within %g of the origin",
                    (int)node, (double)plane.normal.x, (double)plane.normal.y,
                    (double)plane.normal.z, (double)plane.distance, (double)largest);
}

/// Compilers share equal subtrees, so a node may be reached in many ways, and each is counted.
static wd_status check_tree(checker *check, int32_t at, uint32_t depth)
{
    if (at < 0) {
        return WD_OK;
    }
    if ((uint32_t)at >= check->map->node_count) {
        return WDI_FAIL(check->error, WD_ERROR_ARGUMENT,
                        "a tree leads to node %d, but the map has %u nodes, counted from 0",
                        (int)at, (unsigned)check->map->node_count);
    }
    if (depth == WD_MAX_MAP_DEPTH) {
        return WDI_FAIL(check->error, WD_ERROR_LIMIT,
                        "a tree runs in a circle, or is more than %d deep, at node %d",
                        WD_MAX_MAP_DEPTH, (int)at);
    }
    if (++check->visits > WD_MAX_MAP_NODES) {
        return WDI_FAIL(check->error, WD_ERROR_LIMIT, "the trees unfold to more than %d nodes",
                        WD_MAX_MAP_NODES);
    }
    const wd_map_node *node = &check->map->nodes[at];
    WDI_TRY(check_plane(node->plane, at, check->error));
    WDI_TRY(check_tree(check, node->children[0], depth + 1));
    return check_tree(check, node->children[1], depth + 1);
}

static wd_status check_trigger(const wd_hull_trigger *trigger, wd_error *error)
{
    if ((unsigned)trigger->kind > WD_HULL_TRIGGER_PUSH_ONCE) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "trigger.kind must be a teleport or a push");
    }
    WDI_TRY(wdi_check_vec3(trigger->destination, largest, "trigger.destination", error));
    WDI_TRY(wdi_check_vec3(trigger->angles, largest, "trigger.angles", error));
    return wdi_check_vec3(trigger->push, largest, "trigger.push", error);
}

static wd_status check_part(checker *check, const wd_map_part *part)
{
    if ((unsigned)part->role > WD_MAP_ROLE_TRIGGER) {
        return WDI_FAIL(check->error, WD_ERROR_ARGUMENT,
                        "role must be solid, liquid, ladder or trigger");
    }
    WDI_TRY(wdi_check_vec3(part->origin, largest, "origin", check->error));
    WDI_TRY(wdi_check_vec3(part->centre, largest, "centre", check->error));
    WDI_TRY(check_trigger(&part->trigger, check->error));
    for (size_t hull = 0; hull < WD_HULL_COUNT; hull++) {
        WDI_TRY(check_tree(check, part->roots[hull], 0));
    }
    return WD_OK;
}

wd_status wd_map_check(const wd_map *map, wd_error *error)
{
    WDI_TRY(wdi_check_given(map, "map", error));
    if (map->part_count > WD_MAX_MAP_PARTS || map->node_count > WD_MAX_MAP_NODES) {
        return WDI_FAIL(error, WD_ERROR_LIMIT,
                        "the map has %u parts and %u nodes; the limits are %d and %d",
                        (unsigned)map->part_count, (unsigned)map->node_count, WD_MAX_MAP_PARTS,
                        WD_MAX_MAP_NODES);
    }
    if (map->node_count > 0) {
        WDI_TRY(wdi_check_given(map->nodes, "nodes", error));
    }
    if (map->part_count > 0) {
        WDI_TRY(wdi_check_given(map->parts, "parts", error));
    }
    checker check = {.map = map, .error = error};
    for (uint32_t i = 0; i < map->part_count; i++) {
        const wd_status status = check_part(&check, &map->parts[i]);
        if (status != WD_OK) {
            wdi_error_locate(error, "part %u", (unsigned)i);
            return status;
        }
    }
    return WD_OK;
}
