// Covering a pocket with cells. Most are a fan from the mouth. Where the mouth cannot see all of
// the spine, as in a long hairpin, the polygon is cut into triangles by clipping ears, short
// diagonals first. Those triangles only serve to place hubs down the middle, and each stretch of
// the spine then fans to a hub that sees it.
#include "base/memory.h"
#include "track/strip.h"

/// A mouth or hub that is further than this many reaches from the spine is not on the road.
#define FURTHEST_HUB 1.5

/// A hub takes sections up to this many times its own distance from the legs.
#define HUB_RANGE 1.5

/// Ears are checked against the other nodes only when this few are left, which keeps the time
/// linear. Until then they are short, and a wrong one only leads to the pocket being refused.
#define CHECKED_NODES 512

#define NONE 0 ///< For an apex, which the first node never is.

typedef struct node {
    uint32_t previous, next;
    uint32_t apex;     ///< Of the triangle that was clipped off the side from here to `next`.
    uint32_t below[2]; ///< Once clipped, the apexes on its own two sides.
} node;

/// The part of the polygon beyond the side from `from` to `to`, which `hub` sees. With `from` equal
/// to `to`, it is the cell that leads from `hub` back to `parent`.
typedef struct task {
    uint32_t from, to, apex;
    wdi_tip hub, parent;
    double range;
} task;

typedef struct filler {
    wdi_strip *strip;
    const wdi_pocket *pocket;
    wdi_cells *cells;
    uint32_t last; ///< Nodes are numbered from 0.
    double reach;  ///< The largest in the pocket.
    double sliver; ///< A triangle no higher than this is flat.
    node *nodes;
    uint32_t remaining;
} filler;

static wd_dvec3 at(const filler *fill, uint32_t index)
{
    return wdi_spine_section(fill->strip->spine, fill->pocket->first + index)->position;
}

/// How far `p` is from the line through `a` and `b`, towards the inside of the pocket.
static double inside_by(const filler *fill, wd_dvec3 a, wd_dvec3 b, wd_dvec3 p)
{
    const double length = wdi_plan_gap(a, b);
    const double area = wdi_plan_cross(wdi_from_to(a, b), wdi_from_to(a, p));
    return length > fill->sliver / 2.0 ? wdi_side_sign(fill->strip->side) * area / length : 0.0;
}

static wdi_tip joined_to(const filler *fill, wdi_tip hub, uint32_t index)
{
    hub.section = (uint32_t)((fill->pocket->first + index) % fill->strip->spine->count);
    return hub;
}

static void add_cell(const filler *fill, wdi_tip from_hub, uint32_t from, wdi_tip to_hub,
                     uint32_t to)
{
    wdi_add_cell(fill->strip, fill->cells, joined_to(fill, from_hub, from),
                 joined_to(fill, to_hub, to));
}

static bool can_join(const filler *fill, wd_dvec3 a, wd_dvec3 b)
{
    return fabs(a.y - b.y) <= WDI_STEEPEST_JOIN * wdi_plan_gap(a, b) + fill->sliver;
}

static bool fill_by_fan(const filler *fill, wdi_tip hub)
{
    for (uint32_t i = 0; i < fill->last; i++) {
        const double height = inside_by(fill, at(fill, i), at(fill, i + 1), hub.position);
        if (height <= fill->sliver || height > FURTHEST_HUB * fill->reach ||
            !can_join(fill, at(fill, i), hub.position)) {
            return false;
        }
    }
    for (uint32_t i = 0; i < fill->last; i++) {
        add_cell(fill, hub, i, hub, i + 1);
    }
    return true;
}

// ---- Clipping ears -----------------------------------------------------------------------------

static bool holds(const filler *fill, wd_dvec3 a, wd_dvec3 b, wd_dvec3 c, wd_dvec3 p)
{
    return inside_by(fill, c, a, p) > -fill->sliver && inside_by(fill, a, b, p) > fill->sliver &&
           inside_by(fill, b, c, p) > fill->sliver;
}

static double diagonal(const filler *fill, uint32_t index)
{
    const node *ear = &fill->nodes[index];
    const bool is_end = index == 0 || index == fill->last;
    return is_end ? DBL_MAX : wdi_plan_gap(at(fill, ear->previous), at(fill, ear->next));
}

/// Where the legs lie on each other the polygon has no width, and is clipped from the tip inwards.
/// But a tip whose outside is on this side points into the pocket, and has road round it.
static bool is_empty_spike(const filler *fill, uint32_t index, wd_dvec3 back, wd_dvec3 on)
{
    const wdi_strip *strip = fill->strip;
    if (wdi_dmin(wdi_dlength(back), wdi_dlength(on)) <= fill->sliver) {
        return true;
    }
    const wd_dvec3 before = wdi_plan(wdi_from_to(at(fill, index), at(fill, index - 1)));
    const bool turns_back =
        wdi_ddot(before, wdi_from_to(at(fill, index), at(fill, index + 1))) > 0.0;
    const bool folds =
        wdi_spine_section(strip->spine, fill->pocket->first + index)->folds[strip->side];
    return wdi_ddot(back, on) > 0.0 && (folds || !turns_back);
}

static bool is_ear(const filler *fill, uint32_t index, double longest)
{
    if (diagonal(fill, index) > longest) {
        return false;
    }
    const wd_dvec3 a = at(fill, fill->nodes[index].previous);
    const wd_dvec3 b = at(fill, index);
    const wd_dvec3 c = at(fill, fill->nodes[index].next);
    const wd_dvec3 back = wdi_plan(wdi_from_to(b, a));
    const wd_dvec3 on = wdi_plan(wdi_from_to(b, c));
    const double height =
        wdi_dlength(back) > wdi_dlength(on) ? inside_by(fill, a, b, c) : inside_by(fill, b, c, a);
    if (height <= fill->sliver) {
        const bool bends_a_little = height > 0.0 && wdi_ddot(back, on) < 0.0; // As on a fine arc.
        return bends_a_little || (height >= -fill->sliver && is_empty_spike(fill, index, back, on));
    }
    for (uint32_t i = 0; i <= fill->last && fill->remaining <= CHECKED_NODES;
         i = fill->nodes[i].next) {
        if (holds(fill, a, b, c, at(fill, i))) {
            return false;
        }
    }
    return !holds(fill, a, b, c, fill->pocket->mouth);
}

/// Clips the ear at `index`, and then whichever neighbour is shorter, which zips two legs together.
/// Returns the node after the last.
static uint32_t clip_from(filler *fill, uint32_t index, double longest)
{
    for (;;) {
        node *ear = &fill->nodes[index];
        node *before = &fill->nodes[ear->previous];
        ear->below[0] = before->apex;
        ear->below[1] = ear->apex;
        before->apex = index;
        before->next = ear->next;
        fill->nodes[ear->next].previous = ear->previous;
        fill->remaining--;

        const bool back = diagonal(fill, ear->previous) < diagonal(fill, ear->next);
        index = back ? ear->previous : ear->next;
        if (!is_ear(fill, index, longest)) {
            index = back ? ear->next : ear->previous;
            if (!is_ear(fill, index, longest)) {
                return ear->next;
            }
        }
    }
}

static void clip_ears(filler *fill)
{
    double extent = 0.0;
    for (uint32_t i = 0; i <= fill->last; i++) {
        fill->nodes[i] = (node){.previous = i - 1, .next = i + 1};
        extent = wdi_dmax(extent, wdi_plan_gap(at(fill, 0), at(fill, i)));
    }
    fill->remaining = fill->last + 1;
    double longest = wdi_dmax(fill->reach / 64.0, fill->sliver);
    while (longest < 3.0 * (extent + fill->reach) && fill->remaining > 2) {
        for (uint32_t i = fill->nodes[0].next; i < fill->last;) {
            i = is_ear(fill, i, longest) ? clip_from(fill, i, longest) : fill->nodes[i].next;
        }
        longest *= 1.4;
    }
}

// ---- Placing hubs ------------------------------------------------------------------------------

/// Whether the hub of `part` can take over its triangle, and spare it a hub of its own.
static bool takes_apex(const filler *fill, const task *part)
{
    const wd_dvec3 a = at(fill, part->from);
    const wd_dvec3 b = at(fill, part->apex);
    const wd_dvec3 c = at(fill, part->to);
    const wd_dvec3 hub = part->hub.position;
    const bool is_flat = wdi_ddot(wdi_plan(wdi_from_to(b, a)), wdi_plan(wdi_from_to(b, c))) <
                         -0.5 * wdi_plan_gap(b, a) * wdi_plan_gap(b, c);
    return (is_flat || wdi_plan_gap(hub, b) <= part->range) &&
           inside_by(fill, a, b, hub) > fill->sliver && inside_by(fill, b, c, hub) > fill->sliver;
}

static bool is_on_road(const filler *fill, const task *part, wd_dvec3 hub)
{
    const uint32_t nearby[] = {part->from,
                               part->apex - 1,
                               part->apex,
                               part->to - 1,
                               part->from > 0 ? part->from - 1 : 0,
                               part->to < fill->last ? part->to : 0};
    for (size_t i = 0; i < WDI_COUNT_OF(nearby); i++) {
        if (wdi_gap_to_segment(at(fill, nearby[i]), at(fill, nearby[i] + 1), hub) <=
            FURTHEST_HUB * fill->reach) {
            return can_join(fill, at(fill, part->from), at(fill, part->to));
        }
    }
    return false;
}

/// `stack` holds `root`, and has room for two tasks a node.
static bool fill_beyond(const filler *fill, task *stack)
{
    for (size_t count = 1; count > 0;) {
        task part = stack[--count];
        if (part.from == part.to) {
            add_cell(fill, part.hub, part.to, part.parent, part.to);
            continue;
        }
        if (part.apex == NONE) {
            add_cell(fill, part.hub, part.from, part.hub, part.to);
            continue;
        }
        if (!takes_apex(fill, &part)) {
            // The middle of a triangle's side always sees the other two.
            const wd_dvec3 from = at(fill, part.from);
            const wdi_tip hub = {wdi_mix3(from, at(fill, part.to), 0.5), 0, WDI_TIP_HUB};
            if (!is_on_road(fill, &part, hub.position)) {
                return false;
            }
            add_cell(fill, part.hub, part.from, hub, part.from);
            stack[count++] = (task){part.to, part.to, NONE, hub, part.hub, 0.0};
            part.hub = hub;
            part.range = HUB_RANGE * wdi_plan_gap(from, hub.position);
        }
        const uint32_t *below = fill->nodes[part.apex].below;
        stack[count++] = (task){part.apex, part.to, below[1], part.hub, .range = part.range};
        stack[count++] = (task){part.from, part.apex, below[0], part.hub, .range = part.range};
    }
    return true;
}

static bool fill_by_hubs(filler *fill, wdi_tip mouth)
{
    const wd_allocator *allocator = fill->strip->spine->job->allocator;
    fill->nodes = wdi_allocate(allocator, (size_t)fill->last + 1, sizeof(node));
    task *stack = wdi_allocate(allocator, (size_t)fill->last + 1, 2 * sizeof(task));
    bool filled = fill->nodes != NULL && stack != NULL;
    fill->strip->out_of_memory = fill->strip->out_of_memory || !filled;
    if (filled) {
        clip_ears(fill);
    }
    for (uint32_t i = 0; filled && i < fill->last; i = fill->nodes[i].next) {
        const node *side = &fill->nodes[i];
        stack[0] = (task){i, side->next, side->apex, mouth, .range = 0.0};
        filled =
            inside_by(fill, at(fill, i), at(fill, side->next), mouth.position) >= -fill->sliver &&
            fill_beyond(fill, stack);
    }
    wdi_release(allocator, fill->nodes);
    wdi_release(allocator, stack);
    return filled;
}

bool wdi_fill_pocket(wdi_strip *strip, const wdi_pocket *pocket, wdi_cells *cells)
{
    filler fill = {strip, pocket, cells, (uint32_t)(pocket->last - pocket->first),
                   .sliver = strip->spine->job->resolution};
    wdi_tip centre = {.kind = WDI_TIP_HUB};
    for (size_t i = pocket->first; i <= pocket->last; i++) {
        const wdi_section *section = wdi_spine_section(strip->spine, i);
        fill.reach = wdi_dmax(fill.reach, section->reach[strip->side]);
        centre.position =
            wdi_dadd_scaled(centre.position, section->position, 1.0 / (fill.last + 1));
    }
    const wdi_tip mouth = {pocket->mouth, 0, pocket->has_edge ? WDI_TIP_MOUTH : WDI_TIP_HUB};
    const bool is_ring = strip->spine->closed && !pocket->has_edge;
    return fill_by_fan(&fill, is_ring ? centre : mouth) || fill_by_hubs(&fill, mouth);
}
