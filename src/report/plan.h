// One storey of a level as a grid seen from above: the floor's height in each cell, and the walls.
// What is drawn from it depends on the size of the grid, and not on the number of triangles.
#ifndef WDI_REPORT_PLAN_H
#define WDI_REPORT_PLAN_H

#include "report/storeys.h"

#include <float.h>

#define WDI_NO_FLOOR (-FLT_MAX)

/// Columns run along x and rows along z.
typedef struct wdi_plan {
    double left, top; ///< The x and z of the first cell's outer corner.
    double cell;      ///< Its side, in metres.
    int columns, rows;
    float *heights; ///< Row by row.
    uint8_t *walls; ///< 1 where something too tall to step on rises from the floor.
} wdi_plan;

/// Fills the grid. A cell gets the highest floor below `cut` or, if there is none, the lowest
/// above.
void wdi_plan_fill(wdi_plan *plan, const wdi_level *level, float floor_winding, float cut);

/// WDI_NO_FLOOR outside the grid too.
static inline float wdi_plan_height(const wdi_plan *plan, int column, int row)
{
    const bool inside = column >= 0 && column < plan->columns && row >= 0 && row < plan->rows;
    return inside ? plan->heights[row * plan->columns + column] : WDI_NO_FLOOR;
}

/// The height in the cell that holds the x and z of `point`.
float wdi_plan_height_at(const wdi_plan *plan, wd_vec3 point);

#endif
