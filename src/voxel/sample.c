#include "voxel/sample.h"

#include "collide/world.h"

/// Where a voxel is sampled, from its low corner. Levels often have walls and slopes through exact
/// centres, which would fill the faces on both sides. These are exact in a float up to the limit.
static const wd_vec3 sample_offset = {521.0f / 1024, 534.0f / 1024, 526.0f / 1024};

/// Metres. The radius of the line between two samples: enough to close the cracks that rounding
/// leaves between triangles, and between one line's end and the next one's start.
static const float line_radius = 1.0f / 512;

/// Metres, added to a region before it is called empty. Far more than rounding can lose.
static const float region_margin = 0.125f;

/// One question to the world, with the layers of one fill showing.
typedef bool (*question)(const wd_world *world, wd_filter filter, wd_vec3 sample, int axis);

wd_vec3 wdi_sample_point(wd_voxel voxel)
{
    return wdi_add(wdi_voxel_corner(voxel), sample_offset);
}

static wd_vec3 unit_along(int axis)
{
    return wdi_voxel_corner(wdi_voxel_moved((wd_voxel){0, 0, 0}, axis, 1));
}

static bool is_inside(const wd_world *world, wd_filter filter, wd_vec3 sample, int axis)
{
    (void)axis;
    const bool is_solid = wdi_world_contents(world, sample, filter) == WD_CONTENTS_SOLID;
    if (!is_solid || !world->level.has_map) {
        return is_solid;
    }
    // The endless void round a map is solid too. Only a box or brush gives a contact this deep.
    const wd_probe speck = {{WD_SHAPE_CAPSULE, wdi_splat3(line_radius)}, sample, 0.0f, filter};
    wd_contact contact;
    return wdi_world_contacts(world, NULL, &speck, &contact, 1) > 0 && contact.gap < -line_radius;
}

bool wdi_sample_is_cut(const wd_world *world, wd_filter filter, wd_vec3 from, wd_vec3 to)
{
    const wd_cast line = {.shape = {WD_SHAPE_CAPSULE, wdi_splat3(line_radius)},
                          .origin = from,
                          .motion = wdi_sub(to, from),
                          .filter = filter};
    return wdi_world_cast_any(world, &line);
}

/// A cast is free to leave what it starts in, so this one starts a radius early. A sample that lies
/// in a surface is then shut off on both sides, and a floor there is walked on from above.
static bool meets_line(const wd_world *world, wd_filter filter, wd_vec3 sample, int axis)
{
    const wd_vec3 start = wdi_add_scaled(sample, unit_along(axis), -(1.0f + line_radius));
    return wdi_sample_is_cut(world, filter, start, sample);
}

/// Sweeps one side of the square to the opposite one.
static bool meets_square(const wd_world *world, wd_filter filter, wd_vec3 sample, int axis)
{
    const wd_vec3 half_side = wdi_scale(unit_along((axis + 1) % WDI_AXES), 0.5f);
    const wd_vec3 across = unit_along((axis + 2) % WDI_AXES);
    const wd_cast square = {
        .shape = {WD_SHAPE_BOX, wdi_max3(half_side, wdi_splat3(0.5f * line_radius))},
        .origin = wdi_sub(wdi_sub(sample, half_side), across),
        .motion = across,
        .filter = filter};
    return wdi_world_cast_any(world, &square);
}

static wd_fill ask(const wd_grid *grid, const wd_world *world, question holds, wd_voxel voxel,
                   int axis)
{
    const wd_filter anything = {.ignore_layers = grid->ignore_layers};
    const wd_filter solids = {.ignore_layers = grid->ignore_layers | grid->penetrable_layers};
    const wd_vec3 sample = wdi_sample_point(voxel);
    if (!holds(world, anything, sample, axis)) {
        return WD_FILL_OPEN;
    }
    return solids.ignore_layers == anything.ignore_layers || holds(world, solids, sample, axis)
               ? WD_FILL_SOLID
               : WD_FILL_PENETRABLE;
}

static wd_fill cores_beside(const wd_grid *grid, const wd_world *world, wd_voxel voxel, int axis)
{
    return wdi_more_solid(ask(grid, world, is_inside, voxel, 0),
                          ask(grid, world, is_inside, wdi_voxel_moved(voxel, axis, -1), 0));
}

// A part is left open where those beside it already stop as much. A block is then its cores alone,
// as in voxel data, and a wall its faces alone.

static wd_fill sample_face(const wd_grid *grid, const wd_world *world, wd_voxel voxel, int axis)
{
    const wd_fill fill = ask(grid, world, meets_line, voxel, axis);
    return fill != WD_FILL_OPEN && fill > cores_beside(grid, world, voxel, axis) ? fill
                                                                                 : WD_FILL_OPEN;
}

static wd_fill sample_edge(const wd_grid *grid, const wd_world *world, wd_voxel voxel, int axis)
{
    const wd_fill fill = ask(grid, world, meets_square, voxel, axis);
    for (int side = 0; side < 4 && fill != WD_FILL_OPEN; side++) {
        const int along = (axis + 1 + side % 2) % WDI_AXES;
        const int other = (axis + 2 - side % 2) % WDI_AXES;
        const wd_voxel end = wdi_voxel_moved(voxel, other, -(side / 2));
        if (ask(grid, world, meets_line, end, along) >= fill ||
            cores_beside(grid, world, end, along) >= fill) {
            return WD_FILL_OPEN;
        }
    }
    return fill;
}

wdi_parts wdi_sample_parts(const wd_grid *grid, const wd_world *world, wd_voxel voxel)
{
    const wd_fill core = ask(grid, world, is_inside, voxel, 0);
    wdi_parts parts = wdi_parts_with(0, WDI_SLOT_CORE, core);
    for (int axis = 0; axis < WDI_AXES && core != WD_FILL_SOLID; axis++) {
        parts = wdi_parts_with(parts, WDI_SLOT_FACE + axis, sample_face(grid, world, voxel, axis));
        parts = wdi_parts_with(parts, WDI_SLOT_EDGE + axis, sample_edge(grid, world, voxel, axis));
    }
    return parts;
}

bool wdi_sample_may_fill(const wd_grid *grid, const wd_world *world, wd_voxel_box box)
{
    const wd_bounds samples = {wdi_sub(wdi_sample_point(box.min), wdi_splat3(1.0f)),
                               wdi_sample_point(box.max)};
    const wd_vec3 half = wdi_scale(wdi_sub(samples.max, samples.min), 0.5f);
    const wd_probe region = {.shape = {WD_SHAPE_BOX, wdi_add(half, wdi_splat3(region_margin))},
                             .origin = wdi_bounds_centre(samples),
                             .filter = {.ignore_layers = grid->ignore_layers}};

    // Contacts look at every triangle in the region. A cast down through it stops at the first.
    const wd_cast sweep = {.shape = {WD_SHAPE_BOX, {half.x, line_radius, half.z}},
                           .origin = {region.origin.x, samples.max.y, region.origin.z},
                           .motion = {0.0f, -2.0f * half.y, 0.0f},
                           .filter = region.filter};
    wd_contact contact;
    return wdi_world_cast_any(world, &sweep) ||
           wdi_world_contacts(world, NULL, &region, &contact, 1) > 0;
}

wd_voxel_box wdi_sample_reach(wd_bounds bounds)
{
    const wd_bounds grown = wdi_bounds_grow(bounds, wdi_splat3(region_margin));
    const wd_vec3 to_next = wdi_sub(wdi_splat3(1.0f), sample_offset);
    return (wd_voxel_box){wd_voxel_at(wdi_add(grown.min, to_next)),
                          wd_voxel_at(wdi_add(grown.max, to_next))};
}
