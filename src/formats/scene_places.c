// Where the actors start that were given no position: at a map's spawn points, or else on floor
// that is found for them.
#include "formats/scene_reader.h"

#include "base/memory.h"
#include "base/vec.h"
#include "wishdir/smooth.h"

/// Units. A capsule this wide holds the hull's corners.
static const float HULL_REACH = 22.7f;

enum {
    MOST_LIFT = 36 ///< Units by which a hull is raised, where its corner is in a slope.
};

static bool is_goldsrc(const wd_actor_def *actor)
{
    return wd_controller_units(actor->controller) == WD_UNITS_GOLDSRC;
}

static float standing_half_height(void)
{
    return wd_hull_half_extents(WD_HULL_STANDING).z;
}

bool wdi_scene_starts_in_solid(const wd_world *world, const wd_actor_def *actor)
{
    const wd_hull_collider level = wd_world_hull_collider(world);
    const wd_hull_probe probe = {WD_HULL_STANDING, actor->position, actor->strafe.filter};
    return is_goldsrc(actor) && level.in_solid(level.context, &probe);
}

// ---- At spawn points ---------------------------------------------------------------------------

static void put_at_spawn(wd_actor_def *actor, const wd_spawn *spawn, float unit_size)
{
    if (is_goldsrc(actor)) {
        actor->position = spawn->origin;
        actor->facing = spawn->angles.y;
    } else {
        const wd_vec3 feet = wdi_sub(spawn->origin, wdi_vec3(0.0f, 0.0f, standing_half_height()));
        actor->position = wd_goldsrc_to_metres(feet, unit_size);
        actor->facing = wd_delta_angle(0.0f, wd_radians(spawn->angles.y + 90.0f));
    }
}

// Spread over the list, which holds one team's points and then the other's.
static void place_at_spawns(const wd_scene_file *file, wd_actor_def *const *actors, uint32_t count)
{
    const float unit_size = wd_world_describe(file->def.world).unit_size;
    for (uint32_t i = 0; i < count; i++) {
        const uint64_t spawn = count < file->spawn_count ? (uint64_t)i * file->spawn_count / count
                                                         : i % file->spawn_count;
        put_at_spawn(actors[i], &file->spawns[spawn], unit_size);
    }
}

// ---- On floor ----------------------------------------------------------------------------------

static wd_mover_def body_of(const wd_actor_def *actor, float unit_size)
{
    if (actor->controller == WD_CONTROLLER_BODY) {
        wd_mover_def body = wd_mover_default();
        body.radius = actor->body.radius;
        body.height = wdi_max(actor->body.height, 2.0f * body.radius);
        body.step_height = 0.0f;
        return body;
    }
    if (!is_goldsrc(actor)) {
        return actor->controller == WD_CONTROLLER_MOVER ? actor->mover : actor->character.mover;
    }
    wd_mover_def body = wd_mover_default();
    body.radius = HULL_REACH * unit_size;
    body.height = 2.0f * standing_half_height() * unit_size;
    body.step_height = body.snap_distance = 0.25f * body.height;
    body.filter = actor->strafe.filter;
    return body;
}

/// One search serves them all, with a body that holds each of theirs.
static wd_mover_def largest_body(wd_actor_def *const *actors, uint32_t count, float unit_size)
{
    wd_mover_def largest = body_of(actors[0], unit_size);
    for (uint32_t i = 1; i < count; i++) {
        const wd_mover_def body = body_of(actors[i], unit_size);
        largest.radius = wdi_max(largest.radius, body.radius);
        largest.height = wdi_max(largest.height, body.height);
        largest.slope_limit = wdi_min(largest.slope_limit, body.slope_limit);
    }
    return largest;
}

static void put_on_floor(const wd_world *world, wd_actor_def *actor, wd_vec3 feet, float unit_size)
{
    actor->position = feet;
    if (is_goldsrc(actor)) {
        actor->position = wd_goldsrc_from_metres(feet, unit_size);
        actor->position.z += standing_half_height();
        for (int lift = 0; lift < MOST_LIFT && wdi_scene_starts_in_solid(world, actor); lift++) {
            actor->position.z += 1.0f;
        }
    }
}

static wd_status place_on_floor(const wd_scene_def *def, wd_actor_def *const *actors,
                                uint32_t count, wd_error *error)
{
    wd_vec3 *places = wdi_allocate(&def->allocator, count, sizeof *places);
    if (places == NULL) {
        return wdi_out_of_memory("the wanderers", error);
    }
    const float unit_size = wd_world_describe(def->world).unit_size;
    const wd_mover_def body = largest_body(actors, count, unit_size);
    const wd_status status =
        wd_find_floor(def->world, &body, def->seed, places, count, &def->allocator, error);
    for (uint32_t i = 0; status == WD_OK && i < count; i++) {
        put_on_floor(def->world, actors[i], places[i], unit_size);
    }
    wdi_release(&def->allocator, places);
    return status;
}

WDI_NOINLINE wd_status wdi_scene_place(const wd_scene_file *file, wd_actor_def *const *actors,
                                       uint32_t count, wd_error *error)
{
    if (file->spawn_count > 0) {
        place_at_spawns(file, actors, count);
        return WD_OK;
    }
    return count > 0 ? place_on_floor(&file->def, actors, count, error) : WD_OK;
}
