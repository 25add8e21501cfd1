// The preview of a track.
#include "base/error.h"
#include "base/float_mode.h"
#include "report/def.h"
#include "report/markup.h"
#include "report/road_picture.h"

static const double pixels_per_unit = 0.1;

static WDI_NOINLINE wd_status write_preview(wdi_writer *out, const wd_report_def *def,
                                            const wd_track_view *track, wd_error *error)
{
    wdi_road_picture picture = {out, track, &def->allocator,
                                .view = wdi_road_picture_fit(track->road)};
    const wdi_point extent = wdi_view_extent(&picture.view);
    wdi_markup(out,
               "<svg xmlns='http://www.w3.org/2000/svg' width='%.0f' height='%.0f' "
               "viewBox='0 0 %.1f %.1f'>\n<title>%s</title>\n",
               extent.x * pixels_per_unit, extent.y * pixels_per_unit, extent.x, extent.y,
               def->title);
    wdi_road_picture_define(out, track->texture);
    WDI_TRY(wdi_road_picture_paint(&picture, error));
    wdi_road_picture_mark(&picture);
    wdi_write(out, "</svg>\n");
    return wdi_writer_finish(out, error);
}

wd_status wd_report_write_track_svg(const wd_report_def *def, const wd_track_view *track,
                                    wd_sink sink, wd_error *error)
{
    WDI_TRY(wdi_report_check(def, sink, error));
    WDI_TRY(wdi_road_picture_check(track, error));
    wdi_writer out;
    wdi_writer_start(&out, sink);
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status = write_preview(&out, def, track, error);
    wdi_float_mode_leave(host);
    return status;
}
