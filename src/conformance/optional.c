// The trials of `material`, `volumes`, `motion` and `moving`.
#include "conformance/trial.h"

enum {
    ROOM = 8
};

static void expect_vector(wdi_trial *trial, wd_promise promise, const char *name, wd_vec3 actual,
                          wd_vec3 expected)
{
    if (!wdi_is_same_place(actual, expected)) {
        wdi_expect(trial, promise, false, "%s is " WDI_VEC3_FORMAT "; it must be " WDI_VEC3_FORMAT,
                   name, WDI_VEC3_PARTS(actual), WDI_VEC3_PARTS(expected));
    }
}

static void try_material(wdi_trial *trial, wdi_piece piece, wd_vec3 velocity)
{
    const wd_promise promise = WD_PROMISE_MATERIAL;
    const wd_material expected = wdi_conformance_piece(piece).material;
    const wd_surface surface = wdi_trial_top_of(trial, piece);
    const wd_material material = trial->collider->material(trial->collider->context, &surface);
    wdi_expect(trial, promise,
               material.stamp == expected.stamp && material.speed_factor == expected.speed_factor,
               "its material must start from wd_material_default()");
    wdi_expect(trial, promise,
               wdi_is_same_length(material.static_friction, expected.static_friction) &&
                   wdi_is_same_length(material.kinetic_friction, expected.kinetic_friction),
               "its frictions are %.4g and %.4g; they must be %.4g and %.4g",
               (double)material.static_friction, (double)material.kinetic_friction,
               (double)expected.static_friction, (double)expected.kinetic_friction);
    expect_vector(trial, promise, "in the world's axes, its material's `velocity`",
                  material.velocity, velocity);
}

void wdi_try_materials(wdi_trial *trial)
{
    try_material(trial, WDI_SLAB, wdi_splat3(0.0f));
    try_material(trial, WDI_STEP, wdi_splat3(0.0f));
    try_material(trial, WDI_CRATE, wdi_vec3(0, 0, -2));
}

// ---- Volumes -----------------------------------------------------------------------------------

/// Returns whether there were `expected` of them.
static bool ask_volumes(wdi_trial *trial, wd_volume volumes[ROOM], uint32_t capacity,
                        uint32_t expected)
{
    const wd_probe probe = {.shape = trial->shape, .origin = trial->origin};
    const wd_collider *collider = trial->collider;
    const uint32_t count = collider->volumes(collider->context, &probe, volumes, capacity);
    return wdi_expect(trial, WD_PROMISE_VOLUMES, count == expected,
                      "with room for %u volumes it returns %u; it must return %u",
                      (unsigned)capacity, (unsigned)count, (unsigned)expected);
}

static void expect_one_volume(wdi_trial *trial, wd_contents contents, float top)
{
    const wd_promise promise = WD_PROMISE_VOLUMES;
    wd_volume volumes[ROOM] = {0};
    if (ask_volumes(trial, volumes, ROOM, 1)) {
        wdi_expect(trial, promise, volumes[0].contents == contents,
                   "`contents` is %d; it must be %d", (int)volumes[0].contents, (int)contents);
        wdi_expect(trial, promise, wdi_is_same_length(volumes[0].top, top),
                   "`top` is %.4g; it must be %.4g", (double)volumes[0].top, (double)top);
        wdi_expect_direction(trial, promise, "`normal`", volumes[0].normal, wdi_vec3(-1, 0, 0));
    }
}

void wdi_try_volumes(wdi_trial *trial)
{
    wd_volume volumes[ROOM] = {0};
    wdi_trial_begin(trial, "a point just under the pool's top", WDI_RAY, (wdi_flat){51, 2.9f}, 0);
    expect_one_volume(trial, WD_CONTENTS_WATER, 3);
    wdi_trial_begin(trial, "a capsule against the ladder", WDI_CAPSULE, (wdi_flat){52.6f, 4.5f}, 0);
    expect_one_volume(trial, WD_CONTENTS_LADDER, 6);
    trial->what = "a box against the ladder";
    trial->shape = wd_shape_box(wdi_vec3(0.5f, 1, 0.25f));
    expect_one_volume(trial, WD_CONTENTS_LADDER, 6);
    wdi_trial_begin(trial, "a capsule 10 cm over the pool", WDI_CAPSULE, (wdi_flat){51, 4.1f}, 0);
    ask_volumes(trial, volumes, ROOM, 0);
    wdi_trial_begin(trial, "a sphere in the solid plinth", WDI_SPHERE, (wdi_flat){40, 1}, 0);
    ask_volumes(trial, volumes, ROOM, 0);

    wdi_trial_begin(trial, "a capsule in the pool and the ladder", WDI_CAPSULE, (wdi_flat){53, 2},
                    0);
    ask_volumes(trial, volumes, 1, 1);
    if (ask_volumes(trial, volumes, ROOM, 2)) {
        const wd_surface a = volumes[0].surface;
        const wd_surface b = volumes[1].surface;
        wdi_expect(trial, WD_PROMISE_VOLUMES,
                   a.instance != b.instance ? a.instance < b.instance : a.solid < b.solid,
                   "the two are not in the order of their `instance` and `solid`");
    }
}

// ---- Instances ---------------------------------------------------------------------------------

/// Returns the instance's id.
static wd_instance_id try_motion_of(wdi_trial *trial, wdi_piece piece)
{
    const wd_promise promise = WD_PROMISE_MOTION;
    const wd_collider *collider = trial->collider;
    const wd_motion expected = wdi_conformance_piece(piece).motion;
    const wd_instance_id id = wdi_trial_top_of(trial, piece).instance;
    wd_motion motion = {0};
    if (!wdi_expect(trial, promise, id != 0, "it can move, so its `instance` must not be 0") ||
        !wdi_expect(trial, promise, collider->motion(collider->context, id, &motion),
                    "`motion` does not know its instance")) {
        return id;
    }
    const wd_quat q = motion.pose.rotation;
    const wd_quat r = expected.pose.rotation;
    expect_vector(trial, promise, "`pose.position`", motion.pose.position, expected.pose.position);
    wdi_expect(trial, promise,
               fabsf(fabsf((q.x * r.x + q.y * r.y) + (q.z * r.z + q.w * r.w)) - 1.0f) < 1e-5f,
               "`pose.rotation` is not the piece's; its order is x, y, z, w");
    expect_vector(trial, promise, "`velocity`", motion.velocity, expected.velocity);
    expect_vector(trial, promise, "`spin`", motion.spin, expected.spin);
    wdi_expect(trial, promise, expected.dt == 0.0f || wdi_is_same_length(motion.dt, expected.dt),
               "`dt` is %.4g; its last move took %.4g s", (double)motion.dt, (double)expected.dt);
    return id;
}

void wdi_try_motion(wdi_trial *trial)
{
    const wd_instance_id lift = try_motion_of(trial, WDI_LIFT);
    const wd_instance_id crate = try_motion_of(trial, WDI_CRATE);
    // An actor asks after the instance that it stood on, which may be gone by then.
    const wd_instance_id unused = (lift > crate ? lift : crate) + 1000;
    wd_motion motion;
    wdi_expect(trial, WD_PROMISE_MOTION,
               !trial->collider->motion(trial->collider->context, unused, &motion),
               "`motion` also returns true for instance %u, which does not exist",
               (unsigned)unused);
}

static void expect_only_lift(wdi_trial *trial, const char *what, wdi_flat centre, float half_size)
{
    const wd_instance_id lift = wdi_trial_top_of(trial, WDI_LIFT).instance;
    wdi_trial_begin(trial, what, WDI_RAY, centre, 0.0f);
    const wd_bounds bounds = wdi_bounds_around(trial->origin, wdi_splat3(half_size));
    wd_instance_id ids[ROOM] = {0};
    const uint32_t count = trial->collider->moving(trial->collider->context, &bounds, ids, ROOM);
    wdi_expect(trial, WD_PROMISE_MOVING, count == 1 && ids[0] == lift,
               "`moving` returns %u; it must list the lift, and nothing else", (unsigned)count);
}

void wdi_try_moving(wdi_trial *trial)
{
    wdi_trial_begin(trial, "the collider", WDI_RAY, (wdi_flat){0, 0}, 0.0f);
    if (wdi_expect(trial, WD_PROMISE_MOVING, trial->collider->motion != NULL,
                   "it has `moving`, which needs `motion`")) {
        expect_only_lift(trial, "a box round the moving lift and the still crate",
                         (wdi_flat){40, 3.5f}, 2.0f);
        expect_only_lift(trial, "a box that the lift has just passed through",
                         (wdi_flat){37.5f, 4.5f}, 0.25f);
    }
}
