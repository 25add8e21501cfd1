#include "report/map.h"

#include "base/memory.h"
#include "base/vec.h"
#include "report/axis.h"
#include "report/drawing.h"
#include "report/markup.h"
#include "report/page.h"

#include <stdio.h>

enum {
    FINEST_GRID = 1400, ///< Cells along the longer side: about two to a pixel.
    SURVEY_GRID = 200,  ///< Enough to find the range of heights.
    COARSEST_GRID = 100,
    MAX_DETAIL = 900000, ///< Sides of cells in all storeys. Each takes about a byte of the page.
};

// Of the view's size. Floors further above or below the trails do not stretch the shading.
static const float shaded_reach = 0.25f;

static void fill_plan(wdi_drawing *drawing, size_t storey, int grid)
{
    const wdi_view *view = &drawing->view;
    wdi_plan *plan = &drawing->plan;
    plan->left = view->left;
    plan->top = view->top;
    plan->cell = view->size / grid;
    plan->columns = (int)fmin(ceil(view->width / plan->cell), grid);
    plan->rows = (int)fmin(ceil(view->depth / plan->cell), grid);
    wdi_plan_fill(plan, &drawing->level, drawing->storeys.floor_winding,
                  drawing->storeys.cuts[storey]);
}

/// One shading serves every storey, so that a colour keeps its meaning.
static void choose_shading(wdi_drawing *drawing, wd_bounds trails)
{
    float low = FLT_MAX;
    float high = -FLT_MAX;
    for (size_t storey = 0; storey < drawing->storeys.count; storey++) {
        fill_plan(drawing, storey, SURVEY_GRID);
        for (int i = 0; i < drawing->plan.columns * drawing->plan.rows; i++) {
            const float height = drawing->plan.heights[i];
            low = height != WDI_NO_FLOOR ? wdi_min(low, height) : low;
            high = wdi_max(high, height);
        }
    }
    if (low > high) {
        low = high = 0.0f;
    } else if (drawing->map->trail_count > 0) {
        const float reach = shaded_reach * (float)drawing->view.size;
        low = wdi_clamp(trails.min.y - reach, low, high);
        high = wdi_clamp(trails.max.y + reach, low, high);
    }
    drawing->shading = wdi_shading_between((double)low, (double)high);
}

static wd_status write_storey(wdi_drawing *drawing, size_t storey, wd_error *error)
{
    // A rough or crowded level is drawn more coarsely, which keeps the page small.
    const size_t budget = MAX_DETAIL / drawing->storeys.count;
    int grid = FINEST_GRID;
    fill_plan(drawing, storey, grid);
    while (grid > COARSEST_GRID && wdi_relief_detail(&drawing->plan, &drawing->shading) > budget) {
        grid = grid * 2 / 3;
        fill_plan(drawing, storey, grid);
    }

    const bool is_top = storey + 1 == drawing->storeys.count;
    wdi_markup(drawing->out, "<g class='storey%s'><g transform='scale(%.6f)'>\n",
               is_top ? " shown" : "", WDI_VIEW_UNITS / grid);
    WDI_TRY(wdi_relief_write(drawing->out, &drawing->plan, &drawing->shading, drawing->allocator,
                             error));
    wdi_write(drawing->out, "</g>");
    wdi_trails_write_storey(drawing, storey);
    wdi_write(drawing->out, "</g>\n");
    return WD_OK;
}

static void begin_frame(const wdi_drawing *drawing)
{
    const wdi_view *view = &drawing->view;
    const wdi_map_units *units = &drawing->map->units;
    char x_label[32];
    char y_label[32];
    (void)snprintf(x_label, sizeof x_label, "x (%s)", units->name);
    (void)snprintf(y_label, sizeof y_label, "%s (%s)", units->z_up ? "y" : "z", units->name);
    const double across = units->per_metre;
    const double down = units->z_up ? -across : across;
    const wdi_frame frame = {
        wdi_axis_between(view->left * across, (view->left + view->width) * across, 8),
        wdi_axis_between((view->top + view->depth) * down, view->top * down, 8), x_label, y_label};
    wdi_frame_begin(drawing->out, &frame);
}

/// The first is written last, to be on top.
static void write_pins(const wdi_drawing *drawing)
{
    const wdi_point extent = wdi_view_extent(&drawing->view);
    for (size_t i = drawing->map->pin_count; i-- > 0;) {
        const wdi_pin *pin = &drawing->map->pins[i];
        const wdi_point place = wdi_view_place(&drawing->view, pin->position);
        if (place.x >= 0.0 && place.x <= extent.x && place.y >= 0.0 && place.y <= extent.y) {
            wdi_pin_tag(drawing->out, pin->time);
            wdi_markup(drawing->out, " title='%s' style='left:%.2f%%;top:%.2f%%'>%u</button>\n",
                       pin->title, 100.0 * place.x / extent.x, 100.0 * place.y / extent.y,
                       (unsigned)i + 1);
        }
    }
}

static void write_scale_bar(const wdi_drawing *drawing)
{
    const double width = drawing->view.width * drawing->map->units.per_metre;
    const double length = wdi_round_step(width / 10.0);
    wdi_markup(drawing->out,
               "<div class='scale' style='width:%.2f%%'><span class='length'>%.*f %s</span></div>",
               100.0 * length / width, wdi_step_decimals(length), length, drawing->map->units.name);
}

static void write_storey_menu(const wdi_drawing *drawing)
{
    const wdi_map_units *units = &drawing->map->units;
    wdi_write(drawing->out, "<select aria-label='Storey' hidden=''>"
                            "<option value='follow'>Storey: follow the actor</option>");
    for (size_t i = drawing->storeys.count; i-- > 0;) {
        const float cut = drawing->storeys.cuts[i];
        wdi_markup(drawing->out, "<option value='%u'>", (unsigned)i);
        if (cut == FLT_MAX) {
            wdi_write(drawing->out, "Top view</option>");
        } else {
            wdi_markup(drawing->out, "Cut at %.1f %s</option>", (double)cut * units->per_metre,
                       units->name);
        }
    }
    wdi_write(drawing->out, "</select>");
}

static void write_key(const wdi_drawing *drawing)
{
    wdi_writer *out = drawing->out;
    const wdi_shading *shading = &drawing->shading;
    const wdi_map_units *units = &drawing->map->units;
    const int decimals = wdi_step_decimals(shading->step * units->per_metre);
    const double highest = shading->lowest + shading->step * (shading->count - 1);

    wdi_markup(out, "<figcaption class='key'><span>Floor at %.*f", decimals,
               shading->lowest * units->per_metre);
    if (shading->count > 1) {
        wdi_write(out, " <i class='ramp' style='background:");
        wdi_shading_write_gradient(out);
        wdi_markup(out, "'></i> %.*f", decimals, highest * units->per_metre);
    }
    wdi_markup(out,
               " %s</span><span><i class='wall'></i> wall</span><span><i class='drop'></i> drop"
               "</span><span><i class='step'></i> step</span>",
               units->name);
    if (drawing->storeys.count > 1) {
        wdi_write(out, "<span><i class='covered'></i> path on another storey</span>");
    }
    if (drawing->view.cropped) {
        wdi_write(out, "<span>Only the part of the level round the paths is shown.</span>");
    }
    wdi_write(out, "</figcaption>");
}

static wd_status write_figure(wdi_drawing *drawing, wd_error *error)
{
    wdi_writer *out = drawing->out;
    const wdi_view *view = &drawing->view;
    wdi_markup(out,
               "<figure class='map' style='--aspect:%.5f' data-unit='%s'>"
               "<div class='toolbar'><span class='readout'></span>",
               view->width / view->depth, drawing->map->units.name);
    write_storey_menu(drawing);
    wdi_write(out, "</div>\n");

    begin_frame(drawing);
    wdi_markup(out, "<svg viewBox='0 0 %.1f %.1f' role='img' aria-label='The level from above'>\n",
               wdi_view_extent(view).x, wdi_view_extent(view).y);
    for (size_t storey = 0; storey < drawing->storeys.count; storey++) {
        WDI_TRY(write_storey(drawing, storey, error));
    }
    if (drawing->map->overlay != NULL) {
        drawing->map->overlay(out, view, drawing->map->overlay_context);
    }
    wdi_write(out, "</svg>");
    wdi_trails_write_markers(drawing);
    write_pins(drawing);
    write_scale_bar(drawing);
    wdi_frame_end(out);

    write_key(drawing);
    wdi_write(out, "</figure>\n");
    return WD_OK;
}

static wd_status survey_and_write(wdi_drawing *drawing, wd_bounds level, wd_error *error)
{
    const wdi_map *map = drawing->map;
    const wd_bounds trails = wdi_trails_bounds(map->trails, map->trail_count);
    const wd_bounds shown =
        map->overlay_reach != NULL ? wdi_bounds_join(level, *map->overlay_reach) : level;
    drawing->view = map->close_up ? wdi_view_close_up(shown, trails) : wdi_view_fit(shown, trails);
    WDI_TRY(wdi_find_storeys(&drawing->level, map->trails, map->trail_count, drawing->allocator,
                             &drawing->storeys, error));
    choose_shading(drawing, trails);
    return write_figure(drawing, error);
}

wd_status wdi_map_write(wdi_writer *out, const wdi_map *map, const wd_allocator *allocator,
                        wd_error *error)
{
    const wd_world_info info = wd_world_describe(map->world);
    const size_t cells = (size_t)FINEST_GRID * FINEST_GRID;
    size_t points = 0;
    for (size_t i = 0; i < map->trail_count; i++) {
        points += map->trails[i].count;
    }
    wd_triangle *triangles = wdi_allocate(allocator, info.triangle_count, sizeof *triangles);
    wdi_drawing drawing = {
        .out = out,
        .map = map,
        .allocator = allocator,
        .level = {map->world, triangles, info.triangle_count},
        .plan.heights = wdi_allocate(allocator, cells, sizeof(float)),
        .plan.walls = wdi_allocate(allocator, cells, 1),
        .seen_in = wdi_allocate_zeroed(allocator, points, 1),
    };

    wd_status status;
    if (triangles == NULL || drawing.plan.heights == NULL || drawing.plan.walls == NULL ||
        drawing.seen_in == NULL) {
        status = wdi_out_of_memory("the map", error);
    } else {
        wd_world_copy_triangles(map->world, triangles);
        const wd_bounds level = info.triangle_count > 0 ? info.bounds : wdi_bounds_empty();
        status = survey_and_write(&drawing, level, error);
    }
    wdi_release(allocator, drawing.seen_in);
    wdi_release(allocator, drawing.plan.walls);
    wdi_release(allocator, drawing.plan.heights);
    wdi_release(allocator, triangles);
    return status;
}
