// A cast through the whole world: the static level, then each instance in the way.
#include "collide/box_point.h"
#include "collide/capsule_query.h"

/// Metres. A shorter motion has no direction, and meets nothing.
static const float least_motion = 1e-15f;

typedef void cast_kernel(const wdi_target *target, wdi_cast_job *job);

static WDI_NOINLINE void search_instances(const wd_world *world, cast_kernel *kernel,
                                          wdi_cast_job *job)
{
    const wd_cast *cast = job->cast;
    job->sweep = wdi_sweep_of(cast->shape, cast->origin, cast->motion, 0.0f);
    wdi_broad_walk walk;
    wdi_broad_walk_start(&walk, &world->broad_phase, &job->sweep);
    wdi_target target;
    while (wdi_next_instance(world, &walk, job->fraction, cast->filter, &target)) {
        kernel(&target, job);
    }
}

WDI_INLINE void search(const wd_world *world, const wdi_nearby *nearby, const wd_cast *cast,
                       wdi_cast_job *job)
{
    job->cast = cast;
    job->found = false;
    job->fraction = 1.0f;
    if (wdi_largest(cast->motion) < least_motion) {
        return;
    }
    cast_kernel *kernel = world->kernels.cast_ray;
    wdi_target target = {.model = &world->level};
    if (cast->shape.kind != WD_SHAPE_POINT) {
        const bool is_box = cast->shape.kind == WD_SHAPE_BOX;
        kernel = is_box ? world->kernels.cast_box : world->kernels.cast_capsule;
        job->sweep = wdi_sweep_of(cast->shape, cast->origin, cast->motion, 0.0f);
        target = wdi_level_target(world, nearby, &job->sweep);
    }
    kernel(&target, job);
    if (world->instance_count > 0) {
        search_instances(world, kernel, job);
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

WDI_INLINE void place_ray_hit(const wdi_cast_job *job, wd_hit *hit)
{
    const wd_cast *cast = job->cast;
    hit->point = wdi_add_scaled(cast->origin, cast->motion, job->fraction);
    hit->normal = hit->face_normal =
        wdi_unsign_zeros(wdi_corners_normal(&job->corners, wdi_negate(cast->motion)));
}

static WDI_NOINLINE void place_shape_hit(const wdi_cast_job *job, wd_hit *hit)
{
    const wd_cast *cast = job->cast;
    const wd_vec3 moved = wdi_scale(cast->motion, job->fraction);
    const wd_vec3 offset = cast->shape.kind == WD_SHAPE_BOX ? box_offset(job, moved) : job->offset;
    hit->point = wdi_add(cast->origin, wdi_add(moved, offset));
    // A line that lies along a capsule's axis gives no normal of its own.
    const bool has_normal = wdi_length_squared(job->normal) > 0.5f;
    const wd_vec3 side = has_normal ? job->normal : wdi_negate(cast->motion);
    hit->face_normal = wdi_unsign_zeros(wdi_corners_normal(&job->corners, side));
    hit->normal = has_normal ? wdi_unsign_zeros(side) : hit->face_normal;
}

WDI_INLINE bool cast_at_solids(const wd_world *world, const wdi_nearby *nearby, const wd_cast *cast,
                               wd_hit *hit)
{
    const float length = wdi_length(cast->motion);
    wdi_cast_job job;
    job.any_will_do = false;
    search(world, nearby, cast, &job);
    if (!job.found) {
        *hit = (wd_hit){.fraction = 1.0f, .distance = length};
        return false;
    }
    hit->found = true;
    hit->fraction = job.fraction;
    hit->distance = length * job.fraction;
    hit->surface = job.surface;
    if (cast->shape.kind == WD_SHAPE_POINT) {
        place_ray_hit(&job, hit);
    } else {
        place_shape_hit(&job, hit);
    }
    return true;
}

static inline bool may_meet_capsules(const wd_world *world, const wd_cast *cast)
{
    return wdi_shows_capsules(world, &cast->filter) && wdi_largest(cast->motion) >= least_motion;
}

bool wdi_world_cast(const wd_world *world, const wdi_nearby *nearby, const wd_cast *cast,
                    wd_hit *hit)
{
    const bool found = cast_at_solids(world, nearby, cast, hit);
    return may_meet_capsules(world, cast) ? wdi_cast_capsules(world, cast, hit) : found;
}

bool wdi_world_cast_any(const wd_world *world, const wd_cast *cast)
{
    wdi_cast_job job;
    job.any_will_do = true;
    search(world, NULL, cast, &job);
    if (!job.found && may_meet_capsules(world, cast)) {
        wd_hit hit = {.fraction = 1.0f};
        return wdi_cast_capsules(world, cast, &hit);
    }
    return job.found;
}
