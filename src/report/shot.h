// What the files that write the report of a shot share.
#ifndef WDI_REPORT_SHOT_H
#define WDI_REPORT_SHOT_H

#include "formats/writer.h"
#include "wishdir/shot_report.h"

typedef struct wdi_shot_report {
    wdi_writer *out;
    const wd_allocator *allocator;
    const wd_shot_view *view;
    void *scratch;
    wd_odds odds;
    wd_combatant_odds *each;
    wd_combatant *combatants; ///< Room for a copy of the battlefield's, to move and to change.
} wdi_shot_report;

/// The battlefield with a fresh copy of its combatants, in `report->combatants`.
wd_battlefield wdi_shot_report_copy_field(const wdi_shot_report *report);

/// The odds of a shot of the kind that the map and the plots try by the hundred, and so to no more
/// digits than a picture shows.
wd_status wdi_shot_report_rough_odds(const wdi_shot_report *report, const wd_battlefield *field,
                                     wd_shot shot, wd_odds *odds, wd_error *error);

/// An entry of a picture's key. `paint` is a CSS background.
void wdi_shot_report_key(const wdi_shot_report *report, const char *paint, const char *meaning);

wd_status wdi_shot_cone_write(const wdi_shot_report *report, wd_error *error);
wd_status wdi_shot_map_write(const wdi_shot_report *report, wd_error *error);

#endif
