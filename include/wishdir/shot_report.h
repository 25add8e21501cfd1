// The report of a shot: what its odds are, and why.
#ifndef WISHDIR_SHOT_REPORT_H
#define WISHDIR_SHOT_REPORT_H

#include "wishdir/report.h"
#include "wishdir/shot.h"

#ifdef __cplusplus
extern "C" {
#endif

/// A shot, and what its odds are worked out from.
typedef struct wd_shot_view {
    const wd_aim_def *aim_def;
    const wd_odds_def *odds_def;
    const wd_weapon_def *weapon;
    const wd_battlefield *field;
    const wd_shot *shot;
    const char *const *names; ///< One for each combatant. May be NULL: they are then numbered.
    /// Of projectiles that were fired, one for each wd_outcome, to list beside the odds. May be
    /// NULL.
    const uint64_t *counts;
} wd_shot_view;

/// Writes the page of a shot: its odds, the shooter's view of the cone coloured by outcome, a map
/// of the odds from each voxel round the target, and plots of them against distance and skill. The
/// map and the plots take their tilt from the ratings, so a shot with no shooter has neither.
///
/// On failure nothing is left allocated, but `sink` may have taken part of the page.
WD_API wd_status wd_report_write_shot(const wd_report_def *def, const wd_shot_view *view,
                                      wd_sink sink, wd_error *error);

#ifdef __cplusplus
}
#endif

#endif
