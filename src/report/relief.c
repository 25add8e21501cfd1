#include "report/relief.h"

#include "base/memory.h"
#include "base/vec.h"
#include "report/axis.h"
#include "report/markup.h"
#include "report/outline.h"

static const float least_step = 0.06f; // Metres. Less is the roughness of a floor.
static const float least_drop = 0.5f;  // Metres. Less is a stair.
static const double least_band = 0.05; // Metres, so that a flat level is one colour.
// Of a band. Floors are often at round heights, where a border between bands would fray.
static const double band_offset = 0.513;

enum {
    MAX_BANDS = 40,
    NO_BAND = 255,
};

// Pale and of little colour, so that every trail stands out on them; lighter is higher.
static const int ramp[][3] = {{166, 184, 207}, {190, 214, 218}, {224, 233, 211}, {255, 248, 228}};

typedef enum ledge {
    LEDGE_NONE,
    LEDGE_STEP,
    LEDGE_DROP,
} ledge;

wdi_shading wdi_shading_between(double low, double high)
{
    const double step = wdi_round_step(fmax((high - low) / MAX_BANDS, least_band));
    const double first = floor(low / step + band_offset);
    const double last = floor(high / step + band_offset);
    return (wdi_shading){first * step, step, (int)(last - first) + 1};
}

static uint8_t band_of(const wdi_shading *shading, float height)
{
    if (height == WDI_NO_FLOOR) {
        return NO_BAND;
    }
    const float band = (float)(((double)height - shading->lowest) / shading->step + band_offset);
    return (uint8_t)wdi_clamp(band, 0.0f, (float)(shading->count - 1));
}

/// `fraction` is 0 at the bottom of the ramp and 1 at its top.
static void write_colour(wdi_writer *out, double fraction)
{
    const int last = WDI_COUNT_OF(ramp) - 1;
    const int stop = (int)fmin(fraction * last, last - 1.0);
    const double t = fraction * last - stop;
    double parts[3];
    for (int i = 0; i < 3; i++) {
        parts[i] = ramp[stop][i] + t * (ramp[stop + 1][i] - ramp[stop][i]);
    }
    wdi_markup(out, "rgb(%.0f,%.0f,%.0f)", parts[0], parts[1], parts[2]);
}

void wdi_shading_write_gradient(wdi_writer *out)
{
    wdi_write(out, "linear-gradient(90deg");
    for (size_t i = 0; i < WDI_COUNT_OF(ramp); i++) {
        wdi_markup(out, ",rgb(%d,%d,%d)", ramp[i][0], ramp[i][1], ramp[i][2]);
    }
    wdi_write(out, ")");
}

static float slope_between(float a, float b)
{
    return a == WDI_NO_FLOOR || b == WDI_NO_FLOOR ? 0.0f : fabsf(a - b);
}

/// What lies between a cell and the next one by (dx, dy). A ledge is a change of height that the
/// slopes on both sides of it do not explain.
static ledge ledge_between(const wdi_plan *plan, int x, int y, int dx, int dy)
{
    const float here = wdi_plan_height(plan, x, y);
    const float next = wdi_plan_height(plan, x + dx, y + dy);
    if ((here == WDI_NO_FLOOR) != (next == WDI_NO_FLOOR)) {
        return LEDGE_DROP;
    }
    const float change = fabsf(here - next);
    if (change < least_step) {
        return LEDGE_NONE;
    }
    const float before = slope_between(wdi_plan_height(plan, x - dx, y - dy), here);
    const float after = slope_between(next, wdi_plan_height(plan, x + 2 * dx, y + 2 * dy));
    const float cliff = least_drop + 8.0f * (float)plan->cell; // Too steep to be any slope.
    if (change < cliff && change < least_step + 2.0f * wdi_max(before, after)) {
        return LEDGE_NONE;
    }
    return change < least_drop ? LEDGE_STEP : LEDGE_DROP;
}

/// Marks the side of the higher cell.
static void mark_ledge(wdi_outline *outline, const wdi_plan *plan, int x, int y, int dx, int dy)
{
    if (wdi_plan_height(plan, x, y) > wdi_plan_height(plan, x + dx, y + dy)) {
        wdi_outline_mark(outline, x, y, dx != 0 ? WDI_SIDE_RIGHT : WDI_SIDE_BOTTOM);
    } else {
        wdi_outline_mark(outline, x + dx, y + dy, dx != 0 ? WDI_SIDE_LEFT : WDI_SIDE_TOP);
    }
}

static void mark_ledges(wdi_outline *outline, const wdi_plan *plan, ledge kind)
{
    for (int y = 0; y < plan->rows; y++) {
        for (int x = 0; x < plan->columns; x++) {
            if (x + 1 < plan->columns && ledge_between(plan, x, y, 1, 0) == kind) {
                mark_ledge(outline, plan, x, y, 1, 0);
            }
            if (y + 1 < plan->rows && ledge_between(plan, x, y, 0, 1) == kind) {
                mark_ledge(outline, plan, x, y, 0, 1);
            }
        }
    }
}

size_t wdi_relief_detail(const wdi_plan *plan, const wdi_shading *shading)
{
    // Every seventh row is enough for an estimate, and rows stand for columns too.
    const int stride = 7;
    size_t sides = 0;
    for (int y = 0; y < plan->rows; y += stride) {
        for (int x = 0; x + 1 < plan->columns; x++) {
            const int i = y * plan->columns + x;
            const int below = y + 1 < plan->rows ? i + plan->columns : i;
            const uint8_t band = band_of(shading, plan->heights[i]);
            sides += band != band_of(shading, plan->heights[i + 1]) ? 2 : 0;
            sides += band != band_of(shading, plan->heights[below]) ? 2 : 0;
            sides += plan->walls[i] != 0 ? 2 : 0;
            sides += ledge_between(plan, x, y, 1, 0) != LEDGE_NONE ? 2 : 0;
        }
    }
    return sides * (size_t)stride;
}

static void write_marked(wdi_writer *out, wdi_outline *outline, const char *kind)
{
    wdi_markup(out, "<path class='%s' d='", kind);
    wdi_outline_write(outline, out);
    wdi_write(out, "'/>\n");
}

static void write_floor(wdi_writer *out, wdi_outline *outline, const uint8_t *bands, int band,
                        double shade)
{
    if (wdi_outline_mark_region(outline, bands, (uint8_t)band)) {
        wdi_write(out, "<g color='");
        write_colour(out, shade);
        wdi_write(out, "'>");
        write_marked(out, outline, "floor");
        wdi_write(out, "</g>");
    }
}

/// `bands` is room for a byte a cell.
static void write_floors(wdi_writer *out, wdi_outline *outline, const wdi_plan *plan,
                         const wdi_shading *shading, uint8_t *bands)
{
    // Bands are smoothed one by one, so an undercoat fills the cracks between them.
    const int cells = plan->columns * plan->rows;
    for (int i = 0; i < cells; i++) {
        bands[i] = plan->heights[i] != WDI_NO_FLOOR;
    }
    write_floor(out, outline, bands, 1, 0.5);
    if (shading->count == 1) {
        return;
    }
    for (int i = 0; i < cells; i++) {
        bands[i] = band_of(shading, plan->heights[i]);
    }
    for (int band = 0; band < shading->count; band++) {
        write_floor(out, outline, bands, band, (double)band / (shading->count - 1));
    }
}

wd_status wdi_relief_write(wdi_writer *out, const wdi_plan *plan, const wdi_shading *shading,
                           const wd_allocator *allocator, wd_error *error)
{
    const size_t cells = (size_t)plan->columns * (size_t)plan->rows;
    const size_t corners = ((size_t)plan->columns + 1) * ((size_t)plan->rows + 1);
    uint8_t *bands = wdi_allocate_zeroed(allocator, cells + corners, 1);
    if (bands == NULL) {
        return wdi_out_of_memory("the map's outlines", error);
    }
    wdi_outline outline = {plan->columns, plan->rows, bands + cells};

    write_floors(out, &outline, plan, shading, bands);
    mark_ledges(&outline, plan, LEDGE_STEP);
    write_marked(out, &outline, "step");
    mark_ledges(&outline, plan, LEDGE_DROP);
    write_marked(out, &outline, "drop");
    (void)wdi_outline_mark_region(&outline, plan->walls, 1);
    write_marked(out, &outline, "wall");

    wdi_release(allocator, bands);
    return WD_OK;
}
