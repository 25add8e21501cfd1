// A character in a small level of its own, for the tests in this folder. "Tutorial fault" marks a
// test of a row of the table of departures in docs/character.md.
#ifndef TESTS_CHARACTER_RIG_H
#define TESTS_CHARACTER_RIG_H

#include "base/vec.h"
#include "support/testing.h"
#include "support/worlds.h"

typedef struct rig {
    wd_character_def def;
    wd_character_state state;
    wd_character_events events; ///< Of the last tick.
    wd_world *world;
    int rate;  ///< Ticks a second.
    int jumps; ///< So far.
} rig;

static const int tick_rates[] = {30, 50, 60, 120, 144, 240};

static const wd_character_input idle = {0};
static const wd_character_input jump = {.jump = true};
static const wd_character_input east = {.wish = {1, 0, 0}};
static const wd_character_input west = {.wish = {-1, 0, 0}};
static const wd_character_input jump_east = {.wish = {1, 0, 0}, .jump = true};

/// The default character at 60 ticks a second, among `solids`. End with close_rig().
static inline rig rig_in(const wd_solid *solids, size_t count)
{
    return (rig){.def = wd_character_default(), .world = world_of(solids, count), .rate = 60};
}

static inline rig rig_on_floor(void)
{
    const wd_solid floor = floor_solid();
    return rig_in(&floor, 1);
}

static inline rig rig_with(wd_solid obstacle)
{
    const wd_solid solids[] = {floor_solid(), obstacle};
    return rig_in(solids, COUNT_OF(solids));
}

/// As rig_in(), where material 1 is `material` and material 0 the default.
static inline rig rig_made_of(const wd_solid *solids, size_t count, wd_material material)
{
    const wd_material materials[] = {wd_material_default(), material};
    wd_world_def def = wd_world_default();
    def.solids = solids;
    def.solid_count = (uint32_t)count;
    def.materials = materials;
    def.material_count = COUNT_OF(materials);
    rig r = {.def = wd_character_default(), .rate = 60};
    assert_ok(wd_world_create(&def, &r.world, &error));
    return r;
}

static inline wd_solid of_material(wd_solid solid, uint32_t material)
{
    solid.material = material;
    return solid;
}

static inline wd_solid box_of(wd_contents contents, wd_vec3 min, wd_vec3 max)
{
    wd_solid solid = wd_solid_box(min, max);
    solid.contents = contents;
    return solid;
}

static inline void close_rig(rig *r)
{
    wd_world_destroy(r->world);
}

/// A block that begins at x = 1 and goes on east.
static inline wd_solid block_of_height(float height)
{
    return wd_solid_box(vec3(1, 0, -100), vec3(100, height, 100));
}

/// A slope that rises eastward from the line x = 0, y = 0 for 40 m.
static inline wd_solid ramp(wd_vec3 corners[6], float degrees)
{
    const float angle = wd_radians(degrees);
    quad_corners(corners, vec3(0, 0, -50), vec3(0, 0, 100),
                 vec3(40 * cosf(angle), 40 * sinf(angle), 0));
    return triangles_solid(corners, 6);
}

static inline void tick(rig *r, wd_character_input input)
{
    const wd_collider collider = wd_world_collider(r->world);
    assert_ok(wd_character_step(&r->def, &r->state, &input, &collider, 1.0f / (float)r->rate,
                                &r->events, &error));
    r->jumps += r->events.jumped;
}

static inline int ticks_in(const rig *r, double seconds)
{
    return (int)lround(seconds * r->rate);
}

/// Returns the greatest height of the feet.
static inline float hold(rig *r, wd_character_input input, double seconds)
{
    float highest = r->state.mover.position.y;
    for (int i = ticks_in(r, seconds); i > 0; i--) {
        tick(r, input);
        highest = wdi_max(highest, r->state.mover.position.y);
    }
    return highest;
}

/// Holds `input` until it is on the ground, or off it, and returns the number of ticks.
static inline int hold_until(rig *r, wd_character_input input, bool on_ground)
{
    int count = 0;
    while (r->state.mover.on_ground != on_ground) {
        tick(r, input);
        assert_true(++count < ticks_in(r, 10));
    }
    return count;
}

static inline void drop_from(rig *r, wd_vec3 position)
{
    r->state = (wd_character_state){.mover.position = position};
    r->jumps = 0;
}

static inline void stand_at(rig *r, wd_vec3 position)
{
    drop_from(r, position);
    hold_until(r, idle, true);
}

static inline float ground_speed(const rig *r)
{
    return wdi_length(wdi_horizontal(r->state.mover.velocity));
}

static inline wd_vec3 feet(const rig *r)
{
    return r->state.mover.position;
}

/// The share of a change that an ideal spring has made, from rest.
static inline double spring_share(double seconds, double smooth_time)
{
    const double x = 2 * seconds / smooth_time;
    return 1 - (1 + x) * exp(-x);
}

/// A closed room, 16 m square and 5 m high, with boxes and triangles thrown into all but its
/// middle.
static inline rig rig_in_clutter(wd_random *random)
{
    enum {
        BOXES = 24,
        CORNERS = 3 * BOXES
    };
    wd_solid solids[7 + BOXES] = {
        floor_solid(),
        wd_solid_box(vec3(-9, 5, -9), vec3(9, 6, 9)),
        wd_solid_box(vec3(-9, 0, -9), vec3(-8, 5, 9)),
        wd_solid_box(vec3(8, 0, -9), vec3(9, 5, 9)),
        wd_solid_box(vec3(-9, 0, -9), vec3(9, 5, -8)),
        wd_solid_box(vec3(-9, 0, 8), vec3(9, 5, 9)),
    };
    wd_vec3 corners[CORNERS];
    for (int i = 0; i < 2 * BOXES; i++) {
        const float angle = wd_random_range(random, -WD_PI, WD_PI);
        const float distance = wd_random_range(random, 3, 8);
        const wd_vec3 centre = {distance * wd_sin(angle), wd_random_range(random, -0.5f, 2),
                                distance * wd_cos(angle)};
        wd_vec3 offsets[3];
        for (int j = 0; j < 3; j++) {
            offsets[j].x = wd_random_range(random, -1.5f, 1.5f);
            offsets[j].y = wd_random_range(random, -1.5f, 1.5f);
            offsets[j].z = wd_random_range(random, -1.5f, 1.5f);
            corners[i / 2 * 3 + j] = wdi_add(centre, offsets[j]);
        }
        if (i % 2 == 0) {
            const wd_vec3 half = wdi_add_scaled(wdi_splat3(0.02f), wdi_abs3(offsets[0]), 0.6f);
            solids[7 + i / 2] = wd_solid_box(wdi_sub(centre, half), wdi_add(centre, half));
        }
    }
    solids[6] = triangles_solid(corners, CORNERS);
    return rig_in(solids, COUNT_OF(solids));
}

/// Changes `input` now and then, as a restless player does.
static inline void fidget(wd_character_input *input, wd_random *random)
{
    if (wd_random_index(random, 30) == 0) {
        input->stick_x = wd_random_range(random, -1, 1);
        input->stick_y = wd_random_range(random, -1, 1);
        input->camera_yaw = wd_random_range(random, -10, 10);
    }
    if (wd_random_index(random, 12) == 0) {
        input->jump = !input->jump;
    }
}

#endif
