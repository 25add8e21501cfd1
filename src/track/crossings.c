// Where a road covers the same ground twice. Each pair of pieces that overlap in plan is a contact.
// Contacts that run into one another form a group. The group of each piece with its neighbours is
// the road itself and its corners; every other group is a crossing.
#include "base/float_mode.h"
#include "base/memory.h"
#include "track/road.h"

#define MAX_CONTACTS 20000000

/// The pieces may be coarse: this many of their tolerance make a width.
#define TOLERANCES_IN_A_WIDTH 100.0

typedef struct contact {
    uint32_t first, second; ///< Pieces; first < second.
    uint32_t group;         ///< A contact before this one in its group, or its own number.
    uint32_t best;          ///< Of a group's first contact: the one that stands for the group.
    bool is_local;          ///< Of a group's first contact: whether it holds neighbours.
} contact;

typedef struct survey {
    wdi_road_job job;
    double *distances;
    wd_path_point *points; ///< At those distances.
    uint32_t piece_count;
    wdi_box_tree tree;
    contact *contacts; ///< In order of `first`, then `second`.
    uint32_t contact_count;
    wd_crossing *found;
    uint32_t found_count;
} survey;

/// The nearest two places of two pieces, in plan.
typedef struct approach {
    double s, t;
    double gap;
    bool crosses;
} approach;

static wd_dvec3 plan_at(const survey *all, uint32_t point)
{
    return wdi_plan(all->points[point].position);
}

/// The width of a piece on the side of `towards`.
static double reach_to(const survey *all, uint32_t piece, double t, wd_dvec3 towards)
{
    const wd_path_point *a = &all->points[piece];
    const double side =
        wdi_plan_cross(wdi_from_to(a->position, a[1].position), wdi_from_to(a->position, towards));
    return side > 0.0 ? wdi_mix(a->right, a[1].right, t) : wdi_mix(a->left, a[1].left, t);
}

static wd_dvec3 plan_along(const survey *all, uint32_t piece, double t)
{
    return wdi_mix3(plan_at(all, piece), plan_at(all, piece + 1), t);
}

/// From the fraction `s` of piece `a` to the nearest place of piece `b`.
static approach approach_from(const survey *all, uint32_t a, double s, uint32_t b)
{
    const wd_dvec3 p = plan_along(all, a, s);
    const double t = wdi_nearest_fraction(plan_at(all, b), plan_at(all, b + 1), p);
    return (approach){s, t, wdi_gap(p, plan_along(all, b, t)), false};
}

static approach closest_approach(const survey *all, uint32_t a, uint32_t b)
{
    approach best = {.crosses = true};
    if (wdi_plan_crossing(plan_at(all, a), plan_at(all, a + 1), plan_at(all, b),
                          plan_at(all, b + 1), &best.s, &best.t)) {
        return best;
    }
    best.gap = DBL_MAX;
    for (int end = 0; end < 2; end++) {
        const approach out = approach_from(all, a, end, b);
        const approach back = approach_from(all, b, end, a);
        best = out.gap < best.gap ? out : best;
        best = back.gap < best.gap ? (approach){back.t, back.s, back.gap, false} : best;
    }
    return best;
}

static wd_dvec3 right_of(const survey *all, uint32_t piece)
{
    return wdi_level_right(wdi_from_to(plan_at(all, piece), plan_at(all, piece + 1)));
}

/// The point of the outer mitre at the fraction `t` of a piece. Where there is none, the centre.
static wd_dvec3 mitre_point(const survey *all, uint32_t piece, double t)
{
    const uint32_t count = all->piece_count;
    const uint32_t section = (piece + (t > 0.0 ? 1 : 0)) % count;
    const wd_dvec3 centre = plan_along(all, piece, t);
    if ((t > 0.0 && t < 1.0) || (section == 0 && !all->job.path->closed)) {
        return centre;
    }
    const wd_dvec3 before = right_of(all, (section + count - 1) % count);
    const wd_dvec3 after = right_of(all, section);
    const double sum = 1.0 + wdi_ddot(before, after);
    const wd_path_point *point = &all->points[section];
    const double reach = wdi_plan_cross(before, after) > 0.0 ? -point->left : point->right;
    return wdi_is_rounded(&all->job, sum)
               ? centre
               : wdi_dadd_scaled(centre, wdi_dadd(before, after), reach / sum);
}

/// Whether a mitre at the fraction `s` of piece `a` reaches piece `b`, from its fraction `from` on.
/// A mitre of `b` counts as the circle through its corners.
static bool pokes_into(const survey *all, uint32_t a, double s, uint32_t b, double from)
{
    const wd_dvec3 p = mitre_point(all, a, s);
    const double t = wdi_dmax(wdi_nearest_fraction(plan_at(all, b), plan_at(all, b + 1), p), from);
    const wd_dvec3 inward = wdi_from_to(p, plan_along(all, b, t));
    return wdi_dlength(inward) < reach_to(all, b, t, p) - all->job.resolution ||
           wdi_ddot(inward, wdi_from_to(p, mitre_point(all, b, t))) <
               -all->job.resolution * all->job.width;
}

/// `nearby` is the closest approach to `b` of piece `a`, from its fraction `from` on.
static bool overlaps(const survey *all, uint32_t a, double from, uint32_t b, approach nearby)
{
    const double reach = reach_to(all, a, nearby.s, plan_along(all, b, nearby.t)) +
                         reach_to(all, b, nearby.t, plan_along(all, a, nearby.s));
    return nearby.gap < reach - all->job.resolution || nearby.gap <= all->job.resolution ||
           pokes_into(all, a, nearby.s, b, 0.0) || pokes_into(all, b, nearby.t, a, from);
}

static bool are_neighbours(const survey *all, uint32_t a, uint32_t b)
{
    return b == a + 1 || (all->job.path->closed && a == 0 && b + 1 == all->piece_count);
}

static wdi_box piece_box(const void *context, uint32_t piece)
{
    const survey *all = context;
    const wd_path_point *a = &all->points[piece];
    const double reach = wdi_dmax(wdi_dmax(a->left, a->right), wdi_dmax(a[1].left, a[1].right));
    return wdi_box_of_segment(a->position, a[1].position, reach * all->job.def->mitre_limit);
}

static wd_status list_contacts(survey *all, wd_error *error)
{
    const uint32_t end = all->piece_count;
    for (uint32_t a = 0; a < end; a++) {
        const wdi_box box = piece_box(all, a);
        for (uint32_t b = wdi_box_tree_next(&all->tree, box, a + 1, end); b < end;
             b = wdi_box_tree_next(&all->tree, box, b + 1, end)) {
            if (!overlaps(all, a, 0.0, b, closest_approach(all, a, b))) {
                continue;
            }
            const uint32_t index = all->contact_count;
            if (index == MAX_CONTACTS) {
                return WDI_FAIL(error, WD_ERROR_LIMIT,
                                "the road overlaps itself in more than %d pairs of pieces",
                                MAX_CONTACTS);
            }
            contact *grown =
                wdi_reserve(all->job.allocator, all->contacts, (size_t)index + 1, sizeof *grown);
            if (grown == NULL) {
                return wdi_out_of_memory("the road's crossings", error);
            }
            all->contacts = grown;
            grown[all->contact_count++] = (contact){a, b, index, index, are_neighbours(all, a, b)};
        }
    }
    return WD_OK;
}

// ---- Groups ------------------------------------------------------------------------------------

static uint32_t group_of(const survey *all, uint32_t index)
{
    contact *contacts = all->contacts;
    while (contacts[index].group != index) {
        index = contacts[index].group = contacts[contacts[index].group].group;
    }
    return index;
}

/// The number of the contact of two pieces; the count if there is none.
static uint32_t find_contact(const survey *all, uint32_t a, uint32_t b)
{
    const uint32_t first = a < b ? a : b;
    const uint32_t second = a < b ? b : a;
    uint32_t low = 0;
    uint32_t high = all->contact_count;
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        const contact *c = &all->contacts[middle];
        if (c->first == first && c->second == second) {
            return middle;
        }
        if (c->first < first || (c->first == first && c->second < second)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return all->contact_count;
}

/// Joins a contact to that of the piece after `moving`, if their shared end overlaps `fixed`.
static void join_onward(const survey *all, uint32_t index, uint32_t moving, uint32_t fixed)
{
    const uint32_t next = all->job.path->closed ? (moving + 1) % all->piece_count : moving + 1;
    const uint32_t other = find_contact(all, next, fixed);
    if (other == all->contact_count ||
        !overlaps(all, moving, 1.0, fixed, approach_from(all, moving, 1.0, fixed))) {
        return;
    }
    const uint32_t a = group_of(all, index);
    const uint32_t b = group_of(all, other);
    contact *kept = &all->contacts[a < b ? a : b];
    contact *joined = &all->contacts[a < b ? b : a];
    joined->group = kept->group;
    kept->is_local = kept->is_local || joined->is_local;
}

// ---- Crossings ---------------------------------------------------------------------------------

static wd_crossing describe(const survey *all, const contact *c, approach nearby)
{
    const double *first = &all->distances[c->first];
    const double *second = &all->distances[c->second];
    const wd_path_point *a = &all->points[c->first];
    const wd_path_point *b = &all->points[c->second];
    const wd_dvec3 position = wdi_mix3(a->position, a[1].position, nearby.s);
    return (wd_crossing){
        wdi_mix(first[0], first[1], nearby.s), wdi_mix(second[0], second[1], nearby.t), position,
        wdi_mix(b->position.y, b[1].position.y, nearby.t) - position.y, nearby.crosses};
}

/// Less is more worth telling: the centre lines cross with little clearance, or else come close.
static double rank(const survey *all, uint32_t index)
{
    const contact *c = &all->contacts[index];
    const approach nearby = closest_approach(all, c->first, c->second);
    return nearby.crosses ? -1.0 / (all->job.width + fabs(describe(all, c, nearby).clearance))
                          : nearby.gap;
}

/// The ends of an open road are square, so two that only face each other do not overlap.
static bool is_end_to_end(const survey *all, const contact *c, approach nearby)
{
    const uint32_t last = all->piece_count;
    if (all->job.path->closed || c->first != 0 || c->second + 1 != last || nearby.crosses) {
        return false;
    }
    const wd_dvec3 across = wdi_from_to(plan_at(all, last), plan_at(all, 0));
    const wd_dvec3 onward =
        wdi_unit_or(wdi_from_to(plan_at(all, last - 1), plan_at(all, last)), across);
    const wd_dvec3 start = wdi_unit_or(wdi_from_to(plan_at(all, 0), plan_at(all, 1)), across);
    return wdi_dmin(wdi_ddot(across, onward), wdi_ddot(across, start)) >= 0.9 * wdi_dlength(across);
}

static bool is_crossing(const survey *all, uint32_t index, approach nearby)
{
    const contact *c = &all->contacts[index];
    const contact *group = &all->contacts[group_of(all, index)];
    if (!group->is_local) {
        return group->best == index && !is_end_to_end(all, c, nearby);
    }
    // A loop smaller than the width. A crossing at a section counts for the piece that leaves it.
    const double whole = 1.0 - 1e-6;
    return nearby.crosses && !are_neighbours(all, c->first, c->second) && nearby.s < whole &&
           nearby.t < whole;
}

static bool list_crossings(survey *all)
{
    for (uint32_t i = 0; i < all->contact_count; i++) {
        join_onward(all, i, all->contacts[i].first, all->contacts[i].second);
        join_onward(all, i, all->contacts[i].second, all->contacts[i].first);
    }
    for (uint32_t i = 0; i < all->contact_count; i++) {
        contact *group = &all->contacts[group_of(all, i)];
        if (!group->is_local && rank(all, i) < rank(all, group->best)) {
            group->best = i;
        }
    }
    for (uint32_t i = 0; i < all->contact_count; i++) {
        const contact *c = &all->contacts[i];
        const approach nearby = closest_approach(all, c->first, c->second);
        if (is_crossing(all, i, nearby)) {
            wd_crossing *grown = wdi_reserve(all->job.allocator, all->found,
                                             (size_t)all->found_count + 1, sizeof *grown);
            if (grown == NULL) {
                return false;
            }
            all->found = grown;
            // Only those on one piece can be out of order.
            const wd_crossing crossing = describe(all, c, nearby);
            uint32_t place = all->found_count++;
            for (; place > 0 && grown[place - 1].first > crossing.first; place--) {
                grown[place] = grown[place - 1];
            }
            grown[place] = crossing;
        }
    }
    return true;
}

static wd_status take_survey(survey *all, wd_error *error)
{
    const wdi_road_job *job = &all->job;
    WDI_TRY(wdi_space_sections(job, &all->distances, &all->piece_count, error));
    all->points = wdi_allocate(job->allocator, (size_t)all->piece_count + 1, sizeof *all->points);
    for (uint32_t i = 0; i <= all->piece_count && all->points != NULL; i++) {
        const double distance = all->distances[i];
        all->points[i] = wdi_road_point(job, wdi_path_locate(job->path, distance), distance);
    }
    if (all->points == NULL ||
        !wdi_box_tree_build(&all->tree, all->piece_count, piece_box, all, job->allocator)) {
        return wdi_out_of_memory("the road's crossings", error);
    }
    WDI_TRY(list_contacts(all, error));
    return list_crossings(all) ? WD_OK : wdi_out_of_memory("the road's crossings", error);
}

static WDI_NOINLINE wd_status find(const wd_path *path, const wd_road_def *def,
                                   wd_crossing *crossings, uint32_t capacity, uint32_t *count,
                                   wd_error *error)
{
    survey all = {0};
    WDI_TRY(wdi_road_job_prepare(path, def, &all.job, error));
    wd_road_def coarse = wd_road_default();
    coarse.mitre_limit = def->simple ? 1.0 : def->mitre_limit;
    all.job.def = &coarse;
    all.job.tolerance = wdi_dmax(all.job.width / TOLERANCES_IN_A_WIDTH, all.job.resolution);
    const wd_status status = take_survey(&all, error);
    *count = status == WD_OK ? all.found_count : 0;
    for (uint32_t i = 0; i < *count && i < capacity; i++) {
        crossings[i] = all.found[i];
    }
    void *blocks[] = {all.distances, all.points, all.tree.boxes, all.contacts, all.found};
    for (size_t i = 0; i < WDI_COUNT_OF(blocks); i++) {
        wdi_release(all.job.allocator, blocks[i]);
    }
    return status;
}

wd_status wd_road_find_crossings(const wd_path *path, const wd_road_def *def,
                                 wd_crossing *crossings, uint32_t capacity, uint32_t *count,
                                 wd_error *error)
{
    WDI_TRY(wdi_check_given(count, "count", error));
    *count = 0;
    WDI_TRY(capacity > 0 ? wdi_check_given(crossings, "crossings", error) : WD_OK);
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status = find(path, def, crossings, capacity, count, error);
    wdi_float_mode_leave(host);
    return status;
}
