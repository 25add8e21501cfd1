#include "workload/roam.h"

#include "workload/soup.h"

#include <float.h>
#include <math.h>

// The first states of the streams, which an episode's number is added to.
#define SOUP_STREAM 0x100000000U
#define LEVEL_STREAM 0x200000000U

#define SOUP_HALF 6.0 // Metres, for a mover of about a human's size.

// ---- One leg -----------------------------------------------------------------------------------

static dvec centre_of(const bench_roamer *roamer)
{
    const double half = (double)roamer->def.height / 2;
    return dvec_add(dvec_widen(roamer->state.position), dvec_of(0, half, 0));
}

static double depth_of(const bench_roamer *roamer)
{
    const double radius = (double)roamer->def.radius;
    const double half_axis = (double)roamer->def.height / 2 - radius;
    return radius - bench_axis_distance(roamer->ruler, centre_of(roamer), half_axis, radius);
}

static bool is_inside(wd_bounds bounds, dvec point)
{
    const dvec below = dvec_sub(point, dvec_widen(bounds.min));
    const dvec above = dvec_sub(dvec_widen(bounds.max), point);
    return below.x > 0 && below.y > 0 && below.z > 0 && above.x > 0 && above.y > 0 && above.z > 0;
}

static bool is_finite(const wd_mover_state *state)
{
    return isfinite(dvec_length(dvec_widen(state->velocity)) +
                    dvec_length(dvec_widen(state->ground_normal)) +
                    dvec_length(dvec_widen(state->ground_point)));
}

static void judge_tick(bench_roamer *roamer, const wd_mover_events *events, bool has_moved)
{
    bench_outcome *outcome = &roamer->outcome;
    if (!is_inside(roamer->pen, centre_of(roamer)) || !is_finite(&roamer->state)) {
        bench_convict(outcome, BENCH_ESCAPE, roamer->tick);
    } else if (has_moved) {
        outcome->depth = fmax(outcome->depth, depth_of(roamer));
    }
    if (outcome->depth > BENCH_ALLOWED_DEPTH) {
        bench_convict(outcome, BENCH_PENETRATION, roamer->tick);
    }
    // It started clear and nothing else moves, so it can have nothing to get out of.
    if (events->crushed || events->recovered) {
        bench_convict(outcome, BENCH_FALSE_CRUSH, roamer->tick);
    }
}

static void print_vector(FILE *out, const char *before, wd_vec3 v)
{
    bench_print(out, "%s{%.9g, %.9g, %.9g}", before, (double)v.x, (double)v.y, (double)v.z);
}

/// With digits enough to make a test of it.
static void print_tick(const bench_roamer *roamer, wd_vec3 velocity, const wd_mover_events *events)
{
    FILE *out = roamer->trace;
    bench_print(out, "tick %3d", roamer->tick);
    print_vector(out, "  velocity ", velocity);
    print_vector(out, "  feet ", roamer->state.position);
    bench_print(out, "  %s\n", roamer->state.on_ground ? "ground" : "air");
    const bench_mesh *mesh = &roamer->ruler->mesh;
    for (uint32_t i = 0; i < events->contact_count; i++) {
        const wd_contact *contact = &events->contacts[i];
        const dvec normal = dvec_widen(contact->normal);
        bench_print(out, "    gap %8.5f  normal %7.4f %7.4f %7.4f ", (double)contact->gap, normal.x,
                    normal.y, normal.z);
        const uint32_t *corners = &mesh->indices[3 * (size_t)contact->surface.triangle];
        for (size_t k = 0; k < 3; k++) {
            print_vector(out, " ", mesh->vertices[corners[k]]);
        }
        bench_print(out, "\n");
    }
}

static float next_fall(const bench_roamer *roamer, bench_leg leg, float asked)
{
    if (leg.gravity == BENCH_WEIGHTLESS) {
        return asked;
    }
    const float owned = roamer->state.on_ground && asked <= 0 ? 0 : asked;
    const float speed = leg.gravity == BENCH_OWNED ? owned : roamer->state.velocity.y;
    return fmaxf(speed - (float)BENCH_GRAVITY * leg.dt, -BENCH_FALL_LIMIT);
}

void bench_run_leg(bench_roamer *roamer, bench_leg leg)
{
    wd_vec3 velocity = leg.velocity;
    dvec last_move = {0};
    int reversals = 0;
    for (int tick = 0; tick < BENCH_LEG_TICKS && !roamer->outcome.failed[BENCH_ESCAPE]; tick++) {
        const dvec before = centre_of(roamer);
        wd_mover_events events;
        wd_error error;
        bench_require(wd_mover_step(&roamer->def, &roamer->state, velocity, &roamer->collider,
                                    leg.dt, &events, &error),
                      &error);
        const dvec move = dvec_sub(centre_of(roamer), before);
        judge_tick(roamer, &events, dvec_dot(move, move) > 0);
        reversals += tick >= BENCH_LEG_TICKS / 2 && bench_is_reversal(last_move, move);
        if (reversals >= BENCH_JITTER_REVERSALS) {
            bench_convict(&roamer->outcome, BENCH_JITTER, roamer->tick);
        }
        if (roamer->trace != NULL) {
            print_tick(roamer, velocity, &events);
        }
        last_move = move;
        velocity.y = next_fall(roamer, leg, velocity.y);
        roamer->tick++;
    }
}

// ---- Episodes ----------------------------------------------------------------------------------

/// Every other one is the benchmark's character. The others are 0.1 to 0.5 m in radius, times
/// `scale`.
static wd_mover_def draw_mover(wd_random *stream, float scale)
{
    wd_mover_def def = bench_mover();
    if (scale != 1 || wd_random_index(stream, 2) == 0) {
        def.radius = scale * wd_random_range(stream, 0.1f, 0.5f);
        def.height = fminf(2 * def.radius + scale * wd_random_range(stream, 0, 1), 100);
        def.step_height = wd_random_range(stream, 0, def.height / 2);
        def.snap_distance = def.step_height + 2 * WD_MOVER_SKIN;
        def.slope_limit = wd_radians(wd_random_range(stream, 20, 70));
    }
    return def;
}

static bench_leg draw_leg(const bench_roamer *roamer, wd_random *stream)
{
    static const double speeds[] = {0, 0.5, 1, 1, 2.5, 2.5, 5, 5, 5, 5, 5, 10, 10, 50, 50, 500};
    static const float rates[] = {30, 60, 60, 128};
    const double speed = speeds[wd_random_index(stream, BENCH_COUNT_OF(speeds))];
    bench_leg leg = {.dt = 1 / rates[wd_random_index(stream, BENCH_COUNT_OF(rates))]};
    if (wd_random_index(stream, 5) == 0) {
        leg.gravity = BENCH_WEIGHTLESS;
        leg.velocity = dvec_round(dvec_scale(bench_direction(stream), speed));
        return leg;
    }
    leg.gravity = wd_random_index(stream, 2) == 0 ? BENCH_FED_BACK : BENCH_OWNED;
    leg.velocity = dvec_round(dvec_scale(bench_heading(stream), speed));
    const bool jumps = wd_random_index(stream, 3) == 0 && roamer->state.on_ground;
    leg.velocity.y = jumps ? BENCH_JUMP_SPEED : 0;
    return leg;
}

static void run_next_leg(bench_roamer *roamer, wd_random *stream)
{
    const bench_leg leg = draw_leg(roamer, stream);
    if (roamer->trace != NULL) {
        static const char *const gravities[] = {"fed back", "owned", "none"};
        const wd_mover_def *def = &roamer->def;
        bench_print(roamer->trace,
                    "leg at %g Hz, gravity %s: radius %.9g height %.9g step %.9g slope %.9g snap "
                    "%.9g",
                    (double)(1 / leg.dt), gravities[leg.gravity], (double)def->radius,
                    (double)def->height, (double)def->step_height, (double)def->slope_limit,
                    (double)def->snap_distance);
        print_vector(roamer->trace, "  feet ", roamer->state.position);
        bench_print(roamer->trace, "\n");
    }
    bench_run_leg(roamer, leg);
}

static void place(bench_roamer *roamer, dvec centre)
{
    const dvec feet = dvec_sub(centre, dvec_of(0, (double)roamer->def.height / 2, 0));
    roamer->state = (wd_mover_state){.position = dvec_round(feet)};
}

bench_outcome bench_roam_soup(int episode, FILE *trace)
{
    // These take the radius to its limits, 0.05 and 50 m.
    static const float scales[] = {1, 1, 1, 1, 1, 1, 0.5f, 0.5f, 10, 100};
    wd_random stream = {SOUP_STREAM + (uint64_t)episode};
    const float scale = scales[wd_random_index(&stream, BENCH_COUNT_OF(scales))];
    const double half = SOUP_HALF * (double)scale;
    // The triangles reach out of the cube, and must stay within the world's limit.
    const double shift =
        episode % 4 == 3 ? fmin(BENCH_FAR, (double)WD_MAX_COORDINATE - 4 * half) : 0;
    const dvec centre = {shift, shift, shift};
    const dvec corner = {half, half, half};

    bench_mesh mesh = bench_soup_mesh(&stream, centre, half);
    bench_ruler ruler = bench_ruler_create(&mesh);
    wd_world *world = bench_create_world(&mesh, (wd_allocator){0});
    bench_roamer roamer = {
        .def = draw_mover(&stream, scale),
        .collider = wd_world_collider(world),
        .ruler = &ruler,
        .pen = {dvec_round(dvec_sub(centre, corner)), dvec_round(dvec_add(centre, corner))},
        .trace = trace};
    for (int leg = 0; leg < BENCH_ROAM_LEGS; leg++) {
        // Left to itself it would spend most of its time on the cube's floor.
        for (bool is_placed = leg % 2 != 0; !is_placed; is_placed = depth_of(&roamer) <= 0) {
            place(&roamer, bench_point_in_cube(&stream, centre, half));
        }
        run_next_leg(&roamer, &stream);
    }
    wd_world_destroy(world);
    bench_ruler_free(&ruler);
    bench_mesh_free(&mesh);
    return roamer.outcome;
}

bench_outcome bench_roam_level(const bench_inputs *inputs, const wd_world *world, int episode,
                               FILE *trace)
{
    wd_random stream = {LEVEL_STREAM + (uint64_t)episode};
    // A level may be open, so only what is not finite has escaped.
    bench_roamer roamer = {.def = draw_mover(&stream, 1),
                           .collider = wd_world_collider(world),
                           .ruler = &inputs->ruler,
                           .pen = {{-FLT_MAX, -FLT_MAX, -FLT_MAX}, {FLT_MAX, FLT_MAX, FLT_MAX}},
                           .trace = trace};
    for (int leg = 0; leg < BENCH_ROAM_LEGS; leg++) {
        // Where a cast starts there is room for the largest of these movers.
        if (leg == 0 || !roamer.state.on_ground) {
            const uint32_t start = wd_random_index(&stream, BENCH_CASTS);
            place(&roamer, dvec_widen(inputs->casts[start].origin));
        }
        run_next_leg(&roamer, &stream);
    }
    return roamer.outcome;
}
