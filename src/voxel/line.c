// From points to voxels: the one that holds a point, and those that a segment crosses.
//
// The stepping is that of Amanatides and Woo, "A Fast Voxel Traversal Algorithm for Ray Tracing"
// (1987), but each crossing is worked out afresh, so no error builds up, and an axis stops at the
// last voxel, so the walk always ends there.
#include "voxel/voxels.h"

#include "base/float_mode.h"
#include "base/vec.h"

static int32_t coordinate_at(float value)
{
    const int32_t past = WD_MAX_VOXEL + 1;
    if (value >= (float)-past && value < (float)past) {
        return (int32_t)floorf(value);
    }
    return value < 0.0f ? -past : past;
}

static WDI_NOINLINE wd_voxel voxel_at(wd_vec3 point)
{
    return (wd_voxel){coordinate_at(point.x), coordinate_at(point.y), coordinate_at(point.z)};
}

wd_voxel wd_voxel_at(wd_vec3 point)
{
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_voxel voxel = voxel_at(point);
    wdi_float_mode_leave(host);
    return voxel;
}

wd_vec3 wd_voxel_centre(wd_voxel voxel)
{
    return wdi_add(wdi_voxel_corner(voxel), wdi_splat3(0.5f));
}

wd_voxel_line wd_voxel_line_start(wd_vec3 from, wd_vec3 to)
{
    return (wd_voxel_line){.voxel = wd_voxel_at(from), .from = from, .to = to};
}

static WDI_NOINLINE bool advance(wd_voxel_line *line)
{
    const wd_voxel last = voxel_at(line->to);
    if (!wdi_voxel_is_valid(line->voxel) || !wdi_voxel_is_valid(last)) {
        return false;
    }
    if (!line->started) {
        line->started = true;
        return true;
    }
    const double from[] = {(double)line->from.x, (double)line->from.y, (double)line->from.z};
    const double to[] = {(double)line->to.x, (double)line->to.y, (double)line->to.z};
    const wd_voxel left = wdi_voxel_sub(last, line->voxel);
    int crossed = WDI_AXES;
    double soonest = DBL_MAX;
    for (int axis = 0; axis < WDI_AXES; axis++) {
        if (wdi_voxel_along(left, axis) == 0) {
            continue;
        }
        const int32_t plane = wdi_voxel_along(line->voxel, axis) + (to[axis] > from[axis]);
        const double fraction = fabs((plane - from[axis]) / (to[axis] - from[axis]));
        if (fraction < soonest) {
            soonest = fraction;
            crossed = axis;
        }
    }
    if (crossed == WDI_AXES) {
        return false;
    }
    const bool rises = wdi_voxel_along(left, crossed) > 0;
    line->voxel = wdi_voxel_moved(line->voxel, crossed, rises ? 1 : -1);
    line->entered = (wd_part)(rises ? WD_PART_LOW_X : WD_PART_HIGH_X) << (2 * crossed);
    line->fraction = (float)soonest;
    return true;
}

bool wd_voxel_line_next(wd_voxel_line *line)
{
    const wdi_float_mode host = wdi_float_mode_enter();
    const bool moved = line != NULL && advance(line);
    wdi_float_mode_leave(host);
    return moved;
}
