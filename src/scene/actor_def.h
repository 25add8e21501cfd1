// An actor's definition: its defaults, its checks, and the controller that it names.
#ifndef WDI_SCENE_ACTOR_DEF_H
#define WDI_SCENE_ACTOR_DEF_H

#include "scene/controller.h"

/// Radians or degrees: many turns, with digits left for the angle.
#define WDI_LARGEST_FACING 3600.0f

/// `controller` has passed a check.
const wdi_controller *wdi_controller_of(wd_controller controller);

static inline bool wdi_actor_is_goldsrc(const wd_actor_def *def)
{
    return wd_controller_units(def->controller) == WD_UNITS_GOLDSRC;
}

/// wd_actor_check() and wd_actor_check_input(), for callers that have set the float mode.
wd_status wdi_actor_check(const wd_actor_def *def, wd_error *error);
wd_status wdi_actor_check_input(wd_controller controller, const wd_actor_input *input,
                                wd_error *error);

/// The height of its feet at the start, in metres.
float wdi_actor_start_height(const wd_actor_def *def, float unit_size);

#endif
