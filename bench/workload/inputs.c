#include "workload/inputs.h"

#include <math.h>
#include <stdlib.h>

// A level where this many floor points in a row are cramped is at the wrong scale.
#define MAX_ATTEMPTS 20000

// The first state of each stream of random numbers. Each character steers by a stream of its own.
#define RAY_STREAM 1
#define CAST_STREAM 2
#define SPAWN_STREAM 3
#define FIRST_STEERING_STREAM 1000

typedef struct sampler {
    const bench_inputs *inputs;
    const double *sums; ///< The running sum of floor area, by triangle.
    wd_random stream;
} sampler;

static double *sum_floor_areas(const bench_mesh *mesh)
{
    double *sums = bench_allocate(mesh->triangle_count, sizeof *sums);
    double sum = 0;
    for (size_t i = 0; i < mesh->triangle_count; i++) {
        const bench_triangle t = bench_mesh_triangle(mesh, i);
        const dvec normal = dvec_cross(dvec_sub(t.b, t.a), dvec_sub(t.c, t.a));
        const double area = dvec_length(normal);
        sum += normal.y > 0.65 * area ? area : 0;
        sums[i] = sum;
    }
    return sums;
}

static bench_triangle draw_triangle(sampler *from)
{
    size_t low = 0;
    size_t high = from->inputs->mesh.triangle_count - 1;
    const double target = wd_random_unit(&from->stream) * from->sums[high];
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (from->sums[middle] > target) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return bench_mesh_triangle(&from->inputs->mesh, low);
}

static wd_vec3 floor_point(sampler *from, double lift)
{
    const bench_triangle t = draw_triangle(from);
    double a = wd_random_unit(&from->stream);
    double b = wd_random_unit(&from->stream);
    if (a + b > 1) {
        a = 1 - a;
        b = 1 - b;
    }
    dvec point = dvec_advance(dvec_advance(t.a, dvec_sub(t.b, t.a), a), dvec_sub(t.c, t.a), b);
    point.y += lift;
    return dvec_round(point);
}

static bool clear_point(sampler *from, double lift, double half, double radius, wd_vec3 *point)
{
    for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        *point = floor_point(from, lift);
        if (bench_axis_distance(&from->inputs->ruler, dvec_widen(*point), half, radius) >= radius) {
            return true;
        }
    }
    return false;
}

static bench_query aim(sampler *from, wd_vec3 origin, double length)
{
    const dvec direction = bench_direction(&from->stream);
    return (bench_query){origin, dvec_round(direction), dvec_round(dvec_scale(direction, length))};
}

static void draw_rays(bench_inputs *inputs, const double *sums)
{
    sampler from = {inputs, sums, {RAY_STREAM}};
    for (size_t i = 0; i < BENCH_RAYS; i++) {
        // A round lift would put origins on the ceilings of levels built on a grid, where correct
        // libraries disagree.
        const wd_vec3 origin = floor_point(&from, 1.517);
        inputs->rays[i] = aim(&from, origin, BENCH_RAY_LENGTH);
    }
}

static bool draw_casts(bench_inputs *inputs, const double *sums)
{
    sampler from = {inputs, sums, {CAST_STREAM}};
    for (size_t i = 0; i < BENCH_CASTS; i++) {
        wd_vec3 origin;
        // The clearance holds the corners of the box, so no shape starts in overlap.
        if (!clear_point(&from, 1.75, BENCH_HALF_HEIGHT, 0.51, &origin)) {
            return false;
        }
        inputs->casts[i] = aim(&from, origin, BENCH_CAST_LENGTH);
    }
    return true;
}

static bool draw_spawns(bench_inputs *inputs, const double *sums)
{
    sampler from = {inputs, sums, {SPAWN_STREAM}};
    for (size_t i = 0; i < BENCH_CHARACTERS; i++) {
        if (!clear_point(&from, 1.2, BENCH_HALF_AXIS, 0.41, &inputs->spawns[i])) {
            return false;
        }
    }
    return true;
}

static void draw_steering(bench_inputs *inputs, size_t character)
{
    wd_random stream = {FIRST_STEERING_STREAM + character};
    for (int tick = 0; tick < BENCH_TICKS;) {
        const dvec heading = bench_heading(&stream);
        const int end = tick + 30 + (int)(90 * wd_random_unit(&stream));
        bool jump = wd_random_unit(&stream) < 0.125;
        for (; tick < end && tick < BENCH_TICKS; tick++) {
            inputs->wishes[tick][character] = bench_wish_along(heading, BENCH_WALKING_SPEED, jump);
            jump = false;
        }
    }
}

static double lowest_vertex(const bench_mesh *mesh)
{
    double lowest = HUGE_VAL;
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        lowest = fmin(lowest, (double)mesh->vertices[i].y);
    }
    return lowest;
}

bench_inputs *bench_inputs_create(const bench_mesh *mesh)
{
    if (mesh->triangle_count == 0) {
        return NULL;
    }
    bench_inputs *inputs = bench_allocate(1, sizeof *inputs);
    inputs->mesh = *mesh;
    inputs->ruler = bench_ruler_create(mesh);
    inputs->respawn_height = lowest_vertex(mesh) - 2;
    for (size_t i = 0; i < BENCH_CHARACTERS; i++) {
        draw_steering(inputs, i);
    }

    double *sums = sum_floor_areas(mesh);
    const bool has_floor = sums[mesh->triangle_count - 1] > 0;
    if (has_floor && draw_spawns(inputs, sums) && draw_casts(inputs, sums)) {
        draw_rays(inputs, sums);
    } else {
        bench_inputs_free(inputs);
        inputs = NULL;
    }
    free(sums);
    return inputs;
}

void bench_inputs_free(bench_inputs *inputs)
{
    bench_ruler_free(&inputs->ruler);
    free(inputs);
}
