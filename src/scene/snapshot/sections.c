// The parts of a scene that a snapshot holds, and what must be true of each for a step to be safe.
#include "scene/snapshot/sections.h"

#include "scene/combat.h"
#include "scene/duration.h"
#include "scene/platforms.h"

#include <inttypes.h>

// ---- Checks ------------------------------------------------------------------------------------

/// A GoldSrc actor runs commands until it has caught up with the scene, so one that was far behind
/// would stall the next step.
static wd_status check_timing(const wdi_load *load, const wdi_actor *own, const wdi_actor *saved,
                              wd_error *error)
{
    const int64_t behind =
        (int64_t)load->preface.ticks * load->scene->stage.tick_flicks - saved->row_flicks;
    if (own->controller->units == WD_UNITS_GOLDSRC && behind > 2 * (int64_t)WDI_FLICKS_PER_SECOND) {
        return WDI_FAIL(error, WD_ERROR_FORMAT, "its commands are %g s behind the scene",
                        (double)behind / WDI_FLICKS_PER_SECOND);
    }
    if (saved->next_tick > load->preface.ticks) {
        return WDI_FAIL(error, WD_ERROR_FORMAT, "next_tick is %" PRIu64 ", past the scene's",
                        saved->next_tick);
    }
    return WD_OK;
}

static wd_status check_actor(const wdi_load *load, uint32_t index, const void *item,
                             wd_error *error)
{
    const wdi_actor *own = &load->scene->actors[index];
    const wdi_actor *saved = item;
    if (saved->next_row > own->def.row_count) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "it had run %" PRIu32 " rows of inputs, and in this scene has %" PRIu32,
                        saved->next_row, own->def.row_count);
    }
    if (wdi_actor_check_input(own->def.controller, &saved->host_input, error) != WD_OK) {
        wdi_error_locate(error, "host_input");
        return WD_ERROR_FORMAT;
    }
    return check_timing(load, own, saved, error);
}

static wd_status check_info(const wdi_load *load, uint32_t index, const void *item, wd_error *error)
{
    const wd_actor_info *saved = item;
    if (saved->driver != WD_DRIVER_HOST && saved->driver != load->scene->actors[index].def.driver) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "it has another driver in this scene");
    }
    if (saved->radius <= 0.0f || saved->height <= 0.0f) {
        return WDI_FAIL(error, WD_ERROR_FORMAT, "its radius and height must be above 0");
    }
    return WD_OK;
}

static wd_status check_platform(const wdi_load *load, uint32_t index, const void *item,
                                wd_error *error)
{
    const wdi_platform *saved = item;
    if (wdi_check_platform_pose(saved->pose, error) != WD_OK ||
        wdi_check_platform_pose(saved->previous, error) != WD_OK ||
        (saved->driven_by_host && wdi_check_platform_pose(saved->wanted, error) != WD_OK)) {
        return WD_ERROR_FORMAT;
    }
    return wdi_claim_instance(load, saved->instance, load->scene->platforms[index].def.model,
                              error);
}

static wd_status check_combat(const wdi_load *load, uint32_t index, const void *item,
                              wd_error *error)
{
    (void)index;
    const wdi_combat *saved = item;
    if (saved->first_live > saved->next_attack ||
        saved->next_attack > load->scene->combat->attack_count) {
        return WDI_FAIL(error, WD_ERROR_FORMAT,
                        "first_live or next_attack is past the last attack");
    }
    return WD_OK;
}

static wd_status check_obstacle(const wdi_load *load, uint32_t index, const void *item,
                                wd_error *error)
{
    const wd_obstacle *saved = item;
    if (saved->hit_points == 0.0f && saved->instance == 0) {
        return WD_OK;
    }
    if (saved->hit_points <= 0.0f) {
        return WDI_FAIL(error, WD_ERROR_FORMAT, "hit_points is %g, but it is not broken",
                        (double)saved->hit_points);
    }
    return wdi_claim_instance(load, saved->instance,
                              load->scene->combat->field.obstacles[index].model, error);
}

static wd_status check_scheduled(const wdi_load *load, uint32_t index, const void *item,
                                 wd_error *error)
{
    (void)load;
    (void)index;
    const wdi_attack *saved = item;
    if (saved->path_stride == 0 || saved->flown > (WD_ATTACK_POINTS - 1) * saved->path_stride) {
        return WDI_FAIL(error, WD_ERROR_FORMAT, "path_stride is too small for its flight");
    }
    return WD_OK;
}

// ---- Sections ----------------------------------------------------------------------------------

/// Room for an item of any section.
typedef union any_item {
    wdi_instance instance;
    wdi_actor actor;
    wdi_platform platform;
    wdi_combat combat;
    wd_attack_info attack;
} any_item;

static void add(wdi_sections *sections, wdi_section section)
{
    if (section.count > 0) {
        sections->list[sections->count++] = section;
    }
}

static void add_combat(wdi_sections *all, wdi_combat *combat)
{
    const wd_battlefield *field = &combat->field;
    const uint32_t targets = field->combatant_count + field->obstacle_count + field->volume_count;
    add(all, (wdi_section){"CMBT", "combat", &wdi_combat_layout, combat, 0, 1, check_combat});
    add(all, (wdi_section){"OBST", "obstacles", &wdi_obstacle_layout, field->obstacles,
                           sizeof(wd_obstacle), field->obstacle_count, check_obstacle});
    add(all, (wdi_section){"TRGT", "targets", &wdi_target_layout, combat->actor_infos,
                           sizeof(wd_target_info), targets, NULL});
    add(all, (wdi_section){"ATCK", "attacks", &wdi_attack_layout, combat->attacks,
                           sizeof(wd_attack_info), combat->attack_count, NULL});
    add(all, (wdi_section){"SCHD", "schedule", &wdi_schedule_layout, combat->schedule,
                           sizeof(wdi_attack), combat->attack_count, check_scheduled});
}

wdi_sections wdi_list_sections(const wd_scene *scene, uint32_t slot_count)
{
    wdi_sections all = {.count = 0};
    add(&all,
        (wdi_section){"INST", "instances", &wdi_instance_layout, scene->stage.world->instances,
                      sizeof(wdi_instance), slot_count, wdi_check_slot});
    if (scene->actor_count > 0) {
        add(&all, (wdi_section){"ACTR", "actors", &wdi_actor_layout, scene->actors,
                                sizeof(wdi_actor), scene->actor_count, check_actor});
        add(&all, (wdi_section){"INFO", "actors", &wdi_actor_info_layout, &scene->actors->info,
                                sizeof(wdi_actor), scene->actor_count, check_info});
    }
    add(&all, (wdi_section){"PLAT", "platforms", &wdi_platform_layout, scene->platforms,
                            sizeof(wdi_platform), scene->platform_count, check_platform});
    if (scene->combat != NULL) {
        add_combat(&all, scene->combat);
    }
    return all;
}

wd_status wdi_check_section(const wdi_load *load, const wdi_section *section, wdi_byte_span bytes,
                            wd_error *error)
{
    any_item item;
    for (uint32_t i = 0; i < section->count; i++) {
        wd_status status = wdi_record_read(section->layout, &bytes, &item, error);
        if (status == WD_OK && section->check != NULL) {
            status = section->check(load, i, &item, error);
        }
        if (status != WD_OK) {
            wdi_error_locate(error, "%s[%" PRIu32 "]", section->name, i);
            return status;
        }
    }
    if (bytes.left > 0) {
        return WDI_FAIL(error, WD_ERROR_FORMAT, "section %s has more than its %" PRIu32 " records",
                        section->tag, section->count);
    }
    return WD_OK;
}
