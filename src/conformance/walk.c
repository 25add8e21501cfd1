// The last trial: a mover walks the level, and so asks what a game would.
#include "conformance/trial.h"
#include "wishdir/mover.h"

/// Walks along x from `start`, drifting along z, and must be at `end` after `ticks`.
static void walk(wdi_trial *trial, const char *what, wdi_flat start, float speed, int ticks,
                 wdi_flat end)
{
    const float dt = 0.02f;
    const float drift = 0.5f;
    const wd_mover_def def = wd_mover_default();
    wdi_trial_begin(trial, what, WDI_CAPSULE, start, -1.0f);
    wd_mover_state state = {.position = trial->origin};
    for (int tick = 0; tick < ticks; tick++) {
        wd_mover_events events;
        const wd_status status = wd_mover_step(&def, &state, wdi_vec3(speed, -0.2f, drift),
                                               trial->collider, dt, &events, NULL);
        if (!wdi_expect(
                trial, WD_PROMISE_WALK, status == WD_OK && state.on_ground && !events.crushed,
                "it loses its footing at " WDI_VEC3_FORMAT, WDI_VEC3_PARTS(state.position))) {
            return;
        }
    }
    const wd_vec3 goal = {end.x, end.y, trial->origin.z + drift * dt * (float)ticks};
    wdi_expect(trial, WD_PROMISE_WALK, wdi_is_within(wdi_sub(state.position, goal), WD_MOVER_SKIN),
               "it ends at " WDI_VEC3_FORMAT "; it must end at " WDI_VEC3_FORMAT,
               WDI_VEC3_PARTS(state.position), WDI_VEC3_PARTS(goal));
}

void wdi_try_walk(wdi_trial *trial)
{
    walk(trial, "a mover that walks over the floor and the slab", (wdi_flat){-8, 0}, 5, 100,
         (wdi_flat){2, 0});
    walk(trial, "a mover that walks up the step and along the wall", (wdi_flat){2, 0}, 5, 75,
         (wdi_flat){6.7f, 0.25f});
    walk(trial, "a mover that walks down the step", (wdi_flat){5, 0.25f}, -2, 100,
         (wdi_flat){1, 0});
    // The round foot holds the lowest point 0.3 (1 / 0.8 - 1) over the ramp.
    walk(trial, "a mover that walks up the ramp", (wdi_flat){-8, 0}, -4, 50,
         (wdi_flat){-12, 1.575f});
}
