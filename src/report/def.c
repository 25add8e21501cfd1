#include "report/def.h"

#include "base/memory.h"

#define REPORT_STAMP 0x52505431U

wd_report_def wd_report_default(void)
{
    return (wd_report_def){.stamp = REPORT_STAMP, .title = "Report"};
}

wd_status wdi_report_check(const wd_report_def *def, wd_sink sink, wd_error *error)
{
    WDI_TRY(wdi_check_given(def, "def", error));
    WDI_TRY(wdi_check_stamp(def->stamp, REPORT_STAMP, "wd_report_default()", error));
    WDI_TRY(wdi_check_given(def->title, "title", error));
    WDI_TRY(wdi_check_allocator(&def->allocator, error));
    return sink.write != NULL ? WD_OK : WDI_FAIL(error, WD_ERROR_ARGUMENT, "sink.write is NULL");
}
