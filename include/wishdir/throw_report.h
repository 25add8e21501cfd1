// The report of a throw: its arcs, and what is in their way.
#ifndef WISHDIR_THROW_REPORT_H
#define WISHDIR_THROW_REPORT_H

#include "wishdir/report.h"
#include "wishdir/throw.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Arcs, and what they were solved from.
typedef struct wd_throw_view {
    const wd_throw_def *def;
    const wd_throw_query *query;
    const wd_arcs *arcs;
    const wd_world *world; ///< To draw round them. May be NULL.
} wd_throw_view;

/// Writes the page of a throw: the arcs from the side, in a section through the level, and from
/// above, their speeds, and a table. If the target is out of reach, it shows the gentlest throw
/// that would reach it.
///
/// On failure nothing is left allocated, but `sink` may have taken part of the page.
WD_API wd_status wd_report_write_throw(const wd_report_def *def, const wd_throw_view *view,
                                       wd_sink sink, wd_error *error);

#ifdef __cplusplus
}
#endif

#endif
