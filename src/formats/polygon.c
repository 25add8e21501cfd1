// Ear clipping: a simple polygon always has a corner that can be cut off along a diagonal inside it
// (Meisters, "Polygons Have Ears", 1975).
#include "formats/polygon.h"

#include "base/memory.h"

#include <math.h>

/// The share of a polygon's area by which a fan triangle may face backwards. Corners along a
/// straight edge do that once an exporter has rounded them to six digits.
#define BACKWARD_SHARE 1e-5

typedef struct vector {
    double x, y, z;
} vector;

/// A corner of what is left of the polygon, which is laid flat and counter-clockwise.
typedef struct corner corner;
struct corner {
    double x, y;
    corner *previous, *next;
    uint32_t vertex;
    bool is_convex;
    bool is_ear;
};

/// Twice its area, along its normal.
static vector area_of(const wd_vec3 *vertices, const uint32_t *triangle)
{
    vector edges[2];
    const wd_vec3 from = vertices[triangle[0]];
    for (int i = 0; i < 2; i++) {
        const wd_vec3 to = vertices[triangle[i + 1]];
        edges[i] = (vector){(double)to.x - (double)from.x, (double)to.y - (double)from.y,
                            (double)to.z - (double)from.z};
    }
    const vector a = edges[0];
    const vector b = edges[1];
    return (vector){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static double dot(vector a, vector b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

/// A fan covers its polygon exactly if all its triangles face the way that the polygon does.
static bool fan_is_right(const wd_vec3 *vertices, const uint32_t *fan, size_t count, vector *normal)
{
    vector sum = {0, 0, 0};
    for (size_t i = 0; i < count; i++) {
        const vector area = area_of(vertices, fan + 3 * i);
        sum = (vector){sum.x + area.x, sum.y + area.y, sum.z + area.z};
    }
    *normal = sum;
    for (size_t i = 0; i < count; i++) {
        if (dot(area_of(vertices, fan + 3 * i), sum) < -BACKWARD_SHARE * dot(sum, sum)) {
            return false;
        }
    }
    return true;
}

/// Drops the axis that the normal is nearest to, which keeps the coordinates exact.
static corner flatten(wd_vec3 point, vector normal)
{
    const vector p = {(double)point.x, (double)point.y, (double)point.z};
    if (fabs(normal.x) >= fabs(normal.y) && fabs(normal.x) >= fabs(normal.z)) {
        return (corner){.x = normal.x > 0 ? p.y : -p.y, .y = p.z};
    }
    if (fabs(normal.y) >= fabs(normal.z)) {
        return (corner){.x = normal.y > 0 ? p.z : -p.z, .y = p.x};
    }
    return (corner){.x = normal.z > 0 ? p.x : -p.x, .y = p.y};
}

/// Positive if the path turns left.
static double turn(const corner *a, const corner *b, const corner *c)
{
    return (b->x - a->x) * (c->y - a->y) - (b->y - a->y) * (c->x - a->x);
}

static double turn_at(const corner *at)
{
    return turn(at->previous, at, at->next);
}

static bool coincide(const corner *a, const corner *b)
{
    return a->x == b->x && a->y == b->y;
}

static bool is_ear(const corner *tip)
{
    const corner *a = tip->previous;
    const corner *c = tip->next;
    if (!tip->is_convex) {
        // A corner given twice, or the tip of a slit, has nothing in it. It would hide the true
        // shape of its neighbours, so it goes at once.
        const double onward = (tip->x - a->x) * (c->x - tip->x) + (tip->y - a->y) * (c->y - tip->y);
        return turn_at(tip) == 0 && onward <= 0;
    }
    // Exporters join a hole to the outline by a slit, whose ends are each two corners in one place.
    for (const corner *other = c->next; other != a; other = other->next) {
        if (!other->is_convex && turn(a, tip, other) >= 0 && turn(tip, c, other) >= 0 &&
            turn(c, a, other) >= 0 && !coincide(other, a) && !coincide(other, tip) &&
            !coincide(other, c)) {
            return false;
        }
    }
    return true;
}

/// A polygon that crosses itself may have no ear. Its flattest corner then does the least harm.
static corner *next_to_cut(corner *start)
{
    corner *flattest = start;
    corner *at = start;
    do {
        if (at->is_ear) {
            return at;
        }
        flattest = fabs(turn_at(at)) < fabs(turn_at(flattest)) ? at : flattest;
        at = at->next;
    } while (at != start);
    return flattest;
}

static void clip_ears(corner *corners, size_t count, uint32_t *triangles)
{
    for (size_t i = 0; i < count; i++) {
        corners[i].is_convex = turn_at(&corners[i]) > 0;
    }
    for (size_t i = 0; i < count; i++) {
        corners[i].is_ear = is_ear(&corners[i]);
    }
    corner *start = corners;
    for (size_t left = count; left >= 3; left--) {
        const corner *tip = next_to_cut(start);
        corner *before = tip->previous;
        corner *after = tip->next;
        *triangles++ = before->vertex;
        *triangles++ = tip->vertex;
        *triangles++ = after->vertex;

        // Cutting an ear changes nothing but the two corners beside it.
        before->next = after;
        after->previous = before;
        before->is_convex = turn_at(before) > 0;
        after->is_convex = turn_at(after) > 0;
        before->is_ear = left > 3 && is_ear(before);
        after->is_ear = left > 3 && is_ear(after);
        start = before;
    }
}

wd_status wdi_polygon_mend_fan(const wd_vec3 *vertices, uint32_t *fan, uint32_t corner_count,
                               const wd_allocator *allocator, wd_error *error)
{
    const size_t count = corner_count;
    vector normal;
    if (count < 4 || fan_is_right(vertices, fan, count - 2, &normal)) {
        return WD_OK;
    }
    if (count > WDI_MAX_CONCAVE_CORNERS) {
        return WDI_FAIL(error, WD_ERROR_LIMIT,
                        "a concave face has more than %d corners; export it as triangles",
                        WDI_MAX_CONCAVE_CORNERS);
    }
    corner *corners = wdi_allocate(allocator, count, sizeof *corners);
    if (corners == NULL) {
        return wdi_out_of_memory("a concave face", error);
    }
    for (size_t i = 0; i < count; i++) {
        const uint32_t vertex = i < 2 ? fan[i] : fan[3 * (i - 2) + 2];
        corners[i] = flatten(vertices[vertex], normal);
        corners[i].vertex = vertex;
        corners[i].previous = &corners[(i + count - 1) % count];
        corners[i].next = &corners[(i + 1) % count];
    }
    clip_ears(corners, count, fan);
    wdi_release(allocator, corners);
    return WD_OK;
}
