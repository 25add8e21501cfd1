// The ground round a target from above, coloured by the odds of a shot from each voxel.
#ifndef WDI_REPORT_ODDS_MAP_H
#define WDI_REPORT_ODDS_MAP_H

#include "formats/writer.h"
#include "wishdir/shot.h"

typedef struct wdi_odds_map {
    const wd_battlefield *field; ///< It must have a grid.
    const wd_aim_def *aim;
    const wd_weapon_def *weapon;
    uint32_t shooter, target;
    const char *const *names; ///< One for each combatant.
    bool has_tilt;            ///< `max_tilt` stands in for what the ratings give.
    float max_tilt;
} wdi_odds_map;

/// Writes a figure, for a section of a page. The shooter is put in each column in turn, where it
/// can stand nearest to the target's height; everyone else stays where they are.
wd_status wdi_odds_map_write(wdi_writer *out, const wdi_odds_map *map,
                             const wd_allocator *allocator, wd_error *error);

#endif
