// Reports: each is one self-contained HTML page, which needs no network and no other file.
//
//     wd_recording_create(scene, WD_REPORT_FRAMES, NULL, &recording, &error);
//     each tick:
//         wd_scene_step(scene, &error);
//         wd_recording_add(recording, scene, &error);
//     wd_report_def def = wd_report_default();
//     def.title = "dungeon.obj";
//     wd_report_write_run(&def, scene, recording, wd_output_file_sink(file), &error);
#ifndef WISHDIR_REPORT_H
#define WISHDIR_REPORT_H

#include "wishdir/io.h"
#include "wishdir/recording.h"
#include "wishdir/replay.h"

#ifdef __cplusplus
extern "C" {
#endif

/// The most frames that a report animates, and so a good size for a recording.
#define WD_REPORT_FRAMES 4096

/// Start from wd_report_default().
typedef struct wd_report_def {
    uint32_t stamp;             ///< Set by wd_report_default(); leave it alone.
    const char *title;          ///< Plain text in UTF-8, such as a file's name. Default "Report".
    wd_allocator allocator;     ///< For working memory. Default malloc and free.
    const wd_jump_record *jump; ///< One for the page of a run to show and coach. Default NULL.
    uint32_t jumper;            ///< The actor whose jump it is.
} wd_report_def;

WD_API wd_report_def wd_report_default(void);

/// Writes the page of a run: its figures, the level from above with the actors' paths to play and
/// scrub, plots of speed and height, and a table of the actors. The first 12 actors are drawn, and
/// the first 100 listed. `recording` must have been made from `scene`.
///
/// On failure nothing is left allocated, but `sink` may have taken part of the page.
WD_API wd_status wd_report_write_run(const wd_report_def *def, const wd_scene *scene,
                                     const wd_recording *recording, wd_sink sink, wd_error *error);

/// Writes the page of a replay: its figures, the simulated path on the recorded one over `world`,
/// plots of speed and error, and the first 100 divergences. The replay must have kept samples;
/// WD_REPORT_FRAMES is a good number. Fails as wd_report_write_run() does.
WD_API wd_status wd_report_write_replay(const wd_report_def *def, const wd_replay *replay,
                                        const wd_world *world, wd_sink sink, wd_error *error);

#ifdef __cplusplus
}
#endif

#endif
