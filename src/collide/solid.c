#include "collide/solid.h"

#include "base/error.h"
#include "collide/units.h"
#include "wishdir/map.h"

enum {
    SOLID_STAMP = 0x534F4C44
};

/// A normal this close to unit length is kept as given, so that exact planes stay exact.
static const double unit_tolerance = 1e-6;

static wd_solid solid_of_kind(wd_solid_kind kind)
{
    return (wd_solid){
        .stamp = SOLID_STAMP, .kind = kind, .contents = WD_CONTENTS_SOLID, .layers = 1};
}

wd_solid wd_solid_mesh(wd_mesh mesh)
{
    wd_solid solid = solid_of_kind(WD_SOLID_MESH);
    solid.mesh = mesh;
    return solid;
}

wd_solid wd_solid_box(wd_vec3 min, wd_vec3 max)
{
    wd_solid solid = solid_of_kind(WD_SOLID_BOX);
    solid.box = (wd_bounds){min, max};
    return solid;
}

wd_solid wd_solid_brush(const wd_plane *planes, uint32_t plane_count)
{
    wd_solid solid = solid_of_kind(WD_SOLID_BRUSH);
    solid.planes = planes;
    solid.plane_count = plane_count;
    return solid;
}

wd_solid wd_solid_map(const wd_map *map)
{
    wd_solid solid = solid_of_kind(WD_SOLID_MAP);
    solid.units = WD_UNITS_GOLDSRC;
    solid.map = map;
    if (map != NULL) {
        solid.mesh = map->faces;
    }
    return solid;
}

static wd_status check_corner(const wd_solid *solid, uint32_t corner, float limit, wd_error *error)
{
    const wd_mesh *mesh = &solid->mesh;
    const uint32_t index = mesh->indices != NULL ? mesh->indices[corner] : corner;
    if (index >= mesh->vertex_count) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "triangle %u uses vertex %u, but the mesh has %u vertices, counted from 0",
                        (unsigned)(corner / 3), (unsigned)index, (unsigned)mesh->vertex_count);
    }
    const wd_vec3 v = mesh->vertices[index];
    if (!wdi_is_within(v, limit)) {
        return WDI_FAIL(error, wdi_is_within(v, FLT_MAX) ? WD_ERROR_LIMIT : WD_ERROR_ARGUMENT,
                        "vertex %u is (%g, %g, %g); a level must lie within %g %s of the origin",
                        (unsigned)index, (double)v.x, (double)v.y, (double)v.z, (double)limit,
                        wdi_unit_name(solid->units));
    }
    return WD_OK;
}

static wd_status check_mesh(const wd_solid *solid, float limit, wd_error *error)
{
    const wd_mesh *mesh = &solid->mesh;
    if (solid->contents != WD_CONTENTS_SOLID) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "a mesh has no inside, so its contents must be solid; use a box or brush");
    }
    if (mesh->triangle_count > WD_MAX_TRIANGLES) {
        return WDI_FAIL(error, WD_ERROR_LIMIT, "the mesh has %u triangles; the limit is %d",
                        (unsigned)mesh->triangle_count, WD_MAX_TRIANGLES);
    }
    if (mesh->triangle_count > 0) {
        WDI_TRY(wdi_check_given(mesh->vertices, "mesh.vertices", error));
    }
    for (uint32_t corner = 0; corner < 3 * mesh->triangle_count; corner++) {
        WDI_TRY(check_corner(solid, corner, limit, error));
    }
    return WD_OK;
}

static wd_status check_box(wd_bounds box, float limit, wd_error *error)
{
    WDI_TRY(wdi_check_vec3(box.min, limit, "the box's min", error));
    WDI_TRY(wdi_check_vec3(box.max, limit, "the box's max", error));
    if (box.min.x > box.max.x || box.min.y > box.max.y || box.min.z > box.max.z) {
        const char *axis = box.min.x > box.max.x ? "x" : box.min.y > box.max.y ? "y" : "z";
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "the box's min is greater than its max in %s",
                        axis);
    }
    return WD_OK;
}

static wd_status check_brush(const wd_solid *solid, wd_error *error)
{
    if (solid->plane_count < 4 || solid->plane_count > WD_MAX_BRUSH_PLANES) {
        return WDI_FAIL(error, solid->plane_count < 4 ? WD_ERROR_ARGUMENT : WD_ERROR_LIMIT,
                        "the brush has %u planes; it must have from 4 to %d",
                        (unsigned)solid->plane_count, WD_MAX_BRUSH_PLANES);
    }
    WDI_TRY(wdi_check_given(solid->planes, "planes", error));
    for (uint32_t i = 0; i < solid->plane_count; i++) {
        const wd_plane plane = solid->planes[i];
        if (!wdi_is_within(plane.normal, FLT_MAX) || !wdi_is_finite(plane.distance) ||
            wdi_largest(plane.normal) < FLT_MIN) {
            return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                            "plane %u is (%g, %g, %g, %g); it must be finite, with a normal that "
                            "is not zero",
                            (unsigned)i, (double)plane.normal.x, (double)plane.normal.y,
                            (double)plane.normal.z, (double)plane.distance);
        }
    }
    return WD_OK;
}

static wd_status check_map(const wd_solid *solid, wdi_solid_rules rules, wd_error *error)
{
    if (!rules.allows_maps) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "a map must be part of the static level");
    }
    if (solid->units != WD_UNITS_GOLDSRC || solid->contents != WD_CONTENTS_SOLID) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "a map's units and contents must stay as wd_solid_map() sets them");
    }
    return wd_map_check(solid->map, error);
}

static wd_status check_solid(const wd_solid *solid, wdi_solid_rules rules, wd_error *error)
{
    const uint32_t material_count = rules.material_count;
    WDI_TRY(wdi_check_stamp(solid->stamp, SOLID_STAMP,
                            "wd_solid_mesh(), wd_solid_box() or wd_solid_brush()", error));
    if (solid->layers == 0) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "layers is 0, so no query would see it");
    }
    if (material_count > 0 && solid->material >= material_count) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "material is %u, but the world has %u materials",
                        (unsigned)solid->material, (unsigned)material_count);
    }
    if (solid->contents < WD_CONTENTS_SOLID || solid->contents > WD_CONTENTS_TRIGGER) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "contents must be solid, ladder, water or trigger");
    }
    if (solid->units != WD_UNITS_METRES && solid->units != WD_UNITS_GOLDSRC) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "units must be metres or goldsrc");
    }
    const float limit = wdi_coordinate_limit(solid->units, rules.unit_size);
    switch (solid->kind) {
    case WD_SOLID_MESH:
        return check_mesh(solid, limit, error);
    case WD_SOLID_BOX:
        return check_box(solid->box, limit, error);
    case WD_SOLID_BRUSH:
        return check_brush(solid, error);
    case WD_SOLID_MAP:
        WDI_TRY(check_map(solid, rules, error));
        return check_mesh(solid, limit, error);
    }
    return WDI_FAIL(error, WD_ERROR_ARGUMENT, "kind must be mesh, box, brush or map");
}

wd_status wdi_check_solids(const wd_solid *solids, uint32_t count, wdi_solid_rules rules,
                           wd_error *error)
{
    if (count > WD_MAX_TRIANGLES) {
        return WDI_FAIL(error, WD_ERROR_LIMIT, "there are %u solids; the limit is %d",
                        (unsigned)count, WD_MAX_TRIANGLES);
    }
    if (count > 0) {
        WDI_TRY(wdi_check_given(solids, "solids", error));
    }
    for (uint32_t i = 0; i < count; i++) {
        const wd_status status = check_solid(&solids[i], rules, error);
        if (status != WD_OK) {
            wdi_error_locate(error, "solid %u", (unsigned)i);
            return status;
        }
    }
    return WD_OK;
}

uint32_t wdi_solid_plane_count(const wd_solid *solid)
{
    return solid->kind == WD_SOLID_BOX ? 6 : solid->kind == WD_SOLID_BRUSH ? solid->plane_count : 0;
}

static wd_plane unit_plane(wd_plane plane)
{
    const double x = (double)plane.normal.x;
    const double y = (double)plane.normal.y;
    const double z = (double)plane.normal.z;
    const double length = sqrt((x * x + y * y) + z * z);
    if (fabs(length - 1.0) <= unit_tolerance) {
        return plane;
    }
    // A plane this far out cuts nothing from a brush that lies within the world, in any units.
    const double farthest = 1e8;
    const double distance = (double)plane.distance / length;
    return (wd_plane){{(float)(x / length), (float)(y / length), (float)(z / length)},
                      (float)(fabs(distance) < farthest ? distance : copysign(farthest, distance))};
}

void wdi_box_planes(wd_bounds box, wd_plane planes[WDI_BOX_PLANES])
{
    planes[0] = (wd_plane){{1.0f, 0.0f, 0.0f}, box.max.x};
    planes[1] = (wd_plane){{-1.0f, 0.0f, 0.0f}, -box.min.x};
    planes[2] = (wd_plane){{0.0f, 1.0f, 0.0f}, box.max.y};
    planes[3] = (wd_plane){{0.0f, -1.0f, 0.0f}, -box.min.y};
    planes[4] = (wd_plane){{0.0f, 0.0f, 1.0f}, box.max.z};
    planes[5] = (wd_plane){{0.0f, 0.0f, -1.0f}, -box.min.z};
}

void wdi_solid_planes(const wd_solid *solid, wd_plane *planes)
{
    if (solid->kind == WD_SOLID_BOX) {
        wdi_box_planes(solid->box, planes);
        return;
    }
    for (uint32_t i = 0; i < wdi_solid_plane_count(solid); i++) {
        planes[i] = unit_plane(solid->planes[i]);
    }
}
