// A mesh file in a scene's units and axes, as a piece of a level or as a whole one.
#include "formats/scene_reader.h"

#include "base/float_mode.h"
#include "base/vec.h"
#include "formats/source.h"

/// Metres below a bare level's lowest point: far enough for a fall to be seen as one.
static const float FALL_DEPTH = 5.0f;

const char *wd_up_axis_name(wd_up_axis axis)
{
    static const char *const names[] = {"y", "z", "x", "-y", "-z", "-x"};
    return (size_t)axis < WDI_COUNT_OF(names) ? names[axis] : NULL;
}

static wd_vec3 turn_upright(wd_vec3 v, wd_up_axis up)
{
    switch (up) {
    case WD_UP_Z:
        return wdi_vec3(v.x, v.z, -v.y);
    case WD_UP_X:
        return wdi_vec3(-v.y, v.x, v.z);
    case WD_UP_MINUS_Y:
        return wdi_vec3(v.x, -v.y, -v.z);
    case WD_UP_MINUS_Z:
        return wdi_vec3(v.x, -v.z, v.y);
    case WD_UP_MINUS_X:
        return wdi_vec3(v.y, -v.x, v.z);
    case WD_UP_Y:
        break;
    }
    return v;
}

static wd_status check_mesh(const wd_mesh_file *mesh, float scale, wd_error *error)
{
    if (mesh->mesh.triangle_count == 0) {
        return WDI_FAIL(error, WD_ERROR_FORMAT, "the file has no triangles");
    }
    const float reach =
        scale * wdi_max(wdi_largest(mesh->bounds.min), wdi_largest(mesh->bounds.max));
    if (reach > WD_MAX_COORDINATE) {
        return WDI_FAIL(error, WD_ERROR_LIMIT,
                        "at scale %g it reaches %g m from the origin, and the limit is %g; give a "
                        "smaller scale, such as 0.01 for centimetres",
                        (double)scale, (double)reach, (double)WD_MAX_COORDINATE);
    }
    return WD_OK;
}

wd_status wdi_scene_read_mesh(const wd_source *source, float scale, wd_up_axis up,
                              const wd_read_options *options, wd_mesh_file *mesh, wd_error *error)
{
    WDI_TRY(wd_mesh_file_read(source, options, mesh, error));
    const wd_status status = check_mesh(mesh, scale, error);
    if (status != WD_OK) {
        wd_mesh_file_release(mesh);
        wdi_error_locate(error, "%s", source->name);
        return status;
    }
    // The arrays are the file's own. A vertex that no triangle uses may lie anywhere.
    wd_vec3 *vertices = (wd_vec3 *)mesh->mesh.vertices;
    for (uint32_t i = 0; i < mesh->mesh.vertex_count; i++) {
        const wd_vec3 moved = wdi_unsign_zeros(wdi_scale(turn_upright(vertices[i], up), scale));
        vertices[i] = wdi_is_within(moved, WD_MAX_COORDINATE) ? moved : wdi_splat3(0.0f);
    }
    return WD_OK;
}

static WDI_NOINLINE wd_status read_level(const wd_source *source, float scale, wd_up_axis up,
                                         const wd_read_options *options, wd_scene_file *file,
                                         wd_error *error)
{
    WDI_TRY(wdi_check_range(scale, WD_MIN_SCALE, WD_MAX_SCALE, "scale", error));
    if (wd_up_axis_name(up) == NULL) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "up is %d, which is no wd_up_axis", (int)up);
    }
    wd_mesh_file mesh;
    WDI_TRY(wdi_scene_read_mesh(source, scale, up, options, &mesh, error));

    const wd_solid solid = wd_solid_mesh(mesh.mesh);
    wd_world_def level = wd_world_default();
    level.solids = &solid;
    level.solid_count = 1;
    level.allocator = wdi_allocator_of(options);
    wd_world *world = NULL;
    const wd_status status = wd_world_create(&level, &world, error);
    wd_mesh_file_release(&mesh);
    if (status != WD_OK) {
        wdi_error_locate(error, "%s", source->name);
        return status;
    }
    file->def = wd_scene_default();
    file->def.world = world;
    file->def.allocator = level.allocator;
    file->def.kill_y =
        wdi_max(wd_world_describe(world).bounds.min.y - FALL_DEPTH, -WD_MAX_COORDINATE);
    return WD_OK;
}

wd_status wd_scene_file_read_level(const wd_source *source, float scale, wd_up_axis up,
                                   const wd_read_options *options, wd_scene_file *file,
                                   wd_error *error)
{
    WDI_TRY(wdi_check_given(file, "file", error));
    *file = (wd_scene_file){0};
    WDI_TRY(wdi_check_source(source, options, error));
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status = read_level(source, scale, up, options, file, error);
    wdi_float_mode_leave(host);
    return status;
}
