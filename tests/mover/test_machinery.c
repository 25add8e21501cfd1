// Movers among boxes that fly and tumble at random, judged by the benchmark's own ruler.
#include "mover/machinery.h"
#include "workload/ruler.h"

/// How deep the capsule is in a box, or 0. It works from the pose, in the box's own coordinates.
static double depth_in(const machinery *m, const machine *box)
{
    const wd_mover_def *def = &m->rig.def;
    const wd_quat q = box->pose.rotation;
    const dvec axis = {-(double)q.x, -(double)q.y, -(double)q.z};
    double nearest = (double)def->radius;
    for (int i = 0; i <= 40; i++) {
        dvec p = dvec_sub(dvec_widen(m->rig.state.position), dvec_widen(box->pose.position));
        p.y += (double)def->radius + (double)(def->height - 2 * def->radius) * i / 40;
        p = dvec_advance(p, dvec_cross(axis, dvec_advance(dvec_cross(axis, p), p, (double)q.w)), 2);
        const dvec outside = {fmax(fabs(p.x) - (double)box->half.x, 0),
                              fmax(fabs(p.y) - (double)box->half.y, 0),
                              fmax(fabs(p.z) - (double)box->half.z, 0)};
        nearest = fmin(nearest, dvec_length(outside));
    }
    return (double)def->radius - nearest;
}

static void judge(const machinery *m)
{
    const rig *r = &m->rig;
    const wd_vec3 feet = wdi_sub(r->state.position, m->centre);
    const float side = HALL + WD_MOVER_SKIN;
    assert_true(wdi_is_within(wdi_horizontal(feet), side - r->def.radius));
    assert_true(feet.y >= -side && feet.y + r->def.height <= side);
    assert_true(wdi_is_within(r->state.velocity, 1000));
    for (size_t i = 0; i < MACHINES && !r->events.crushed; i++) {
        assert_true(m->machines[i].is_one_way || depth_in(m, &m->machines[i]) <= 0.011);
    }
}

TEST(never_leaves_the_level_and_is_clear_unless_crushed)
{
    int pushes = 0;
    int rides = 0;
    int crushes = 0;
    for (uint32_t seed = 0; seed < 120; seed++) {
        machinery m = machinery_of(seed);
        for (int tick = 0; tick < 300; tick++) {
            const wd_vec3 wish = run_machines(&m, tick);
            // Without narrowing, the same queries go to the tree and must give the same bits.
            wd_mover_state plain = m.rig.state;
            wd_collider collider = m.rig.collider;
            collider.narrow = NULL;
            assert_ok(wd_mover_step(&m.rig.def, &plain, wish, &collider, m.rig.dt, NULL, &error));
            push(&m.rig, wish);
            assert_int_equal(wd_mover_hash(0, &plain), wd_mover_hash(0, &m.rig.state));
            judge(&m);
            pushes += m.rig.events.pushed;
            rides += wdi_length(m.rig.events.carried) > 0;
            crushes += m.rig.events.crushed;
        }
        wd_world_destroy(m.rig.world);
    }
    assert_true(pushes > 500 && rides > 500 && crushes > 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(never_leaves_the_level_and_is_clear_unless_crushed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
