// The report of a jump: where its distance came from, and where the rest went.
//
//     wd_jump_tracker_step(&tracker, &settings, &before, &frame, &level, &landed, &error);
//     if (landed != NULL) {
//         wd_jump_view view = {.record = landed};
//         wd_report_write_jump(&def, &view, wd_output_file_sink(file), &error);
//     }
#ifndef WISHDIR_JUMP_REPORT_H
#define WISHDIR_JUMP_REPORT_H

#include "wishdir/jump.h"
#include "wishdir/report.h"

#ifdef __cplusplus
extern "C" {
#endif

/// A jump, and what it is set against.
typedef struct wd_jump_view {
    const wd_jump_record *record;
    /// A second jump. If NULL, it is the best possible one with the same strafes, prestrafe and
    /// settings.
    const wd_jump_record *rival;
    const char *rival_name; ///< Plain text in UTF-8. May be NULL.
} wd_jump_view;

/// Writes the page of a jump: its figures and strafes, the coach's advice, the jump from above in
/// slow motion, plots of u and of the forward speed, and its path on the surface of gain.
///
/// On failure nothing is left allocated, but `sink` may have taken part of the page.
WD_API wd_status wd_report_write_jump(const wd_report_def *def, const wd_jump_view *view,
                                      wd_sink sink, wd_error *error);

#ifdef __cplusplus
}
#endif

#endif
