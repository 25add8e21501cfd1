// Files that people often have in place of one that is read, and what to do with each.
#ifndef WDI_FORMATS_FOREIGN_H
#define WDI_FORMATS_FOREIGN_H

#include "wishdir/io.h"

/// Refuses a file that starts as an archive, a web page or the like does. Else leaves `error`
/// alone.
wd_status wdi_refuse_foreign_start(const wd_source *source, wd_error *error);

/// The same by its extension, for when its content has told nothing.
wd_status wdi_refuse_foreign_name(const wd_source *source, wd_error *error);

#endif
