// Putting a query to the collider on trial, and recording what is wrong with its answer.
#include "conformance/trial.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void wdi_trial_begin(wdi_trial *trial, const char *what, wdi_tool tool, wdi_flat origin, float z)
{
    trial->what = what;
    trial->origin = wdi_vec3(origin.x, origin.y, z);
    trial->shape =
        tool == WDI_RAY ? (wd_shape){0} : wd_shape_capsule(0.5f, tool == WDI_SPHERE ? 1.0f : 2.0f);
}

bool wdi_expect(wdi_trial *trial, wd_promise promise, bool holds, const char *format, ...)
{
    wd_verdict *verdict = &trial->verdicts[promise];
    if (holds || verdict->state == WD_PROMISE_BROKEN) {
        return holds;
    }
    char fault[WD_MESSAGE_SIZE / 2];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(fault, sizeof fault, format, arguments);
    va_end(arguments);
    verdict->state = WD_PROMISE_BROKEN;
    (void)snprintf(verdict->evidence, sizeof verdict->evidence, "%s, at " WDI_VEC3_FORMAT ": %s",
                   trial->what, WDI_VEC3_PARTS(trial->origin), fault);
    return false;
}

bool wdi_expect_direction(wdi_trial *trial, wd_promise promise, const char *name, wd_vec3 actual,
                          wd_vec3 expected)
{
    return wdi_expect(trial, promise, wdi_is_same_direction(actual, expected),
                      "%s is " WDI_VEC3_FORMAT "; it must be " WDI_VEC3_FORMAT, name,
                      WDI_VEC3_PARTS(actual), WDI_VEC3_PARTS(expected));
}

void wdi_expect_point(wdi_trial *trial, wd_promise promise, wd_vec3 point, wd_vec3 centre,
                      wd_vec3 normal, float gap)
{
    const wd_vec3 half = trial->shape.half_extents;
    const float half_axis = half.y - half.x;
    wd_vec3 expected = wdi_add_scaled(centre, normal, -(half.x + gap));
    // A capsule touches a wall all along its side.
    expected.y += normal.y == 0.0f  ? wdi_clamp(point.y - centre.y, -half_axis, half_axis)
                  : normal.y > 0.0f ? -half_axis
                                    : half_axis;
    // The error that a normal may have moves the point round the shape.
    const float tolerance = WDI_LENGTH_TOLERANCE + half.x * WDI_DIRECTION_TOLERANCE;
    const wd_vec3 off = wdi_sub(point, expected);
    wdi_expect(trial, promise,
               wdi_is_within(off, tolerance) && wdi_is_same_length(wdi_dot(off, normal), 0.0f),
               "`point` is " WDI_VEC3_FORMAT "; it must be on the surface, at " WDI_VEC3_FORMAT,
               WDI_VEC3_PARTS(point), WDI_VEC3_PARTS(expected));
}

// ---- Queries -----------------------------------------------------------------------------------

typedef union scratch {
    max_align_t alignment;
    unsigned char bytes[WD_NARROW_SIZE];
} scratch;

/// A narrowed collider must also answer a query that leaves its bounds.
static const char *const narrowings[] = {"round the query", "to somewhere else"};

/// Returns false if there is no narrowed collider to ask.
static bool narrow(wdi_trial *trial, size_t narrowing, wd_vec3 motion, scratch *memory,
                   wd_collider *narrowed)
{
    const wd_collider *collider = trial->collider;
    if (collider->narrow == NULL) {
        return false;
    }
    const wd_vec3 start = narrowing == 0 ? trial->origin : wdi_vec3(0, 100, 0);
    const wd_bounds path = wdi_bounds_add((wd_bounds){start, start}, wdi_add(start, motion));
    const wd_vec3 room = wdi_add(trial->shape.half_extents, wdi_splat3(0.25f));
    *narrowed = collider->narrow(collider->context, wdi_bounds_grow(path, room), memory);
    return wdi_expect(trial, WD_PROMISE_NARROW,
                      narrowed->cast != NULL && narrowed->contacts != NULL,
                      "the narrowed collider lacks `cast` or `contacts`");
}

static wd_hit cast_on(wdi_trial *trial, const wd_collider *collider, const wd_cast *cast)
{
    // The library does not clear it either. These bytes read as a number far out of range.
    wd_hit hit;
    memset(&hit, 0x7e, sizeof hit);
    hit.found = false;
    const bool returned = collider->cast(collider->context, cast, &hit);
    wdi_expect(trial, WD_PROMISE_HIT, returned == hit.found,
               "`cast` returns %s, and `found` says otherwise", returned ? "true" : "false");
    return hit;
}

wd_hit wdi_trial_cast(wdi_trial *trial, wd_vec3 motion, float graze, wd_filter filter)
{
    const wd_cast cast = {trial->shape, trial->origin, motion, graze, filter};
    const wd_hit hit = cast_on(trial, trial->collider, &cast);
    scratch memory;
    wd_collider narrowed;
    for (size_t i = 0; i < WDI_COUNT_OF(narrowings) && narrow(trial, i, motion, &memory, &narrowed);
         i++) {
        const wd_hit other = cast_on(trial, &narrowed, &cast);
        wdi_expect(trial, WD_PROMISE_NARROW,
                   other.found == hit.found && wdi_is_same_length(other.distance, hit.distance) &&
                       (!hit.found || wdi_is_same_direction(other.normal, hit.normal)),
                   "narrowed %s, it gives another hit, after %.4g m in place of %.4g m",
                   narrowings[i], (double)other.distance, (double)hit.distance);
    }
    return hit;
}

static uint32_t contacts_on(wdi_trial *trial, const wd_collider *collider, const wd_probe *probe,
                            wd_contact *contacts, uint32_t capacity)
{
    const float unwritten = FLT_MAX;
    for (uint32_t i = 0; i < WD_MAX_CONTACTS; i++) {
        contacts[i] = (wd_contact){.gap = unwritten};
    }
    const uint32_t count = collider->contacts(collider->context, probe, contacts, capacity);
    wdi_expect(trial, WD_PROMISE_ORDER, count <= capacity && contacts[capacity].gap == unwritten,
               "`contacts` writes or returns more than its capacity of %u", (unsigned)capacity);
    return count < capacity ? count : capacity;
}

uint32_t wdi_trial_contacts(wdi_trial *trial, float margin, wd_filter filter, wd_contact *contacts,
                            uint32_t capacity)
{
    const wd_probe probe = {trial->shape, trial->origin, margin, filter};
    const uint32_t count = contacts_on(trial, trial->collider, &probe, contacts, capacity);
    scratch memory;
    wd_collider narrowed;
    for (size_t i = 0;
         i < WDI_COUNT_OF(narrowings) && narrow(trial, i, wdi_splat3(0.0f), &memory, &narrowed);
         i++) {
        wd_contact others[WD_MAX_CONTACTS];
        const uint32_t other_count = contacts_on(trial, &narrowed, &probe, others, capacity);
        bool agrees = other_count == count;
        for (uint32_t k = 0; agrees && k < count; k++) {
            agrees = wdi_is_same_length(others[k].gap, contacts[k].gap) &&
                     wdi_is_same_direction(others[k].normal, contacts[k].normal);
        }
        wdi_expect(trial, WD_PROMISE_NARROW, agrees,
                   "narrowed %s, it gives other contacts: %u in place of %u", narrowings[i],
                   (unsigned)other_count, (unsigned)count);
    }
    return count;
}

wd_surface wdi_trial_top_of(wdi_trial *trial, wdi_piece piece)
{
    const wd_conformance_piece box = wdi_conformance_piece(piece);
    const wd_vec3 at = box.motion.pose.position;
    // The left end of each box is clear from above.
    const wdi_flat above = {box.is_instance ? at.x : box.solid.box.min.x + 0.0625f,
                            at.y + box.solid.box.max.y + 0.25f};
    wdi_trial_begin(trial, box.name, WDI_RAY, above, 0.0f);
    const wd_hit hit = wdi_trial_cast(trial, wdi_vec3(0, -0.5f, 0), 0.0f, (wd_filter){0});
    const bool is_there = wdi_expect(trial, WD_PROMISE_FIRST_TOUCH, hit.found,
                                     "a ray cast down does not meet it. Is it in the level?");
    return is_there ? hit.surface : (wd_surface){0};
}
