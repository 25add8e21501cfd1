#include "collide/hull/bsp.h"

// ---- Tracing -----------------------------------------------------------------------------------

typedef struct tracer {
    wdi_bsp tree;
    wdi_hull_hit hit;
} tracer;

static bool is_solid_from(const tracer *trace, int32_t node, wd_vec3 point)
{
    return wdi_bsp_contents((wdi_bsp){trace->tree.nodes, node}, point) == WD_MAP_SOLID;
}

/// A stop that is short of one plane can lie behind another. The game then backs off in steps.
static float back_off(const tracer *trace, wdi_stop from, wdi_stop to, float share)
{
    wdi_stop stop = wdi_stop_between(from, to, share);
    while (is_solid_from(trace, trace->tree.root, stop.point)) {
        share -= 0.05f;
        if (share < 0.0f) {
            break;
        }
        stop = wdi_stop_between(from, to, share);
    }
    return stop.fraction;
}

/// Returns whether the trace goes on past `to`. It recurses no deeper than the tree is.
static bool visit(tracer *trace, int32_t at, wdi_stop from, wdi_stop to)
{
    while (at >= 0) {
        const wd_map_node *node = &trace->tree.nodes[at];
        const float before = wdi_bsp_height(node, from.point);
        const float after = wdi_bsp_height(node, to.point);
        if (before >= 0.0f && after >= 0.0f) {
            at = node->children[0];
            continue;
        }
        if (before < 0.0f && after < 0.0f) {
            at = node->children[1];
            continue;
        }
        const bool in_front = before >= 0.0f;
        const float share = wdi_share_before_plane(before, after, in_front);
        const wdi_stop cut = wdi_stop_between(from, to, share);
        if (!visit(trace, node->children[in_front ? 0 : 1], from, cut)) {
            return false;
        }
        at = node->children[in_front ? 1 : 0];
        if (is_solid_from(trace, at, cut.point)) {
            if (!trace->hit.all_solid) {
                trace->hit.normal = in_front ? node->plane.normal : wdi_negate(node->plane.normal);
                trace->hit.fraction = back_off(trace, from, to, share);
            }
            return false;
        }
        from = cut;
    }
    if (at == WD_MAP_SOLID) {
        trace->hit.start_solid = true;
    } else {
        trace->hit.all_solid = false;
    }
    return true;
}

wdi_hull_hit wdi_bsp_trace(wdi_bsp tree, wd_vec3 start, wd_vec3 end)
{
    tracer trace = {tree, {.fraction = 1.0f, .all_solid = true}};
    visit(&trace, tree.root, (wdi_stop){start, 0.0f}, (wdi_stop){end, 1.0f});
    if (trace.hit.start_solid) {
        trace.hit.fraction = 0.0f;
    }
    return trace.hit;
}

wd_liquid wdi_bsp_liquid(int32_t contents)
{
    static const wd_vec3 currents[] = {{1, 0, 0},  {0, 1, 0}, {-1, 0, 0},
                                       {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
    if (contents <= WD_MAP_CURRENT && contents > WD_MAP_CURRENT - (int32_t)WDI_COUNT_OF(currents)) {
        return (wd_liquid){WD_LIQUID_WATER, currents[WD_MAP_CURRENT - contents]};
    }
    switch (contents) {
    case WD_MAP_WATER:
        return (wd_liquid){.kind = WD_LIQUID_WATER};
    case WD_MAP_SLIME:
        return (wd_liquid){.kind = WD_LIQUID_SLIME};
    case WD_MAP_LAVA:
        return (wd_liquid){.kind = WD_LIQUID_LAVA};
    default:
        return (wd_liquid){.kind = WD_LIQUID_NONE};
    }
}

// ---- Surveying ---------------------------------------------------------------------------------
// The bounds that a file stores are those of a model's faces, which its clip brushes may pass. So
// they are found from the tree, by cutting a box down on the way to each leaf.

typedef struct cell {
    double min[3], max[3];
} cell;

/// Units. A trace takes points up to WD_HULL_STAND_OFF short of a plane to its far side; the rest
/// is for rounding.
static const double slack = 0.25;

/// Shrinks `box` towards its points p with `normal` . p <= `distance`. False if it has none.
static bool cut_cell(cell *box, const double normal[3], double distance)
{
    double least[3];
    for (size_t i = 0; i < 3; i++) {
        least[i] = normal[i] * (normal[i] > 0.0 ? box->min[i] : box->max[i]);
    }
    const double room = (distance + slack) - ((least[0] + least[1]) + least[2]);
    for (size_t i = 0; i < 3; i++) {
        if (room < fabs(normal[i]) * (box->max[i] - box->min[i]) && room >= 0.0) {
            if (normal[i] > 0.0) {
                box->max[i] = box->min[i] + room / normal[i];
            } else {
                box->min[i] = box->max[i] + room / normal[i];
            }
        }
    }
    return room >= 0.0;
}

static wd_vec3 corner_of(const double at[3])
{
    return wdi_vec3((float)at[0], (float)at[1], (float)at[2]);
}

static void survey_cell(const wd_map_node *nodes, int32_t at, const cell *box,
                        wdi_bsp_survey *survey)
{
    if (at < 0) {
        if (at != WD_MAP_EMPTY) {
            const wd_bounds leaf = {corner_of(box->min), corner_of(box->max)};
            survey->bounds = wdi_bounds_join(survey->bounds, leaf);
            survey->has_liquid |= wdi_bsp_liquid(at).kind != WD_LIQUID_NONE;
        }
        return;
    }
    const wd_plane plane = nodes[at].plane;
    for (size_t side = 0; side < 2; side++) {
        const double sign = side == 0 ? -1.0 : 1.0;
        const double normal[3] = {sign * (double)plane.normal.x, sign * (double)plane.normal.y,
                                  sign * (double)plane.normal.z};
        cell part = *box;
        if (cut_cell(&part, normal, sign * (double)plane.distance)) {
            survey_cell(nodes, nodes[at].children[side], &part, survey);
        }
    }
}

void wdi_bsp_add_to_survey(wdi_bsp tree, wdi_bsp_survey *survey)
{
    const double far = (double)WDI_BSP_FARTHEST;
    const cell everywhere = {{-far, -far, -far}, {far, far, far}};
    survey_cell(tree.nodes, tree.root, &everywhere, survey);
}
