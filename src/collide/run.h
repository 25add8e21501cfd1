// A run: triangles laid out as rows of numbers, so that SIMD lanes load straight from it.
//
// A leaf of the tree is a run whose rows are exactly as long as its count, so a leaf that is not
// full wastes nothing. Lanes past the count read into the next row, and are masked out.
#ifndef WDI_COLLIDE_RUN_H
#define WDI_COLLIDE_RUN_H

#include "base/vec.h"

enum {
    // Rows 0 to 8 are x, y and z of the first, second and third corner.
    WDI_ROW_SOLID = 9,
    WDI_ROW_TRIANGLE,
    WDI_ROWS,
};

typedef union wdi_cell {
    float number;
    uint32_t id;
} wdi_cell;

typedef struct wdi_run {
    const wdi_cell *cells;
    size_t stride; ///< Cells from one row to the next.
    uint32_t count;
} wdi_run;

/// The corners of one triangle.
typedef struct wdi_corners {
    wd_vec3 at[3];
} wdi_corners;

static inline const wdi_cell *wdi_run_cell(wdi_run run, size_t row, size_t index)
{
    return run.cells + row * run.stride + index;
}

static inline wdi_corners wdi_run_corners(wdi_run run, uint32_t index)
{
    wdi_corners corners;
    for (size_t i = 0; i < 3; i++) {
        corners.at[i] = wdi_vec3(wdi_run_cell(run, 3 * i, index)->number,
                                 wdi_run_cell(run, 3 * i + 1, index)->number,
                                 wdi_run_cell(run, 3 * i + 2, index)->number);
    }
    return corners;
}

static inline wd_bounds wdi_corners_bounds(const wdi_corners *corners)
{
    const wd_bounds first = {corners->at[0], corners->at[0]};
    return wdi_bounds_add(wdi_bounds_add(first, corners->at[1]), corners->at[2]);
}

/// The unit normal that points along `side`, or `side` itself if the triangle has no area.
static inline wd_vec3 wdi_corners_normal(const wdi_corners *corners, wd_vec3 side)
{
    const wd_vec3 across = wdi_cross_exact(wdi_sub(corners->at[1], corners->at[0]),
                                           wdi_sub(corners->at[2], corners->at[1]));
    const float squared = wdi_length_squared(across);
    if (squared < FLT_MIN) {
        return wdi_normalize(side);
    }
    const float length = copysignf(sqrtf(squared), wdi_dot(across, side) + 0.0f);
    return wdi_vec3(across.x / length, across.y / length, across.z / length);
}

#endif
