// Pinned hashes of movers among moving and one-way platforms. tests/mover says that the answers are
// right; these say that every compiler, optimisation level and platform gives the same ones.
#include "mover/machinery.h"
#include "support/host_modes.h"

enum {
    HALLS = 12,
    TICKS = 300
};

/// The inputs are worked out once, as the test's own arithmetic would follow the host's mode.
typedef struct script {
    machinery hall;
    wd_mover_state start;
    wd_pose poses[TICKS][MACHINES];
    wd_vec3 wishes[TICKS];
} script;

static script scripts[HALLS];

static void write_script(script *s, uint32_t seed)
{
    s->hall = machinery_of(seed);
    s->start = s->hall.rig.state;
    for (int tick = 0; tick < TICKS; tick++) {
        s->wishes[tick] = run_machines(&s->hall, tick);
        push(&s->hall.rig, s->wishes[tick]);
        for (size_t i = 0; i < MACHINES; i++) {
            s->poses[tick][i] = s->hall.machines[i].pose;
        }
    }
}

static uint64_t hash_riders(const void *context)
{
    (void)context;
    uint64_t hash = WD_HASH_START;
    for (script *s = scripts; s < scripts + HALLS; s++) {
        rig *r = &s->hall.rig;
        r->state = s->start;
        for (int tick = 0; tick < TICKS; tick++) {
            for (size_t i = 0; i < MACHINES; i++) {
                const wd_instance_id id = s->hall.machines[i].id;
                if (tick == 0) {
                    assert_ok(wd_world_move_instance(r->world, id, s->poses[0][i], &error));
                }
                drive(r, id, s->poses[tick][i]);
            }
            r->state.drop_through = tick % 100 == 99;
            push(r, s->wishes[tick]);
            hash = wd_hash_float(wd_mover_hash(hash, &r->state), r->events.ground_turn);
        }
    }
    return hash;
}

TEST(riders_give_the_pinned_hash)
{
    for (uint32_t i = 0; i < HALLS; i++) {
        write_script(&scripts[i], i);
    }
    assert_int_equal(hash_riders(NULL), UINT64_C(0xe67eeed857c420e1));
    assert_same_in_every_host_mode(hash_riders, NULL);
    for (uint32_t i = 0; i < HALLS; i++) {
        wd_world_destroy(scripts[i].hall.rig.world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(riders_give_the_pinned_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
