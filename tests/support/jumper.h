// A player on a level floor whose jump is tracked, and who can be made to err.
#ifndef TESTS_SUPPORT_JUMPER_H
#define TESTS_SUPPORT_JUMPER_H

#include "wishdir/coach.h"
#include "wishdir/jump_plan.h"

/// It lasts until the next call.
const wd_jump_plan *jumper_plan(const wd_jump_plan_def *def);

/// Frames of a plan that are played otherwise. The others keep their keys and their u.
typedef struct jumper_slip {
    uint32_t first, count;
    uint32_t press; ///< Keys that are down as well.
    float u;        ///< Unless 0, the size of their u, on the side of the plan's.
    /// The view stays the plan's in every frame, whatever that makes of u.
    bool keeps_view;
} jumper_slip;

/// Plays the plan, numbering its commands from 0, and returns its jump until the next call.
const wd_jump_record *jumper_play(const wd_strafe_def *def, const wd_jump_plan *plan,
                                  const jumper_slip *slips, size_t slip_count);

#endif
