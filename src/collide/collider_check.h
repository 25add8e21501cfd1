// The check that a step makes of the collider that it is given.
#ifndef WDI_COLLIDE_COLLIDER_CHECK_H
#define WDI_COLLIDE_COLLIDER_CHECK_H

#include "base/error.h"
#include "wishdir/collide.h"

static inline wd_status wdi_check_collider(const wd_collider *collider, wd_error *error)
{
    WDI_TRY(wdi_check_given(collider, "collider", error));
    if (collider->cast == NULL || collider->contacts == NULL) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "the collider must have cast and contacts");
    }
    return WD_OK;
}

#endif
