// The rule of static friction, which the step and the closed forms share.
#ifndef WDI_FRICTION_GRIP_H
#define WDI_FRICTION_GRIP_H

#include <stdbool.h>

/// Whether a grip of `hold` withstands `pull`. The slack lets a ramp that is built at exactly
/// atan(static) hold, however its normal was rounded.
static inline bool wdi_grip_holds(double pull, double hold)
{
    return pull <= hold * (1.0 + 1e-6);
}

#endif
