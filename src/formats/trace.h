// The start of a trace's lines, for a writer that adds columns of its own. Neither ends the line.
#ifndef WDI_FORMATS_TRACE_H
#define WDI_FORMATS_TRACE_H

#include "formats/writer.h"
#include "wishdir/scene.h"

void wdi_trace_write_header(wdi_writer *out, wd_controller controller);

/// A row of a GoldSrc player.
void wdi_trace_write_player(wdi_writer *out, uint64_t tick, const wd_strafe_command *command,
                            const wd_strafe_state *state);

#endif
