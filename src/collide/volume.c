#include "collide/volume.h"

#include "collide/hull/collider.h"
#include "collide/kernels/walk.h"
#include "collide/world.h"

/// The volumes of one target that hold a point.
typedef struct holders {
    const wdi_target *target;
    wd_filter filter;
    wd_vec3 point; ///< In the model's coordinates.
    tree_walk walk;
    uint32_t next, end; ///< What is left of the current leaf.
} holders;

static void start_holders(holders *search, const wdi_target *target, wd_vec3 point,
                          wd_filter filter, waiting *stack)
{
    search->target = target;
    search->filter = filter;
    search->point = target->frame != NULL ? wdi_frame_to_model(target->frame, point) : point;
    search->next = search->end = 0;
    const wdi_sweep sweep = wdi_sweep_of((wd_shape){0}, search->point, wdi_splat3(0.0f), 0.0f);
    start_walk(&search->walk, &target->model->volume_tree, &sweep, stack);
}

static bool holds(const wdi_model *model, const wdi_volume *volume, wd_vec3 point)
{
    if (!wdi_bounds_contain(volume->bounds, (wd_bounds){point, point})) {
        return false;
    }
    const wd_plane *planes = model->planes + volume->first_plane;
    for (uint32_t i = 0; i < volume->plane_count; i++) {
        if (wdi_dot(planes[i].normal, point) > planes[i].distance) {
            return false;
        }
    }
    return true;
}

static const wdi_volume *next_holder(holders *search)
{
    const wdi_model *model = search->target->model;
    for (;;) {
        while (search->next < search->end) {
            const wdi_volume *volume = &model->volumes[search->next++];
            if (holds(model, volume, search->point) &&
                wdi_target_shows(search->target, volume->solid, search->filter)) {
                return volume;
            }
        }
        const wdi_child leaf = next_leaf(&search->walk, 0.0f, false);
        if (leaf == 0) {
            return NULL;
        }
        search->next = wdi_leaf_first(leaf);
        search->end = search->next + wdi_leaf_count(leaf);
    }
}

static wd_contact way_out(const holders *search, const wdi_volume *volume, wd_shape shape)
{
    const wdi_target *target = search->target;
    const wd_plane *planes = target->model->planes + volume->first_plane;
    wd_contact best = {.gap = -FLT_MAX, .surface = wdi_target_surface(target, volume->solid, 0)};
    for (uint32_t i = 0; i < volume->plane_count; i++) {
        const float depth = planes[i].distance - wdi_dot(planes[i].normal, search->point);
        const wd_vec3 normal = target->frame != NULL
                                   ? wdi_frame_turn(target->frame, planes[i].normal)
                                   : planes[i].normal;
        const float gap = -(depth + wdi_reach_along(shape, normal));
        if (gap > best.gap || (gap == best.gap && normal.y > best.normal.y)) {
            best.gap = gap;
            best.point = wdi_scale(normal, depth);
            best.normal = best.face_normal = normal;
        }
    }
    return best;
}

static void drop_faces(wdi_probe_job *job, const wd_surface *of)
{
    for (uint32_t i = job->count; i-- > 0;) {
        const wd_surface *surface = &job->touches[i].contact.surface;
        if (surface->instance == of->instance && surface->solid == of->solid) {
            job->touches[i] = job->touches[--job->count];
        }
    }
}

void wdi_probe_volumes(const wdi_target *target, wdi_probe_job *job)
{
    waiting stack[WALK_STACK];
    holders search;
    start_holders(&search, target, job->probe->origin, job->probe->filter, stack);
    for (const wdi_volume *volume; (volume = next_holder(&search)) != NULL;) {
        if (volume->contents != WD_CONTENTS_SOLID) {
            continue;
        }
        const wd_contact contact = way_out(&search, volume, job->probe->shape);
        drop_faces(job, &contact.surface);
        wdi_touch *touch = wdi_probe_admit(job, contact.gap, &contact.surface);
        if (touch != NULL) {
            *touch = (wdi_touch){contact, {{contact.point, contact.point, contact.point}}};
        }
    }
}

typedef struct filling {
    wd_contents contents;
    wd_surface surface;
} filling;

/// Where volumes overlap, the one that ranks highest fills them.
static int rank_of(wd_contents contents)
{
    static const int ranks[] = {[WD_CONTENTS_TRIGGER] = 1,
                                [WD_CONTENTS_LADDER] = 2,
                                [WD_CONTENTS_WATER] = 2,
                                [WD_CONTENTS_SOLID] = 3};
    return ranks[contents];
}

static void find_filling(const wdi_target *target, wd_vec3 point, wd_filter filter, filling *best)
{
    waiting stack[WALK_STACK];
    holders search;
    start_holders(&search, target, point, filter, stack);
    for (const wdi_volume *volume;
         best->contents != WD_CONTENTS_SOLID && (volume = next_holder(&search)) != NULL;) {
        const wd_surface surface = wdi_target_surface(target, volume->solid, 0);
        const int lead = rank_of(volume->contents) - rank_of(best->contents);
        if (lead > 0 || (lead == 0 && wdi_surface_precedes(&surface, &best->surface))) {
            *best = (filling){volume->contents, surface};
        }
    }
}

wd_contents wdi_world_contents(const wd_world *world, wd_vec3 point, wd_filter filter)
{
    filling best = {WD_CONTENTS_EMPTY, {0}};
    wdi_target target = {.model = &world->level};
    find_filling(&target, point, filter, &best);

    const wdi_sweep sweep = wdi_sweep_of((wd_shape){0}, point, wdi_splat3(0.0f), 0.0f);
    wdi_broad_walk instances;
    wdi_broad_walk_start(&instances, &world->broad_phase, &sweep);
    while (wdi_next_instance(world, &instances, 0.0f, filter, &target)) {
        find_filling(&target, point, filter, &best);
    }
    const wd_contents in_map =
        world->level.has_map ? wdi_map_contents(world, point, filter) : WD_CONTENTS_EMPTY;
    return rank_of(in_map) > rank_of(best.contents) ? in_map : best.contents;
}
