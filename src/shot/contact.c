#include "shot/contact.h"

#include "base/float_mode.h"
#include "base/vec.h"
#include "shot/checks.h"

/// A combatant takes as many voxels along a side as the side needs, wherever it stands.
static uint32_t voxels_along(float side)
{
    return (uint32_t)ceilf(side);
}

/// A point of the combatant's box that stands for one of its voxels.
static wd_vec3 point_for_voxel(const wd_combatant *combatant, uint32_t x, uint32_t y, uint32_t z)
{
    const wd_vec3 size = combatant->size;
    const float across = (float)x - 0.5f * (float)(voxels_along(size.x) - 1);
    const float deep = (float)z - 0.5f * (float)(voxels_along(size.z) - 1);
    const float up = wdi_min((float)y + 0.5f, size.y);
    return wdi_add(combatant->position, wdi_vec3(across, up, deep));
}

static wd_voxel locate(const wd_battlefield *field, wd_vec3 point)
{
    wd_voxel voxel = wd_voxel_at(point);
    if (field->grid != NULL) {
        // Inside a solid it gives the voxel that holds the point, which is the right one to refuse.
        (void)wd_grid_locate(field->grid, field->world, point, &voxel);
    }
    return voxel;
}

wd_vec3 wdi_muzzle_of(const wd_battlefield *field, const wd_combatant *combatant)
{
    const float up = wdi_min((float)voxels_along(combatant->size.y) - 0.5f, combatant->size.y);
    return wd_voxel_centre(locate(field, wdi_add(combatant->position, wdi_vec3(0.0f, up, 0.0f))));
}

WDI_NOINLINE bool wdi_can_fire(const wd_battlefield *field, const wd_shot *shot)
{
    if (field->grid == NULL) {
        return true;
    }
    const wd_voxel from = locate(field, shot->muzzle);
    const wd_combatant *target = &field->combatants[shot->target];
    // From the top down, since cover is low.
    for (uint32_t y = voxels_along(target->size.y); y-- > 0;) {
        for (uint32_t z = 0; z < voxels_along(target->size.z); z++) {
            for (uint32_t x = 0; x < voxels_along(target->size.x); x++) {
                const wd_voxel to = locate(field, point_for_voxel(target, x, y, z));
                if (wd_grid_touch(field->grid, from, to)) {
                    return true;
                }
            }
        }
    }
    return false;
}

wd_status wd_shot_can_fire(const wd_battlefield *field, const wd_shot *shot, bool *can_fire,
                           wd_error *error)
{
    WDI_TRY(wdi_check_given(can_fire, "can_fire", error));
    *can_fire = false;
    WDI_TRY(wdi_check_shot(field, shot, error));
    const wdi_float_mode host = wdi_float_mode_enter();
    *can_fire = wdi_can_fire(field, shot);
    wdi_float_mode_leave(host);
    return WD_OK;
}
