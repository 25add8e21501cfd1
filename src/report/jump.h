// A jump's part of a page, for the reports that hold one.
#ifndef WDI_REPORT_JUMP_H
#define WDI_REPORT_JUMP_H

#include "formats/writer.h"
#include "wishdir/jump_report.h"

/// Writes `heading`, the jump's figures and all its sections, as one block of a page about
/// something else. The block has a clock of its own, so a page may hold several.
wd_status wdi_jump_write_block(wdi_writer *out, const char *heading, const wd_jump_view *view,
                               const wd_allocator *allocator, wd_error *error);

#endif
