// Where along the path the sections of a road go. The same walk runs twice: first only to count,
// so that too many pieces are refused before memory is taken.
#include "base/memory.h"
#include "track/road.h"

#include <string.h>

#define SHARP_COSINE 0.94 ///< A turn of 20 degrees, which always gets a section.
#define HOOK_COSINE 0.87  ///< One of 30 degrees, which gets one if a curve makes it within a piece.
#define SLIGHT_COSINE 0.99985 ///< One of 1 degree, which gets one if it stands alone.

/// Shorter than this many steps between floats, rounding could turn a piece over.
#define LEAST_PIECE_IN_FLOATS 4.0

/// Beside a corner a long piece is cut this many widths away, or the mitre would shear all of it.
#define GUARD_WIDTHS 1.25

#define MAX_END_SPLITS 8

/// A corner's pieces are not halved to less than this many widths, or they would make slivers.
#define LEAST_SPLIT_WIDTHS (1.0 / 250.0)

typedef struct spacer {
    const wdi_road_job *job;
    double *distances; ///< Of the end of each piece. NULL while counting.
    double count;      ///< Not an integer type, since a bad piece_length may overflow any.
    double limit;
} spacer;

/// A place, and its distance.
typedef struct mark {
    wdi_place place;
    double distance;
} mark;

static void end_piece(spacer *out, double distance)
{
    if (out->distances != NULL) {
        out->distances[(size_t)out->count] = distance;
    }
    out->count++;
}

// ---- By tolerance ------------------------------------------------------------------------------

/// How far the edges at `probe` are from those of a piece from `a` to `b`, at most.
static double stray(const wdi_road_job *job, const wd_path_point *a, const wd_path_point *b,
                    mark probe, double t)
{
    const wd_path_point p = wdi_road_point(job, probe.place, probe.distance);
    const double widths = wdi_dmax(fabs(p.left - wdi_mix(a->left, b->left, t)),
                                   fabs(p.right - wdi_mix(a->right, b->right, t)));
    const double roll = fabs(p.bank - wdi_mix(a->bank, b->bank, t));
    return wdi_gap_to_segment(a->position, b->position, p.position) + widths +
           roll * wdi_dmax(p.left, p.right);
}

/// The error that comes from the two ends' frames: the outer edge's own bulge, and the crease
/// along the diagonal of a twisted quad.
static double frame_error(const wdi_road_job *job, mark from, mark to, double roll, double width)
{
    const wd_dvec3 forward[] = {wdi_path_forward(job->path, from.place),
                                wdi_path_forward(job->path, to.place)};
    const wd_dvec3 right[] = {wdi_path_right(job->path, from.place, forward[0]),
                              wdi_path_right(job->path, to.place, forward[1])};
    const double twist =
        wdi_ddot(wdi_dcross(right[0], right[1]), wdi_mix3(forward[0], forward[1], 0.5)) + roll;
    return width * (1.0 - wdi_ddot(right[0], right[1])) / 8.0 +
           width * fabs(twist) / (4.0 * job->def->columns);
}

static bool is_close_enough(const wdi_road_job *job, mark from, mark to)
{
    const wd_path *path = job->path;
    const double length = to.distance - from.distance;
    const wd_path_point a = wdi_road_point(job, from.place, from.distance);
    const wd_path_point b = wdi_road_point(job, to.place, to.distance);
    const double width = wdi_dmax(a.left + a.right, b.left + b.right);
    const double allowed = job->tolerance - frame_error(job, from, to, b.bank - a.bank, width);
    // A path may double back along its own chord.
    if (length - wdi_gap(a.position, b.position) > 2.0 * job->tolerance) {
        return false;
    }
    for (int quarter = 1; quarter < 4; quarter++) {
        const double distance = from.distance + length * quarter / 4.0;
        const mark probe = {wdi_path_locate(path, distance), distance};
        if (stray(job, &a, &b, probe, quarter / 4.0) > allowed) {
            return false;
        }
    }
    for (uint32_t i = from.place.segment + 1; i <= to.place.segment; i++) {
        const mark probe = {{i, 0.0}, path->vertices[i].distance};
        if (stray(job, &a, &b, probe, (probe.distance - from.distance) / length) > allowed) {
            return false;
        }
    }
    return true;
}

/// The middle, or on a polyline the vertex nearest to it, since that is where it bends.
static double place_to_split(const wd_path *path, mark from, mark to, double least)
{
    const double middle = wdi_mix(from.distance, to.distance, 0.5);
    if (path->curved) {
        return middle;
    }
    const wdi_vertex *vertex = &path->vertices[wdi_path_locate(path, middle).segment];
    const bool back = middle - vertex->distance <= vertex[1].distance - middle;
    const double nearest = back ? vertex->distance : vertex[1].distance;
    return nearest >= from.distance + least && nearest <= to.distance - least ? nearest : middle;
}

static void refine(spacer *out, double start, double end)
{
    const wdi_road_job *job = out->job;
    const wd_path *path = job->path;
    const double least = wdi_dmax(job->tolerance, LEAST_PIECE_IN_FLOATS * job->resolution);
    const mark from = {wdi_path_locate(path, start), start};
    mark to = {wdi_path_locate(path, end), end};
    if (to.place.t == 0.0 && to.place.segment > 0) {
        to.place = (wdi_place){to.place.segment - 1, 1.0};
    }
    const bool too_few = path->closed && end - start > path->length / 2.5;
    if (out->count > out->limit ||
        (!too_few && (end - start < 2.0 * least || is_close_enough(job, from, to)))) {
        end_piece(out, end);
        return;
    }
    const double split = place_to_split(path, from, to, least);
    refine(out, start, split);
    refine(out, split, end);
}

static bool is_sharp(const wdi_vertex *vertex)
{
    return wdi_ddot(vertex->arriving, vertex->leaving) < SHARP_COSINE;
}

static void space_by_tolerance(spacer *out, const wdi_vertex *from, const wdi_vertex *to)
{
    const double guard = GUARD_WIDTHS * out->job->width;
    const bool has_room = to->distance - from->distance > 3.0 * guard;
    const double start = from->distance + (has_room && is_sharp(from) ? guard : 0.0);
    const double end = to->distance - (has_room && is_sharp(to) ? guard : 0.0);
    if (start > from->distance) {
        refine(out, from->distance, start);
    }
    refine(out, start, end);
    if (end < to->distance) {
        refine(out, end, to->distance);
    }
}

// ---- By length ---------------------------------------------------------------------------------

static void space_evenly(spacer *out, double start, double end, double pieces)
{
    const wd_road_def *def = out->job->def;
    const bool refines = def->tolerance > 0.0 && !def->simple;
    if (out->count + pieces > out->limit || (out->distances == NULL && !refines)) {
        out->count += pieces;
        return;
    }
    const uint32_t count = (uint32_t)pieces;
    const double step = (end - start) / pieces;
    if (refines) {
        for (uint32_t i = 1; i <= count; i++) {
            refine(out, start + step * (i - 1), i < count ? start + step * i : end);
        }
        return;
    }
    double *distances = out->distances + (size_t)out->count;
    for (uint32_t i = 1; i < count; i++) {
        distances[i - 1] = start + step * i;
    }
    out->count += pieces - 1.0;
    end_piece(out, end);
}

// ---- Square ends and corners -------------------------------------------------------------------

/// Whether the piece from `end` to the distance `inner` bends too tightly to be square to the path
/// at `end`, by enough to matter.
static bool is_skewed(const wdi_road_job *job, const wdi_vertex *end, double inner)
{
    const wd_path *path = job->path;
    const wd_path_point point =
        wdi_road_point(job, wdi_path_locate(path, end->distance), end->distance);
    const wd_dvec3 forward = inner > end->distance ? end->leaving : end->arriving;
    const wd_dvec3 chord =
        wdi_from_to(point.position, wdi_path_point(path, wdi_path_locate(path, inner)).position);
    const wd_dvec3 along = wdi_unit_or(wdi_dscale(chord, inner - end->distance), forward);
    const double skew = wdi_gap(forward, along) * wdi_dmax(point.left, point.right);
    const double length = fabs(inner - end->distance);
    return skew > wdi_dmax(length / 2.0, 2.0 * job->tolerance) &&
           length > wdi_dmax(job->tolerance, 2.0 * LEAST_PIECE_IN_FLOATS * job->resolution);
}

/// How often that piece must be halved towards `end`.
static int splits_to_square(const wdi_road_job *job, const wdi_vertex *end, double inner)
{
    int splits = 0;
    for (; splits < MAX_END_SPLITS && is_skewed(job, end, inner); splits++) {
        inner = wdi_mix(inner, end->distance, 0.5);
    }
    return splits;
}

/// Whether a curve goes from turning one way to the other between `end` and the distance `inner`.
static bool has_inflection(const wd_path *path, const wdi_vertex *end, double inner)
{
    const ptrdiff_t way = inner > end->distance ? 1 : -1;
    const wdi_vertex *last = path->vertices + path->segment_count;
    for (const wdi_vertex *at = end + way;
         at > path->vertices && at < last && (double)way * (inner - at->distance) > 0.0;
         at += way) {
        if ((at->heading - at[-1].heading) * (at[1].heading - at->heading) < 0.0) {
            return true;
        }
    }
    return false;
}

/// Where the turn changes sides, the ribs have swung as far as they will. No mitre makes up for a
/// piece that stops short of that, and it would leave out a wedge of road.
static int splits_at_corner(const wdi_road_job *job, const wdi_vertex *corner, double inner)
{
    if (job->def->simple || job->def->tolerance > 0.0 ||
        !(is_sharp(corner) || has_inflection(job->path, corner, inner))) {
        return 0;
    }
    int splits = splits_to_square(job, corner, inner);
    while (splits > 0 &&
           fabs(inner - corner->distance) / (1 << splits) < LEAST_SPLIT_WIDTHS * job->width) {
        splits--;
    }
    return splits;
}

/// Equal pieces, but for those that must be halved at either end.
static void space_by_length(spacer *out, const wdi_vertex *from, const wdi_vertex *to,
                            double pieces)
{
    const wdi_road_job *job = out->job;
    const double step = (to->distance - from->distance) / pieces;
    const int head = splits_at_corner(job, from, from->distance + step);
    const int tail = splits_at_corner(job, to, to->distance - step);
    for (int i = head; i > 0; i--) {
        end_piece(out, from->distance + step / (1 << i));
    }
    space_evenly(out, from->distance, to->distance, pieces);
    if (tail > 0) {
        out->count--;
        // A single piece may have been halved already.
        for (int i = pieces == 1.0 && head > 0 ? 2 : 1; i <= tail; i++) {
            end_piece(out, to->distance - step / (1 << i));
        }
        end_piece(out, to->distance);
    }
}

// ---- From corner to corner ---------------------------------------------------------------------

static bool is_corner(const wdi_road_job *job, const wdi_vertex *vertex)
{
    if (job->def->simple) {
        return false;
    }
    const double room =
        wdi_dmin(vertex->distance - vertex[-1].distance, vertex[1].distance - vertex->distance);
    const bool stands_alone = job->path->curved || (job->path->kind == WD_PATH_STRAIGHT &&
                                                    room >= job->def->piece_length);
    return is_sharp(vertex) || (stands_alone && job->def->piece_length > 0.0 &&
                                wdi_ddot(vertex->arriving, vertex->leaving) < SLIGHT_COSINE);
}

/// Whether a curve has turned so far since `*start`, in so short a way, that equal pieces could
/// step over the bend. Moves `*start` on once that is settled.
static bool ends_hook(const wdi_road_job *job, const wdi_vertex **start, const wdi_vertex *vertex)
{
    if (!job->path->curved || job->def->simple) {
        return false;
    }
    const bool is_short =
        vertex->distance - (*start)->distance < wdi_dmin(job->def->piece_length, job->width / 2.0);
    const bool has_turned = wdi_ddot((*start)->leaving, vertex->arriving) < HOOK_COSINE;
    *start = has_turned || !is_short ? vertex : *start;
    return has_turned && is_short;
}

static void space(spacer *out)
{
    const wdi_road_job *job = out->job;
    const wd_path *path = job->path;
    const double piece = job->def->piece_length;
    // A path that comes back to near its start would be lost in fewer than three pieces.
    const double ends = wdi_gap(path->vertices[0].point.position,
                                path->vertices[path->segment_count].point.position);
    const double fewest = ends < path->length / 2.0 ? 3.0 : 1.0;
    const double wanted = piece > 0.0 ? wdi_dmax(floor(path->length / piece), fewest) : 0.0;
    // A cusp turns so fast that its hooks, taken one by one, would be slivers.
    const double least = wdi_dmax(LEAST_PIECE_IN_FLOATS * job->resolution,
                                  path->curved ? 4.0 * wdi_detail(job) : 0.0);
    const wdi_vertex *from = path->vertices;
    const wdi_vertex *last = from + path->segment_count;
    const wdi_vertex *hook = from;
    double given = 0.0;
    for (const wdi_vertex *to = from + 1; to <= last; to++) {
        if (to < last &&
            !((ends_hook(job, &hook, to) || is_corner(job, to)) &&
              to->distance - from->distance >= least && last->distance - to->distance >= least)) {
            continue;
        }
        if (piece > 0.0) {
            // The corner takes the nearest of the equal sections, so their number stays.
            const double due = floor(to->distance / path->length * wanted + 0.5);
            const double pieces = wdi_dmax(due - given, 1.0);
            space_by_length(out, from, to, pieces);
            given += pieces;
        } else {
            space_by_tolerance(out, from, to);
        }
        from = to;
    }
}

// ---- Open ends ---------------------------------------------------------------------------------

/// Halves the first and last pieces until the ends are square. Returns the new number of pieces.
static uint32_t square_ends(const wdi_road_job *job, double *distances, uint32_t count)
{
    const wdi_vertex *first = job->path->vertices;
    for (int splits = splits_to_square(job, first, distances[1]); splits > 0; splits--) {
        memmove(distances + 2, distances + 1, count++ * sizeof *distances);
        distances[1] /= 2.0;
    }
    const wdi_vertex *last = first + job->path->segment_count;
    const double end = distances[count];
    for (int splits = splits_to_square(job, last, distances[count - 1]); splits > 0; splits--) {
        distances[count] = wdi_mix(distances[count - 1], end, 0.5);
        distances[++count] = end;
    }
    return count;
}

wd_status wdi_space_sections(const wdi_road_job *job, double **distances, uint32_t *piece_count,
                             wd_error *error)
{
    const wd_road_def *def = job->def;
    const double strips =
        def->columns + def->left_profile.point_count + def->right_profile.point_count;
    spacer out = {.job = job, .limit = floor(WD_MAX_ROAD_PIECES / strips)};
    space(&out);
    if (out.count > out.limit && def->tolerance == 0.0 && def->piece_length > 0.0) {
        return WDI_FAIL(error, WD_ERROR_LIMIT,
                        "a piece_length of %g makes %.15g pieces; the limit is %.0f",
                        def->piece_length, out.count, out.limit);
    }
    if (out.count > out.limit) {
        return WDI_FAIL(error, WD_ERROR_LIMIT,
                        "the road needs more than the limit of %.0f pieces; raise the tolerance",
                        out.limit);
    }
    const double least = LEAST_PIECE_IN_FLOATS * job->resolution;
    if (def->piece_length > 0.0 && def->piece_length < least) {
        return WDI_FAIL(error, WD_ERROR_LIMIT,
                        "piece_length is %g; the limit for a mesh of floats this far from the "
                        "origin is %g",
                        def->piece_length, least);
    }
    *piece_count = (uint32_t)out.count;
    *distances = wdi_allocate(job->allocator, (size_t)*piece_count + 1 + (size_t)2 * MAX_END_SPLITS,
                              sizeof **distances);
    if (*distances == NULL) {
        return wdi_out_of_memory("the road", error);
    }
    (*distances)[0] = 0.0;
    out = (spacer){.job = job, .distances = *distances + 1, .limit = out.limit};
    space(&out);
    if (!job->path->closed && !def->simple) {
        *piece_count = square_ends(job, *distances, *piece_count);
    }
    return WD_OK;
}
