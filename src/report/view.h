// The rectangle of a level that a map shows.
#ifndef WDI_REPORT_VIEW_H
#define WDI_REPORT_VIEW_H

#include "report/polyline.h"
#include "report/trail.h"

/// The drawing's own coordinates run from 0 to this along the view's longer side.
#define WDI_VIEW_UNITS 10000.0

/// x runs to the right and z down the page, as they do when seen from above with Y up.
typedef struct wdi_view {
    double left, top, width, depth; ///< Metres.
    double size;                    ///< The longer side.
    bool cropped;                   ///< Part of the level is outside.
} wdi_view;

/// The box round every point of the trails. Empty if there are none.
wd_bounds wdi_trails_bounds(const wdi_trail *trails, size_t count);

/// The whole level, unless the trails would be lost in it; then the part round them. Either box may
/// be empty.
wdi_view wdi_view_fit(wd_bounds level, wd_bounds trails);

/// Only the part round the trails, which are not empty.
wdi_view wdi_view_close_up(wd_bounds level, wd_bounds trails);

/// In the drawing's coordinates.
static inline wdi_point wdi_view_place(const wdi_view *view, wd_vec3 position)
{
    const double scale = WDI_VIEW_UNITS / view->size;
    return (wdi_point){((double)position.x - view->left) * scale,
                       ((double)position.z - view->top) * scale};
}

/// The drawing's width and height.
static inline wdi_point wdi_view_extent(const wdi_view *view)
{
    const double scale = WDI_VIEW_UNITS / view->size;
    return (wdi_point){view->width * scale, view->depth * scale};
}

#endif
