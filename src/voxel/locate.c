// From a place in the world to the voxel that stands for it, on the same side of every wall.
#include "voxel/sample.h"

#include "base/float_mode.h"
#include "base/vec.h"

typedef struct seeker {
    const wd_grid *grid;
    const wd_world *world;
    wd_vec3 point;
    bool needs_floor;
} seeker;

static bool reaches(const seeker *job, wd_vec3 place)
{
    const wd_filter filter = {.ignore_layers = job->grid->ignore_layers};
    return job->world == NULL || !wdi_sample_is_cut(job->world, filter, job->point, place);
}

static bool will_do(const seeker *job, wd_voxel voxel)
{
    // Shots start from the true centre, so that too must be on this side of every wall.
    const bool has_room = job->needs_floor
                              ? wd_grid_headroom(job->grid, voxel, 1) > 0
                              : wd_grid_get(job->grid, voxel, WD_PART_CORE) != WD_FILL_SOLID &&
                                    reaches(job, wd_voxel_centre(voxel));
    return has_room && wdi_voxel_is_valid(voxel) && reaches(job, wdi_sample_point(voxel));
}

static WDI_NOINLINE bool seek(seeker *job, wd_voxel *voxel)
{
    job->point.y += job->needs_floor ? 0.5f : 0.0f;
    *voxel = wd_voxel_at(job->point);
    if (job->grid == NULL || !wdi_voxel_is_valid(*voxel)) {
        return false;
    }
    const bool holder_will_do = will_do(job, *voxel);
    if (holder_will_do || job->world == NULL) {
        return holder_will_do;
    }
    const wd_voxel one = {1, 1, 1};
    const wd_voxel_box around = {wdi_voxel_sub(*voxel, one), wdi_voxel_add(*voxel, one)};
    float nearest = FLT_MAX;
    WDI_EACH_VOXEL (other, around) {
        const float distance = wdi_length_squared(wdi_sub(wd_voxel_centre(other), job->point));
        if (distance < nearest && will_do(job, other)) {
            nearest = distance;
            *voxel = other;
        }
    }
    return nearest < FLT_MAX;
}

static bool locate(seeker job, wd_voxel *voxel)
{
    const wdi_float_mode host = wdi_float_mode_enter();
    const bool found = voxel != NULL && seek(&job, voxel);
    wdi_float_mode_leave(host);
    return found;
}

bool wd_grid_locate(const wd_grid *grid, const wd_world *world, wd_vec3 point, wd_voxel *voxel)
{
    return locate((seeker){grid, world, point, false}, voxel);
}

bool wd_grid_locate_feet(const wd_grid *grid, const wd_world *world, wd_vec3 feet, wd_voxel *voxel)
{
    return locate((seeker){grid, world, feet, true}, voxel);
}
