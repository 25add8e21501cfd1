#include "collide/overlap.h"

#include "collide/kernels/walk.h"
#include "collide/volume.h"

void wdi_overlap_offer(wdi_overlap_job *job, wd_volume volume)
{
    uint32_t at = job->count;
    for (; at > 0 && wdi_surface_precedes(&volume.surface, &job->volumes[at - 1].surface); at--) {
        if (at < job->capacity) {
            job->volumes[at] = job->volumes[at - 1];
        }
    }
    if (at < job->capacity) {
        volume.normal = wdi_unsign_zeros(volume.normal);
        job->volumes[at] = volume;
    }
    job->count += job->count < job->capacity;
}

/// `bounds` as `frame`, which may be NULL, places them.
static wd_bounds placed(const wdi_frame *frame, wd_bounds bounds)
{
    if (frame == NULL) {
        return bounds;
    }
    const wdi_frame widening = wdi_frame_abs(frame);
    const wd_vec3 half = wdi_scale(wdi_sub(bounds.max, bounds.min), 0.5f);
    return wdi_bounds_around(wdi_frame_to_world(frame, wdi_bounds_centre(bounds)),
                             wdi_frame_turn(&widening, half));
}

/// `centre` is the probe's, in the model's coordinates.
static void try_volume(const wdi_target *target, const wdi_volume *volume, wd_vec3 centre,
                       wdi_overlap_job *job)
{
    const wd_probe *probe = job->probe;
    const wd_bounds bounds = placed(target->frame, volume->bounds);
    const wd_vec3 half = wdi_add(probe->shape.half_extents, wdi_splat3(probe->margin));
    if (!wdi_bounds_overlap(bounds, wdi_bounds_around(probe->origin, half))) {
        return;
    }
    wd_volume found = {volume->contents, wdi_target_surface(target, volume->solid, 0), bounds.max.y,
                       wdi_vec3(0.0f, 1.0f, 0.0f)};
    float nearest = -FLT_MAX;
    const wd_plane *planes = target->model->planes + volume->first_plane;
    for (uint32_t i = 0; i < volume->plane_count; i++) {
        const float height = wdi_dot(planes[i].normal, centre) - planes[i].distance;
        const wd_vec3 normal = target->frame != NULL
                                   ? wdi_frame_turn(target->frame, planes[i].normal)
                                   : planes[i].normal;
        if (height > wdi_reach_along(probe->shape, normal) + probe->margin) {
            return;
        }
        if (fabsf(normal.y) <= WDI_SIDE_LIMIT && height > nearest) {
            nearest = height;
            found.normal = normal;
        } else if (normal.y > WDI_SIDE_LIMIT && normal.y < 1.0f) {
            found.top = wdi_min(found.top, probe->origin.y - height / normal.y);
        }
    }
    wdi_overlap_offer(job, found);
}

static void search_target(const wdi_target *target, const wdi_sweep *box, wdi_overlap_job *job)
{
    const wdi_model *model = target->model;
    if (!model->has_open_volume) {
        return;
    }
    wdi_sweep own = *box;
    if (target->frame != NULL) {
        const wdi_frame widening = wdi_frame_abs(target->frame);
        own.origin = wdi_frame_to_model(target->frame, box->origin);
        own.half_extents = wdi_frame_turn_back(&widening, box->half_extents);
    }
    waiting stack[WALK_STACK];
    tree_walk walk;
    start_walk(&walk, &model->volume_tree, &own, stack);
    for (wdi_child leaf; (leaf = next_leaf(&walk, 0.0f, false)) != 0;) {
        const wdi_volume *volumes = model->volumes + wdi_leaf_first(leaf);
        for (uint32_t i = 0; i < wdi_leaf_count(leaf); i++) {
            if (volumes[i].contents != WD_CONTENTS_SOLID &&
                wdi_target_shows(target, volumes[i].solid, job->probe->filter)) {
                try_volume(target, &volumes[i], own.origin, job);
            }
        }
    }
}

static WDI_NOINLINE void search(const wd_world *world, wdi_overlap_job *job)
{
    const wd_probe *probe = job->probe;
    const wdi_sweep box =
        wdi_sweep_of(probe->shape, probe->origin, wdi_splat3(0.0f), probe->margin);
    wdi_target target = {.model = &world->level};
    search_target(&target, &box, job);
    if (world->level.has_map) {
        wdi_overlap_maps(world, job);
    }
    if (world->has_open_model) {
        wdi_broad_walk walk;
        wdi_broad_walk_start(&walk, &world->broad_phase, &box);
        while (wdi_next_instance(world, &walk, 0.0f, probe->filter, &target)) {
            search_target(&target, &box, job);
        }
    }
}

uint32_t wdi_world_volumes(const wd_world *world, const wd_probe *probe, wd_volume *volumes,
                           uint32_t capacity)
{
    wdi_overlap_job job = {probe, volumes, capacity, 0};
    if (world->level.has_open_volume || world->level.has_map || world->has_open_model) {
        search(world, &job);
    }
    return job.count;
}
