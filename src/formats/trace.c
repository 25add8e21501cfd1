// Writes an actor's steps as a table that also serves as its inputs.
#include "formats/trace.h"

#include "base/error.h"
#include "base/float_mode.h"
#include "formats/inputs_columns.h"
#include "formats/number.h"
#include "wishdir/scene_file.h"

#include <inttypes.h>
#include <math.h>

static wd_status check_arguments(const wd_scene *scene, uint32_t actor, wd_sink sink,
                                 wd_error *error)
{
    WDI_TRY(wdi_check_given(scene, "scene", error));
    if (wd_scene_actor_state(scene, actor) == NULL) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "there is no actor %" PRIu32 " to trace", actor);
    }
    if (sink.write == NULL) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "the sink has no write function");
    }
    return WD_OK;
}

void wdi_trace_write_header(wdi_writer *out, wd_controller controller)
{
    const wdi_columns columns = wdi_input_columns(controller);
    wdi_write(out, "tick");
    for (size_t i = 0; i < columns.count; i++) {
        wdi_write_char(out, ',');
        wdi_write(out, columns.items[i].name);
    }
    wdi_write(out, ",x,y,z,vx,vy,vz,onground,");
    wdi_write(out, wd_controller_units(controller) == WD_UNITS_GOLDSRC
                       ? "ducked,in_duck,duck_timer,stamina,waterlevel,movetype,view_z,"
                         "waterjump_timer,fall_speed"
                       : "facing");
}

wd_status wd_trace_begin(const wd_scene *scene, uint32_t actor, wd_sink sink, wd_error *error)
{
    WDI_TRY(check_arguments(scene, actor, sink, error));
    wdi_writer out;
    wdi_writer_start(&out, sink);
    wdi_trace_write_header(&out, wd_scene_actor(scene, actor).controller);
    wdi_write_char(&out, '\n');
    return wdi_writer_finish(&out, error);
}

/// In degrees, with the fewest decimals from which the reader gets the same radians.
static void write_angle(wdi_writer *out, float radians)
{
    double degrees = (double)radians / WDI_RADIANS_PER_DEGREE;
    for (int decimals = 0; decimals <= 9; decimals++) {
        char text[WDI_NUMBER_SIZE];
        double read = 0.0;
        (void)wdi_print_fixed(degrees, decimals, text);
        if (wdi_parse_double(text, '.', &read) != NULL && wdi_column_angle(read) == radians) {
            wdi_write(out, text);
            return;
        }
    }
    // It is so small that nine decimals are too few digits.
    int exponent = 0;
    for (; fabs(degrees) < 1.0; exponent--) {
        degrees *= 10.0;
    }
    wdi_write_fixed(out, degrees, 9);
    wdi_write_char(out, 'e');
    wdi_write_integer(out, exponent);
}

static void write_cell(wdi_writer *out, wdi_column_kind kind, const void *field)
{
    wdi_write_char(out, ',');
    switch (kind) {
    case WDI_COLUMN_FLOAT:
        wdi_write_float(out, *(const float *)field);
        break;
    case WDI_COLUMN_ANGLE:
        write_angle(out, *(const float *)field);
        break;
    case WDI_COLUMN_WHOLE:
        wdi_write_integer(out, *(const uint32_t *)field);
        break;
    case WDI_COLUMN_FLAG:
        wdi_write_char(out, *(const bool *)field ? '1' : '0');
        break;
    }
}

static void write_vec3(wdi_writer *out, wd_vec3 v)
{
    write_cell(out, WDI_COLUMN_FLOAT, &v.x);
    write_cell(out, WDI_COLUMN_FLOAT, &v.y);
    write_cell(out, WDI_COLUMN_FLOAT, &v.z);
}

static void write_capsule(wdi_writer *out, const wd_actor_info *actor)
{
    write_vec3(out, actor->position);
    write_vec3(out, actor->velocity);
    write_cell(out, WDI_COLUMN_FLAG, &actor->on_ground);
    write_cell(out, WDI_COLUMN_ANGLE, &actor->facing);
}

static void write_player(wdi_writer *out, const wd_strafe_state *player)
{
    const uint32_t movetype = player->on_ladder ? 5 : 3; // The game's own numbers.
    write_vec3(out, player->origin);
    write_vec3(out, player->velocity);
    write_cell(out, WDI_COLUMN_FLAG, &player->on_ground);
    write_cell(out, WDI_COLUMN_FLAG, &player->ducked);
    write_cell(out, WDI_COLUMN_FLAG, &player->in_duck);
    write_cell(out, WDI_COLUMN_WHOLE, &player->duck_timer);
    write_cell(out, WDI_COLUMN_FLOAT, &player->stamina);
    write_cell(out, WDI_COLUMN_WHOLE, &player->water_level);
    write_cell(out, WDI_COLUMN_WHOLE, &movetype);
    write_cell(out, WDI_COLUMN_FLOAT, &player->view_height);
    write_cell(out, WDI_COLUMN_WHOLE, &player->water_jump_timer);
    write_cell(out, WDI_COLUMN_FLOAT, &player->fall_speed);
}

static void write_input(wdi_writer *out, uint64_t tick, wd_controller controller,
                        const wd_actor_input *input)
{
    const wdi_columns columns = wdi_input_columns(controller);
    wdi_write_integer(out, (int64_t)tick);
    for (size_t i = 0; i < columns.count; i++) {
        write_cell(out, columns.items[i].kind, (const char *)input + columns.items[i].offset);
    }
}

void wdi_trace_write_player(wdi_writer *out, uint64_t tick, const wd_strafe_command *command,
                            const wd_strafe_state *state)
{
    write_input(out, tick, WD_CONTROLLER_CS16, &(wd_actor_input){.command = *command});
    write_player(out, state);
}

static void write_row(wdi_writer *out, const wd_actor_input *input, const wd_actor_info *actor,
                      const wd_actor_state *state)
{
    write_input(out, actor->steps - 1, actor->controller, input);
    if (wd_controller_units(actor->controller) == WD_UNITS_GOLDSRC) {
        write_player(out, &state->strafe);
    } else {
        write_capsule(out, actor);
    }
    wdi_write_char(out, '\n');
}

static WDI_NOINLINE wd_status trace_tick(wd_scene *scene, uint32_t actor, wd_sink sink,
                                         wd_error *error)
{
    WDI_TRY(check_arguments(scene, actor, sink, error));
    wdi_writer out;
    wdi_writer_start(&out, sink);
    for (;;) {
        bool ran = false;
        wd_actor_input input;
        WDI_TRY(wd_scene_step_actor(scene, actor, &ran, &input, error));
        if (!ran) {
            return wdi_writer_finish(&out, error);
        }
        const wd_actor_info after = wd_scene_actor(scene, actor);
        write_row(&out, &input, &after, wd_scene_actor_state(scene, actor));
    }
}

wd_status wd_trace_tick(wd_scene *scene, uint32_t actor, wd_sink sink, wd_error *error)
{
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status = trace_tick(scene, actor, sink, error);
    wdi_float_mode_leave(host);
    return status;
}
