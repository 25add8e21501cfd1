// Pinned hashes of sliding bodies and of the closed forms.
#include "support/host_modes.h"
#include "support/soup.h"
#include "support/testing.h"
#include "support/worlds.h"

#include <string.h>

enum {
    TRIANGLES = 200,
    BODIES = 24,
    TICKS = 200
};

typedef struct stage {
    wd_world *world;
    wd_instance_id deck;
    wd_pose poses[TICKS];
    wd_body_def defs[BODIES];
    wd_body_state starts[BODIES];
    wd_vec3 pushes[BODIES];
} stage;

static uint64_t hash_bodies(const void *context)
{
    const stage *s = context;
    const wd_collider collider = wd_world_collider(s->world);
    wd_body_state states[BODIES];
    memcpy(states, s->starts, sizeof states);
    assert_ok(wd_world_move_instance(s->world, s->deck, s->poses[0], &error));
    uint64_t hash = WD_HASH_START;
    for (size_t tick = 0; tick < TICKS; tick++) {
        assert_ok(wd_world_drive_instance(s->world, s->deck, s->poses[tick], 0.03f, &error));
        for (size_t i = 0; i < BODIES; i++) {
            assert_ok(wd_body_step(&s->defs[i], &states[i], s->pushes[i], &collider, 0.03f, NULL,
                                   &error));
            hash = wd_body_hash(hash, &states[i]);
        }
    }
    return hash;
}

TEST(bodies_give_the_pinned_hash)
{
    static wd_vec3 corners[3 * TRIANGLES];
    static stage s;
    wd_random random = {5};
    random_soup(&random, corners, TRIANGLES, vec3(0, 12, 0), 6);
    const wd_solid solids[] = {floor_solid(), triangles_solid(corners, COUNT_OF(corners))};
    s.world = world_of(solids, COUNT_OF(solids));
    const wd_solid deck = wd_solid_box(vec3(-4, 0, -4), vec3(4, 1, 4));
    wd_instance_def instance = wd_instance_default();
    assert_ok(wd_world_add_model(s.world, &deck, 1, &instance.model, &error));
    assert_ok(wd_world_add_instance(s.world, &instance, &s.deck, &error));
    for (size_t tick = 0; tick < TICKS; tick++) {
        const float gone = (float)tick / 64;
        s.poses[tick] = (wd_pose){{gone, 0, 0}, wd_quat_from_axis_angle(vec3(0, 1, 0), gone)};
    }
    for (size_t i = 0; i < BODIES; i++) {
        s.defs[i] = wd_body_default();
        s.defs[i].height = (float)(i % 2);
        s.defs[i].drag = i % 3 == 0 ? 0.05f : 0.0f;
        s.defs[i].linear_drag = i % 4 == 0 ? 0.3f : 0.0f;
        s.defs[i].restitution = i % 5 == 0 ? 0.5f : 0.0f;
        s.starts[i].position = random_point(&random, 5);
        s.starts[i].position.y = i < BODIES / 2 ? 2.0f : 22.0f;
        s.starts[i].velocity = random_point(&random, 4);
        s.pushes[i] = random_point(&random, 1);
    }
    assert_int_equal(hash_bodies(&s), UINT64_C(0x781d484d963c5ab4));
    assert_same_in_every_host_mode(hash_bodies, &s);
    wd_world_destroy(s.world);
}

static uint64_t hash_double(uint64_t hash, double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return wd_hash_u64(hash, bits);
}

static uint64_t hash_closed_forms(const void *context)
{
    const wd_slide_def *defs = context;
    uint64_t hash = WD_HASH_START;
    for (size_t i = 0; i < BODIES; i++) {
        wd_slide_point point;
        wd_slide_aim speed;
        wd_slide_aim push;
        assert_ok(wd_slide_at(&defs[i], 1.5, &point, &error));
        assert_ok(wd_slide_find_speed(&defs[i], 7, &speed, &error));
        assert_ok(wd_slide_find_push(&defs[i], 7, &push, &error));
        hash = hash_double(hash_double(hash, point.distance), point.speed);
        hash = hash_double(wd_hash_float(hash, speed.value), speed.stop.time);
        hash = hash_double(wd_hash_float(hash, push.value), push.stop.time);
    }
    return hash;
}

TEST(the_closed_forms_give_the_pinned_hash)
{
    wd_slide_def defs[BODIES];
    wd_random random = {6};
    for (size_t i = 0; i < BODIES; i++) {
        defs[i] = wd_slide_default();
        defs[i].speed = wd_random_range(&random, -10, 20);
        defs[i].slope = wd_random_range(&random, 0, 0.7f);
        defs[i].drag = i % 2 == 0 ? 0.03f : 0.0f;
        defs[i].linear_drag = (float)(i % 3) / 2;
    }
    assert_int_equal(hash_closed_forms(defs), UINT64_C(0x35df3bf3f068f82d));
    assert_same_in_every_host_mode(hash_closed_forms, defs);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bodies_give_the_pinned_hash),
        cmocka_unit_test(the_closed_forms_give_the_pinned_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
