// A step is halved until each part is short or has no trigger near, and the shape is placed at the
// end of each part. That needs nothing of a collider but its volumes.
#include "collide/trigger.h"

#include "base/float_mode.h"
#include "base/vec.h"
#include "collide/collider_check.h"
#include "collide/shape_check.h"
#include "collide/surface.h"

enum {
    MOST_VOLUMES = 32,  ///< Of all kinds, at one place.
    MOST_HALVINGS = 16, ///< For a person, enough for a step of 4 km.
};

/// Of the shape's least half extent: the longest part. Only a corner that is clipped for less than
/// this can be missed.
static const float longest_part = 0.25f;

typedef struct watch {
    wd_trigger_state *state;
    const wd_trigger_sweep *sweep;
    const wd_collider *collider;
    wd_trigger_events *events;
    float longest; ///< Metres, of a part.
} watch;

/// The triggers that a shape overlaps.
typedef struct found {
    wd_surface surfaces[MOST_VOLUMES];
    uint32_t count;
    bool is_cut_off; ///< There may be more.
} found;

static void find_triggers(const watch *step, wd_shape shape, wd_vec3 centre, found *triggers)
{
    const wd_probe probe = {.shape = shape, .origin = centre, .filter = step->sweep->filter};
    wd_volume volumes[MOST_VOLUMES];
    const uint32_t count = wdi_collider_volumes(step->collider, &probe, volumes, MOST_VOLUMES);
    triggers->count = 0;
    triggers->is_cut_off = count == MOST_VOLUMES;
    for (uint32_t i = 0; i < count; i++) {
        if (volumes[i].contents == WD_CONTENTS_TRIGGER) {
            triggers->surfaces[triggers->count++] = volumes[i].surface;
        }
    }
}

static bool is_among(const wd_surface *surface, const wd_surface *list, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        if (wdi_is_same_surface(&list[i], surface)) {
            return true;
        }
    }
    return false;
}

/// Returns whether there was room. An enter needs it in the state too.
static bool report(const watch *step, wd_surface surface, bool entered)
{
    wd_trigger_events *events = step->events;
    if (events->count == WD_MAX_TRIGGER_EVENTS ||
        (entered && step->state->count == WD_MAX_TRIGGERS_INSIDE)) {
        events->overflowed = true;
        return false;
    }
    events->items[events->count++] = (wd_trigger_event){surface, entered};
    return true;
}

static void arrive(const watch *step, const found *here)
{
    wd_trigger_state *state = step->state;
    const uint32_t count = state->count;
    state->count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const wd_surface surface = state->inside[i];
        state->inside[i] = (wd_surface){0};
        if (is_among(&surface, here->surfaces, here->count) || !report(step, surface, false)) {
            state->inside[state->count++] = surface;
        }
    }
    for (uint32_t i = 0; i < here->count; i++) {
        const wd_surface *surface = &here->surfaces[i];
        if (!is_among(surface, state->inside, state->count) && report(step, *surface, true)) {
            state->inside[state->count++] = *surface;
        }
    }
    step->events->overflowed |= here->is_cut_off;
}

/// Whether a trigger that the shape is not in lies near its way.
static WDI_NOINLINE bool may_enter(const watch *step, wd_vec3 from, wd_vec3 to)
{
    const wd_vec3 half_way = wdi_scale(wdi_sub(to, from), 0.5f);
    const wd_vec3 half = wdi_add(step->sweep->shape.half_extents, wdi_abs3(half_way));
    found near;
    find_triggers(step, wd_shape_box(half), wdi_add(from, half_way), &near);
    for (uint32_t i = 0; i < near.count; i++) {
        if (!is_among(&near.surfaces[i], step->state->inside, step->state->count)) {
            return true;
        }
    }
    return near.is_cut_off;
}

static WDI_NOINLINE void stand_at(const watch *step, wd_vec3 centre)
{
    found here;
    find_triggers(step, step->sweep->shape, centre, &here);
    arrive(step, &here);
}

/// Triggers are convex, so one that it is in can only be left, and the end of the way shows that.
static void travel(const watch *step, wd_vec3 from, wd_vec3 to, int halvings)
{
    const bool is_spent = step->events->overflowed && step->events->count == WD_MAX_TRIGGER_EVENTS;
    if (!is_spent && halvings < MOST_HALVINGS && wdi_length(wdi_sub(to, from)) > step->longest &&
        may_enter(step, from, to)) {
        const wd_vec3 middle = wdi_scale(wdi_add(from, to), 0.5f);
        travel(step, from, middle, halvings + 1);
        travel(step, middle, to, halvings + 1);
    } else {
        stand_at(step, to);
    }
}

WDI_NOINLINE void wdi_trigger_step(wd_trigger_state *state, const wd_trigger_sweep *sweep,
                                   const wd_collider *collider, wd_trigger_events *events)
{
    const wd_vec3 half = sweep->shape.half_extents;
    const watch step = {state, sweep, collider, events,
                        longest_part * wdi_min(wdi_min(half.x, half.y), half.z)};
    const wd_vec3 up = {0.0f, half.y, 0.0f};
    travel(&step, wdi_add(sweep->from, up), wdi_add(sweep->to, up), 0);
}

static wd_status check_arguments(const wd_trigger_state *state, const wd_trigger_sweep *sweep,
                                 const wd_collider *collider, wd_error *error)
{
    WDI_TRY(wdi_check_given(state, "state", error));
    WDI_TRY(wdi_check_given(sweep, "sweep", error));
    WDI_TRY(wdi_check_collider(collider, error));
    if (state->count > WD_MAX_TRIGGERS_INSIDE) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "state.count is %u; start from a zeroed state",
                        (unsigned)state->count);
    }
    if (sweep->shape.kind == WD_SHAPE_POINT) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "a point could skip a thin trigger; give a sphere, capsule or box");
    }
    WDI_TRY(wdi_check_shape(sweep->shape, error));
    WDI_TRY(wdi_check_vec3(sweep->from, WDI_FARTHEST_QUERY, "from", error));
    return wdi_check_vec3(sweep->to, WDI_FARTHEST_QUERY, "to", error);
}

wd_status wd_trigger_step(wd_trigger_state *state, const wd_trigger_sweep *sweep,
                          const wd_collider *collider, wd_trigger_events *events, wd_error *error)
{
    WDI_TRY(wdi_check_given(events, "events", error));
    events->count = 0;
    events->overflowed = false;
    WDI_TRY(check_arguments(state, sweep, collider, error));
    const wdi_float_mode host = wdi_float_mode_enter();
    wdi_trigger_step(state, sweep, collider, events);
    wdi_float_mode_leave(host);
    return WD_OK;
}

uint64_t wd_trigger_hash(uint64_t hash, const wd_trigger_state *state)
{
    for (uint32_t i = 0; i < state->count && i < WD_MAX_TRIGGERS_INSIDE; i++) {
        const wd_surface *surface = &state->inside[i];
        hash = wd_hash_u32(wd_hash_u32(hash, surface->instance), surface->solid);
        hash = wd_hash_u32(wd_hash_u32(hash, surface->triangle), surface->material);
        hash = wd_hash_u32(hash, surface->user_id);
    }
    return hash;
}
