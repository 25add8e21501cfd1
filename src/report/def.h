// What every report is given.
#ifndef WDI_REPORT_DEF_H
#define WDI_REPORT_DEF_H

#include "wishdir/report.h"

wd_status wdi_report_check(const wd_report_def *def, wd_sink sink, wd_error *error);

#endif
