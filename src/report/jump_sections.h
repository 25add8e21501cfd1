// What the files that write a jump's sections share.
#ifndef WDI_REPORT_JUMP_SECTIONS_H
#define WDI_REPORT_JUMP_SECTIONS_H

#include "report/jump_course.h"
#include "wishdir/coach.h"

/// The entries of a key that say what the signs of gain and loss mean.
#define WDI_EFFECTS_KEY                                                                            \
    "<span><b class='sign gain'></b> gain</span><span><b class='sign loss'></b> loss</span>"       \
    "<span><b class='sign none'></b> none</span>"

/// The jump that this one is set against.
typedef struct wdi_rival {
    const wdi_course *course; ///< NULL if there is none.
    const char *name;
    const char *note; ///< A sentence on what it is, or on why there is none.
} wdi_rival;

// These two go inside a section.
void wdi_jump_write_stage(wdi_writer *out, const wdi_course *course, const wdi_rival *rival);
void wdi_jump_write_strip(wdi_writer *out, const wdi_course *course, const wd_coaching *coaching);

// Each of these is a section.
void wdi_jump_write_advice(wdi_writer *out, const wdi_course *course, const wd_coaching *coaching);
void wdi_jump_write_strafes(wdi_writer *out, const wdi_course *course);
void wdi_jump_write_flight_u(wdi_writer *out, const wdi_course *course);
void wdi_jump_write_run_up_u(wdi_writer *out, const wdi_course *course);
void wdi_jump_write_forward_speed(wdi_writer *out, const wdi_course *course,
                                  const wdi_rival *rival);
void wdi_jump_write_surface(wdi_writer *out, const wdi_course *course);

#endif
