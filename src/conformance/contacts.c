// The trials of `contacts`.
#include "conformance/trial.h"
#include "wishdir/mover.h"

typedef struct touch {
    float gap;
    wdi_flat normal, face_normal;
} touch;

typedef struct contact_case {
    wd_promise promise; ///< That a missing contact breaks.
    const char *what;
    wdi_tool tool;
    wdi_flat origin;
    uint32_t count;
    touch touches[2]; ///< Nearest first.
} contact_case;

/// Metres. It brings a seam into reach from 0.2 m away.
static const float margin = 0.04f;

// clang-format off
static const contact_case cases[] = {
    {WD_PROMISE_GAPS, "a sphere of radius 0.5, 2 cm over the slab, with a margin of 4 cm",
     WDI_SPHERE, {1.5f, 0.52f}, 1, {{0.02f, {0, 1}, {0, 1}}}},
    {WD_PROMISE_GAPS, "a sphere 5 cm over the slab, with a margin of 4 cm",
     WDI_SPHERE, {1.5f, 0.55f}, 0, {{0, {0, 0}, {0, 0}}}},
    {WD_PROMISE_GAPS, "a capsule of radius 0.5 and height 2, 10 cm into the floor",
     WDI_CAPSULE, {-6, 0.9f}, 1, {{-0.1f, {0, 1}, {0, 1}}}},
    {WD_PROMISE_GAPS, "a capsule on the ramp",
     WDI_CAPSULE, {-11.7f, 2.4f}, 1, {{0, {0.6f, 0.8f}, {0.6f, 0.8f}}}},
    {WD_PROMISE_GAPS, "a capsule 1 cm from the wall",
     WDI_CAPSULE, {6.49f, 3}, 1, {{0.01f, {-1, 0}, {-1, 0}}}},
    {WD_PROMISE_GAPS, "a capsule 1 cm under the bottom shelf",
     WDI_CAPSULE, {31, -1.01f}, 1, {{0.01f, {0, -1}, {0, -1}}}},
    {WD_PROMISE_GAPS, "a sphere in the pool, which is not solid",
     WDI_SPHERE, {51, 2.8f}, 0, {{0, {0, 0}, {0, 0}}}},

    {WD_PROMISE_ORDER, "a capsule 1 cm over the step and 3 cm from the wall",
     WDI_CAPSULE, {6.47f, 1.26f}, 2, {{0.01f, {0, 1}, {0, 1}}, {0.03f, {-1, 0}, {-1, 0}}}},
    {WD_PROMISE_ORDER, "a capsule 3 cm over the step and 1 cm into the wall",
     WDI_CAPSULE, {6.51f, 1.28f}, 2, {{-0.01f, {-1, 0}, {-1, 0}}, {0.03f, {0, 1}, {0, 1}}}},

    {WD_PROMISE_TWO_SIDES, "a capsule 1 cm under the floor",
     WDI_CAPSULE, {-6, -1.01f}, 1, {{0.01f, {0, -1}, {0, -1}}}},

    {WD_PROMISE_GAPS, "a capsule on the floor, beside a seam between its triangles",
     WDI_CAPSULE, {-5.1f, 1}, 1, {{0, {0, 1}, {0, 1}}}},
    {WD_PROMISE_GAPS, "a capsule on the floor, beside the slab that is flush with it",
     WDI_CAPSULE, {-0.1f, 1}, 1, {{0, {0, 1}, {0, 1}}}},
    {WD_PROMISE_GAPS, "a capsule on the slab, beside the floor that is flush with it",
     WDI_CAPSULE, {0.1f, 1}, 1, {{0, {0, 1}, {0, 1}}}},
    {WD_PROMISE_SEAMS, "a capsule on the floor, 2 cm from the ramp, which is no seam",
     WDI_CAPSULE, {-9.8f, 1}, 2, {{0, {0, 1}, {0, 1}}, {0.02f, {0.6f, 0.8f}, {0.6f, 0.8f}}}},

    {WD_PROMISE_GAPS, "a capsule against the top edge of the step",
     WDI_CAPSULE, {2.6f, 1.05f}, 1, {{0, {-0.8f, 0.6f}, {0, 1}}}},
    {WD_PROMISE_GAPS, "a capsule against the left edge of the kerb's tread",
     WDI_CAPSULE, {19.6f, 1.8f}, 1, {{0, {-0.8f, 0.6f}, {0, 1}}}},
    {WD_PROMISE_GAPS, "a capsule against the right edge of the kerb's tread",
     WDI_CAPSULE, {22.4f, 1.8f}, 1, {{0, {0.8f, 0.6f}, {0, 1}}}},
};
// clang-format on

static void judge_order(wdi_trial *trial, const wd_contact *contacts, uint32_t count)
{
    for (uint32_t i = 1; i < count; i++) {
        wdi_expect(trial, WD_PROMISE_ORDER, contacts[i - 1].gap <= contacts[i].gap,
                   "a gap of %.4g comes before one of %.4g", (double)contacts[i - 1].gap,
                   (double)contacts[i].gap);
    }
}

static void judge_touch(wdi_trial *trial, wd_promise promise, const touch *expected,
                        const wd_contact *contacts, uint32_t count)
{
    const wd_vec3 normal = wdi_unflatten(expected->normal);
    if (!wdi_expect(trial, promise, count > 0, "there is no contact; there must be one")) {
        return;
    }
    const wd_contact *best = contacts;
    for (const wd_contact *other = contacts + 1; other < contacts + count; other++) {
        best = wdi_dot(other->normal, normal) > wdi_dot(best->normal, normal) ? other : best;
    }
    if (wdi_expect(trial, promise, wdi_is_same_direction(best->normal, normal),
                   "no contact has the normal " WDI_VEC3_FORMAT "; the closest is " WDI_VEC3_FORMAT,
                   WDI_VEC3_PARTS(normal), WDI_VEC3_PARTS(best->normal))) {
        wdi_expect(trial, promise, wdi_is_same_length(best->gap, expected->gap),
                   "`gap` is %.4g; it must be %.4g", (double)best->gap, (double)expected->gap);
        wdi_expect_point(trial, promise, best->point, trial->origin, normal, expected->gap);
        wdi_expect_direction(trial, WD_PROMISE_FACE_NORMALS, "`face_normal`", best->face_normal,
                             wdi_unflatten(expected->face_normal));
    }
}

static void try_case(wdi_trial *trial, const contact_case *test)
{
    const wd_filter all = {0};
    wd_contact contacts[WD_MAX_CONTACTS];
    uint32_t count = wdi_trial_contacts(trial, margin, all, contacts, WD_MAX_MOVER_CONTACTS);
    judge_order(trial, contacts, count);
    for (uint32_t i = 0; i < test->count; i++) {
        judge_touch(trial, test->promise, &test->touches[i], contacts, count);
    }
    wdi_expect(trial, test->count > 0 ? WD_PROMISE_SEAMS : test->promise, count <= test->count,
               "the number of contacts is %u; it must be %u", (unsigned)count,
               (unsigned)test->count);
    if (test->count > 1) {
        count = wdi_trial_contacts(trial, margin, all, contacts, 1);
        wdi_expect(trial, WD_PROMISE_ORDER,
                   count == 1 && wdi_is_same_length(contacts[0].gap, test->touches[0].gap),
                   "with room for one contact, it does not give the nearest");
    }
}

void wdi_try_contacts(wdi_trial *trial)
{
    for (const contact_case *test = cases; test < cases + WDI_COUNT_OF(cases); test++) {
        for (size_t i = 0; i < WDI_COUNT_OF(wdi_trial_depths); i++) {
            wdi_trial_begin(trial, test->what, test->tool, test->origin, wdi_trial_depths[i]);
            try_case(trial, test);
        }
    }
}
