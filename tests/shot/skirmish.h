// Seeded random battlefields, with cover of every kind crowded round the line of fire.
#ifndef TESTS_SHOT_SKIRMISH_H
#define TESTS_SHOT_SKIRMISH_H

#include "shot/rig.h"
#include "support/soup.h"

/// A point near the line of fire, from a little way out to past the target.
static inline wd_vec3 near_the_line(const rig *r, wd_random *random, float aside)
{
    const wd_vec3 line = wdi_sub(r->shot.aim, r->shot.muzzle);
    const float along = wd_random_range(random, 0.3f, 1.25f);
    return wdi_add(wdi_add_scaled(r->shot.muzzle, line, along), random_point(random, aside));
}

static inline wd_vec3 random_size(wd_random *random, float least, float most)
{
    return wdi_add(wdi_abs3(random_point(random, most - least)), wdi_splat3(least));
}

static inline void add_random_level(rig *r, wd_random *random)
{
    wd_vec3 corners[3 * 12];
    random_soup(random, corners, 12, near_the_line(r, random, 1.0f), 3.0f);
    const wd_vec3 feet = r->combatants[TARGET].position;
    const float floor = wdi_min(feet.y, r->shot.muzzle.y - 0.5f);
    wd_solid solids[6] = {triangles_solid(corners, COUNT_OF(corners)),
                          wd_solid_box(vec3(-90, floor - 1, -90), vec3(90, floor, 90))};
    for (size_t i = 2; i < COUNT_OF(solids); i++) {
        const wd_vec3 centre = near_the_line(r, random, 1.3f);
        const wd_bounds box = wdi_bounds_around(centre, random_size(random, 0.03f, 0.5f));
        solids[i] = wd_solid_box(box.min, box.max);
    }
    solids[5].layers = r->field.penetrable_layers = 2;
    r->field.world = world_of(solids, COUNT_OF(solids));

    const wd_solid plank = wd_solid_box(vec3(-0.7f, -0.1f, -0.05f), vec3(0.7f, 0.1f, 0.05f));
    wd_model_id model;
    assert_ok(wd_world_add_model(r->field.world, &plank, 1, &model, &error));
    for (; r->field.obstacle_count < 3; r->field.obstacle_count++) {
        wd_obstacle *obstacle = &r->obstacles[r->field.obstacle_count];
        *obstacle = wd_obstacle_default();
        obstacle->model = model;
        obstacle->pose = random_pose(random, 1.0f);
        obstacle->pose.position = near_the_line(r, random, 0.8f);
    }
    assert_ok(wd_battlefield_update(&r->field, &error));
}

/// One in ten has a shotgun, and one in ten a burst.
static inline void rig_start_skirmish(rig *r, uint32_t seed)
{
    wd_random random = {seed};
    const wd_vec3 muzzle = random_point(&random, 30.0f);
    wd_vec3 direction = random_direction(&random);
    direction.y *= seed % 4 == 0 ? 1.0f : 0.15f;
    const float distance = wd_random_range(&random, 3.0f, 22.0f);
    const float tilt = wd_random_range(&random, 1.5f, seed % 7 == 0 ? 60.0f : 12.0f);
    rig_start(r, muzzle, wdi_add_scaled(muzzle, wdi_normalize(direction), distance), tilt);
    r->weapon.scatter = seed % 3 == 0 ? WD_SCATTER_CONE : WD_SCATTER_TILT;
    r->weapon.pellets = seed % 10 == 5 ? 8 : 1;
    r->weapon.rounds = seed % 10 == 6 ? 3 : 1;

    for (uint32_t i = 1 + wd_random_index(&random, 5); i > 0; i--) {
        wd_combatant *bystander =
            add_human(r, wdi_sub(near_the_line(r, &random, 1.2f), vec3(0, 0.9f, 0)));
        if (i % 2 == 0) {
            bystander->size = random_size(&random, 0.3f, 1.5f);
            bystander->inner_scale = wd_random_range(&random, 0.3f, 1.0f);
        }
    }
    for (int i = 0; i < 3; i++) {
        const wd_vec3 centre = near_the_line(r, &random, 1.3f);
        const wd_bounds box = wdi_bounds_around(centre, random_size(&random, 0.05f, 0.5f));
        add_volume(r, box.min, box.max, i > 0);
    }
    add_random_level(r, &random);
}

#endif
