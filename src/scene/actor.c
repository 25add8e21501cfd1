#include "scene/actor.h"

#include "base/error.h"
#include "base/float_mode.h"
#include "base/vec.h"
#include "scene/duration.h"
#include "wishdir/smooth.h"

#include <inttypes.h>

#define ACTOR_STAMP 0x52544341U

/// Radians: many turns, with digits left for the angle.
static const float LARGEST_FACING = 1000.0f;

static const wdi_controller *const CONTROLLERS[] = {
    [WD_CONTROLLER_MOVER] = &wdi_mover_controller,
    [WD_CONTROLLER_CHARACTER] = &wdi_character_controller,
};

// ---- Definitions -------------------------------------------------------------------------------

const char *wd_controller_name(wd_controller controller)
{
    return (size_t)controller < WDI_COUNT_OF(CONTROLLERS) ? CONTROLLERS[controller]->name : NULL;
}

wd_actor_def wd_actor_default(wd_controller controller)
{
    return (wd_actor_def){.stamp = ACTOR_STAMP,
                          .controller = controller,
                          .mover = wd_mover_default(),
                          .character = wd_character_default()};
}

static wd_status check_controller(wd_controller controller, wd_error *error)
{
    if (wd_controller_name(controller) == NULL) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "controller is %d, which is no wd_controller",
                        (int)controller);
    }
    return WD_OK;
}

WDI_NOINLINE wd_status wdi_actor_check_input(wd_controller controller, const wd_actor_input *input,
                                             wd_error *error)
{
    WDI_TRY(check_controller(controller, error));
    WDI_TRY(wdi_check_given(input, "input", error));
    WDI_TRY(wdi_check_range(input->dt, 0.0f, CONTROLLERS[controller]->longest_step, "dt", error));
    return CONTROLLERS[controller]->check_input(input, error);
}

static wd_status check_rows(const wd_actor_def *def, wd_error *error)
{
    if (def->row_count > WD_MAX_ROWS) {
        return WDI_FAIL(error, WD_ERROR_LIMIT, "row_count is %" PRIu32 "; the most is %d",
                        def->row_count, WD_MAX_ROWS);
    }
    for (uint32_t i = 0; i < def->row_count; i++) {
        WDI_TRY(wdi_check_given(def->rows, "rows", error));
        const wd_status status = wdi_actor_check_input(def->controller, &def->rows[i], error);
        if (status != WD_OK) {
            wdi_error_locate(error, "rows[%" PRIu32 "]", i);
            return status;
        }
    }
    return WD_OK;
}

static wd_status check_driver(const wd_actor_def *def, wd_error *error)
{
    if (def->driver == WD_DRIVER_ROWS) {
        return check_rows(def, error);
    }
    if (def->driver != WD_DRIVER_HOST && def->driver != WD_DRIVER_WANDER) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "driver is %d, which is no wd_driver",
                        (int)def->driver);
    }
    if (def->row_count > 0) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "it has rows, so driver must be WD_DRIVER_ROWS");
    }
    if (def->driver == WD_DRIVER_WANDER && CONTROLLERS[def->controller]->steer == NULL) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "a %s cannot wander",
                        wd_controller_name(def->controller));
    }
    return WD_OK;
}

WDI_NOINLINE wd_status wdi_actor_check(const wd_actor_def *def, wd_error *error)
{
    WDI_TRY(wdi_check_given(def, "def", error));
    WDI_TRY(wdi_check_stamp(def->stamp, ACTOR_STAMP, "wd_actor_default()", error));
    WDI_TRY(check_controller(def->controller, error));
    if (def->name != NULL && def->name[0] == '\0') {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "name is empty");
    }
    WDI_TRY(wdi_check_vec3(def->position, WD_MAX_COORDINATE, "position", error));
    WDI_TRY(wdi_check_vec3(def->velocity, WDI_MAX_START_SPEED, "velocity", error));
    WDI_TRY(wdi_check_range(def->facing, -LARGEST_FACING, LARGEST_FACING, "facing", error));
    WDI_TRY(CONTROLLERS[def->controller]->check(def, error));
    return check_driver(def, error);
}

wd_status wd_actor_check(const wd_actor_def *def, wd_error *error)
{
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status = wdi_actor_check(def, error);
    wdi_float_mode_leave(host);
    return status;
}

wd_status wd_actor_check_input(wd_controller controller, const wd_actor_input *input,
                               wd_error *error)
{
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status = wdi_actor_check_input(controller, input, error);
    wdi_float_mode_leave(host);
    return status;
}

// ---- Time --------------------------------------------------------------------------------------

/// The tick that holds the middle of a row. By its start or its end, a row that is a hair longer or
/// shorter than a tick would slip into the next or the last.
static uint64_t tick_of_row(int64_t start, int64_t length, int64_t tick_flicks)
{
    const int64_t twice_middle = 2 * start + length;
    return twice_middle > 0 ? (uint64_t)((twice_middle - 1) / (2 * tick_flicks)) : 0;
}

/// Their length to the nearest tick, and long enough for the last to fall due.
static uint64_t count_row_ticks(const wd_actor_def *def, int64_t tick_flicks)
{
    int64_t total = 0;
    uint64_t until_last = 0;
    for (uint32_t i = 0; i < def->row_count; i++) {
        const int64_t length = wdi_flicks(def->rows[i].dt);
        until_last = tick_of_row(total, length, tick_flicks) + 1;
        total += length;
    }
    const uint64_t nearest = (uint64_t)((total + tick_flicks / 2) / tick_flicks);
    return nearest > until_last ? nearest : until_last;
}

// ---- Stepping ----------------------------------------------------------------------------------

static void place_at_start(wdi_actor *actor, const wdi_stage *stage)
{
    actor->controller->start(&actor->def, &actor->state);
    if (actor->controller->find_footing != NULL) {
        actor->controller->find_footing(&actor->def, &actor->state, &stage->collider);
    }
    actor->info.facing = wd_delta_angle(0.0f, actor->def.facing);
    actor->controller->describe(&actor->def, &actor->state, &actor->info);
}

void wdi_actor_start(wdi_actor *actor, const wd_actor_def *def, const wdi_stage *stage,
                     uint64_t seed)
{
    *actor = (wdi_actor){
        .def = *def,
        .controller = CONTROLLERS[def->controller],
        .info = {.name = def->name, .controller = def->controller, .driver = def->driver},
        .wanderer = wdi_wanderer_start(seed),
        .row_ticks = count_row_ticks(def, stage->tick_flicks),
    };
    if (!def->own_gravity && actor->controller->set_gravity != NULL) {
        actor->controller->set_gravity(&actor->def, stage->gravity);
    }
    place_at_start(actor, stage);
}

static wd_status run_input(wdi_actor *actor, const wdi_stage *stage, const wd_actor_input *input,
                           wd_error *error)
{
    WDI_TRY(actor->controller->step(&actor->def, &actor->state, input, &stage->collider, error));
    wd_actor_info *info = &actor->info;
    const wd_vec3 before = info->position;
    actor->controller->describe(&actor->def, &actor->state, info);
    info->distance += (double)wdi_length(wdi_horizontal(wdi_sub(info->position, before)));
    info->steps++;
    if (info->position.y < stage->kill_y) {
        info->respawns++;
        place_at_start(actor, stage);
    }
    return WD_OK;
}

static wd_status run_due_row(wdi_actor *actor, const wdi_stage *stage, bool *ran,
                             wd_actor_input *input, wd_error *error)
{
    if (actor->next_row == actor->def.row_count) {
        return WD_OK;
    }
    const wd_actor_input *row = &actor->def.rows[actor->next_row];
    const int64_t length = wdi_flicks(row->dt);
    if (tick_of_row(actor->row_flicks, length, stage->tick_flicks) > stage->tick) {
        return WD_OK;
    }
    WDI_TRY(run_input(actor, stage, row, error));
    actor->next_row++;
    actor->row_flicks += length;
    *input = *row;
    *ran = true;
    return WD_OK;
}

/// One step of the scene's dt: the wanderer's, or the host's input, which is none until it is set.
static wd_status run_whole_tick(wdi_actor *actor, const wdi_stage *stage, bool *ran,
                                wd_actor_input *input, wd_error *error)
{
    if (actor->next_tick > stage->tick) {
        return WD_OK;
    }
    wd_actor_input asked = actor->host_input;
    asked.dt = stage->dt;
    wdi_wanderer wanderer = actor->wanderer;
    if (actor->info.driver == WD_DRIVER_WANDER) {
        const wdi_gait gait = actor->controller->gait(&actor->def, stage->gravity);
        const wdi_intent intent =
            wdi_wander(&wanderer, stage->world, &gait, &actor->info, stage->dt);
        actor->controller->steer(&actor->def, &actor->state, &gait, intent, &asked);
    }
    WDI_TRY(run_input(actor, stage, &asked, error));
    actor->wanderer = wanderer;
    actor->next_tick = stage->tick + 1;
    *input = asked;
    *ran = true;
    return WD_OK;
}

WDI_NOINLINE wd_status wdi_actor_step(wdi_actor *actor, const wdi_stage *stage, bool *ran,
                                      wd_actor_input *input, wd_error *error)
{
    *ran = false;
    const bool in_rows = actor->info.driver == WD_DRIVER_ROWS && stage->tick < actor->row_ticks;
    const wd_status status = in_rows ? run_due_row(actor, stage, ran, input, error)
                                     : run_whole_tick(actor, stage, ran, input, error);
    if (status != WD_OK) {
        wdi_error_locate(error, "actor \"%s\", tick %" PRIu64, actor->info.name, stage->tick);
    }
    return status;
}

uint64_t wdi_actor_hash(uint64_t hash, const wdi_actor *actor)
{
    hash = actor->controller->hash(hash, &actor->state);
    hash = wd_hash_float(hash, actor->info.facing);
    return wd_hash_u32(hash, actor->info.respawns);
}
