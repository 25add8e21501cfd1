#include "report/odds_map.h"

#include "base/memory.h"
#include "base/vec.h"
#include "report/axis.h"
#include "report/markup.h"
#include "voxel/voxels.h"

#include <stdlib.h>
#include <string.h>

// In voxels from the target. The most keeps the page small, and quick to make.
enum {
    LEAST_REACH = 12,
    MOST_REACH = 36,
    PAST_SHOOTER = 5,
    MOST_RISE = 16,
};

/// Finer than a colour can show, and much quicker than the default.
static const float pellet_tolerance = 0.05f;

static const char blocked_colour[] = "#c3c8d0";

/// From no chance to certainty. Lightness falls all the way, so it also reads without colour.
static const int ramp[][3] = {
    {255, 247, 214}, {254, 214, 130}, {250, 162, 84}, {234, 100, 68}, {192, 50, 88}};

typedef struct column {
    bool has_footing;
    bool can_fire;
    int32_t height; ///< Of the footing.
    float chance;
} column;

typedef struct survey {
    const wdi_odds_map *map;
    wd_battlefield field; ///< With the copy of the combatants below.
    wd_combatant *combatants;
    void *scratch;
    wd_voxel_box area; ///< One voxel tall, at the target's feet.
    column *columns;
} survey;

// ---- The odds ----------------------------------------------------------------------------------

static wd_voxel feet_of(const wd_battlefield *field, uint32_t combatant)
{
    wd_voxel feet;
    // Someone in the air gets the voxel that they are in, which will do.
    (void)wd_grid_locate_feet(field->grid, field->world, field->combatants[combatant].position,
                              &feet);
    return feet;
}

static wd_voxel_box choose_area(const wdi_odds_map *map)
{
    const wd_voxel target = feet_of(map->field, map->target);
    const wd_voxel away = wdi_voxel_sub(feet_of(map->field, map->shooter), target);
    const int32_t wanted = (abs(away.x) > abs(away.z) ? abs(away.x) : abs(away.z)) + PAST_SHOOTER;
    const int32_t reach = (int32_t)wdi_clamp((float)wanted, LEAST_REACH, MOST_REACH);
    const wd_voxel corner = {reach, 0, reach};
    const wd_voxel_box square = {wdi_voxel_sub(target, corner), wdi_voxel_add(target, corner)};

    // Cut to the level, but never so far as to lose the target.
    const wd_voxel_box level = wd_grid_describe(map->field->grid).bounds;
    const wd_voxel_box kept = {wdi_voxel_min(level.min, target), wdi_voxel_max(level.max, target)};
    return wdi_voxel_box_overlap(square, kept);
}

static column *column_at(const survey *job, wd_voxel place)
{
    const wd_voxel at = wdi_voxel_sub(place, job->area.min);
    return &job->columns[at.z * wdi_voxel_box_size(job->area).x + at.x];
}

static column find_footing(const survey *job, wd_voxel place)
{
    const uint32_t tall = (uint32_t)ceilf(job->combatants[job->map->shooter].size.y);
    for (int32_t i = 0; i <= 2 * MOST_RISE; i++) {
        const wd_voxel feet = wdi_voxel_moved(place, WDI_AXIS_Y, i % 2 == 0 ? i / 2 : -(i + 1) / 2);
        if (wd_grid_headroom(job->field.grid, feet, tall) == tall) {
            return (column){.has_footing = true, .height = feet.y};
        }
    }
    return (column){0};
}

static wd_status rate(survey *job, wd_voxel place, column *found, wd_error *error)
{
    const wdi_odds_map *map = job->map;
    const wd_vec3 centre = wd_voxel_centre(place);
    job->combatants[map->shooter].position = wdi_vec3(centre.x, (float)found->height, centre.z);
    wd_shot shot;
    WDI_TRY(wd_shot_aim(map->aim, &job->field, map->shooter, map->target, &shot, error));
    shot.max_tilt = map->has_tilt ? map->max_tilt : shot.max_tilt;

    wd_odds_def def = wd_odds_default();
    def.pellet_tolerance = pellet_tolerance;
    wd_odds odds;
    WDI_TRY(wd_shot_odds(&def, map->weapon, &job->field, &shot, job->scratch, &odds, NULL, error));
    found->can_fire = odds.can_fire;
    found->chance = (float)odds.any_hit_or_graze;
    return WD_OK;
}

static wd_status rate_all(survey *job, wd_error *error)
{
    WDI_EACH_VOXEL (place, job->area) {
        column *found = column_at(job, place);
        *found = find_footing(job, place);
        if (found->has_footing) {
            WDI_TRY(rate(job, place, found, error));
        }
    }
    return WD_OK;
}

// ---- The drawing, in metres --------------------------------------------------------------------

static void write_colour(wdi_writer *out, float chance)
{
    const int last = (int)WDI_COUNT_OF(ramp) - 1;
    const float along = wdi_clamp(chance, 0.0f, 1.0f) * (float)last;
    const int low = along < (float)last ? (int)along : last - 1;
    int mixed[3];
    for (size_t i = 0; i < WDI_COUNT_OF(mixed); i++) {
        const float rise = (float)(ramp[low + 1][i] - ramp[low][i]);
        mixed[i] = ramp[low][i] + (int)(rise * (along - (float)low));
    }
    wdi_markup(out, "rgb(%d,%d,%d)", mixed[0], mixed[1], mixed[2]);
}

static void write_cell(wdi_writer *out, const survey *job, wd_voxel place)
{
    const column *cell = column_at(job, place);
    if (!cell->has_footing && wd_grid_get(job->field.grid, place, WD_PART_CORE) == WD_FILL_OPEN) {
        return;
    }
    wdi_markup(out, "<rect x='%d' y='%d' width='1' height='1' fill='", (int)place.x, (int)place.z);
    if (!cell->has_footing) {
        wdi_write(out, "var(--map-ink)'/>\n");
    } else if (cell->can_fire) {
        write_colour(out, cell->chance);
        wdi_markup(out, "'><title>%d, %d, %d: %.0f%%</title></rect>\n", (int)place.x,
                   (int)cell->height, (int)place.z, 100.0 * (double)cell->chance);
    } else {
        wdi_markup(out, "%s'/>\n", blocked_colour);
    }
}

typedef enum border {
    BORDER_NONE,
    BORDER_LEDGE,
    BORDER_WALL,
} border;

/// What lies between a column and the one before it on `axis`.
static border border_before(const survey *job, wd_voxel place, int axis)
{
    const wd_voxel before = wdi_voxel_moved(place, axis, -1);
    const column *a = column_at(job, place);
    const column *b = wdi_voxel_box_holds(job->area, before) ? column_at(job, before) : a;
    const wd_part side = axis == WDI_AXIS_X ? WD_PART_LOW_X : WD_PART_LOW_Z;
    if (!a->has_footing && !b->has_footing) {
        return BORDER_NONE;
    }
    const bool is_a_higher = a->has_footing && (!b->has_footing || a->height > b->height);
    const wd_voxel feet = {place.x, is_a_higher ? a->height : b->height, place.z};
    const bool has_both = a->has_footing && b->has_footing;
    if (wd_grid_get(job->field.grid, feet, side) != WD_FILL_OPEN ||
        (has_both && abs(a->height - b->height) > 1)) {
        return BORDER_WALL;
    }
    return has_both && a->height != b->height ? BORDER_LEDGE : BORDER_NONE;
}

static void write_borders(wdi_writer *out, const survey *job, border kind, double width)
{
    wdi_markup(out, "<path stroke='var(--map-ink)' stroke-width='%.1f' d='", width);
    WDI_EACH_VOXEL (place, job->area) {
        if (border_before(job, place, WDI_AXIS_X) == kind) {
            wdi_markup(out, "M%d %dv1", (int)place.x, (int)place.z);
        }
        if (border_before(job, place, WDI_AXIS_Z) == kind) {
            wdi_markup(out, "M%d %dh1", (int)place.x, (int)place.z);
        }
    }
    wdi_write(out, "'/>\n");
}

/// In HTML, so that they keep their size however large the area is.
static void write_combatants(wdi_writer *out, const wdi_odds_map *map, const wdi_frame *frame)
{
    for (uint32_t i = 0; i < map->field->combatant_count; i++) {
        const wd_combatant *combatant = &map->field->combatants[i];
        const double left = wdi_axis_fraction(&frame->x, (double)combatant->position.x);
        const double top = 1.0 - wdi_axis_fraction(&frame->y, (double)combatant->position.z);
        if (combatant->absent || left < 0.0 || left > 1.0 || top < 0.0 || top > 1.0) {
            continue;
        }
        const char *role = i == map->target ? "target" : "bystander";
        wdi_markup(out, "<i class='fighter %s' title='%s' style='left:%.2f%%;top:%.2f%%'></i>\n",
                   i == map->shooter ? "shooter" : role, map->names[i], 100.0 * left, 100.0 * top);
    }
}

static void write_key(wdi_writer *out)
{
    wdi_write(out, "<figcaption class='key'><span>Hit or graze: 0 <i class='ramp' "
                   "style='background:linear-gradient(90deg");
    for (size_t i = 0; i < WDI_COUNT_OF(ramp); i++) {
        wdi_markup(out, ",rgb(%d,%d,%d)", ramp[i][0], ramp[i][1], ramp[i][2]);
    }
    wdi_markup(out,
               ")'></i> 100%%</span><span><i style='background:%s'></i> no line of fire</span>"
               "<span><i class='wall'></i> wall</span><span><i class='drop'></i> step</span>"
               "<span><i class='fighter shooter'></i> shooter</span>"
               "<span><i class='fighter target'></i> target</span>"
               "<span><i class='fighter bystander'></i> bystander</span></figcaption>",
               blocked_colour);
}

static void write_figure(wdi_writer *out, const survey *job)
{
    const wd_voxel min = job->area.min;
    const wd_voxel size = wdi_voxel_box_size(job->area);
    const wdi_frame frame = {wdi_axis_between(min.x, min.x + size.x, 8),
                             wdi_axis_between(min.z + size.z, min.z, 8), "x (m)", "z (m)"};
    wdi_markup(out, "<figure class='odds-map' style='--aspect:%.5f'>", (double)size.x / size.z);
    wdi_frame_begin(out, &frame);
    wdi_markup(out,
               "<svg viewBox='%d %d %d %d' role='img' aria-label='The odds from each voxel' "
               "shape-rendering='crispEdges'>\n",
               (int)min.x, (int)min.z, (int)size.x, (int)size.z);
    WDI_EACH_VOXEL (place, job->area) {
        write_cell(out, job, place);
    }
    write_borders(out, job, BORDER_LEDGE, 1.0);
    write_borders(out, job, BORDER_WALL, 3.0);
    wdi_write(out, "</svg>");
    write_combatants(out, job->map, &frame);
    wdi_frame_end(out);
    write_key(out);
    wdi_write(out, "</figure>\n");
}

wd_status wdi_odds_map_write(wdi_writer *out, const wdi_odds_map *map,
                             const wd_allocator *allocator, wd_error *error)
{
    wd_shot shot;
    WDI_TRY(wd_shot_aim(map->aim, map->field, map->shooter, map->target, &shot, error));
    WDI_TRY(wdi_check_given(map->field->grid, "the battlefield's grid", error));
    const size_t count = map->field->combatant_count;
    survey job = {.map = map, .field = *map->field, .area = choose_area(map)};
    job.combatants = wdi_allocate(allocator, count, sizeof *job.combatants);
    job.scratch = wdi_allocate(allocator, wd_odds_scratch_size(), 1);
    job.columns = wdi_allocate(allocator, (size_t)wdi_voxel_box_volume(job.area), sizeof(column));

    wd_status status;
    if (job.combatants == NULL || job.scratch == NULL || job.columns == NULL) {
        status = wdi_out_of_memory("the map of the odds", error);
    } else {
        job.field.combatants =
            memcpy(job.combatants, map->field->combatants, count * sizeof *job.combatants);
        status = rate_all(&job, error);
    }
    if (status == WD_OK) {
        write_figure(out, &job);
    }
    wdi_release(allocator, job.columns);
    wdi_release(allocator, job.scratch);
    wdi_release(allocator, job.combatants);
    return status;
}
