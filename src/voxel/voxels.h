// Arithmetic on voxels and on boxes of them. An axis is 0, 1 or 2, for x, y or z.
#ifndef WDI_VOXEL_VOXELS_H
#define WDI_VOXEL_VOXELS_H

#include "base/error.h"
#include "wishdir/voxel.h"

enum {
    WDI_AXIS_X,
    WDI_AXIS_Y,
    WDI_AXIS_Z,
    WDI_AXES
};

static inline int32_t wdi_voxel_along(wd_voxel voxel, int axis)
{
    const int32_t parts[WDI_AXES] = {voxel.x, voxel.y, voxel.z};
    return parts[axis];
}

static inline wd_voxel wdi_voxel_moved(wd_voxel voxel, int axis, int32_t by)
{
    return (wd_voxel){voxel.x + (axis == WDI_AXIS_X ? by : 0),
                      voxel.y + (axis == WDI_AXIS_Y ? by : 0),
                      voxel.z + (axis == WDI_AXIS_Z ? by : 0)};
}

static inline wd_voxel wdi_voxel_add(wd_voxel a, wd_voxel b)
{
    return (wd_voxel){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline wd_voxel wdi_voxel_sub(wd_voxel a, wd_voxel b)
{
    return (wd_voxel){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline wd_voxel wdi_voxel_min(wd_voxel a, wd_voxel b)
{
    return (wd_voxel){a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y, a.z < b.z ? a.z : b.z};
}

static inline wd_voxel wdi_voxel_max(wd_voxel a, wd_voxel b)
{
    return (wd_voxel){a.x > b.x ? a.x : b.x, a.y > b.y ? a.y : b.y, a.z > b.z ? a.z : b.z};
}

static inline bool wdi_voxel_equal(wd_voxel a, wd_voxel b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static inline wd_vec3 wdi_voxel_corner(wd_voxel voxel)
{
    return (wd_vec3){(float)voxel.x, (float)voxel.y, (float)voxel.z};
}

/// Spreads voxels over 0 to `count` - 1, for a hash table.
static inline uint32_t wdi_voxel_bucket(wd_voxel voxel, uint32_t count)
{
    uint32_t mixed = (uint32_t)voxel.x * 0x9E3779B1U + (uint32_t)voxel.y * 0x85EBCA77U +
                     (uint32_t)voxel.z * 0xC2B2AE3DU;
    mixed = (mixed ^ (mixed >> 15)) * 0x2C1B3C6DU;
    return (uint32_t)(((uint64_t)mixed * count) >> 32);
}

// ---- Boxes -------------------------------------------------------------------------------------

/// Every voxel within the limit.
static inline wd_voxel_box wdi_voxel_box_all(void)
{
    return (wd_voxel_box){{-WD_MAX_VOXEL, -WD_MAX_VOXEL, -WD_MAX_VOXEL},
                          {WD_MAX_VOXEL, WD_MAX_VOXEL, WD_MAX_VOXEL}};
}

static inline bool wdi_voxel_box_is_empty(wd_voxel_box box)
{
    return box.min.x > box.max.x || box.min.y > box.max.y || box.min.z > box.max.z;
}

static inline bool wdi_voxel_box_holds(wd_voxel_box box, wd_voxel voxel)
{
    return voxel.x >= box.min.x && voxel.x <= box.max.x && voxel.y >= box.min.y &&
           voxel.y <= box.max.y && voxel.z >= box.min.z && voxel.z <= box.max.z;
}

static inline wd_voxel_box wdi_voxel_box_overlap(wd_voxel_box a, wd_voxel_box b)
{
    return (wd_voxel_box){wdi_voxel_max(a.min, b.min), wdi_voxel_min(a.max, b.max)};
}

/// How many voxels it spans on each axis.
static inline wd_voxel wdi_voxel_box_size(wd_voxel_box box)
{
    return wdi_voxel_add(wdi_voxel_sub(box.max, box.min), (wd_voxel){1, 1, 1});
}

static inline uint64_t wdi_voxel_box_volume(wd_voxel_box box)
{
    const wd_voxel size = wdi_voxel_box_size(box);
    return wdi_voxel_box_is_empty(box) ? 0 : (uint64_t)size.x * (uint64_t)size.y * (uint64_t)size.z;
}

/// The voxel after `voxel` in `box`, with x running fastest, then z, then y. After the last comes
/// one outside the box.
static inline wd_voxel wdi_voxel_box_next(wd_voxel_box box, wd_voxel voxel)
{
    if (voxel.x < box.max.x) {
        return (wd_voxel){voxel.x + 1, voxel.y, voxel.z};
    }
    return voxel.z < box.max.z ? (wd_voxel){box.min.x, voxel.y, voxel.z + 1}
                               : (wd_voxel){box.min.x, voxel.y + 1, box.min.z};
}

/// Loops over a box in that order.
#define WDI_EACH_VOXEL(voxel, box)                                                                 \
    for (wd_voxel voxel = (box).min; wdi_voxel_box_holds((box), (voxel));                          \
         (voxel) = wdi_voxel_box_next((box), (voxel)))

// ---- Checks ------------------------------------------------------------------------------------

static inline bool wdi_voxel_is_valid(wd_voxel voxel)
{
    return wdi_voxel_box_holds(wdi_voxel_box_all(), voxel);
}

static inline wd_status wdi_check_voxel(wd_voxel voxel, const char *name, wd_error *error)
{
    if (wdi_voxel_is_valid(voxel)) {
        return WD_OK;
    }
    return WDI_FAIL(error, WD_ERROR_ARGUMENT, "%s is (%d, %d, %d); each part must be from %d to %d",
                    name, (int)voxel.x, (int)voxel.y, (int)voxel.z, -WD_MAX_VOXEL, WD_MAX_VOXEL);
}

static inline wd_status wdi_check_voxel_box(wd_voxel_box box, wd_error *error)
{
    WDI_TRY(wdi_check_voxel(box.min, "box.min", error));
    return wdi_check_voxel(box.max, "box.max", error);
}

#endif
