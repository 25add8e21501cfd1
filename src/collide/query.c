// The public queries: they check their arguments, then search under IEEE rounding.
#include "base/float_mode.h"
#include "collide/overlap.h"
#include "collide/shape_check.h"

/// Metres.
static const float largest_shape = 1e4f;

wd_shape wd_shape_sphere(float radius)
{
    return (wd_shape){WD_SHAPE_CAPSULE, wdi_splat3(radius)};
}

wd_shape wd_shape_capsule(float radius, float height)
{
    return (wd_shape){WD_SHAPE_CAPSULE, {radius, 0.5f * height, radius}};
}

wd_shape wd_shape_box(wd_vec3 half_extents)
{
    return (wd_shape){WD_SHAPE_BOX, half_extents};
}

wd_status wdi_check_shape(wd_shape shape, wd_error *error)
{
    // Far enough above WDI_TOUCH that the shape cannot be passed off as a graze.
    const float smallest = 0.0001f;
    const wd_vec3 half = shape.half_extents;
    switch (shape.kind) {
    case WD_SHAPE_POINT:
        return wdi_check_vec3(half, 0.0f, "a point's half_extents", error);
    case WD_SHAPE_CAPSULE:
        WDI_TRY(wdi_check_range(half.x, smallest, largest_shape, "the shape's radius", error));
        WDI_TRY(wdi_check_range(half.z, half.x, half.x, "a capsule's half_extents.z", error));
        return wdi_check_range(2.0f * half.y, 2.0f * half.x, 2.0f * largest_shape,
                               "the capsule's height", error);
    case WD_SHAPE_BOX:
        WDI_TRY(wdi_check_range(half.x, smallest, largest_shape, "half_extents.x", error));
        WDI_TRY(wdi_check_range(half.y, smallest, largest_shape, "half_extents.y", error));
        return wdi_check_range(half.z, smallest, largest_shape, "half_extents.z", error);
    }
    return WDI_FAIL(error, WD_ERROR_ARGUMENT, "shape.kind must be point, capsule or box");
}

WDI_INLINE wd_status check_cast(const wd_world *world, const wd_cast *cast, wd_error *error)
{
    WDI_TRY(wdi_check_given(world, "world", error));
    WDI_TRY(wdi_check_given(cast, "cast", error));
    WDI_TRY(wdi_check_vec3(cast->origin, WDI_FARTHEST_QUERY, "origin", error));
    WDI_TRY(wdi_check_vec3(cast->motion, WDI_FARTHEST_QUERY, "motion", error));
    const wd_vec3 half = cast->shape.half_extents;
    if (cast->shape.kind == WD_SHAPE_POINT && wdi_is_within(half, 0.0f)) {
        return WD_OK;
    }
    WDI_TRY(wdi_check_shape(cast->shape, error));
    // Any deeper, and the shape could graze its way through.
    const float deepest = 0.5f * wdi_min(wdi_min(half.x, half.y), half.z);
    return wdi_check_range(cast->graze, 0.0f, deepest, "graze", error);
}

wd_status wd_world_cast(const wd_world *world, const wd_cast *cast, wd_hit *hit, wd_error *error)
{
    WDI_TRY(wdi_check_given(hit, "hit", error));
    const wd_status status = check_cast(world, cast, error);
    if (status != WD_OK) {
        *hit = (wd_hit){0};
        return status;
    }
    const wdi_float_mode host = wdi_float_mode_enter();
    wdi_world_cast(world, NULL, cast, hit);
    wdi_float_mode_leave(host);
    return WD_OK;
}

wd_status wd_world_cast_any(const wd_world *world, const wd_cast *cast, bool *blocked,
                            wd_error *error)
{
    WDI_TRY(wdi_check_given(blocked, "blocked", error));
    *blocked = false;
    WDI_TRY(check_cast(world, cast, error));
    const wdi_float_mode host = wdi_float_mode_enter();
    *blocked = wdi_world_cast_any(world, cast);
    wdi_float_mode_leave(host);
    return WD_OK;
}

static wd_status check_probe(const wd_probe *probe, wd_error *error)
{
    WDI_TRY(wdi_check_given(probe, "probe", error));
    WDI_TRY(wdi_check_shape(probe->shape, error));
    WDI_TRY(wdi_check_vec3(probe->origin, WDI_FARTHEST_QUERY, "origin", error));
    return wdi_check_range(probe->margin, 0.0f, largest_shape, "margin", error);
}

wd_status wd_world_contacts(const wd_world *world, const wd_probe *probe, wd_contact *contacts,
                            uint32_t capacity, uint32_t *count, wd_error *error)
{
    WDI_TRY(wdi_check_given(count, "count", error));
    *count = 0;
    WDI_TRY(wdi_check_given(world, "world", error));
    WDI_TRY(wdi_check_given(contacts, "contacts", error));
    WDI_TRY(check_probe(probe, error));
    if (probe->shape.kind == WD_SHAPE_POINT) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "a point has no contacts; give the probe a sphere, capsule or box");
    }
    const wdi_float_mode host = wdi_float_mode_enter();
    *count = wdi_world_contacts(world, NULL, probe, contacts, capacity);
    wdi_float_mode_leave(host);
    return WD_OK;
}

wd_status wd_world_volumes(const wd_world *world, const wd_probe *probe, wd_volume *volumes,
                           uint32_t capacity, uint32_t *count, wd_error *error)
{
    WDI_TRY(wdi_check_given(count, "count", error));
    *count = 0;
    WDI_TRY(wdi_check_given(world, "world", error));
    WDI_TRY(wdi_check_given(volumes, "volumes", error));
    WDI_TRY(check_probe(probe, error));
    const wdi_float_mode host = wdi_float_mode_enter();
    *count = wdi_world_volumes(world, probe, volumes, capacity);
    wdi_float_mode_leave(host);
    return WD_OK;
}

wd_contents wd_world_contents(const wd_world *world, wd_vec3 point, wd_filter filter)
{
    if (world == NULL || !wdi_is_within(point, WDI_FARTHEST_QUERY)) {
        return WD_CONTENTS_EMPTY;
    }
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_contents contents = wdi_world_contents(world, point, filter);
    wdi_float_mode_leave(host);
    return contents;
}
