// The trials of which piece is which: surfaces' ids, and the filters that pick pieces out.
#include "collide/surface.h"
#include "conformance/trial.h"

void wdi_try_surfaces(wdi_trial *trial)
{
    const wdi_piece boxes[] = {WDI_SLAB,         WDI_STEP,   WDI_WALL, WDI_TOP_SHELF,
                               WDI_MIDDLE_SHELF, WDI_PLINTH, WDI_LIFT, WDI_CRATE};
    wd_surface surfaces[WDI_COUNT_OF(boxes)];
    for (size_t i = 0; i < WDI_COUNT_OF(boxes); i++) {
        surfaces[i] = wdi_trial_top_of(trial, boxes[i]);
        const wd_surface again = wdi_trial_top_of(trial, boxes[i]);
        wdi_expect(trial, WD_PROMISE_SURFACES, wdi_is_same_surface(&surfaces[i], &again),
                   "the same ray gives it two different ids");
        wdi_expect(trial, WD_PROMISE_SURFACES,
                   surfaces[i].instance == 0 || wdi_conformance_piece(boxes[i]).is_instance,
                   "it is static, so its `instance` must be 0");
        for (size_t k = 0; k < i; k++) {
            wdi_expect(trial, WD_PROMISE_SURFACES, !wdi_is_same_surface(&surfaces[i], &surfaces[k]),
                       "it has the same id as %s", wdi_conformance_piece(boxes[k]).name);
        }

        wd_contact contacts[WD_MAX_CONTACTS];
        trial->shape = wd_shape_sphere(0.25f);
        const uint32_t count = wdi_trial_contacts(trial, 0.01f, (wd_filter){0}, contacts, 1);
        wdi_expect(trial, WD_PROMISE_SURFACES,
                   count == 0 || (contacts[0].surface.instance == surfaces[i].instance &&
                                  contacts[0].surface.solid == surfaces[i].solid),
                   "`cast` and `contacts` give it different ids");
    }
}

// ---- Filters -----------------------------------------------------------------------------------

/// The shelves are a stack, and so are the lift, the crate and the plinth.
static const float stack_tops[] = {5, 3, 1};

enum {
    TOP = 1,
    MIDDLE = 2,
    BOTTOM = 4
};

/// Asks about each box of the stack at `x`, with a ray, a sphere's cast and a sphere's contacts.
static void expect_seen(wdi_trial *trial, wd_promise promise, const char *what, float x,
                        wd_filter filter, unsigned seen)
{
    const wd_vec3 down = {0, -0.5f, 0};
    for (size_t i = 0; i < WDI_COUNT_OF(stack_tops); i++) {
        const bool must_see = (seen >> i & 1) != 0;
        const char *does = must_see ? "misses" : "sees";
        const char *should = must_see ? "see" : "skip";
        wdi_trial_begin(trial, what, WDI_RAY, (wdi_flat){x, stack_tops[i] + 0.3f}, 0.0f);
        bool sees = wdi_trial_cast(trial, down, 0.0f, filter).found;
        wdi_expect(trial, promise, sees == must_see, "a ray %s the box below, and must %s it", does,
                   should);
        trial->shape = wd_shape_sphere(0.25f);
        sees = wdi_trial_cast(trial, down, 0.0f, filter).found;
        wdi_expect(trial, promise, sees == must_see,
                   "a sphere's cast %s the box below, and must %s it", does, should);
        wd_contact contacts[WD_MAX_CONTACTS];
        sees = wdi_trial_contacts(trial, 0.1f, filter, contacts, 1) > 0;
        wdi_expect(trial, promise, sees == must_see, "`contacts` %s the box below, and must %s it",
                   does, should);
    }
}

void wdi_try_filters(wdi_trial *trial)
{
    const wd_promise promise = WD_PROMISE_FILTER;
    expect_seen(trial, promise, "ignore_layers = 2, on shelves of layers 2, 6 and 1", 31,
                (wd_filter){.ignore_layers = 2}, MIDDLE | BOTTOM);
    expect_seen(trial, promise, "ignore_layers = ~1, on shelves of layers 2, 6 and 1", 31,
                (wd_filter){.ignore_layers = ~1U}, BOTTOM);
    expect_seen(trial, promise, "ignore_layers = ~2, on shelves of layers 2, 6 and 1", 31,
                (wd_filter){.ignore_layers = ~2U}, TOP | MIDDLE);
    const wd_instance_id lift = wdi_trial_top_of(trial, WDI_LIFT).instance;
    if (lift != 0) {
        expect_seen(trial, promise, "ignore_instance = the lift", 40,
                    (wd_filter){.ignore_instance = lift}, MIDDLE | BOTTOM);
    }
}

void wdi_try_scopes(wdi_trial *trial)
{
    const wd_promise promise = WD_PROMISE_SCOPE;
    const wd_instance_id crate = wdi_trial_top_of(trial, WDI_CRATE).instance;
    expect_seen(trial, promise, "WD_SCOPE_LEVEL, on the lift, the crate and the plinth", 40,
                (wd_filter){.scope = WD_SCOPE_LEVEL}, BOTTOM);
    expect_seen(trial, promise, "WD_SCOPE_STILL, on the moving lift, the crate and the plinth", 40,
                (wd_filter){.scope = WD_SCOPE_STILL}, MIDDLE | BOTTOM);
    expect_seen(trial, promise, "WD_SCOPE_ONE for the crate, between the lift and the plinth", 40,
                (wd_filter){.scope = WD_SCOPE_ONE, .only_instance = crate}, MIDDLE);
}
