// Where combatants stand in the grid: the muzzle, and the contact check.
#ifndef WDI_SHOT_CONTACT_H
#define WDI_SHOT_CONTACT_H

#include "wishdir/shot.h"

/// The centre of the combatant's top voxel; in a gap that holds no centre, a point of its own.
wd_vec3 wdi_muzzle_of(const wd_battlefield *field, const wd_combatant *combatant);

bool wdi_can_fire(const wd_battlefield *field, const wd_shot *shot);

#endif
