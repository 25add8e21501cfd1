// Building a scene's combat, with all the memory that its steps will need.
#include "scene/combat.h"

#include "base/memory.h"
#include "collide/instance.h"
#include "scene/duration.h"
#include "scene/names.h"

enum {
    MOST_PASSAGES = 1 << 20, ///< Of one volley. Later ones count for the attack, but no volume.
};

static bool has_combat(const wd_scene_def *def)
{
    const wd_combat_def *combat = &def->combat;
    bool found = combat->obstacle_count > 0 || combat->volume_count > 0 || combat->attack_count > 0;
    for (uint32_t i = 0; i < def->actor_count && !found; i++) {
        found = def->actors[i].controller == WD_CONTROLLER_COMBATANT;
    }
    return found;
}

// ---- Memory ------------------------------------------------------------------------------------

static size_t count_name_bytes(const wd_combat_def *def)
{
    size_t bytes = 0;
    for (uint32_t i = 0; i < def->obstacle_count; i++) {
        bytes += wdi_name_size(def->obstacles[i].name);
    }
    for (uint32_t i = 0; i < def->volume_count; i++) {
        bytes += wdi_name_size(def->volumes[i].name);
    }
    return bytes;
}

static bool allocate_volley(wd_volley *volley, const wd_combat_def *def,
                            const wd_allocator *allocator)
{
    for (uint32_t i = 0; i < def->attack_count; i++) {
        const wd_attack_def *attack = &def->attacks[i];
        const uint32_t count = attack->kind == WD_ATTACK_SHOT
                                   ? attack->weapon.rounds * attack->weapon.pellets
                                   : attack->fragments;
        volley->capacity = count > volley->capacity ? count : volley->capacity;
    }
    const uint64_t passages = (uint64_t)volley->capacity * def->volume_count;
    volley->passage_capacity = passages < MOST_PASSAGES ? (uint32_t)passages : MOST_PASSAGES;
    volley->projectiles = wdi_allocate(allocator, volley->capacity, sizeof(wd_projectile));
    volley->passages = wdi_allocate(allocator, volley->passage_capacity, sizeof(wd_passage));
    return volley->projectiles != NULL && volley->passages != NULL;
}

static bool allocate_parts(wdi_combat *combat, const wd_scene_def *scene)
{
    const wd_allocator *allocator = &scene->allocator;
    const wd_combat_def *def = &scene->combat;
    const size_t targets = (size_t)scene->actor_count + def->obstacle_count + def->volume_count;
    combat->bodies = wdi_allocate(allocator, scene->actor_count, sizeof(wd_combatant));
    combat->surveyed = wdi_allocate_zeroed(allocator, scene->actor_count, sizeof(uint32_t));
    combat->field.obstacles = wdi_allocate(allocator, def->obstacle_count, sizeof(wd_obstacle));
    combat->volumes = wdi_allocate(allocator, def->volume_count, sizeof(wd_shot_volume));
    combat->attacks = wdi_allocate_zeroed(allocator, def->attack_count, sizeof(wd_attack_info));
    combat->schedule = wdi_allocate(allocator, def->attack_count, sizeof(wdi_attack));
    combat->actor_infos = wdi_allocate_zeroed(allocator, targets, sizeof(wd_target_info));
    combat->names = wdi_allocate(allocator, count_name_bytes(def), 1);
    combat->in_grid = wdi_allocate_zeroed(allocator, def->obstacle_count, sizeof(wd_instance_id));
    combat->cover.branches =
        wdi_allocate(allocator, 2 * (size_t)scene->world->instance_capacity, sizeof(wdi_branch));
    return allocate_volley(&combat->volley, def, allocator) && combat->in_grid != NULL &&
           combat->cover.branches != NULL && combat->bodies != NULL && combat->surveyed != NULL &&
           combat->field.obstacles != NULL && combat->volumes != NULL && combat->attacks != NULL &&
           combat->schedule != NULL && combat->actor_infos != NULL && combat->names != NULL;
}

void wdi_combat_destroy(wd_scene *scene)
{
    wdi_combat *combat = scene->combat;
    if (combat == NULL) {
        return;
    }
    for (uint32_t i = combat->field.obstacle_count; i > 0; i--) {
        wdi_take_back_instance(combat->field.world, combat->field.obstacles[i - 1].instance);
    }
    wd_grid_destroy(combat->field.grid);
    void *const blocks[] = {combat->bodies,
                            combat->surveyed,
                            combat->field.obstacles,
                            combat->volumes,
                            combat->attacks,
                            combat->schedule,
                            combat->actor_infos,
                            combat->names,
                            combat->in_grid,
                            combat->cover.branches,
                            combat->volley.projectiles,
                            combat->volley.passages,
                            combat};
    for (size_t i = 0; i < WDI_COUNT_OF(blocks); i++) {
        wdi_release(&scene->allocator, blocks[i]);
    }
}

// ---- Filling it in -----------------------------------------------------------------------------

static void enlist_actors(wd_scene *scene)
{
    wdi_combat *combat = scene->combat;
    for (uint32_t i = 0; i < scene->actor_count; i++) {
        const wd_actor_def *def = &scene->actors[i].def;
        const bool fights = def->controller == WD_CONTROLLER_COMBATANT;
        combat->bodies[i] = fights ? def->combatant : wd_combatant_default();
        combat->actor_infos[i].name = def->name;
        combat->actor_infos[i].hit_points = fights ? def->hit_points : 0.0f;
    }
    combat->field.combatants = combat->bodies;
    combat->field.combatant_count = scene->actor_count;
    wdi_combat_place_bodies(scene);
}

static void copy_scenery(wdi_combat *combat, const wd_combat_def *def)
{
    char *names = combat->names;
    combat->obstacle_infos = combat->actor_infos + combat->field.combatant_count;
    combat->volume_infos = combat->obstacle_infos + def->obstacle_count;
    for (uint32_t i = 0; i < def->obstacle_count; i++) {
        const wd_scene_obstacle *given = &def->obstacles[i];
        combat->field.obstacles[i] = given->obstacle;
        combat->field.obstacles[i].instance = 0;
        combat->obstacle_infos[i] =
            (wd_target_info){.name = wdi_name_copy(&names, given->name, "obstacle", i),
                             .hit_points = given->obstacle.hit_points,
                             .destroyed = given->obstacle.hit_points == 0.0f};
    }
    for (uint32_t i = 0; i < def->volume_count; i++) {
        const wd_scene_volume *given = &def->volumes[i];
        combat->volumes[i] = given->volume;
        combat->volume_infos[i] = (wd_target_info){
            .name = wdi_name_copy(&names, given->name, "volume", i), .box = given->volume.box};
    }
    combat->field.obstacle_count = def->obstacle_count;
    combat->field.volumes = combat->volumes;
    combat->field.volume_count = def->volume_count;
}

/// Round the corners of its model's box.
static wd_bounds obstacle_box(const wd_world *world, const wd_obstacle *obstacle)
{
    const wdi_model *model = &world->models[obstacle->model - 1];
    const wdi_frame frame = wdi_frame_of(obstacle->pose);
    const wd_bounds own = model->triangle_count > 0 ? model->bounds : (wd_bounds){0};
    wd_bounds box = wdi_bounds_empty();
    for (unsigned i = 0; i < 8; i++) {
        const wd_vec3 corner = {i & 1U ? own.max.x : own.min.x, i & 2U ? own.max.y : own.min.y,
                                i & 4U ? own.max.z : own.min.z};
        box = wdi_bounds_add(box, wdi_frame_to_world(&frame, corner));
    }
    return box;
}

/// The grid starts empty, and only the obstacles and the lines of fire are ever read into it.
static wd_status place_obstacles(wdi_combat *combat, const wd_allocator *allocator, wd_error *error)
{
    wd_battlefield *field = &combat->field;
    wd_grid_def def = wd_grid_default();
    def.penetrable_layers = field->penetrable_layers;
    def.allocator = *allocator;
    WDI_TRY(wd_battlefield_update(field, error));
    WDI_TRY(wd_grid_create(&def, &field->grid, error));
    wdi_broad_phase_start(&combat->cover, combat->cover.branches, field->world->instance_capacity);
    WDI_TRY(wdi_combat_update_cover(combat, error));
    for (uint32_t i = 0; i < field->obstacle_count; i++) {
        combat->obstacle_infos[i].box = obstacle_box(field->world, &field->obstacles[i]);
    }
    return WD_OK;
}

static void schedule_attack(wdi_combat *combat, const wdi_stage *stage, const wd_attack_def *def)
{
    const int64_t length = stage->tick_flicks;
    const wdi_attack entry = {.tick = (uint64_t)((wdi_flicks(def->time) + length / 2) / length),
                              .number = combat->attack_count++,
                              .path_stride = 1};
    combat->attacks[entry.number].def = *def;
    combat->attacks[entry.number].def.flight.gravity = stage->gravity;

    uint32_t place = entry.number;
    for (; place > 0 && combat->schedule[place - 1].tick > entry.tick; place--) {
        combat->schedule[place] = combat->schedule[place - 1];
    }
    combat->schedule[place] = entry;

    const double fuse = def->kind == WD_ATTACK_THROW ? (double)def->flight.fuse : 0.0;
    const uint64_t end = entry.tick + 1 + (uint64_t)ceil(fuse / (double)stage->dt);
    combat->ticks = end > combat->ticks ? end : combat->ticks;
}

wd_status wdi_combat_create(wd_scene *scene, const wd_scene_def *def, wd_error *error)
{
    if (!has_combat(def)) {
        return WD_OK;
    }
    wdi_combat *combat = wdi_allocate_zeroed(&def->allocator, 1, sizeof *combat);
    scene->combat = combat;
    if (combat == NULL || !allocate_parts(combat, def)) {
        return wdi_out_of_memory("the scene's combat", error);
    }
    combat->aim = def->combat.aim;
    combat->field.world = def->world;
    combat->field.penetrable_layers = def->combat.penetrable_layers;
    // Not the seed itself, whose draws are the wanderers' seeds.
    combat->random.state = wd_hash_u64(WD_HASH_START, def->seed);
    enlist_actors(scene);
    copy_scenery(combat, &def->combat);
    WDI_TRY(place_obstacles(combat, &def->allocator, error));
    for (uint32_t i = 0; i < def->combat.attack_count; i++) {
        const wd_attack_def *attack = &def->combat.attacks[i];
        schedule_attack(combat, &scene->stage, attack);
        if (attack->kind == WD_ATTACK_SHOT) {
            WDI_TRY(wdi_combat_survey(combat, attack->from, attack->target, error));
        }
    }
    return WD_OK;
}
