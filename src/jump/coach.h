// What the parts of the coach share. Each takes a record that has been checked.
#ifndef WDI_JUMP_COACH_H
#define WDI_JUMP_COACH_H

#include "jump/rerun.h"
#include "wishdir/coach.h"

/// Units. Less than this is not worth a player's thought: it prints as 0.0.
#define WDI_NEGLIGIBLE_DISTANCE 0.05f

/// wd_coach_watch() without its checks.
uint32_t wdi_fault_flags(wd_fault_watch *watch, const wd_strafe_def *def,
                         const wd_strafe_state *before, const wd_jump_frame *frame);

/// What mending the frames at the indices `first` to `last` adds to the distance.
float wdi_fault_cost(const wd_jump_record *record, wd_fault_kind kind, uint32_t first,
                     uint32_t last);

/// Fills in the best strafe and the rung.
void wdi_plan_practice(const wd_jump_record *record, wd_coaching *coaching);

/// A command's length as the theory takes it: a longer one is run in halves.
static inline uint32_t wdi_part_msec(uint32_t msec)
{
    while (msec > 50) {
        msec /= 2;
    }
    return msec;
}

#endif
