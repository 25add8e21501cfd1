// A closed hall of sheets, with boxes that sweep and tumble through it and through its walls.
#ifndef TESTS_MOVER_MACHINERY_H
#define TESTS_MOVER_MACHINERY_H

#include "mover/platforms.h"
#include "support/soup.h"

#define HALL 4.0f // Half of its width.

enum {
    MACHINES = 6
};

typedef struct machine {
    wd_instance_id id;
    bool is_one_way;
    wd_vec3 half;
    wd_vec3 middle, stroke; ///< It swings by `stroke` either side of `middle`.
    wd_vec3 axis;
    float rate, spin; ///< Radians a second, of the swing and about `axis`.
    wd_pose pose;
} machine;

typedef struct machinery {
    rig rig;
    wd_random random;
    wd_vec3 centre;
    wd_vec3 heading;
    machine machines[MACHINES];
} machinery;

static inline void add_machine(machinery *m, machine *box, bool is_one_way, float fastest)
{
    wd_random *random = &m->random;
    box->is_one_way = is_one_way;
    box->half = wdi_add(wdi_abs3(random_point(random, 2.5f)), wdi_splat3(0.005f));
    box->half.y *= wd_random_index(random, 2) == 0 ? 0.01f : 1.0f;
    box->middle = wdi_add(m->centre, wdi_add(random_point(random, 3), vec3(0, -2, 0)));
    box->stroke = wdi_scale(random_direction(random), 3);
    box->axis = wd_random_index(random, 2) == 0 ? vec3(0, 1, 0) : random_direction(random);
    box->rate = wd_random_range(random, 0, fastest / 3);
    box->spin = wd_random_range(random, 0, fastest / 5);
    wd_solid solid = wd_solid_box(wdi_negate(box->half), box->half);
    solid.layers = is_one_way ? 2 : 1;
    box->id = add_solids(&m->rig, &solid, 1, pose_at(box->middle));
}

static inline machinery machinery_of(uint32_t seed)
{
    machinery m = {.random = {seed}, .centre = wdi_splat3(seed % 4 == 3 ? 7500.0f : 0.0f)};
    const wd_vec3 edges[] = {{2 * HALL, 0, 0}, {0, 2 * HALL, 0}, {0, 0, 2 * HALL}};
    wd_vec3 corners[36];
    for (size_t i = 0; i < 6; i++) {
        const wd_vec3 least = wdi_sub(m.centre, wdi_splat3(HALL));
        quad_corners(corners + 6 * i, wdi_add_scaled(least, edges[i % 3], i < 3 ? 0 : 1),
                     edges[(i + 1) % 3], edges[(i + 2) % 3]);
    }
    const wd_solid hall = triangles_solid(corners, COUNT_OF(corners));
    m.rig = rig_in(&hall, 1, wdi_add(m.centre, vec3(0, 1.5f, 0)));
    m.rig.def.radius = wd_random_range(&m.random, 0.1f, 0.5f);
    m.rig.def.height = 2 * m.rig.def.radius + wd_random_range(&m.random, 0.1f, 1);
    m.rig.def.one_way_layers = seed % 2 == 0 ? 2 : 0;
    const float speeds[] = {0.3f, 5, 30};
    for (size_t i = 0; i < MACHINES; i++) {
        add_machine(&m, &m.machines[i], seed % 2 == 0 && i < 2, speeds[seed % 3]);
    }
    return m;
}

/// Drives the boxes, and returns the mover's wish for this tick.
static inline wd_vec3 run_machines(machinery *m, int tick)
{
    rig *r = &m->rig;
    const float time = (float)(tick + 1) * r->dt;
    for (size_t i = 0; i < MACHINES; i++) {
        machine *box = &m->machines[i];
        const wd_vec3 at = wdi_add_scaled(box->middle, box->stroke, wd_sin(box->rate * time));
        box->pose = pose_turned(at, box->axis, box->spin * time);
        drive(r, box->id, box->pose);
    }
    if (tick % 30 == 0) {
        m->heading = random_direction(&m->random);
        m->heading = wdi_scale(m->heading, 4 * (float)wd_random_index(&m->random, 3));
    }
    const bool jumps = r->state.on_ground && tick % 45 == 0;
    r->state.drop_through = tick % 100 == 99;
    return vec3(m->heading.x, jumps ? 6 : r->state.velocity.y - 9.8f * r->dt, m->heading.z);
}

#endif
