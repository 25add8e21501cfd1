// A road seen from above, as SVG elements.
#ifndef WDI_REPORT_ROAD_PICTURE_H
#define WDI_REPORT_ROAD_PICTURE_H

#include "report/view.h"
#include "wishdir/track_report.h"

typedef struct wdi_road_picture {
    wdi_writer *out;
    const wd_track_view *track;
    const wd_allocator *allocator;
    wdi_view view;
    bool coarsened; ///< Not the road's own triangles are drawn. Painting sets it if it must.
} wdi_road_picture;

/// Refuses what neither a preview nor a page can be written from.
wd_status wdi_road_picture_check(const wd_track_view *track, wd_error *error);

/// A view of the whole road.
wdi_view wdi_road_picture_fit(const wd_road *road);

/// How many triangles reach into a view.
size_t wdi_road_picture_count(const wd_road *road, const wdi_view *view);

/// Defines the texture, once for all the pictures of a document.
void wdi_road_picture_define(wdi_writer *out, const wd_texture *texture);

/// The ground, and the textured road on it.
wd_status wdi_road_picture_paint(wdi_road_picture *picture, wd_error *error);

/// The edges of the triangles, as a path of the class "triangles". They must be few enough.
void wdi_road_picture_outline(const wdi_road_picture *picture);

/// The start, with the way that the path runs, and the crossings by number.
void wdi_road_picture_mark(const wdi_road_picture *picture);

#endif
