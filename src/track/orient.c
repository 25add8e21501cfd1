// Which way is right along a path. On slopes it is level, so that a road never leans by itself.
// Level has no meaning near the vertical, so there the vector is carried along without twisting,
// and the little by which it then misses level is spread over the steep stretch.
#include "base/memory.h"
#include "track/path.h"

#define STEEP 0.87     ///< The sine of a pitch of about 60 degrees.
#define VERTICAL 0.998 ///< Of about 86 degrees.

/// A path stays upside down for at most this many times the steep stretch that turned it over.
/// Anything longer is no loop, but a hairpin on a hill.
#define LONGEST_INVERSION 8.0

/// A road ends upside down only after a clear half loop, and not after a quarter turn on a wall.
#define LEAST_MISS_TO_END_INVERTED (0.75 * WDI_PI)

/// Segments counted from `origin`, so that no steep stretch spans the start of a closed path.
typedef struct walk {
    wd_path *path;
    uint32_t origin;
} walk;

static uint32_t segment_at(const walk *along, uint32_t step)
{
    return (along->origin + step) % along->path->segment_count;
}

static const wdi_vertex *vertex_at(const walk *along, uint32_t step)
{
    return &along->path->vertices[segment_at(along, step)];
}

static double steepness(const wdi_vertex *from)
{
    return wdi_dmax(fabs(from->leaving.y), fabs(from[1].arriving.y));
}

/// The step that ends the stretch from `step` that is all steep, or all not; and its length.
static uint32_t end_of_stretch(const walk *along, uint32_t step, bool steep, double *length)
{
    *length = 0.0;
    for (; step < along->path->segment_count; step++) {
        const wdi_vertex *from = vertex_at(along, step);
        if ((steepness(from) > STEEP) != steep) {
            break;
        }
        *length += from[1].distance - from->distance;
    }
    return step;
}

/// Turns `right` by the least rotation that takes the direction `from` to `to`.
static wd_dvec3 carry(wd_dvec3 right, wd_dvec3 from, wd_dvec3 to)
{
    const double sum = 1.0 + wdi_ddot(from, to);
    if (sum > 1e-9) {
        right = wdi_dadd_scaled(right, wdi_dadd(from, to), -wdi_ddot(right, to) / sum);
    }
    return wdi_unit_or(wdi_across(right, to), wdi_level_right(to));
}

/// Fills the rolls of the steps from `first` up to `end` without twist, and returns the angle by
/// which the last misses being level and upright.
static double carry_through(const walk *along, uint32_t first, uint32_t end, int level)
{
    wd_dvec3 forward = vertex_at(along, first)->arriving;
    wd_dvec3 right = wdi_dscale(wdi_level_right(forward), level);
    for (uint32_t step = first; step < end; step++) {
        const wdi_vertex *from = vertex_at(along, step);
        wdi_roll *roll = &along->path->rolls[segment_at(along, step)];
        roll->level = 0;
        roll->from = carry(right, forward, from->leaving);
        roll->to = carry(roll->from, from->leaving, from[1].arriving);
        right = roll->to;
        forward = from[1].arriving;
    }
    const wd_dvec3 onward = vertex_at(along, end - 1)[1].leaving;
    right = carry(right, forward, onward);
    const wd_dvec3 wanted = wdi_level_right(onward);
    return wdi_atan2(wdi_ddot(wdi_dcross(onward, right), wanted), wdi_ddot(right, wanted));
}

/// Rolls those steps by an angle that starts at `angle` and grows by `rate` with distance.
static void spread_roll(const walk *along, uint32_t first, uint32_t end, double angle, double rate)
{
    for (uint32_t step = first; step < end; step++) {
        const wdi_vertex *from = vertex_at(along, step);
        wdi_roll *roll = &along->path->rolls[segment_at(along, step)];
        roll->from = wdi_roll_about(roll->from, from->leaving, angle);
        angle += rate * (from[1].distance - from->distance);
        roll->to = wdi_roll_about(roll->to, from[1].arriving, angle);
    }
}

static void set_level(const walk *along, uint32_t first, uint32_t end, int level)
{
    for (uint32_t step = first; step < end; step++) {
        along->path->rolls[segment_at(along, step)] = (wdi_roll){.level = level};
    }
}

/// Orients one steep stretch that is entered at `level`, and returns the level after it.
static int orient_steep(const walk *along, uint32_t first, uint32_t end, double length, int level)
{
    const wd_path *path = along->path;
    double miss = carry_through(along, first, end, level);
    double steepest = 0.0;
    for (uint32_t step = first; step < end; step++) {
        steepest = wdi_dmax(steepest, steepness(vertex_at(along, step)));
    }
    double beyond;
    const bool is_last = end_of_stretch(along, end, false, &beyond) == path->segment_count;
    const bool starts_path = first == 0;
    const bool ends_path = end == path->segment_count && !path->closed;
    const double least_miss = is_last ? LEAST_MISS_TO_END_INVERTED : WDI_PI / 2.0;
    const bool inverts = fabs(miss) > least_miss && !starts_path && !(is_last && path->closed) &&
                         beyond <= LONGEST_INVERSION * length;
    const int after = inverts ? -1 : 1;
    if (steepest < VERTICAL && level == 1 && (after == 1 || ends_path)) {
        set_level(along, first, end, 1);
    } else if (!ends_path) {
        miss -= inverts ? copysign(WDI_PI, miss) : 0.0;
        spread_roll(along, first, end, starts_path ? miss : 0.0, starts_path ? 0.0 : miss / length);
    }
    return after;
}

/// The lowest segment that is not steep, which on a closed path is taken to be upright.
static uint32_t lowest_gentle_segment(const wd_path *path)
{
    uint32_t lowest = 0;
    double height = DBL_MAX;
    for (uint32_t i = 0; i < path->segment_count; i++) {
        const wdi_vertex *from = &path->vertices[i];
        if (steepness(from) <= STEEP && from->point.position.y < height) {
            height = from->point.position.y;
            lowest = i;
        }
    }
    return lowest;
}

static bool find_rolls(wd_path *path)
{
    const walk along = {path, path->closed ? lowest_gentle_segment(path) : 0};
    double length;
    if (end_of_stretch(&along, 0, false, &length) == path->segment_count) {
        return true;
    }
    path->rolls = wdi_allocate(&path->allocator, path->segment_count, sizeof *path->rolls);
    if (path->rolls == NULL) {
        return false;
    }
    int level = 1;
    for (uint32_t step = 0; step < path->segment_count;) {
        const uint32_t steep = end_of_stretch(&along, step, false, &length);
        set_level(&along, step, steep, level);
        step = end_of_stretch(&along, steep, true, &length);
        path->longest_steep = wdi_dmax(path->longest_steep, length);
        if (step > steep) {
            level = orient_steep(&along, steep, step, length, level);
        }
    }
    return true;
}

wd_dvec3 wdi_path_right(const wd_path *path, wdi_place place, wd_dvec3 forward)
{
    const wd_dvec3 level = wdi_level_right(forward);
    if (path->rolls == NULL) {
        return level;
    }
    const wdi_roll *roll = &path->rolls[place.segment];
    if (roll->level != 0) {
        return wdi_dscale(level, roll->level);
    }
    return wdi_unit_or(wdi_across(wdi_mix3(roll->from, roll->to, place.t), forward), level);
}

/// The angle to the right from the direction `from` at `place` to the direction `to`.
static double sideways_angle(const wd_path *path, wdi_place place, wd_dvec3 from, wd_dvec3 to)
{
    return wdi_atan2(wdi_ddot(to, wdi_path_right(path, place, from)), wdi_ddot(to, from));
}

static void sum_headings(wd_path *path)
{
    const uint32_t last = path->segment_count - 1;
    wdi_vertex *vertex = path->vertices;
    double corner = sideways_angle(path, (wdi_place){last, 1.0}, vertex->arriving, vertex->leaving);
    for (uint32_t i = 0; i <= last; i++, vertex++) {
        wdi_vertex *next = vertex + 1;
        next->heading = vertex->heading + corner / 2.0;
        if (path->curved) {
            next->heading +=
                sideways_angle(path, (wdi_place){i, 0.0}, vertex->leaving, next->arriving);
        }
        corner = sideways_angle(path, (wdi_place){i, 1.0}, next->arriving, next->leaving);
        next->heading += corner / 2.0;
    }
}

bool wdi_path_orient(wd_path *path)
{
    if (!find_rolls(path)) {
        return false;
    }
    sum_headings(path);
    return true;
}
