// What the report of a run shows of a level besides its shape: special ground, ladders, water,
// triggers and platforms.
#ifndef WDI_REPORT_RUN_SCENERY_H
#define WDI_REPORT_RUN_SCENERY_H

#include "report/map.h"
#include "wishdir/recording.h"

/// Draws the special ground and the volumes over a map.
void wdi_scenery_draw(wdi_writer *out, const wdi_view *view, const wd_world *world);

/// Says what those marks are, and the platforms'. Writes nothing if there are none.
void wdi_scenery_write_key(wdi_writer *out, const wd_scene *scene);

/// Draws the platforms as they start, with their recorded poses for the page's player.
void wdi_platforms_draw(wdi_writer *out, const wdi_view *view, const wd_scene *scene,
                        const wd_recording *recording);

/// The box round the platforms, wherever they went. Empty if there are none.
wd_bounds wdi_platforms_reach(const wd_scene *scene, const wd_recording *recording);

/// Their section, if there are any.
void wdi_platforms_write_table(wdi_writer *out, const wd_scene *scene,
                               const wd_recording *recording, wdi_map_units units);

#endif
