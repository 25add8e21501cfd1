#include "support/gym.h"

#include "support/testing.h"
#include "support/worlds.h"

enum {
    PLAIN,
    ICE,
    MUD,
    BELT,
    PAD,
    MATERIALS
};

enum {
    ONE_WAY = 2
};

typedef struct box {
    wd_vec3 min, max;
    uint32_t material;
    wd_contents contents;
    uint32_t layers;
} box;

static const box BOXES[] = {
    // The room.
    {{-9, -1, -9}, {9, 0, 9}, PLAIN, WD_CONTENTS_SOLID, 1},
    {{-9, 9, -9}, {9, 10, 9}, PLAIN, WD_CONTENTS_SOLID, 1},
    {{-9, 0, -9}, {-8, 9, 9}, PLAIN, WD_CONTENTS_SOLID, 1},
    {{8, 0, -9}, {9, 9, 9}, PLAIN, WD_CONTENTS_SOLID, 1},
    {{-9, 0, -9}, {9, 9, -8}, PLAIN, WD_CONTENTS_SOLID, 1},
    {{-9, 0, 8}, {9, 9, 9}, PLAIN, WD_CONTENTS_SOLID, 1},
    // A pool in one corner, with a ladder up each rim.
    {{-8, 0, -8}, {-3, 2.5f, -3}, PLAIN, WD_CONTENTS_WATER, 1},
    {{-3, 0, -8}, {-2, 3, -2}, PLAIN, WD_CONTENTS_SOLID, 1},
    {{-8, 0, -3}, {-3, 3, -2}, ICE, WD_CONTENTS_SOLID, 1},
    {{-2, 0, -6}, {-1.9f, 3, -3}, PLAIN, WD_CONTENTS_LADDER, 1},
    {{-6, 0, -3.1f}, {-5, 3.5f, -3}, PLAIN, WD_CONTENTS_LADDER, 1},
    // A low roof, and shelves.
    {{4, 1.3f, -8}, {8, 1.6f, -3}, PLAIN, WD_CONTENTS_SOLID, 1},
    {{0, 0.9f, -7}, {3, 1, -3}, PLAIN, WD_CONTENTS_SOLID, ONE_WAY},
    {{0, 2.2f, -7}, {5, 2.3f, -4}, PLAIN, WD_CONTENTS_SOLID, ONE_WAY},
    // Steps of each material, and a pad on a wall.
    {{-8, 0, 0}, {-3, 0.1f, 3}, ICE, WD_CONTENTS_SOLID, 1},
    {{-8, 0, 3}, {-3, 0.3f, 5}, MUD, WD_CONTENTS_SOLID, 1},
    {{-8, 0, 5}, {-3, 0.55f, 8}, BELT, WD_CONTENTS_SOLID, 1},
    {{-1, 0, 6}, {1, 0.1f, 8}, PAD, WD_CONTENTS_SOLID, 1},
    {{7.9f, 0, -2}, {8, 4, 0}, PAD, WD_CONTENTS_SOLID, 1},
};

static const wd_vec3 STARTS[] = {{-5, 5, -5}, {-1, 0, -4}, {6, 7, 5}, {0, 1, 0}, {2, 3, -5}};

static wd_pose turntable_at(const gym *g)
{
    const float time = (float)g->ticks * g->dt;
    return (wd_pose){{1, 0.2f + 0.1f * wd_sin(time), 1},
                     wd_quat_from_axis_angle(vec3(0, 1, 0), time)};
}

static void build(gym *g)
{
    wd_solid solids[COUNT_OF(BOXES) + 1];
    for (size_t i = 0; i < COUNT_OF(BOXES); i++) {
        solids[i] = wd_solid_box(BOXES[i].min, BOXES[i].max);
        solids[i].material = BOXES[i].material;
        solids[i].contents = BOXES[i].contents;
        solids[i].layers = BOXES[i].layers;
    }
    wd_vec3 steep[6];
    quad_corners(steep, vec3(5, 0, 2), vec3(0, 0, 6), vec3(3, 5, 0));
    solids[COUNT_OF(BOXES)] = triangles_solid(steep, 6);

    wd_material materials[MATERIALS];
    for (size_t i = 0; i < MATERIALS; i++) {
        materials[i] = wd_material_default();
    }
    materials[ICE].static_friction = 0.1f;
    materials[ICE].kinetic_friction = 0.03f;
    materials[MUD].speed_factor = 0.4f;
    materials[BELT].velocity = vec3(3, 0, 0);
    materials[PAD].bounce_speed = 14;

    wd_world_def def = wd_world_default();
    def.solids = solids;
    def.solid_count = COUNT_OF(solids);
    def.materials = materials;
    def.material_count = MATERIALS;
    assert_ok(wd_world_create(&def, &g->world, &error));

    const wd_solid disc = wd_solid_box(vec3(-1.5f, -1, -1.5f), vec3(1.5f, 0, 1.5f));
    wd_instance_def instance = wd_instance_default();
    instance.pose = turntable_at(g);
    assert_ok(wd_world_add_model(g->world, &disc, 1, &instance.model, &error));
    assert_ok(wd_world_add_instance(g->world, &instance, &g->turntable, &error));
}

gym open_gym(uint64_t seed)
{
    const wd_character_def presets[] = {wd_character_platformer(), wd_character_shooter(),
                                        wd_character_adventure()};
    const float rates[] = {60, 30, 144, 60};
    gym g = {.random = {seed},
             .dt = 1 / rates[seed % COUNT_OF(rates)],
             .def = presets[seed % COUNT_OF(presets)],
             .state.mover.position = STARTS[seed % COUNT_OF(STARTS)]};
    g.def.mover.one_way_layers = ONE_WAY;
    g.def.tank = seed % 7 == 6;
    g.def.jump_cut = 0.5f;
    g.def.air_jumps = 1;
    g.def.wall_slide_speed = 2;
    g.def.wall_jump_speed = 7;
    g.def.slide_speed = 5;
    build(&g);
    return g;
}

void close_gym(gym *g)
{
    wd_world_destroy(g->world);
}

static bool once_in(gym *g, uint32_t ticks)
{
    return wd_random_index(&g->random, ticks) == 0;
}

static wd_vec3 any_vector(gym *g, float size)
{
    const float x = wd_random_range(&g->random, -size, size);
    const float y = wd_random_range(&g->random, -size, size);
    const float z = wd_random_range(&g->random, -size, size);
    return vec3(x, y, z);
}

wd_character_input next_gym_input(gym *g)
{
    wd_character_input *input = &g->input;
    if (once_in(g, 40)) {
        const wd_vec3 stick = any_vector(g, 1.5f);
        input->stick_x = stick.x;
        input->stick_y = stick.y;
        input->camera_yaw = 3 * stick.z;
        input->wish.y = once_in(g, 5) ? stick.z : 0;
    }
    input->jump = input->jump != once_in(g, 25);
    input->crouch = input->crouch != once_in(g, input->crouch ? 40 : 100);
    input->drop = input->drop != once_in(g, input->drop ? 5 : 100);
    input->knockback = once_in(g, 200) ? any_vector(g, 20) : vec3(0, 0, 0);
    if (once_in(g, input->root_turn != 0 ? 10 : 300)) {
        input->root_motion = input->root_turn != 0 ? vec3(0, 0, 0) : any_vector(g, 0.2f);
        input->root_turn = input->root_motion.x;
    }
    return *input;
}

void run_gym_tick(gym *g)
{
    g->ticks++;
    assert_ok(wd_world_drive_instance(g->world, g->turntable, turntable_at(g), g->dt, &error));
    const wd_character_input input = next_gym_input(g);
    const wd_collider collider = wd_world_collider(g->world);
    assert_ok(wd_character_step(&g->def, &g->state, &input, &collider, g->dt, &g->events, &error));
}

uint64_t hash_gym_run(gym *g, uint32_t ticks)
{
    uint64_t hash = WD_HASH_START;
    for (uint32_t i = 0; i < ticks; i++) {
        run_gym_tick(g);
        hash = wd_character_hash(hash, &g->state);
    }
    return hash;
}

void rewind_gym(const gym *g)
{
    assert_ok(wd_world_move_instance(g->world, g->turntable, turntable_at(g), &error));
}
