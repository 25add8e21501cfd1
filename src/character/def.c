// A character's settings: the defaults, the presets and their limits.
#include "base/error.h"
#include "base/float_mode.h"
#include "base/vec.h"
#include "character/smooth.h"
#include "character/step.h"

enum {
    STAMP = 0x77644348 // "wdCH"
};

static const float max_speed = 1000.0f;     // M/s.
static const float max_gravity = 1000.0f;   // M/s^2.
static const float max_turn_speed = 100.0f; // Radians a second.
static const float max_window = 10.0f;      // Seconds. Its microseconds are exact in a float.

wd_character_def wd_character_default(void)
{
    return (wd_character_def){
        .stamp = STAMP,
        .mover = wd_mover_default(),
        .speed = 5.0f,
        .ground_smooth_time = 0.06f,
        .air_smooth_time = 0.25f,
        .turn_smooth_time = 0.06f,
        .turn_speed = WD_PI,
        .gravity = 9.8f,
        .terminal_speed = 55.0f,
        .jump_speed = 5.0f,
        .coyote_time = 0.1f,
        .jump_buffer_time = 0.1f,
    };
}

wd_character_def wd_character_tutorial(void)
{
    wd_character_def def = wd_character_default();
    def.mover.radius = 0.5f;
    def.mover.height = 2.0f;
    def.mover.step_height = 0.3f;
    def.mover.snap_distance = 0.32f;
    def.ground_smooth_time = 0.3f;
    def.air_smooth_time = 0.8f;
    def.turn_smooth_time = 0.3f;
    def.terminal_speed = max_speed; // The tutorial has no limit.
    def.jump_speed = 20.0f;
    return def;
}

static wd_status check_stamp(const wd_character_def *def, wd_error *error)
{
    WDI_TRY(wdi_check_given(def, "def", error));
    return wdi_check_stamp(def->stamp, STAMP, "wd_character_default()", error);
}

wd_status wdi_character_check_settings(const wd_character_def *def, wd_error *error)
{
    const float max_time = WDI_MAX_SMOOTH_TIME;
    WDI_TRY(check_stamp(def, error));
    WDI_TRY(wdi_check_range(def->speed, 0.0f, max_speed, "speed", error));
    WDI_TRY(wdi_check_range(def->ground_smooth_time, 0.0f, max_time, "ground_smooth_time", error));
    WDI_TRY(wdi_check_range(def->air_smooth_time, 0.0f, max_time, "air_smooth_time", error));
    WDI_TRY(wdi_check_range(def->turn_smooth_time, 0.0f, max_time, "turn_smooth_time", error));
    WDI_TRY(wdi_check_range(def->turn_speed, 0.0f, max_turn_speed, "turn_speed", error));
    WDI_TRY(wdi_check_range(def->gravity, 0.0f, max_gravity, "gravity", error));
    WDI_TRY(wdi_check_range(def->terminal_speed, 0.0f, max_speed, "terminal_speed", error));
    WDI_TRY(wdi_check_range(def->jump_speed, 0.0f, max_speed, "jump_speed", error));
    WDI_TRY(wdi_check_range(def->coyote_time, 0.0f, max_window, "coyote_time", error));
    return wdi_check_range(def->jump_buffer_time, 0.0f, max_window, "jump_buffer_time", error);
}

wd_status wd_character_check(const wd_character_def *def, wd_error *error)
{
    WDI_TRY(wdi_character_check_settings(def, error));
    return wd_mover_check(&def->mover, error);
}

static WDI_NOINLINE wd_status set_jump_height(wd_character_def *def, float height, wd_error *error)
{
    WDI_TRY(check_stamp(def, error));
    WDI_TRY(wdi_check_range(def->gravity, 0.0f, max_gravity, "gravity", error));
    if (def->gravity == 0.0f) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "gravity is 0; it must be above 0 for a jump to have a height");
    }
    const float highest = wdi_min(max_speed * max_speed / (2.0f * def->gravity), FLT_MAX);
    WDI_TRY(wdi_check_range(height, 0.0f, highest, "the jump height", error));
    def->jump_speed = wdi_min(sqrtf(2.0f * def->gravity * height), max_speed);
    return WD_OK;
}

wd_status wd_character_set_jump_height(wd_character_def *def, float height, wd_error *error)
{
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status = set_jump_height(def, height, error);
    wdi_float_mode_leave(host);
    return status;
}
