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

/// What `surface` is made of, on any collider.
static inline wd_material wdi_collider_material(const wd_collider *collider,
                                                const wd_surface *surface)
{
    return collider->material != NULL ? collider->material(collider->context, surface)
                                      : wd_material_default();
}

/// Returns false unless the collider knows how `instance` moves.
static inline bool wdi_collider_motion(const wd_collider *collider, wd_instance_id instance,
                                       wd_motion *motion)
{
    return instance != 0 && collider->motion != NULL &&
           collider->motion(collider->context, instance, motion);
}

/// The volumes that `probe` overlaps, on any collider.
static inline uint32_t wdi_collider_volumes(const wd_collider *collider, const wd_probe *probe,
                                            wd_volume *volumes, uint32_t capacity)
{
    return collider->volumes != NULL
               ? collider->volumes(collider->context, probe, volumes, capacity)
               : 0;
}

#endif
