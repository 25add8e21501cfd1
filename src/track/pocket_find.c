// Finding the mouth of each fold: the nearest place where the edge before it crosses the edge after
// it, in plan. The edge between the two is dropped, with any pockets found there before.
#include "base/memory.h"
#include "track/strip.h"

/// The leg after a fold is searched this many times as far as the leg before it, and this many
/// reaches more. A crossing beyond that is with a distant part of the road.
#define LEG_RATIO 4.0
#define LEG_MARGIN 8.0

/// Crossings whose pockets cannot be filled, before a fold is left as it is.
#define MAX_TRIES 16

typedef struct finder {
    wdi_strip *strip;
    size_t edge_count;
    wdi_box_tree tree; ///< Of the edges.
    wdi_pocket *pockets;
    size_t first, count; ///< Those before `first` were taken in by one a lap later.
    int tries;
} finder;

static double travel_of(const wdi_strip *strip, size_t rib)
{
    const size_t laps = rib / strip->rib_count;
    return wdi_strip_rib(strip, rib)->travel + (double)laps * strip->travel;
}

static double reach_of(const wdi_strip *strip, size_t rib)
{
    return strip->spine->sections[wdi_strip_rib(strip, rib)->tip.section].reach[strip->side];
}

static wdi_box edge_box(const void *context, uint32_t edge)
{
    const wdi_strip *strip = context;
    return wdi_box_of_segment(wdi_rib_tip(strip, edge), wdi_rib_tip(strip, (size_t)edge + 1),
                              strip->spine->job->resolution);
}

/// The first edge from `from` up to `end` that may meet `box`; `end` if there is none.
static size_t next_near(const finder *find, wdi_box box, size_t from, size_t end)
{
    while (from < end) {
        const size_t lap = from - from % find->strip->rib_count;
        const size_t stop = end - lap < find->edge_count ? end - lap : find->edge_count;
        const size_t found =
            wdi_box_tree_next(&find->tree, box, (uint32_t)(from - lap), (uint32_t)stop);
        if (found < stop) {
            return lap + found;
        }
        from = lap + find->strip->rib_count;
    }
    return end;
}

/// The end of the edges after `fold` that may close a pocket from `entry`.
static size_t end_of_leg(const finder *find, size_t entry, size_t fold, double reach)
{
    const wdi_strip *strip = find->strip;
    const double at = travel_of(strip, fold);
    const double limit = at + LEG_RATIO * (at - travel_of(strip, entry)) + LEG_MARGIN * reach;
    size_t low = fold + 1;
    // Not the edge just before `entry`, a lap on, which always touches it.
    size_t high = strip->spine->closed ? entry + strip->rib_count - 1 : find->edge_count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (travel_of(strip, middle) <= limit) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static void push(finder *find, const wdi_pocket *pocket)
{
    wdi_pocket *grown = wdi_reserve(find->strip->spine->job->allocator, find->pockets,
                                    find->count + 1, sizeof *grown);
    if (grown == NULL) {
        find->strip->out_of_memory = true;
        return;
    }
    find->pockets = grown;
    grown[find->count++] = *pocket;
}

/// Whether the edges from `rib` up to `end` all run forwards as seen from a section. They start at
/// `from` and finish at `to`.
static bool sees_edges(const wdi_strip *strip, size_t section, size_t rib, size_t end,
                       wd_dvec3 from, wd_dvec3 to)
{
    const wd_dvec3 eye = wdi_spine_section(strip->spine, section)->position;
    for (; rib < end; rib++) {
        const wd_dvec3 next = rib + 1 < end ? wdi_rib_tip(strip, rib + 1) : to;
        const double turn = wdi_plan_cross(wdi_from_to(from, next), wdi_from_to(from, eye));
        if (wdi_strip_rib(strip, rib)->folds ||
            wdi_side_sign(strip->side) * turn >
                strip->spine->job->resolution * wdi_gap(from, next)) {
            return false;
        }
        from = next;
    }
    return true;
}

/// Sets the ends of the polygon. A margin below 0 leaves out the piece under that side of the
/// mouth. Otherwise the polygon takes it and that much more, and the ribs there fan from its end.
static bool set_ends(const wdi_strip *strip, wdi_pocket *pocket, double back, double on)
{
    const bool closed = strip->spine->closed;
    const size_t entry = pocket->entry;
    const size_t exit = pocket->exit;
    const size_t end = closed ? entry + strip->rib_count : strip->rib_count - 2;
    size_t low = back < 0.0 || entry == 0 ? entry + 1 : entry;
    size_t high = on < 0.0 || exit >= end ? exit : exit + 1;
    while (low > 1 && low <= entry && travel_of(strip, entry) - travel_of(strip, low) < back) {
        low--;
    }
    while (high < end && high > exit && travel_of(strip, high) - travel_of(strip, exit + 1) < on) {
        high++;
    }
    pocket->first = wdi_rib_section(strip, low);
    pocket->last = wdi_rib_section(strip, high);
    return sees_edges(strip, pocket->first, low, entry + 1, wdi_rib_tip(strip, low),
                      pocket->mouth) &&
           sees_edges(strip, pocket->last, exit, high, pocket->mouth, wdi_rib_tip(strip, high));
}

/// There the ribs that a pocket drops could be all the road that there is, so the deck is welded.
static bool is_near_open_end(const wdi_strip *strip, const wdi_pocket *pocket, double reach)
{
    if (!strip->spine->on_path || strip->spine->closed) {
        return false;
    }
    const wdi_section *ends[] = {strip->spine->sections,
                                 strip->spine->sections + strip->spine->count - 1};
    return wdi_is_open_end(strip, pocket->entry) || wdi_is_open_end(strip, pocket->exit) ||
           wdi_gap(ends[0]->position, pocket->mouth) < 2.0 * reach ||
           wdi_gap(ends[1]->position, pocket->mouth) < 2.0 * reach;
}

/// Keeps `pocket` in place of all but the first `kept`, if it can be filled. The polygon reaches
/// back past the mouth only if it must, as when one leg lies under the other's ribs.
static bool try_pocket(finder *find, wdi_pocket pocket, size_t kept)
{
    static const double margins[][2] = {{-1.0, -1.0}, {0.0, -1.0}, {-1.0, 0.0}, {0.0, 0.0},
                                        {0.3, -1.0},  {-1.0, 0.3}, {1.0, -1.0}, {-1.0, 1.0},
                                        {1.0, 1.0},   {3.0, -1.0}, {-1.0, 3.0}}; // In reaches.
    wdi_strip *strip = find->strip;
    const size_t taken = kept > find->first ? find->pockets[kept - 1].last : 0;
    const double reach = reach_of(strip, pocket.entry) + strip->spine->job->resolution;
    find->tries++;
    if (is_near_open_end(strip, &pocket, reach)) {
        return false;
    }
    for (size_t i = 0; i < WDI_COUNT_OF(margins); i++) {
        if (!wdi_strip_rib(strip, pocket.entry)->folds &&
            set_ends(strip, &pocket, margins[i][0] * reach, margins[i][1] * reach) &&
            pocket.first >= taken && pocket.last - pocket.first <= strip->spine->count &&
            wdi_fill_pocket(strip, &pocket, NULL)) {
            if (!wdi_pocket_keeps_width(strip, &pocket)) {
                return false;
            }
            find->count = kept;
            push(find, &pocket);
            return true;
        }
    }
    return false;
}

/// Whether the edge `exit` cuts across `entry` towards the strip's side. If so, fills `pocket`.
static bool find_mouth(const finder *find, size_t entry, size_t exit, wdi_pocket *pocket)
{
    const wdi_strip *strip = find->strip;
    const wd_dvec3 a[] = {wdi_rib_tip(strip, entry), wdi_rib_tip(strip, entry + 1)};
    const wd_dvec3 b[] = {wdi_rib_tip(strip, exit), wdi_rib_tip(strip, exit + 1)};
    const double turn = wdi_plan_cross(wdi_from_to(a[0], a[1]), wdi_from_to(b[0], b[1]));
    double s;
    double t;
    if (wdi_strip_rib(strip, exit)->folds || turn * wdi_side_sign(strip->side) <= 0.0 ||
        !wdi_plan_crossing(a[0], a[1], b[0], b[1], &s, &t)) {
        return false;
    }
    const wd_dvec3 mouth = wdi_mix3(wdi_mix3(a[0], a[1], s), wdi_mix3(b[0], b[1], t), 0.5);
    *pocket = (wdi_pocket){entry, exit, s, t, .mouth = mouth, .has_edge = true};
    return true;
}

/// Tries the mouths on `entry` between the fractions `low` and `high`.
static bool try_entry(finder *find, size_t entry, double low, double high, size_t fold, size_t end,
                      size_t kept)
{
    const wdi_box box = edge_box(find->strip, (uint32_t)(entry % find->strip->rib_count));
    for (size_t exit = next_near(find, box, fold + 1, end); exit < end && find->tries < MAX_TRIES;
         exit = next_near(find, box, exit + 1, end)) {
        wdi_pocket pocket;
        if (find_mouth(find, entry, exit, &pocket) && pocket.entry_t >= low &&
            pocket.entry_t <= high && try_pocket(find, pocket, kept)) {
            return true;
        }
    }
    return false;
}

/// Walks back from the fold along the edge that is still there, for as long as the other leg is
/// near.
static bool close_fold(finder *find, size_t fold)
{
    const wdi_strip *strip = find->strip;
    const size_t earliest = strip->spine->closed ? fold + 1 - strip->rib_count : 0;
    size_t kept = find->count;
    size_t entry = fold - 1;
    double high = 1.0;
    double reach = reach_of(strip, fold);
    find->tries = 0;
    while (find->tries < MAX_TRIES && !strip->out_of_memory) {
        const wdi_pocket *behind = kept > find->first ? &find->pockets[kept - 1] : NULL;
        const bool leaves_pocket = behind != NULL && behind->exit == entry;
        reach = wdi_dmax(reach, reach_of(strip, entry));
        const size_t end = end_of_leg(find, entry, fold, reach);
        if (!wdi_strip_rib(strip, entry)->folds &&
            try_entry(find, entry, leaves_pocket ? behind->exit_t : 0.0, high, fold, end, kept)) {
            return true;
        }
        const wdi_box around = wdi_box_of_segment(wdi_rib_tip(strip, entry),
                                                  wdi_rib_tip(strip, entry + 1), 3.0 * reach);
        if (strip->out_of_memory || entry <= earliest ||
            next_near(find, around, fold + 1, end) == end) {
            break;
        }
        high = leaves_pocket ? behind->entry_t : 1.0;
        entry = leaves_pocket ? behind->entry : entry - 1;
        kept -= leaves_pocket ? 1 : 0;
    }
    return false;
}

/// A ring or a hairpin so tight that this side has no edge at all.
static bool close_whole_strip(finder *find)
{
    wdi_strip *strip = find->strip;
    const wdi_spine *spine = strip->spine;
    const size_t last = spine->closed ? spine->count : spine->count - 1;
    const wd_dvec3 start = spine->sections[0].position;
    const wd_dvec3 end = wdi_spine_section(spine, last)->position;
    const double reach =
        spine->sections[0].reach[strip->side] + wdi_spine_section(spine, last)->reach[strip->side];
    const wdi_pocket pocket = {.exit = find->edge_count - 1,
                               .exit_t = 1.0,
                               .last = last,
                               .mouth = wdi_mix3(start, end, 0.5)};
    if (wdi_gap(start, end) > reach || !wdi_fill_pocket(strip, &pocket, NULL) ||
        !wdi_pocket_keeps_width(strip, &pocket)) {
        return false;
    }
    find->first = find->count = 0;
    push(find, &pocket);
    return true;
}

/// How far the tip of `rib` is ahead of the rib `line`, in plan.
static double ahead_of(const wdi_strip *strip, size_t line, size_t rib)
{
    const wd_dvec3 root = wdi_spine_section(strip->spine, wdi_rib_section(strip, line))->position;
    return -wdi_side_sign(strip->side) * wdi_plan_cross(wdi_from_to(root, wdi_rib_tip(strip, line)),
                                                        wdi_from_to(root, wdi_rib_tip(strip, rib)));
}

/// Whether `edge` may be bent to meet the tip of `rib`, and lose no width. If it is an open end,
/// the tip must not lie on the other half of that leg.
static bool may_bend(const wdi_strip *strip, size_t edge, size_t rib)
{
    const wd_dvec3 from = wdi_rib_tip(strip, edge);
    const wd_dvec3 along = wdi_plan(wdi_from_to(from, wdi_rib_tip(strip, edge + 1)));
    const double slack = WDI_SHORTFALL * reach_of(strip, rib) * wdi_dlength(along);
    if (wdi_is_open_end(strip, edge)) {
        const wd_dvec3 root = strip->spine->sections[wdi_rib_section(strip, edge)].position;
        const double across = wdi_ddot(wdi_from_to(root, wdi_rib_tip(strip, rib)), along);
        return (edge == 0 ? across : -across) >= -slack;
    }
    const double outside = wdi_side_sign(strip->side) *
                           wdi_plan_cross(along, wdi_from_to(from, wdi_rib_tip(strip, rib)));
    return outside >= -slack;
}

/// Where a profile ends, one edge may run inside the other and never cross it.
/// The last tip before the folds is then the mouth, and the edge goes on from there to the first
/// tip that is ahead of it.
static bool close_at_last_tip(finder *find, size_t fold, size_t last_fold)
{
    const wdi_strip *strip = find->strip;
    const size_t end = strip->spine->closed ? fold + strip->rib_count - 2 : find->edge_count - 1;
    const double limit = travel_of(strip, last_fold) + 2.0 * reach_of(strip, fold);
    size_t exit = last_fold + 1;
    while (exit < end && travel_of(strip, exit) < limit &&
           (wdi_strip_rib(strip, exit)->folds || ahead_of(strip, fold, exit + 1) <= 0.0)) {
        exit++;
    }
    wdi_pocket pocket = {fold - 1,        exit, 1.0, 0.0, .mouth = wdi_rib_tip(strip, fold),
                         .has_edge = true};
    return exit <= end && travel_of(strip, exit) < limit && may_bend(strip, exit, fold) &&
           try_pocket(find, pocket, find->count);
}

/// The same the other way, from the first tip after the folds.
static bool close_at_first_tip(finder *find, size_t fold, size_t last_fold)
{
    const wdi_strip *strip = find->strip;
    const size_t exit = last_fold + 1;
    const size_t start = strip->spine->closed ? exit + 1 - strip->rib_count : 0;
    const double limit = travel_of(strip, fold) - 2.0 * reach_of(strip, fold);
    size_t entry = fold - 1;
    while (entry > start && travel_of(strip, entry + 1) > limit &&
           ahead_of(strip, exit, entry) >= 0.0) {
        entry--;
    }
    size_t kept = find->count;
    for (; kept > find->first && find->pockets[kept - 1].exit > entry; kept--) {
        entry = entry < find->pockets[kept - 1].entry ? entry : find->pockets[kept - 1].entry;
    }
    wdi_pocket pocket = {entry,           exit, 1.0, 0.0, .mouth = wdi_rib_tip(strip, exit),
                         .has_edge = true};
    return entry >= start && travel_of(strip, entry + 1) > limit && may_bend(strip, entry, exit) &&
           try_pocket(find, pocket, kept);
}

/// On a closed strip the newest pocket may run into the oldest, a lap on. That one is dropped, and
/// any of its folds that are still open come round again.
static void drop_overtaken(finder *find)
{
    const wdi_strip *strip = find->strip;
    const wdi_pocket *newest = &find->pockets[find->count - 1];
    while (find->first + 1 < find->count) {
        const wdi_pocket *oldest = &find->pockets[find->first];
        const size_t entry = oldest->entry + strip->rib_count;
        if (newest->last <= oldest->first + strip->spine->count &&
            (newest->exit < entry ||
             (newest->exit == entry && newest->exit_t <= oldest->entry_t))) {
            break;
        }
        find->first++;
    }
}

/// Laps are counted from 1, so that a pocket may start before the spine does.
static size_t end_of_search(const finder *find)
{
    const size_t lap = find->strip->rib_count;
    if (!find->strip->spine->closed) {
        return find->edge_count;
    }
    const size_t end = find->count > 0 ? find->pockets[find->first].entry + lap : 2 * lap;
    return end < 4 * lap ? end : 4 * lap;
}

static void close_folds(finder *find)
{
    const wdi_strip *strip = find->strip;
    const bool closed = strip->spine->closed;
    bool tried_whole = false;
    for (size_t fold = closed ? strip->rib_count : 0;
         fold < end_of_search(find) && !strip->out_of_memory; fold++) {
        const wdi_rib *rib = wdi_strip_rib(strip, fold);
        if (!rib->folds || wdi_is_tilted(&strip->spine->sections[rib->tip.section])) {
            continue;
        }
        bool done = close_fold(find, fold);
        size_t last_fold = fold;
        while (!done && last_fold + 2 < end_of_search(find) &&
               wdi_strip_rib(strip, last_fold + 2)->folds) {
            last_fold += 2;
        }
        if (!done && !tried_whole && (closed || !strip->spine->on_path)) {
            tried_whole = true;
            if (close_whole_strip(find)) {
                return;
            }
        }
        if (!done && !strip->spine->on_path) {
            done = close_at_last_tip(find, fold, last_fold) ||
                   close_at_first_tip(find, fold, last_fold);
        }
        fold = last_fold;
        if (done && !strip->out_of_memory) {
            fold = find->pockets[find->count - 1].exit;
            drop_overtaken(find);
        }
    }
}

size_t wdi_find_pockets(wdi_strip *strip, wdi_pocket **pockets)
{
    const wd_allocator *allocator = strip->spine->job->allocator;
    finder find = {strip, .edge_count = strip->rib_count - (strip->spine->closed ? 0 : 1)};
    bool folds = false;
    for (size_t i = 0; i < strip->rib_count && !folds; i++) {
        folds = strip->ribs[i].folds;
    }
    if (folds) {
        strip->out_of_memory =
            !wdi_box_tree_build(&find.tree, (uint32_t)find.edge_count, edge_box, strip, allocator);
        close_folds(&find);
        wdi_release(allocator, find.tree.boxes);
    }
    for (size_t i = find.first; i < find.count; i++) {
        find.pockets[i - find.first] = find.pockets[i];
    }
    *pockets = find.pockets;
    return find.count - find.first;
}
