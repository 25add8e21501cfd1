#include "formats/inputs_columns.h"

#include "base/compiler.h"

#define AT(member) offsetof(wd_actor_input, member)

static const wdi_column MOVER[] = {
    {"dt", NULL, WDI_COLUMN_FLOAT, AT(dt)},
    {"in_vx", "vx", WDI_COLUMN_FLOAT, AT(velocity.x)},
    {"in_vy", "vy", WDI_COLUMN_FLOAT, AT(velocity.y)},
    {"in_vz", "vz", WDI_COLUMN_FLOAT, AT(velocity.z)},
};

static const wdi_column STRAFE[] = {
    {"msec", NULL, WDI_COLUMN_WHOLE, AT(command.msec)},
    {"pitch", NULL, WDI_COLUMN_FLOAT, AT(command.pitch)},
    {"yaw", NULL, WDI_COLUMN_FLOAT, AT(command.yaw)},
    {"forwardmove", NULL, WDI_COLUMN_FLOAT, AT(command.forwardmove)},
    {"sidemove", NULL, WDI_COLUMN_FLOAT, AT(command.sidemove)},
    {"upmove", NULL, WDI_COLUMN_FLOAT, AT(command.upmove)},
    {"buttons", NULL, WDI_COLUMN_WHOLE, AT(command.buttons)},
};

static const wdi_column BODY[] = {
    {"dt", NULL, WDI_COLUMN_FLOAT, AT(dt)},
    {"ax", NULL, WDI_COLUMN_FLOAT, AT(push.x)},
    {"ay", NULL, WDI_COLUMN_FLOAT, AT(push.y)},
    {"az", NULL, WDI_COLUMN_FLOAT, AT(push.z)},
};

wdi_columns wdi_input_columns(wd_controller controller)
{
    static const wdi_columns all[] = {
        [WD_CONTROLLER_MOVER] = {MOVER, WDI_COUNT_OF(MOVER), 1},
        [WD_CONTROLLER_CS16] = {STRAFE, WDI_COUNT_OF(STRAFE), 3},
        [WD_CONTROLLER_HL] = {STRAFE, WDI_COUNT_OF(STRAFE), 3},
        [WD_CONTROLLER_COMBATANT] = {MOVER, 1, 0}, // Only dt, for its trace.
        [WD_CONTROLLER_FOLLOWER] = {MOVER, 1, 0},
        [WD_CONTROLLER_BODY] = {BODY, WDI_COUNT_OF(BODY), 1},
    };
    return controller == WD_CONTROLLER_CHARACTER ? wdi_character_columns() : all[controller];
}
