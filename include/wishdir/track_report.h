// Pictures of a track from above: an SVG preview, and the page of a report.
#ifndef WISHDIR_TRACK_REPORT_H
#define WISHDIR_TRACK_REPORT_H

#include "wishdir/path_file.h"
#include "wishdir/report.h"
#include "wishdir/road_file.h"

#ifdef __cplusplus
extern "C" {
#endif

/// The most triangles in a picture. A road with more is drawn from longer pieces.
#define WD_REPORT_TRIANGLES 12000

/// A road, and what it was built from.
typedef struct wd_track_view {
    const wd_path *path;
    const wd_road_def *road_def;
    const wd_road *road;
    const wd_texture *texture;
    const wd_crossing *crossings; ///< To mark and list. May be NULL if there are none.
    uint32_t crossing_count;
    wd_path_axes axes; ///< That the labels are in.
} wd_track_view;

/// Writes the textured road as one self-contained SVG file. On failure nothing is left allocated,
/// but `sink` may have taken part of it.
WD_API wd_status wd_report_write_track_svg(const wd_report_def *def, const wd_track_view *track,
                                           wd_sink sink, wd_error *error);

/// Writes the page of a track: its figures, the textured road, its triangles, plots of curvature
/// and of whatever else varies along it, and its crossings. Fails as the preview does.
WD_API wd_status wd_report_write_track(const wd_report_def *def, const wd_track_view *track,
                                       wd_sink sink, wd_error *error);

#ifdef __cplusplus
}
#endif

#endif
