// From the points of each kind of path to its vertices.
#include "base/memory.h"
#include "track/path.h"

/// GameMaker halves a smooth piece only while a leg's squared length is above this, in pixels.
#define SMOOTH_CUT_OFF 16.0

/// Points this close, as a share of the path's extent from the origin, differ only by rounding.
#define SAME_POINT 1e-13

/// A segment of a cubic may turn by about 11 degrees, and miss the curve by this share of the
/// length of the cubic's control polygon.
#define LEAST_COSINE 0.98
#define CUBIC_TOLERANCE 1e-6

/// On an arc the two ends lean equally from the chord. This much difference, in radians, is let by.
#define MOST_LEAN 0.02

/// Only a cusp is halved this often.
#define MAX_HALVINGS 20

/// A few points must not stand for gigabytes of vertices.
#define FREE_VERTICES 400000
#define VERTICES_PER_POINT 1024

typedef struct flattener {
    const wd_path_def *def;
    double same; ///< Points no further apart are one.
    wdi_vertex *vertices;
    uint32_t count;
    wd_status status; ///< Once it is not WD_OK, nothing more is added.
} flattener;

static uint32_t most_vertices(const wd_path_def *def)
{
    const uint64_t most = FREE_VERTICES + VERTICES_PER_POINT * (uint64_t)def->point_count;
    return most < WD_MAX_PATH_POINTS ? (uint32_t)most : WD_MAX_PATH_POINTS;
}

static void append(flattener *out, wdi_vertex vertex)
{
    if (out->status != WD_OK) {
        return;
    }
    if (out->count > most_vertices(out->def)) {
        out->status = WD_ERROR_LIMIT;
        return;
    }
    wdi_vertex *grown =
        wdi_reserve(&out->def->allocator, out->vertices, (size_t)out->count + 1, sizeof *grown);
    if (grown == NULL) {
        out->status = WD_ERROR_MEMORY;
        return;
    }
    out->vertices = grown;
    grown[out->count++] = vertex;
}

/// Adds a segment of `length` that ends at `point`. An empty one only passes on its speed.
static void add_segment(flattener *out, wd_path_point point, double length, wd_dvec3 leaving,
                        wd_dvec3 arriving)
{
    wdi_vertex *last = &out->vertices[out->count - 1];
    const double distance = last->distance + length;
    if (length <= out->same || distance * out->def->scale <= last->distance * out->def->scale) {
        last->point.speed = point.speed;
        return;
    }
    last->leaving = leaving;
    append(out, (wdi_vertex){point, distance, arriving, arriving, point.speed, 0.0});
}

static void line_to(flattener *out, wd_path_point point)
{
    if (out->count == 0) {
        append(out, (wdi_vertex){.point = point, .arriving_speed = point.speed});
        return;
    }
    const wd_dvec3 line = wdi_from_to(out->vertices[out->count - 1].point.position, point.position);
    const wd_dvec3 direction = wdi_unit_or(line, line);
    add_segment(out, point, wdi_dlength(line), direction, direction);
}

// ---- GameMaker's smooth curve ------------------------------------------------------------------

static wd_path_point sum(wd_path_point a, wd_path_point b)
{
    return (wd_path_point){wdi_dadd(a.position, b.position), a.speed + b.speed, a.left + b.left,
                           a.right + b.right, a.bank + b.bank};
}

static wd_path_point times(wd_path_point a, double factor)
{
    return (wd_path_point){wdi_dscale(a.position, factor), a.speed * factor, a.left * factor,
                           a.right * factor, a.bank * factor};
}

static wd_path_point middle(wd_path_point a, wd_path_point b)
{
    return times(sum(a, b), 0.5);
}

static bool is_long(wd_path_point a, wd_path_point b)
{
    const wd_dvec3 leg = wdi_from_to(a.position, b.position);
    return wdi_ddot(leg, leg) > SMOOTH_CUT_OFF;
}

/// The legs halve at each level, so the cut-off ends this within 32 levels at any precision.
static void add_smooth_piece(flattener *out, wd_path_point a, wd_path_point b, wd_path_point c,
                             uint32_t depth)
{
    if (depth == 0 || out->status != WD_OK) {
        return;
    }
    const wd_path_point m = times(sum(sum(sum(a, b), b), c), 0.25);
    if (is_long(a, b)) {
        add_smooth_piece(out, a, middle(a, b), m, depth - 1);
    }
    line_to(out, m);
    if (is_long(b, c)) {
        add_smooth_piece(out, m, middle(b, c), c, depth - 1);
    }
}

static void add_smooth(flattener *out, const wd_path_point *points, uint32_t count)
{
    const bool closed = out->def->closed;
    if (!closed) {
        line_to(out, points[0]);
    }
    for (uint32_t i = 0; i + (closed ? 0 : 2) < count; i++) {
        const wd_path_point corner = points[(i + 1) % count];
        add_smooth_piece(out, middle(points[i], corner), corner,
                         middle(corner, points[(i + 2) % count]), out->def->precision);
    }
    if (!closed) {
        line_to(out, points[count - 1]);
    }
}

// ---- Cubics ------------------------------------------------------------------------------------

typedef struct cubic {
    wd_dvec3 p[4];
} cubic;

static void halve(const cubic *whole, cubic *first, cubic *second)
{
    const wd_dvec3 *p = whole->p;
    const wd_dvec3 a = wdi_mix3(p[0], p[1], 0.5);
    const wd_dvec3 b = wdi_mix3(p[1], p[2], 0.5);
    const wd_dvec3 c = wdi_mix3(p[2], p[3], 0.5);
    const wd_dvec3 ab = wdi_mix3(a, b, 0.5);
    const wd_dvec3 bc = wdi_mix3(b, c, 0.5);
    const wd_dvec3 m = wdi_mix3(ab, bc, 0.5);
    *first = (cubic){{p[0], a, ab, m}};
    *second = (cubic){{m, bc, c, p[3]}};
}

/// Towards the first of the other points that is somewhere else: a handle may have no length.
static wd_dvec3 set_off(wd_dvec3 from, wd_dvec3 a, wd_dvec3 b, wd_dvec3 c, double same)
{
    const wd_dvec3 later = wdi_gap(from, b) > same ? b : c;
    const wd_dvec3 to = wdi_gap(from, a) > same ? a : later;
    return wdi_unit_or(wdi_from_to(from, to), (wd_dvec3){1.0, 0.0, 0.0});
}

/// By three-point Gauss-Legendre quadrature.
static double cubic_length(const cubic *curve)
{
    static const double nodes[] = {0.1127016653792583, 0.5, 0.8872983346207417};
    static const double weights[] = {5.0 / 18.0, 8.0 / 18.0, 5.0 / 18.0};
    const wd_dvec3 a = wdi_from_to(curve->p[0], curve->p[1]);
    const wd_dvec3 b = wdi_from_to(curve->p[1], curve->p[2]);
    const wd_dvec3 c = wdi_from_to(curve->p[2], curve->p[3]);
    double length = 0.0;
    for (size_t i = 0; i < WDI_COUNT_OF(nodes); i++) {
        const double t = nodes[i];
        length += weights[i] * 3.0 * wdi_dlength(wdi_mix3(wdi_mix3(a, b, t), wdi_mix3(b, c, t), t));
    }
    return length;
}

static void add_cubic_part(flattener *out, const cubic *curve, double tolerance, int depth)
{
    const wd_dvec3 *p = curve->p;
    cubic first;
    cubic second;
    halve(curve, &first, &second);
    const double first_length = cubic_length(&first);
    const double length = first_length + cubic_length(&second);
    if (length <= out->same || out->status != WD_OK) {
        return;
    }
    const wd_dvec3 leaving = set_off(p[0], p[1], p[2], p[3], out->same);
    const wd_dvec3 arriving = wdi_dscale(set_off(p[3], p[2], p[1], p[0], out->same), -1.0);
    const wd_dvec3 guess =
        wdi_hermite(p[0], leaving, p[3], arriving, length, first_length / length);
    // The middle alone would pass a symmetric S, so the chord must agree with both ends as well.
    const wd_dvec3 chord = wdi_dscale(wdi_from_to(p[0], p[3]), 1.0 / length);
    const double cosine = wdi_ddot(leaving, chord) * wdi_ddot(arriving, chord);
    const double lean =
        wdi_dlength(wdi_across(wdi_dadd(leaving, arriving), wdi_unit_or(chord, leaving)));
    const bool fits = wdi_ddot(leaving, arriving) >= LEAST_COSINE && cosine >= LEAST_COSINE &&
                      lean <= MOST_LEAN && wdi_gap(guess, first.p[3]) <= tolerance;
    if (fits || depth == MAX_HALVINGS) {
        add_segment(out, (wd_path_point){.position = p[3]}, length, leaving, arriving);
    } else {
        add_cubic_part(out, &first, tolerance, depth + 1);
        add_cubic_part(out, &second, tolerance, depth + 1);
    }
}

/// Speed, widths and bank go evenly by distance from those of `from` to those of `to`.
static void add_cubic(flattener *out, wd_path_point from, wd_dvec3 a, wd_dvec3 b, wd_path_point to)
{
    if (out->status != WD_OK) {
        return;
    }
    const uint32_t start = out->count - 1;
    const cubic curve = {{from.position, a, b, to.position}};
    const double size = wdi_gap(from.position, a) + wdi_gap(a, b) + wdi_gap(b, to.position);
    add_cubic_part(out, &curve, wdi_dmax(size * CUBIC_TOLERANCE, out->same), 0);

    wdi_vertex *vertices = out->vertices;
    const double length = vertices[out->count - 1].distance - vertices[start].distance;
    vertices[start].point.speed = from.speed;
    for (uint32_t i = start + 1; i < out->count; i++) {
        const double t = (vertices[i].distance - vertices[start].distance) / length;
        vertices[i].point =
            (wd_path_point){vertices[i].point.position, wdi_mix(from.speed, to.speed, t),
                            wdi_mix(from.left, to.left, t), wdi_mix(from.right, to.right, t),
                            wdi_mix(from.bank, to.bank, t)};
        vertices[i].arriving_speed = vertices[i].point.speed;
    }
}

static void add_bezier(flattener *out, const wd_path_point *points, uint32_t count)
{
    line_to(out, points[0]);
    for (uint32_t i = 0; i + 2 < count; i += 3) {
        add_cubic(out, points[i], points[i + 1].position, points[i + 2].position,
                  points[(i + 3) % count]);
    }
}

// ---- Centripetal Catmull-Rom -------------------------------------------------------------------

/// The Bezier handle at `at` on the way to `next`, with knots spaced by the root of the distance.
/// Yuksel, Schaefer and Keyser, "Parameterization and Applications of Catmull-Rom Curves", 2011.
static wd_dvec3 handle(wd_dvec3 before, wd_dvec3 at, wd_dvec3 next)
{
    const double behind = sqrt(wdi_gap(before, at));
    const double ahead = sqrt(wdi_gap(at, next));
    const wd_dvec3 slope = wdi_dadd_scaled(wdi_dscale(wdi_from_to(before, at), ahead / behind),
                                           wdi_from_to(at, next), behind / ahead);
    return wdi_dadd_scaled(at, slope, ahead / (3.0 * (behind + ahead)));
}

/// Runs through the vertices of the straight path, which has no repeats.
static void add_catmull_rom(flattener *out, const wdi_vertex *knots, uint32_t count)
{
    const bool closed = out->def->closed;
    line_to(out, knots[0].point);
    for (uint32_t i = 0; i + 1 < count; i++) {
        const wd_dvec3 a = knots[i].point.position;
        const wd_dvec3 b = knots[i + 1].point.position;
        // An open end goes straight on.
        wd_dvec3 before = closed ? knots[count - 2].point.position : wdi_mix3(a, b, -1.0);
        wd_dvec3 after = closed ? knots[1].point.position : wdi_mix3(a, b, 2.0);
        before = i > 0 ? knots[i - 1].point.position : before;
        after = i + 2 < count ? knots[i + 2].point.position : after;
        add_cubic(out, knots[i].point, handle(before, a, b), handle(after, b, a),
                  knots[i + 1].point);
    }
}

// ---- The whole ---------------------------------------------------------------------------------

static void add_vertices(flattener *out)
{
    const wd_path_def *def = out->def;
    if (def->kind == WD_PATH_SMOOTH) {
        add_smooth(out, def->points, def->point_count);
    } else if (def->kind == WD_PATH_BEZIER) {
        add_bezier(out, def->points, def->point_count);
    } else {
        for (uint32_t i = 0; i < def->point_count; i++) {
            line_to(out, def->points[i]);
        }
    }
    if (def->closed && out->count > 0) {
        wd_path_point first = out->vertices[0].point;
        first.speed = out->vertices[0].arriving_speed;
        line_to(out, first);
        out->vertices[out->count - 1].point = first;
    }
    if (def->kind == WD_PATH_CATMULL_ROM && out->status == WD_OK && out->count > 1) {
        const flattener straight = *out;
        *out = (flattener){.def = def, .same = out->same};
        add_catmull_rom(out, straight.vertices, straight.count);
        wdi_release(&def->allocator, straight.vertices);
    }
}

wd_status wdi_path_flatten(wd_path *path, const wd_path_def *def, wd_error *error)
{
    double extent = 1e-100; // Keeps the squares of lengths from vanishing.
    for (uint32_t i = 0; i < def->point_count; i++) {
        extent = wdi_dmax(extent, wdi_dlength(def->points[i].position));
    }
    flattener out = {.def = def, .same = extent * SAME_POINT};
    add_vertices(&out);
    path->vertices = out.vertices;
    if (out.status == WD_ERROR_MEMORY) {
        return wdi_out_of_memory("the path", error);
    }
    if (out.status != WD_OK) {
        return WDI_FAIL(error, WD_ERROR_LIMIT, "the curve needs more than %u vertices",
                        (unsigned)most_vertices(def));
    }
    if (out.count < 2) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "the path has no length; it needs at least two distinct points");
    }
    for (uint32_t i = 0; i < out.count; i++) {
        wdi_vertex *vertex = &out.vertices[i];
        vertex->point.position = wdi_dscale(vertex->point.position, def->scale);
        vertex->point.left = def->has_widths ? vertex->point.left * def->scale : 0.0;
        vertex->point.right = def->has_widths ? vertex->point.right * def->scale : 0.0;
        vertex->distance *= def->scale;
    }
    wdi_vertex *first = &out.vertices[0];
    wdi_vertex *last = &out.vertices[out.count - 1];
    first->arriving = def->closed ? last->arriving : first->leaving;
    last->leaving = def->closed ? first->leaving : last->arriving;
    path->segment_count = out.count - 1;
    path->length = last->distance;
    return WD_OK;
}
