// A cast through the whole world: the static level, then each instance in the way.
#include "collide/box_point.h"
#include "collide/world.h"

/// Metres. A shorter motion has no direction, and meets nothing.
static const float least_motion = 1e-15f;

WDI_INLINE void search(const wd_world *world, const wdi_nearby *nearby, const wd_cast *cast,
                       wdi_cast_job *job)
{
    job->cast = cast;
    job->found = false;
    job->fraction = 1.0f;
    if (wdi_largest(cast->motion) < least_motion) {
        return;
    }
    const bool is_ray = cast->shape.kind == WD_SHAPE_POINT;
    void (*const kernel)(const wdi_target *, wdi_cast_job *) = is_ray ? world->kernels.cast_ray
                                                               : cast->shape.kind == WD_SHAPE_BOX
                                                                   ? world->kernels.cast_box
                                                                   : world->kernels.cast_capsule;
    if (!is_ray || world->instance_count > 0) {
        job->sweep = wdi_sweep_of(cast->shape, cast->origin, cast->motion, 0.0f);
    }
    wdi_target target = wdi_level_target(world, is_ray ? NULL : nearby, &job->sweep);
    kernel(&target, job);
    if (world->instance_count == 0) {
        return;
    }
    wdi_broad_walk walk;
    wdi_broad_walk_start(&walk, &world->broad_phase, &job->sweep);
    while (wdi_next_instance(world, &walk, job->fraction, cast->filter, &target)) {
        kernel(&target, job);
    }
}

static wd_vec3 box_offset(const wdi_cast_job *job, wd_vec3 moved)
{
    wdi_corners corners;
    for (size_t i = 0; i < 3; i++) {
        corners.at[i] = wdi_sub(wdi_sub(job->corners.at[i], job->cast->origin), moved);
    }
    return wdi_box_point(&corners, job->cast->shape.half_extents, 0.0f);
}

bool wdi_world_cast(const wd_world *world, const wdi_nearby *nearby, const wd_cast *cast,
                    wd_hit *hit)
{
    wdi_cast_job job;
    job.any_will_do = false;
    search(world, nearby, cast, &job);
    const float distance = wdi_length(cast->motion) * job.fraction;
    if (!job.found) {
        *hit = (wd_hit){.fraction = 1.0f, .distance = distance};
        return false;
    }

    const wd_shape_kind kind = cast->shape.kind;
    // A line that lies along a capsule's axis gives no normal of its own.
    const bool has_normal = kind != WD_SHAPE_POINT && wdi_length_squared(job.normal) > 0.5f;
    const wd_vec3 face =
        wdi_corners_normal(&job.corners, has_normal ? job.normal : wdi_negate(cast->motion));
    wd_vec3 point = wdi_scale(cast->motion, job.fraction);
    if (kind != WD_SHAPE_POINT) {
        point = wdi_add(point, kind == WD_SHAPE_BOX ? box_offset(&job, point) : job.offset);
    }
    *hit = (wd_hit){.found = true,
                    .fraction = job.fraction,
                    .distance = distance,
                    .point = wdi_add(cast->origin, point),
                    .normal = wdi_unsign_zeros(has_normal ? job.normal : face),
                    .face_normal = wdi_unsign_zeros(face),
                    .surface = job.surface};
    return true;
}

bool wdi_world_cast_any(const wd_world *world, const wd_cast *cast)
{
    wdi_cast_job job;
    job.any_will_do = true;
    search(world, NULL, cast, &job);
    return job.found;
}
