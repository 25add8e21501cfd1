#include "workload/ruler.h"

#include <math.h>
#include <stdlib.h>

// Unlike fmin and fmax these compile to one instruction, which the stress battery needs.
static double lesser(double a, double b)
{
    return a < b ? a : b;
}

static double greater(double a, double b)
{
    return a > b ? a : b;
}

// ---- One triangle, with the axis centred on the origin -----------------------------------------

static double point_distance(dvec point, double half)
{
    return dvec_length(dvec_of(point.x, greater(fabs(point.y) - half, 0), point.z));
}

// The t in 0..1 that brings `from` + t `along` nearest to the origin.
static double nearest_fraction(dvec from, dvec along)
{
    const double square = dvec_dot(along, along);
    return square > 0 ? lesser(greater(-dvec_dot(from, along) / square, 0), 1) : 0;
}

// The edge is nearest either to an end of the axis or to the line through it.
static double edge_distance(dvec from, dvec to, double half)
{
    const dvec along = dvec_sub(to, from);
    const double fractions[] = {
        nearest_fraction(dvec_of(from.x, from.y - half, from.z), along),
        nearest_fraction(dvec_of(from.x, from.y + half, from.z), along),
        nearest_fraction(dvec_of(from.x, 0, from.z), dvec_of(along.x, 0, along.z)),
    };
    double distance = HUGE_VAL;
    for (size_t i = 0; i < BENCH_COUNT_OF(fractions); i++) {
        distance = lesser(distance, point_distance(dvec_advance(from, along, fractions[i]), half));
    }
    return distance;
}

static bool is_inside_edge(dvec from, dvec to, dvec normal, dvec point)
{
    return dvec_dot(dvec_cross(dvec_sub(to, from), dvec_sub(point, from)), normal) > 0;
}

// The distance to the inside of the face, or infinity where an edge is at least as near.
static double face_distance(dvec a, dvec b, dvec c, double half)
{
    const dvec normal = dvec_cross(dvec_sub(b, a), dvec_sub(c, a));
    const double crossing = normal.y != 0 ? dvec_dot(a, normal) / normal.y : 0;
    const dvec nearest = {0, lesser(greater(crossing, -half), half), 0};
    if (is_inside_edge(a, b, normal, nearest) && is_inside_edge(b, c, normal, nearest) &&
        is_inside_edge(c, a, normal, nearest)) {
        return fabs(dvec_dot(dvec_sub(nearest, a), normal)) / dvec_length(normal);
    }
    return HUGE_VAL;
}

double bench_axis_triangle_distance(bench_triangle triangle, dvec centre, double half)
{
    const dvec a = dvec_sub(triangle.a, centre);
    const dvec b = dvec_sub(triangle.b, centre);
    const dvec c = dvec_sub(triangle.c, centre);
    return lesser(lesser(face_distance(a, b, c, half), edge_distance(a, b, half)),
                  lesser(edge_distance(b, c, half), edge_distance(c, a, half)));
}

// ---- The tree ----------------------------------------------------------------------------------

static wd_bounds merge(wd_bounds a, wd_bounds b)
{
    return (wd_bounds){{fminf(a.min.x, b.min.x), fminf(a.min.y, b.min.y), fminf(a.min.z, b.min.z)},
                       {fmaxf(a.max.x, b.max.x), fmaxf(a.max.y, b.max.y), fmaxf(a.max.z, b.max.z)}};
}

static wd_bounds corner_box(const bench_mesh *mesh, size_t corner)
{
    const wd_vec3 vertex = mesh->vertices[mesh->indices[corner]];
    return (wd_bounds){vertex, vertex};
}

static wd_bounds span_box(const bench_mesh *mesh, size_t first_triangle, size_t count)
{
    wd_bounds box = corner_box(mesh, 3 * first_triangle);
    for (size_t i = 1; i < 3 * count; i++) {
        box = merge(box, corner_box(mesh, 3 * first_triangle + i));
    }
    return box;
}

// Interleaves ten bits of each coordinate, which is in 0..1.
static uint64_t morton_code(dvec unit)
{
    const dvec cell = dvec_scale(unit, 1023);
    const uint32_t x = (uint32_t)cell.x;
    const uint32_t y = (uint32_t)cell.y;
    const uint32_t z = (uint32_t)cell.z;
    uint64_t code = 0;
    for (int bit = 9; bit >= 0; bit--) {
        code = code << 3 | (x >> bit & 1) << 2 | (y >> bit & 1) << 1 | (z >> bit & 1);
    }
    return code;
}

static int compare_leaves(const void *left, const void *right)
{
    const uint64_t a = *(const uint64_t *)left;
    const uint64_t b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

static uint64_t *sorted_leaves(const bench_mesh *mesh)
{
    const size_t count = mesh->triangle_count;
    const wd_bounds whole = span_box(mesh, 0, count);
    const dvec low = dvec_widen(whole.min);
    const double size = greater(dvec_length(dvec_sub(dvec_widen(whole.max), low)), 1);
    uint64_t *leaves = bench_allocate(count, sizeof *leaves);
    for (size_t i = 0; i < count; i++) {
        const dvec offset = dvec_sub(bench_mesh_triangle(mesh, i).a, low);
        leaves[i] = morton_code(dvec_scale(offset, 1 / size)) << 32 | i;
    }
    qsort(leaves, count, sizeof *leaves, compare_leaves);
    return leaves;
}

bench_ruler bench_ruler_create(const bench_mesh *mesh)
{
    const size_t count = mesh->triangle_count;
    uint64_t *leaves = sorted_leaves(mesh);
    wd_bounds *boxes = bench_allocate(2 * count, sizeof *boxes);
    for (size_t i = 0; i < count; i++) {
        boxes[count + i] = span_box(mesh, (uint32_t)leaves[i], 1);
    }
    for (size_t node = count; node-- > 1;) {
        boxes[node] = merge(boxes[2 * node], boxes[2 * node + 1]);
    }
    return (bench_ruler){*mesh, boxes, leaves};
}

void bench_ruler_free(bench_ruler *ruler)
{
    free(ruler->boxes);
    free(ruler->leaves);
    *ruler = (bench_ruler){0};
}

static double box_distance_squared(wd_bounds box, dvec centre, double half)
{
    const dvec below = dvec_sub(dvec_widen(box.min), centre);
    const dvec above = dvec_sub(centre, dvec_widen(box.max));
    const dvec gap = {greater(greater(below.x, above.x), 0),
                      greater(greater(below.y, above.y) - half, 0),
                      greater(greater(below.z, above.z), 0)};
    return dvec_dot(gap, gap);
}

double bench_axis_distance(const bench_ruler *ruler, dvec centre, double half, double reach)
{
    const size_t count = ruler->mesh.triangle_count;
    size_t stack[64] = {1}; // A heap of 2^32 leaves is 33 deep.
    size_t pending = 1;
    while (pending > 0) {
        const size_t node = stack[--pending];
        if (box_distance_squared(ruler->boxes[node], centre, half) >= reach * reach) {
            continue;
        }
        if (node < count) {
            stack[pending++] = 2 * node;
            stack[pending++] = 2 * node + 1;
        } else {
            const bench_triangle triangle =
                bench_mesh_triangle(&ruler->mesh, (uint32_t)ruler->leaves[node - count]);
            reach = lesser(reach, bench_axis_triangle_distance(triangle, centre, half));
        }
    }
    return reach;
}
