// An actor's `settings` in a scene file. The core checks their ranges.
#include "formats/scene_fields.h"

/// Metres by which the snap exceeds a step height that is set without it, as in the defaults.
static const float SNAP_BEYOND_STEP = 0.02f;

#define MOVER_FIELD(name, kind, most) WDI_FIELD(wd_mover_def, name, kind, most)
#define STRAFE_FIELD(name, kind) WDI_FIELD(wd_strafe_def, name, kind, 0)

static const wdi_field MOVER_ITEMS[] = {
    MOVER_FIELD(radius, WDI_NUMBER, 0),
    MOVER_FIELD(height, WDI_NUMBER, 0),
    MOVER_FIELD(step_height, WDI_NUMBER, 0),
    MOVER_FIELD(slope_limit, WDI_DEGREES, 89),
    MOVER_FIELD(snap_distance, WDI_NUMBER, 0),
    {"ignore_layers", WDI_WHOLE, offsetof(wd_mover_def, filter.ignore_layers), 0},
};

static const wdi_field STRAFE_ITEMS[] = {
    STRAFE_FIELD(sv_gravity, WDI_NUMBER),
    STRAFE_FIELD(sv_maxspeed, WDI_NUMBER),
    STRAFE_FIELD(sv_accelerate, WDI_NUMBER),
    STRAFE_FIELD(sv_airaccelerate, WDI_NUMBER),
    STRAFE_FIELD(sv_friction, WDI_NUMBER),
    STRAFE_FIELD(edgefriction, WDI_NUMBER),
    STRAFE_FIELD(sv_stopspeed, WDI_NUMBER),
    STRAFE_FIELD(sv_stepsize, WDI_NUMBER),
    STRAFE_FIELD(sv_bounce, WDI_NUMBER),
    STRAFE_FIELD(sv_maxvelocity, WDI_NUMBER),
    STRAFE_FIELD(player_maxspeed, WDI_NUMBER),
    STRAFE_FIELD(player_gravity, WDI_NUMBER),
    STRAFE_FIELD(player_friction, WDI_NUMBER),
    STRAFE_FIELD(cl_forwardspeed, WDI_NUMBER),
    STRAFE_FIELD(cl_backspeed, WDI_NUMBER),
    STRAFE_FIELD(cl_sidespeed, WDI_NUMBER),
    STRAFE_FIELD(cl_upspeed, WDI_NUMBER),
    STRAFE_FIELD(long_jump, WDI_FLAG),
    {"ignore_layers", WDI_WHOLE, offsetof(wd_strafe_def, filter.ignore_layers), 0},
    {"sv_wateraccelerate", WDI_DERIVED, 0, 0},
    {"sv_waterfriction", WDI_DERIVED, 0, 0},
};

static const wdi_fields STRAFE = {STRAFE_ITEMS, WDI_COUNT_OF(STRAFE_ITEMS)};
static const wdi_fields MOVER = {MOVER_ITEMS, WDI_COUNT_OF(MOVER_ITEMS)};

wdi_fields wdi_strafe_fields(void)
{
    return STRAFE;
}

wdi_fields wdi_mover_fields(void)
{
    return MOVER;
}

wd_status wdi_scene_read_capsule(const wdi_json *settings, wd_mover_def *def, wd_error *error)
{
    WDI_TRY(wdi_read_fields(settings, MOVER, def, error));
    if (wdi_json_find(settings, "step_height") != NULL &&
        wdi_json_find(settings, "snap_distance") == NULL) {
        def->snap_distance = def->step_height + SNAP_BEYOND_STEP;
    }
    return wdi_locate_fault(settings, wd_mover_check(def, error), error);
}

static wd_status read_strafe(const wdi_scene_reader *reader, const wdi_json *settings,
                             wd_strafe_def *def, wd_error *error)
{
    static const char *const idle[] = {"sv_wateraccelerate", "sv_waterfriction"};
    WDI_TRY(wdi_check_fields(settings, &STRAFE, 1, error));
    WDI_TRY(wdi_read_fields(settings, STRAFE, def, error));
    for (size_t i = 0; i < WDI_COUNT_OF(idle); i++) {
        const wdi_json *value = wdi_json_find(settings, idle[i]);
        if (value != NULL) {
            wd_error warning = {.message = "this has no effect, in the game as here"};
            wdi_scene_warn(reader, value, &warning);
        }
    }
    return wdi_locate_fault(settings, wd_strafe_check(def, error), error);
}

wd_status wdi_scene_read_settings(const wdi_scene_reader *reader, const wdi_json *settings,
                                  wd_actor_def *actor, wd_error *error)
{
    if (settings == NULL) {
        return WD_OK;
    }
    if (actor->controller == WD_CONTROLLER_CHARACTER) {
        return wdi_scene_read_character(settings, reader->file->def.gravity, actor, error);
    }
    if (actor->controller == WD_CONTROLLER_BODY) {
        return wdi_scene_read_body(reader, settings, actor, error);
    }
    if (actor->controller == WD_CONTROLLER_COMBATANT) {
        return wdi_scene_read_combatant(settings, actor, error);
    }
    if (wd_controller_units(actor->controller) == WD_UNITS_GOLDSRC) {
        return read_strafe(reader, settings, &actor->strafe, error);
    }
    WDI_TRY(wdi_scene_refuse_character_keys(settings, error));
    WDI_TRY(wdi_check_fields(settings, &MOVER, 1, error));
    return wdi_scene_read_capsule(settings, &actor->mover, error);
}
