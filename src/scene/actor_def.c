#include "scene/actor_def.h"

#include "base/error.h"
#include "base/float_mode.h"
#include "scene/pilot.h"

#include <inttypes.h>

#define ACTOR_STAMP 0x52544341U

/// In the game's units, of a part of a starting position or velocity.
static const float LARGEST_GOLDSRC_START = 1e6f;

static const wdi_controller *const CONTROLLERS[] = {
    [WD_CONTROLLER_MOVER] = &wdi_mover_controller,
    [WD_CONTROLLER_CHARACTER] = &wdi_character_controller,
    [WD_CONTROLLER_CS16] = &wdi_cs16_controller,
    [WD_CONTROLLER_HL] = &wdi_hl_controller,
    [WD_CONTROLLER_COMBATANT] = &wdi_combatant_controller,
    [WD_CONTROLLER_FOLLOWER] = &wdi_follower_controller,
    [WD_CONTROLLER_BODY] = &wdi_body_controller,
};
_Static_assert(WDI_COUNT_OF(CONTROLLERS) == WD_CONTROLLER_COUNT, "a controller is missing");

const wdi_controller *wdi_controller_of(wd_controller controller)
{
    return CONTROLLERS[controller];
}

const char *wd_controller_name(wd_controller controller)
{
    return (size_t)controller < WDI_COUNT_OF(CONTROLLERS) ? CONTROLLERS[controller]->name : NULL;
}

wd_units wd_controller_units(wd_controller controller)
{
    return wd_controller_name(controller) != NULL ? CONTROLLERS[controller]->units
                                                  : WD_UNITS_METRES;
}

wd_actor_def wd_actor_default(wd_controller controller)
{
    wd_actor_def def = {
        .stamp = ACTOR_STAMP,
        .controller = controller,
        .mover = wd_mover_default(),
        .character = wd_character_default(),
        .strafe = wd_strafe_default(controller == WD_CONTROLLER_HL ? WD_GAME_HL : WD_GAME_CS16),
        .body = wd_body_default(),
        .combatant = wd_combatant_default(),
        .weapon = wd_weapon_default(),
        .hit_points = 100.0f,
        .follow.end = WD_PATH_END_RESTART,
    };
    if (wdi_actor_is_goldsrc(&def)) {
        def.position.z = wd_hull_half_extents(WD_HULL_STANDING).z + WD_HULL_STAND_OFF;
    }
    return def;
}

float wdi_actor_start_height(const wd_actor_def *def, float unit_size)
{
    const float half_height = wd_hull_half_extents(WD_HULL_STANDING).z;
    return wdi_actor_is_goldsrc(def) ? (def->position.z - half_height) * unit_size
                                     : def->position.y;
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
    if (def->driver != WD_DRIVER_HOST && def->driver != WD_DRIVER_WANDER &&
        def->driver != WD_DRIVER_TRACK) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "driver is %d, which is no wd_driver",
                        (int)def->driver);
    }
    if (def->row_count > 0) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "it has rows, so driver must be WD_DRIVER_ROWS");
    }
    const wdi_controller *controller = CONTROLLERS[def->controller];
    const bool is_steered =
        def->driver == WD_DRIVER_WANDER || (def->driver == WD_DRIVER_TRACK && wdi_has_pilot(def));
    if (is_steered && controller->units == WD_UNITS_METRES && controller->steer == NULL) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "a %s cannot %s",
                        wd_controller_name(def->controller),
                        def->driver == WD_DRIVER_WANDER ? "wander" : "follow a track");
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
    const float farthest = wdi_actor_is_goldsrc(def) ? LARGEST_GOLDSRC_START : WD_MAX_COORDINATE;
    const float fastest = wdi_actor_is_goldsrc(def) ? LARGEST_GOLDSRC_START : WDI_MAX_START_SPEED;
    WDI_TRY(wdi_check_vec3(def->position, farthest, "position", error));
    WDI_TRY(wdi_check_vec3(def->velocity, fastest, "velocity", error));
    WDI_TRY(wdi_check_range(def->facing, -WDI_LARGEST_FACING, WDI_LARGEST_FACING, "facing", error));
    WDI_TRY(CONTROLLERS[def->controller]->check(def, error));
    WDI_TRY(wdi_follow_check(def, error));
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
