#include "report/plan.h"

#include "base/vec.h"

#include <string.h>

// Metres over the floor. What is wholly below is a step, and what is wholly above is a lintel.
static const double wall_bottom = 0.45;
static const double wall_top = 1.7;
// The largest upward part of a wall's normal. A gentler face shows by its shading.
static const float wall_lean = 0.2f;

enum {
    COLUMN,
    ROW,
    HEIGHT
};

/// Cell centres lie on whole numbers of COLUMN and ROW.
typedef struct corner {
    double at[3];
} corner;

typedef struct range {
    int first, last;
} range;

static corner corner_of(const wdi_plan *plan, wd_vec3 v)
{
    return (corner){{((double)v.x - plan->left) / plan->cell - 0.5,
                     ((double)v.z - plan->top) / plan->cell - 0.5, (double)v.y}};
}

/// The cells, of `count`, whose centres are from `low` to `high`.
static range cells_between(double low, double high, int count)
{
    if (high < 0.0 || low > count) {
        return (range){0, -1};
    }
    return (range){low > 0.0 ? (int)ceil(low) : 0, high < count - 1 ? (int)high : count - 1};
}

static void sort_along(corner corners[3], int axis)
{
    for (int step = 0; step < 3; step++) {
        corner *pair = &corners[step % 2];
        if (pair[0].at[axis] > pair[1].at[axis]) {
            const corner first = pair[0];
            pair[0] = pair[1];
            pair[1] = first;
        }
    }
}

static corner cross_edge(const corner *from, const corner *to, int axis, double at)
{
    const double length = to->at[axis] - from->at[axis];
    const double t = length > 0.0 ? (at - from->at[axis]) / length : 0.0;
    corner crossing;
    for (int i = 0; i < 3; i++) {
        crossing.at[i] = from->at[i] + t * (to->at[i] - from->at[i]);
    }
    return crossing;
}

/// Cuts a triangle, sorted along `axis`, at `at`. The two ends come in the order of `order`. An
/// edge is always crossed from the same end, so no cell falls between the triangles that share it.
static void slice(const corner sorted[3], int axis, double at, int order, corner ends[2])
{
    const corner *side = at <= sorted[1].at[axis] && sorted[0].at[axis] < sorted[1].at[axis]
                             ? &sorted[0]
                             : &sorted[1];
    const corner a = cross_edge(&sorted[0], &sorted[2], axis, at);
    const corner b = cross_edge(&side[0], &side[1], axis, at);
    ends[0] = a.at[order] <= b.at[order] ? a : b;
    ends[1] = a.at[order] <= b.at[order] ? b : a;
}

static bool replaces(float height, float held, float cut)
{
    if (height <= cut) {
        return held > cut || height > held;
    }
    return held == WDI_NO_FLOOR || (held > cut && height < held);
}

static void fill_floor(wdi_plan *plan, corner corners[3], float cut)
{
    sort_along(corners, ROW);
    const range rows = cells_between(corners[0].at[ROW], corners[2].at[ROW], plan->rows);
    for (int row = rows.first; row <= rows.last; row++) {
        corner ends[2];
        slice(corners, ROW, row, COLUMN, ends);
        const double left = ends[0].at[COLUMN];
        const double width = ends[1].at[COLUMN] - left;
        const double slope = width > 0.0 ? (ends[1].at[HEIGHT] - ends[0].at[HEIGHT]) / width : 0.0;
        const range columns = cells_between(left, ends[1].at[COLUMN], plan->columns);
        float *heights = plan->heights + (size_t)row * (size_t)plan->columns;
        for (int column = columns.first; column <= columns.last; column++) {
            const float height = (float)(ends[0].at[HEIGHT] + slope * (column - left));
            heights[column] = replaces(height, heights[column], cut) ? height : heights[column];
        }
    }
}

/// The cell of a wall may show the wall's own top, so the floors round it are asked too.
static bool rises_from_floor(const wdi_plan *plan, int column, int row, double bottom, double top)
{
    static const int around[][2] = {{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (size_t i = 0; i < WDI_COUNT_OF(around); i++) {
        const double ground =
            (double)wdi_plan_height(plan, column + around[i][0], row + around[i][1]);
        if (top > ground + wall_bottom && bottom < ground + wall_top) {
            return true;
        }
    }
    return false;
}

static void mark_wall(wdi_plan *plan, corner corners[3], wd_vec3 normal)
{
    const int along = fabsf(normal.z) > fabsf(normal.x) ? COLUMN : ROW;
    const int across = along == COLUMN ? ROW : COLUMN;
    const int counts[] = {plan->columns, plan->rows};
    sort_along(corners, along);
    const range cells = cells_between(corners[0].at[along], corners[2].at[along], counts[along]);
    for (int i = cells.first; i <= cells.last; i++) {
        corner ends[2];
        slice(corners, along, i, HEIGHT, ends);
        const double nearest = floor(ends[0].at[across] + 0.5);
        if (nearest < 0.0 || nearest >= counts[across]) {
            continue;
        }
        const int column = along == COLUMN ? i : (int)nearest;
        const int row = along == COLUMN ? (int)nearest : i;
        if (rises_from_floor(plan, column, row, ends[0].at[HEIGHT], ends[1].at[HEIGHT])) {
            plan->walls[row * plan->columns + column] = 1;
        }
    }
}

static wd_vec3 normal_of(const wd_triangle *t)
{
    return wdi_cross(wdi_sub(t->b, t->a), wdi_sub(t->c, t->a));
}

void wdi_plan_fill(wdi_plan *plan, const wdi_level *level, float floor_winding, float cut)
{
    const size_t cells = (size_t)plan->columns * (size_t)plan->rows;
    for (size_t i = 0; i < cells; i++) {
        plan->heights[i] = WDI_NO_FLOOR;
    }
    memset(plan->walls, 0, cells);

    const wd_triangle *end = level->triangles + level->triangle_count;
    for (const wd_triangle *t = level->triangles; t < end; t++) {
        const float upward = normal_of(t).y;
        if (upward != 0.0f && upward * floor_winding >= 0.0f) {
            corner corners[] = {corner_of(plan, t->a), corner_of(plan, t->b),
                                corner_of(plan, t->c)};
            fill_floor(plan, corners, cut);
        }
    }
    for (const wd_triangle *t = level->triangles; t < end; t++) {
        const wd_vec3 normal = normal_of(t);
        if (fabsf(normal.y) < wall_lean * wdi_length(normal)) {
            corner corners[] = {corner_of(plan, t->a), corner_of(plan, t->b),
                                corner_of(plan, t->c)};
            mark_wall(plan, corners, normal);
        }
    }
}

float wdi_plan_height_at(const wdi_plan *plan, wd_vec3 point)
{
    const corner at = corner_of(plan, point);
    const range column = cells_between(at.at[COLUMN] - 0.5, at.at[COLUMN] + 0.5, plan->columns);
    const range row = cells_between(at.at[ROW] - 0.5, at.at[ROW] + 0.5, plan->rows);
    const bool inside = column.first <= column.last && row.first <= row.last;
    return inside ? wdi_plan_height(plan, column.first, row.first) : WDI_NO_FLOOR;
}
