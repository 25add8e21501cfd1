// The outlines of the patches of directions that reach each combatant, joined from their beams.
#ifndef WDI_SHOT_PATCHES_H
#define WDI_SHOT_PATCHES_H

#include "shot/sightlines.h"

enum {
    WDI_PATCH_CAPACITY = 128,
    WDI_SIDE_CAPACITY = 2048,
};

typedef struct wdi_patch {
    uint32_t combatant;
    wdi_finding finding;
} wdi_patch;

typedef struct wdi_side {
    wdi_arc arc;
    uint32_t patch;
} wdi_side;

/// The sides are in no order: a patch's share is a sum over them.
typedef struct wdi_patches {
    uint32_t count;
    uint32_t side_count;
    wdi_patch items[WDI_PATCH_CAPACITY];
    wdi_side sides[WDI_SIDE_CAPACITY];
} wdi_patches;

/// The first two patches are the target's, even if they stay empty.
enum {
    WDI_PATCH_HIT,
    WDI_PATCH_HIT_OR_GRAZE,
};

void wdi_patches_begin(wdi_patches *patches, uint32_t target);

/// False if there is no room, when nothing is added.
bool wdi_patches_add(wdi_patches *patches, wdi_patch patch, const wdi_beam *beam);

#endif
