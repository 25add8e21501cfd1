#include "wishdir/jump_plan_file.h"

#include "base/error.h"
#include "formats/scene_fields.h"
#include "formats/writer.h"

#include <string.h>

static wd_status check_arguments(const wd_jump_plan *plan, wd_sink sink, wd_error *error)
{
    WDI_TRY(wdi_check_given(plan, "plan", error));
    if (plan->command_count == 0 || plan->command_count > WD_MAX_PLAN_COMMANDS) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "the plan must come from wd_jump_plan_make()");
    }
    if (sink.write == NULL) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "the sink has no write function");
    }
    return WD_OK;
}

static void write_floats(wdi_writer *out, const float *values, size_t count, const char *between)
{
    for (size_t i = 0; i < count; i++) {
        wdi_write(out, i > 0 ? between : "");
        wdi_write_float(out, values[i]);
    }
}

static void write_vector(wdi_writer *out, const char *before, wd_vec3 v)
{
    wdi_write(out, before);
    wdi_write_char(out, '[');
    write_floats(out, (const float[]){v.x, v.y, v.z}, 3, ", ");
    wdi_write_char(out, ']');
}

/// The numbers that differ from the game's own. No other setting bears on a plan.
static void write_settings(wdi_writer *out, const wd_strafe_def *settings)
{
    const wd_strafe_def usual = wd_strafe_default(settings->game);
    const wdi_fields fields = wdi_strafe_fields();
    const char *before = " \"";
    for (const wdi_field *field = fields.items; field < fields.items + fields.count; field++) {
        float values[2];
        memcpy(&values[0], (const char *)settings + field->offset, sizeof(float));
        memcpy(&values[1], (const char *)&usual + field->offset, sizeof(float));
        if (field->kind == WDI_NUMBER && values[0] != values[1]) {
            wdi_write(out, before);
            wdi_write(out, field->name);
            wdi_write(out, "\": ");
            wdi_write_float(out, values[0]);
            before = ", \"";
        }
    }
}

wd_status wd_jump_plan_write_scene(const wd_jump_plan_def *def, const wd_jump_plan *plan,
                                   const char *inputs, wd_sink sink, wd_error *error)
{
    WDI_TRY(wdi_check_given(def, "def", error));
    WDI_TRY(wdi_check_given(inputs, "inputs", error));
    WDI_TRY(check_arguments(plan, sink, error));
    // Further than the player can go from the take-off, so that no edge adds its friction.
    const uint32_t milliseconds = plan->command_count * def->msec;
    const uint32_t units = 128 + (uint32_t)plan->maxspeed * milliseconds / 1000;
    const float reach = (float)units;

    wdi_writer out;
    wdi_writer_start(&out, sink);
    wdi_write(&out, "{\n  \"wishdir\": 1,\n  \"units\": \"goldsrc\",\n  \"dt\": ");
    wdi_write_fixed(&out, 0.001 * def->msec, 3);
    write_vector(&out,
                 ",\n  \"level\": [{ \"box\": { \"min\": ", (wd_vec3){-reach, -reach, -64.0f});
    write_vector(&out, ", \"max\": ", (wd_vec3){reach, reach, 0.0f});
    wdi_write(&out, " } }],\n  \"actors\": [{\n    \"name\": \"jumper\",\n    \"controller\": ");
    wdi_write(&out, def->settings.game == WD_GAME_HL ? "\"hl\"" : "\"cs16\"");
    write_vector(&out, ",\n    \"position\": ", plan->start.origin);
    write_vector(&out, ",\n    \"velocity\": ", plan->start.velocity);
    wdi_write(&out, ",\n    \"settings\": {");
    write_settings(&out, &def->settings);
    wdi_write(&out, " },\n    \"inputs\": ");
    wdi_write_json_string(&out, inputs);
    wdi_write(&out, "\n  }]\n}\n");
    return wdi_writer_finish(&out, error);
}

wd_status wd_jump_plan_write_inputs(const wd_jump_plan *plan, wd_sink sink, wd_error *error)
{
    WDI_TRY(check_arguments(plan, sink, error));
    wdi_writer out;
    wdi_writer_start(&out, sink);
    wdi_write(&out, "msec,pitch,yaw,forwardmove,sidemove,upmove,buttons\n");
    for (uint32_t i = 0; i < plan->command_count; i++) {
        const wd_strafe_command *c = &plan->commands[i];
        const float cells[] = {(float)c->msec, c->pitch,  c->yaw,           c->forwardmove,
                               c->sidemove,    c->upmove, (float)c->buttons};
        write_floats(&out, cells, WDI_COUNT_OF(cells), ",");
        wdi_write_char(&out, '\n');
    }
    return wdi_writer_finish(&out, error);
}
