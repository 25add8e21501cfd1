// Enter and leave events for the trigger volumes of a level: the boxes and brushes whose contents
// are WD_CONTENTS_TRIGGER, static or on instances.
//
//     wd_trigger_state inside = {0};
//     each tick, after the character has stepped from `before` to `after`:
//         wd_trigger_sweep sweep = {.shape = wd_shape_capsule(0.3f, 1.8f), before, after};
//         wd_trigger_events events;
//         wd_trigger_step(&inside, &sweep, &collider, &events, &error);
//         for (uint32_t i = 0; i < events.count; i++)
//             react(events.items[i].surface.user_id, events.items[i].entered);
#ifndef WISHDIR_TRIGGER_H
#define WISHDIR_TRIGGER_H

#include "wishdir/collide.h"

#ifdef __cplusplus
extern "C" {
#endif

#define WD_MAX_TRIGGERS_INSIDE 8 ///< That one shape is known to be in at one time.
#define WD_MAX_TRIGGER_EVENTS 16 ///< Of one step.

/// The triggers that a shape is in. Plain data: copying it is saving it. Start from a zeroed one.
typedef struct wd_trigger_state {
    uint32_t count;
    wd_surface inside[WD_MAX_TRIGGERS_INSIDE]; ///< In the order entered; the rest are zero.
} wd_trigger_state;

/// One step of a shape, taken as a straight line. After a teleport, give the new place as both
/// ends.
typedef struct wd_trigger_sweep {
    wd_shape shape; ///< A capsule, sphere or box.
    wd_vec3 from;   ///< Where its feet were: the middle of its bottom, as a mover's position is.
    wd_vec3 to;
    wd_filter filter;
} wd_trigger_sweep;

typedef struct wd_trigger_event {
    wd_surface surface; ///< Of the trigger. Tell triggers apart by its `user_id` or `solid`.
    bool entered;       ///< Or else it left.
} wd_trigger_event;

typedef struct wd_trigger_events {
    uint32_t count;
    /// There was no room for an event, or in the state. What did not fit comes in a later step if
    /// it still holds then, so a trigger's enters and leaves always alternate.
    bool overflowed;
    wd_trigger_event items[WD_MAX_TRIGGER_EVENTS]; ///< In the order that they happened.
} wd_trigger_events;

/// Reports the triggers that the shape entered and left. One that it crossed within the step gives
/// both, however thin it is. One that was removed is left. Triggers are taken where they are now.
///
/// Never allocates. On failure `state` is unchanged and there are no events.
WD_API wd_status wd_trigger_step(wd_trigger_state *state, const wd_trigger_sweep *sweep,
                                 const wd_collider *collider, wd_trigger_events *events,
                                 wd_error *error);

/// Returns `hash` with `state` folded in, or as it is if the shape is in no trigger.
WD_API uint64_t wd_trigger_hash(uint64_t hash, const wd_trigger_state *state);

#ifdef __cplusplus
}
#endif

#endif
