// The combat in the report of a run. Each call writes nothing for a scene that has none.
#ifndef WDI_REPORT_RUN_COMBAT_H
#define WDI_REPORT_RUN_COMBAT_H

#include "report/view.h"
#include "wishdir/scene.h"

/// A map's overlay, for a `context` that is the scene: cover, volumes, shots and grenades.
void wdi_combat_draw(wdi_writer *out, const wdi_view *view, const void *context);

/// Says what those marks are.
void wdi_combat_write_key(wdi_writer *out, const wd_scene *scene);

/// The sections on the attacks, and on what they struck.
void wdi_combat_write_tables(wdi_writer *out, const wd_scene *scene);

#endif
