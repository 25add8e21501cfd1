// The trials of `cast`.
#include "conformance/trial.h"

#define GOES_FREE (-1.0f)

typedef struct cast_case {
    wd_promise promise;
    const char *what;
    wdi_tool tool;
    wdi_flat origin, motion;
    float distance; ///< That it goes, or GOES_FREE.
    wdi_flat normal;
    wdi_flat face_normal; ///< Zero where either of two faces will do.
    float graze;
} cast_case;

// The ramp's normal is (0.6, 0.8), and the step's edge at (3, 0.25): 3-4-5 triangles throughout.
// clang-format off
static const cast_case cases[] = {
    {WD_PROMISE_FIRST_TOUCH, "a ray cast down at the floor",
     WDI_RAY, {-7, 2}, {0, -4}, 2, {0, 1}, {0, 1}, 0},
    {WD_PROMISE_FIRST_TOUCH, "a ray cast down at a seam of the floor",
     WDI_RAY, {-5, 2}, {0, -4}, 2, {0, 1}, {0, 1}, 0},
    {WD_PROMISE_FIRST_TOUCH, "a ray cast down at the step, with the slab behind it",
     WDI_RAY, {5, 2}, {0, -4}, 1.75f, {0, 1}, {0, 1}, 0},
    {WD_PROMISE_FIRST_TOUCH, "a ray cast up at the shelves",
     WDI_RAY, {31, -1}, {0, 8}, 1, {0, -1}, {0, -1}, 0},
    {WD_PROMISE_FIRST_TOUCH, "a ray that ends short of the floor",
     WDI_RAY, {-7, 2}, {0, -1.99f}, GOES_FREE, {0, 0}, {0, 0}, 0},
    {WD_PROMISE_FIRST_TOUCH, "a sphere of radius 0.5 cast down at the ramp",
     WDI_SPHERE, {-12, 4}, {0, -4}, 1.875f, {0.6f, 0.8f}, {0.6f, 0.8f}, 0},
    {WD_PROMISE_FIRST_TOUCH, "a capsule of radius 0.5 and height 2 cast aslant at the slab",
     WDI_CAPSULE, {-1.5f, 5}, {6, -8}, 5, {0, 1}, {0, 1}, 0},
    {WD_PROMISE_FIRST_TOUCH, "a capsule cast up at the bottom shelf",
     WDI_CAPSULE, {31, -3}, {0, 4}, 2, {0, -1}, {0, -1}, 0},
    {WD_PROMISE_FIRST_TOUCH, "a capsule cast 500 m at the thin wall",
     WDI_CAPSULE, {1, 3}, {500, 0}, 5.5f, {-1, 0}, {-1, 0}, 0},
    {WD_PROMISE_FIRST_TOUCH, "a capsule cast 2 cm down at the floor",
     WDI_CAPSULE, {-7, 1.01f}, {0, -0.02f}, 0.01f, {0, 1}, {0, 1}, 0},
    {WD_PROMISE_FIRST_TOUCH, "a capsule cast down at the step's sharp edge",
     WDI_CAPSULE, {2.7f, 3}, {0, -4}, 1.85f, {-0.6f, 0.8f}, {0, 0}, 0},
    {WD_PROMISE_FIRST_TOUCH, "a capsule cast down past the crate, which is turned out of its way",
     WDI_CAPSULE, {42, 5}, {0, -4}, GOES_FREE, {0, 0}, {0, 0}, 0},
    {WD_PROMISE_FIRST_TOUCH, "a capsule that passes 5 mm over the step",
     WDI_CAPSULE, {1, 1.255f}, {5, 0}, GOES_FREE, {0, 0}, {0, 0}, 0},
    {WD_PROMISE_FIRST_TOUCH, "a sphere cast through the pool and the ladder, which stop nothing",
     WDI_SPHERE, {48, 1}, {8, 0}, GOES_FREE, {0, 0}, {0, 0}, 0},

    {WD_PROMISE_TWO_SIDES, "a ray cast up at the floor from below",
     WDI_RAY, {-7, -2}, {0, 4}, 2, {0, -1}, {0, -1}, 0},
    {WD_PROMISE_TWO_SIDES, "a capsule cast up at the floor from below",
     WDI_CAPSULE, {-7, -2}, {0, 4}, 1, {0, -1}, {0, -1}, 0},

    {WD_PROMISE_OVERLAP, "a capsule 5 cm into the slab, cast deeper",
     WDI_CAPSULE, {1.5f, 0.95f}, {0, -1}, 0, {0, 1}, {0, 1}, 0},
    {WD_PROMISE_OVERLAP, "a capsule 5 cm into the floor, cast deeper",
     WDI_CAPSULE, {-6, 0.95f}, {0, -1}, 0, {0, 1}, {0, 1}, 0},
    {WD_PROMISE_OVERLAP, "a capsule 5 cm into the floor, cast out of it",
     WDI_CAPSULE, {-6, 0.95f}, {0, 1}, GOES_FREE, {0, 0}, {0, 0}, 0},
    {WD_PROMISE_OVERLAP, "a capsule 5 cm into the wall, cast along it",
     WDI_CAPSULE, {6.55f, 5}, {0, -0.5f}, GOES_FREE, {0, 0}, {0, 0}, 0},
    {WD_PROMISE_OVERLAP, "a capsule 5 cm into the step, cast out of it and at the wall",
     WDI_CAPSULE, {4.5f, 1.2f}, {4, 3}, 2.5f, {-1, 0}, {-1, 0}, 0},

    {WD_PROMISE_GRAZE, "a capsule 2 mm into the floor, cast over its seams with a graze of 5 mm",
     WDI_CAPSULE, {-9, 0.998f}, {11, 0}, GOES_FREE, {0, 0}, {0, 0}, 0.005f},
    {WD_PROMISE_GRAZE, "a capsule that clips the step by 2 mm, with a graze of 5 mm",
     WDI_CAPSULE, {1, 1.248f}, {4, 0}, GOES_FREE, {0, 0}, {0, 0}, 0.005f},
    {WD_PROMISE_GRAZE, "a capsule that clips the step by 2 mm and then meets the wall",
     WDI_CAPSULE, {1, 1.248f}, {8, 0}, 5.5f, {-1, 0}, {-1, 0}, 0.005f},
    {WD_PROMISE_GRAZE, "a capsule that would enter the floor by 8 mm, with a graze of 5 mm",
     WDI_CAPSULE, {-6, 2}, {0, -1.008f}, 1, {0, 1}, {0, 1}, 0.005f},
    {WD_PROMISE_GRAZE, "a capsule 2 mm into the slab, cast deeper with a graze of 5 mm",
     WDI_CAPSULE, {1.5f, 0.998f}, {0, -1}, 0, {0, 1}, {0, 1}, 0.005f},
    {WD_PROMISE_GRAZE, "a ray that enters the floor by 2 mm, and must ignore its graze",
     WDI_RAY, {-7, 1}, {0, -1.002f}, 1, {0, 1}, {0, 1}, 0.005f},
};
// clang-format on

/// Returns whether the shape stopped where it should.
static bool judge_stop(wdi_trial *trial, const cast_case *test, const wd_hit *hit, float length)
{
    const float gone = hit->fraction * length;
    if (test->distance == GOES_FREE) {
        return wdi_expect(trial, test->promise, !hit->found,
                          "it is stopped after %.4g m; it must go free", (double)gone);
    }
    return wdi_expect(trial, test->promise, hit->found, "it goes free; it must stop after %.4g m",
                      (double)test->distance) &&
           wdi_expect(trial, test->promise,
                      hit->fraction >= 0.0f && wdi_is_same_length(gone, test->distance),
                      "its `fraction` stops it after %.4g m; it must stop after %.4g m",
                      (double)gone, (double)test->distance);
}

static void judge_miss(wdi_trial *trial, const wd_hit *hit, float length)
{
    wdi_expect(trial, WD_PROMISE_HIT,
               hit->fraction == 1.0f && wdi_is_same_length(hit->distance, length),
               "the miss has `fraction` %.4g and `distance` %.4g; they must be 1 and %.4g",
               (double)hit->fraction, (double)hit->distance, (double)length);
}

static void judge_hit(wdi_trial *trial, const cast_case *test, const wd_hit *hit, wd_vec3 motion)
{
    // What is wrong only in a special case is that case's fault.
    const bool is_plain = test->promise == WD_PROMISE_FIRST_TOUCH;
    const wd_promise promise = is_plain ? WD_PROMISE_HIT : test->promise;
    const wd_vec3 normal = wdi_unflatten(test->normal);
    const wd_vec3 face_normal = wdi_unflatten(test->face_normal);
    wdi_expect(trial, promise, wdi_is_same_length(hit->distance, test->distance),
               "`distance` is %.4g; it must be %.4g", (double)hit->distance,
               (double)test->distance);
    wdi_expect_direction(trial, promise, "`normal`", hit->normal, normal);
    if (test->distance > 0.0f) {
        const wd_vec3 stop = wdi_add_scaled(trial->origin, wdi_normalize(motion), test->distance);
        wdi_expect_point(trial, promise, hit->point, stop, normal, 0.0f);
    }
    if (wdi_length_squared(face_normal) > 0.0f) {
        wdi_expect_direction(trial, WD_PROMISE_FACE_NORMALS, "`face_normal`", hit->face_normal,
                             face_normal);
    }
}

void wdi_try_casts(wdi_trial *trial)
{
    for (const cast_case *test = cases; test < cases + WDI_COUNT_OF(cases); test++) {
        for (size_t i = 0; i < WDI_COUNT_OF(wdi_trial_depths); i++) {
            const wd_vec3 motion = wdi_unflatten(test->motion);
            wdi_trial_begin(trial, test->what, test->tool, test->origin, wdi_trial_depths[i]);
            const wd_hit hit = wdi_trial_cast(trial, motion, test->graze, (wd_filter){0});
            if (!judge_stop(trial, test, &hit, wdi_length(motion))) {
                continue;
            }
            if (hit.found) {
                judge_hit(trial, test, &hit, motion);
            } else {
                judge_miss(trial, &hit, wdi_length(motion));
            }
        }
    }
}
