#include "collide/region.h"

#include "collide/world.h"

typedef struct search {
    const wdi_target *target;
    wd_plane planes[WDI_REGION_PLANES]; ///< In the model's coordinates, and padded for rounding.
    wd_filter filter;
    wdi_triangle_visitor *visit;
    void *context;
} search;

static void aim_at(search *s, const wdi_region *region, const wdi_target *target)
{
    const wdi_frame *frame = target->frame;
    const wd_vec3 origin =
        frame != NULL ? wdi_frame_to_model(frame, region->origin) : region->origin;
    const float size = (wdi_largest(region->origin) + wdi_largest(origin)) + target->model->reach;
    s->target = target;
    for (size_t i = 0; i < WDI_REGION_PLANES; i++) {
        const wd_plane plane = region->planes[i];
        const wd_vec3 normal =
            frame != NULL ? wdi_frame_turn_back(frame, plane.normal) : plane.normal;
        const float padding = 4.0f * wdi_rounding(size + fabsf(plane.distance));
        s->planes[i] = (wd_plane){normal, (plane.distance + wdi_dot(normal, origin)) + padding};
    }
}

static bool is_wholly_outside(const search *s, const wdi_corners *corners)
{
    for (size_t i = 0; i < WDI_REGION_PLANES; i++) {
        const wd_plane plane = s->planes[i];
        const float least = wdi_min(
            wdi_min(wdi_dot(plane.normal, corners->at[0]), wdi_dot(plane.normal, corners->at[1])),
            wdi_dot(plane.normal, corners->at[2]));
        if (least > plane.distance) {
            return true;
        }
    }
    return false;
}

static bool visit_leaf(const search *s, wdi_child child)
{
    const wdi_run leaf = wdi_model_leaf(s->target->model, child);
    for (uint32_t i = 0; i < leaf.count; i++) {
        wdi_corners corners = wdi_run_corners(leaf, i);
        if (is_wholly_outside(s, &corners) ||
            !wdi_target_shows(s->target, wdi_run_cell(leaf, WDI_ROW_SOLID, i)->id, s->filter)) {
            continue;
        }
        for (size_t k = 0; s->target->frame != NULL && k < 3; k++) {
            corners.at[k] = wdi_frame_to_world(s->target->frame, corners.at[k]);
        }
        if (!s->visit(s->context, &corners)) {
            return false;
        }
    }
    return true;
}

/// Recurses at most WDI_TREE_DEPTH deep.
static bool visit_node(const search *s, wdi_child at)
{
    const size_t units = sizeof(wdi_node) / WDI_CHILD_UNIT;
    const wdi_node *node = &s->target->model->tree.nodes[at / units];
    int is_outside[WDI_NODE_WIDTH] = {0};
    for (size_t i = 0; i < WDI_REGION_PLANES; i++) {
        // Of each box, the corner that lies deepest behind the plane.
        const wd_plane plane = s->planes[i];
        const float *x = node->sides[plane.normal.x < 0.0f ? 1 : 0];
        const float *y = node->sides[plane.normal.y < 0.0f ? 3 : 2];
        const float *z = node->sides[plane.normal.z < 0.0f ? 5 : 4];
        for (size_t k = 0; k < WDI_NODE_WIDTH; k++) {
            is_outside[k] |= wdi_dot(plane.normal, wdi_vec3(x[k], y[k], z[k])) > plane.distance;
        }
    }
    for (size_t k = 0; k < WDI_NODE_WIDTH; k++) {
        const wdi_child child = node->children[k];
        if (child != 0 && !is_outside[k] &&
            !(wdi_is_leaf(child) ? visit_leaf(s, child) : visit_node(s, child))) {
            return false;
        }
    }
    return true;
}

bool wdi_world_visit_region(const wd_world *world, const wdi_region *region,
                            wdi_triangle_visitor *visit, void *context)
{
    search s = {.filter = region->filter, .visit = visit, .context = context};
    wdi_target target = {.model = &world->level};
    aim_at(&s, region, &target);
    bool goes_on = visit_node(&s, 0);

    const wd_vec3 half = wdi_scale(wdi_sub(region->bounds.max, region->bounds.min), 0.5f);
    const wd_vec3 centre = wdi_add(region->origin, wdi_bounds_centre(region->bounds));
    const wdi_sweep box = wdi_sweep_of(wd_shape_box(half), centre, wdi_splat3(0.0f), 0.0f);
    wdi_broad_walk walk;
    wdi_broad_walk_start(&walk, &world->broad_phase, &box);
    while (goes_on && wdi_next_instance(world, &walk, 0.0f, region->filter, &target)) {
        aim_at(&s, region, &target);
        goes_on = visit_node(&s, 0);
    }
    return goes_on;
}
