// The nearest point of a path, and lap progress.
#include "base/float_mode.h"
#include "track/path.h"

/// A position may be well off the path, but its square must be finite.
#define MAX_POSITION 1e15

/// Progress looks this many times as far along the path as the position is from its last place.
/// That is enough to follow round the inside of a corner of 150 degrees.
#define PROGRESS_REACH 8.0

#define NEWTON_STEPS 8

/// Of the squared gap that a search allows, each time that it finds nothing.
#define WIDENING 64.0

/// Squared gaps within this share of each other differ only by rounding.
#define SAME_GAP 1e-12

typedef struct search {
    const wd_path *path;
    wd_dvec3 position;
    uint32_t first, last; ///< The segments that count.
    bool prefer_later;    ///< Among places that are as near.
    double squared;       ///< The gap of the best so far.
    wdi_place best;
} search;

static double squared_gap(const search *query, wdi_place place)
{
    const wd_dvec3 offset = wdi_from_to(query->position, wdi_path_position(query->path, place));
    return wdi_ddot(offset, offset);
}

static void consider(search *query, wdi_place place)
{
    const double squared = squared_gap(query, place);
    const bool is_later = place.segment > query->best.segment;
    const bool wins_tie = place.segment != query->best.segment && is_later == query->prefer_later;
    if (squared < query->squared * (1.0 - SAME_GAP) ||
        (squared <= query->squared * (1.0 + SAME_GAP) && wins_tie)) {
        query->squared = squared;
        query->best = place;
    }
}

/// Newton's method on the cubic, from the nearest point of its chord.
static wdi_place refine(const search *query, wdi_place place)
{
    const wd_path *path = query->path;
    const wdi_vertex *from = &path->vertices[place.segment];
    for (int i = 0; i < NEWTON_STEPS; i++) {
        const wd_dvec3 offset = wdi_from_to(query->position, wdi_path_position(path, place));
        const wd_dvec3 velocity = wdi_path_velocity(path, place);
        const double rate =
            wdi_ddot(velocity, velocity) + wdi_ddot(offset, wdi_path_acceleration(path, place));
        if (rate <= 0.0) {
            break; // Beyond the centre of the bend, where an end is nearest.
        }
        const double step =
            wdi_ddot(offset, velocity) / (rate * (from[1].distance - from->distance));
        const double t = wdi_between(place.t - step, 0.0, 1.0);
        if (t == place.t) {
            break;
        }
        place.t = t;
    }
    return place;
}

static void search_segment(search *query, uint32_t segment)
{
    const wdi_vertex *from = &query->path->vertices[segment];
    const wdi_place place = {
        segment,
        wdi_nearest_fraction(from->point.position, from[1].point.position, query->position)};
    if (query->path->curved) {
        consider(query, refine(query, place));
        consider(query, (wdi_place){segment, 0.0});
        consider(query, (wdi_place){segment, 1.0});
    } else {
        consider(query, place);
    }
}

static double squared_gap_to_node(const search *query, uint32_t node)
{
    const wdi_box *box = &query->path->tree.boxes[node];
    const wd_dvec3 p = query->position;
    const wd_dvec3 offset = {wdi_between(p.x, box->min.x, box->max.x) - p.x,
                             wdi_between(p.y, box->min.y, box->max.y) - p.y,
                             wdi_between(p.z, box->min.z, box->max.z) - p.z};
    return wdi_ddot(offset, offset);
}

/// `node` holds `count` segments from `first`.
static void search_node(search *query, uint32_t node, uint32_t first, uint32_t count)
{
    if (first > query->last || first + count <= query->first ||
        squared_gap_to_node(query, node) > query->squared * (1.0 + SAME_GAP)) {
        return;
    }
    if (count == WDI_LEAF_ITEMS) {
        for (uint32_t i = first; i < first + count; i++) {
            if (i >= query->first && i <= query->last) {
                search_segment(query, i);
            }
        }
        return;
    }
    const uint32_t half = count / 2;
    const uint32_t nearer =
        squared_gap_to_node(query, 2 * node + 1) < squared_gap_to_node(query, 2 * node) ? 1 : 0;
    search_node(query, 2 * node + nearer, first + nearer * half, half);
    search_node(query, 2 * node + 1 - nearer, first + (1 - nearer) * half, half);
}

/// Among the segments that hold the distances `from` to `to`.
static wd_path_nearest nearest_between(const wd_path *path, wd_dvec3 position, double from,
                                       double to, bool prefer_later)
{
    search query = {
        .path = path,
        .position = position,
        .first = wdi_path_locate(path, from).segment,
        .last = wdi_path_locate(path, to).segment,
        .prefer_later = prefer_later,
    };
    // It looks close by first. With no bound, it would go to the bottom of each turn of a spiral
    // that comes a little nearer than the one before.
    const double segment = path->length / path->segment_count;
    double bound = wdi_dmax(segment * segment, DBL_MIN);
    do {
        bound *= WIDENING;
        query.squared = bound;
        search_node(&query, 1, 0, path->tree.leaf_count * WDI_LEAF_ITEMS);
    } while (query.squared > bound / 2.0);
    const wdi_vertex *a = &path->vertices[query.best.segment];
    const double t = query.best.t;
    return (wd_path_nearest){wdi_path_position(path, query.best),
                             t < 1.0 ? wdi_mix(a->distance, a[1].distance, t) : a[1].distance,
                             sqrt(query.squared)};
}

static wd_status check_query(const wd_path *path, wd_dvec3 position, const void *result,
                             const char *name, wd_error *error)
{
    WDI_TRY(wdi_check_given(path, "path", error));
    WDI_TRY(wdi_check_given(result, name, error));
    return wdi_check_dvec3(position, MAX_POSITION, "position", error);
}

static WDI_NOINLINE void find_nearest(const wd_path *path, wd_dvec3 position,
                                      wd_path_nearest *nearest)
{
    *nearest = nearest_between(path, position, 0.0, path->length, false);
}

wd_status wd_path_find_nearest(const wd_path *path, wd_dvec3 position, wd_path_nearest *nearest,
                               wd_error *error)
{
    WDI_TRY(check_query(path, position, nearest, "nearest", error));
    const wdi_float_mode host = wdi_float_mode_enter();
    find_nearest(path, position, nearest);
    wdi_float_mode_leave(host);
    return WD_OK;
}

wd_status wd_path_progress_start(const wd_path *path, wd_dvec3 position, wd_path_progress *progress,
                                 wd_error *error)
{
    WDI_TRY(wdi_check_given(progress, "progress", error));
    wd_path_nearest nearest;
    WDI_TRY(wd_path_find_nearest(path, position, &nearest, error));
    *progress = (wd_path_progress){.distance = nearest.distance};
    return WD_OK;
}

/// The nearest place within `reach` of the distance `last`. Ties go forwards, so that a path that
/// comes back along itself is followed round its tip.
static double nearest_around(const wd_path *path, wd_dvec3 position, double last, double reach)
{
    const double length = path->length;
    const double from = last - reach;
    const double to = last + reach;
    wd_path_nearest best =
        nearest_between(path, position, wdi_dmax(from, 0.0), wdi_dmin(to, length), true);
    if (path->closed && from < 0.0) {
        const wd_path_nearest behind = nearest_between(path, position, from + length, length, true);
        best = behind.gap < best.gap ? behind : best;
    }
    if (path->closed && to > length) {
        const wd_path_nearest ahead = nearest_between(path, position, 0.0, to - length, true);
        best = ahead.gap <= best.gap ? ahead : best;
    }
    return best.distance;
}

static WDI_NOINLINE void update(const wd_path *path, wd_dvec3 position, wd_path_progress *progress)
{
    const double length = path->length;
    const wd_dvec3 last = wdi_path_position(path, wdi_path_locate(path, progress->distance));
    const double reach =
        wdi_dmin(PROGRESS_REACH * wdi_gap(last, position), path->closed ? length / 2.0 : length);
    const double distance = nearest_around(path, position, progress->distance, reach);

    double gain = distance - progress->distance;
    gain -= path->closed ? floor(gain / length + 0.5) * length : 0.0;
    progress->distance = distance;
    progress->covered += gain;

    // The slack is for the rounding in a sum of gains that comes back exactly to its start.
    const double lengths = path->closed ? progress->covered / length + 1e-9 : distance / length;
    progress->laps = (uint32_t)wdi_between(lengths, progress->laps, UINT32_MAX);
}

wd_status wd_path_progress_update(const wd_path *path, wd_dvec3 position,
                                  wd_path_progress *progress, wd_error *error)
{
    WDI_TRY(check_query(path, position, progress, "progress", error));
    WDI_TRY(wdi_check_double(progress->distance, 0.0, path->length, "progress.distance", error));
    WDI_TRY(wdi_check_double(progress->covered, -DBL_MAX, DBL_MAX, "progress.covered", error));
    const wdi_float_mode host = wdi_float_mode_enter();
    update(path, position, progress);
    wdi_float_mode_leave(host);
    return WD_OK;
}
