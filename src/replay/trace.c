// Writes a replay as a table that also serves as a GoldSrc actor's inputs.
#include "replay/replay.h"

#include "base/error.h"
#include "formats/writer.h"

/// The game's own numbers for how a player moves.
enum {
    MOVE_WALK = 3,
    MOVE_LADDER = 5,
};

static wd_status check_sink(wd_sink sink, wd_error *error)
{
    return sink.write != NULL
               ? WD_OK
               : WDI_FAIL(error, WD_ERROR_ARGUMENT, "the sink has no write function");
}

wd_status wd_replay_trace_begin(wd_sink sink, wd_error *error)
{
    static const char header[] =
        "tick,msec,pitch,yaw,forwardmove,sidemove,upmove,buttons,x,y,z,vx,vy,vz,onground,ducked,"
        "in_duck,duck_timer,stamina,waterlevel,movetype,view_z,waterjump_timer,fall_speed,frame,"
        "exact,restarted,skipped,recorded_x,recorded_y,recorded_z,recorded_vx,recorded_vy,"
        "recorded_vz,origin_error,velocity_error\n";
    WDI_TRY(check_sink(sink, error));
    return sink.write(sink.context, header, sizeof header - 1, error);
}

static void write_count(wdi_writer *out, uint32_t count)
{
    wdi_write_char(out, ',');
    wdi_write_integer(out, count);
}

static void write_number(wdi_writer *out, float number)
{
    wdi_write_char(out, ',');
    wdi_write_float(out, number);
}

static void write_motion(wdi_writer *out, const wd_strafe_state *state)
{
    const float parts[] = {state->origin.x,   state->origin.y,   state->origin.z,
                           state->velocity.x, state->velocity.y, state->velocity.z};
    for (size_t i = 0; i < WDI_COUNT_OF(parts); i++) {
        write_number(out, parts[i]);
    }
}

static void write_command(wdi_writer *out, const wd_strafe_command *given)
{
    const wd_strafe_command none = {0};
    const wd_strafe_command *command =
        wd_strafe_check_command(given, NULL) == WD_OK ? given : &none;
    write_count(out, command->msec);
    write_number(out, command->pitch);
    write_number(out, command->yaw);
    write_number(out, command->forwardmove);
    write_number(out, command->sidemove);
    write_number(out, command->upmove);
    write_count(out, command->buttons);
}

static void write_state(wdi_writer *out, const wd_strafe_state *state)
{
    write_motion(out, state);
    write_count(out, state->on_ground);
    write_count(out, state->ducked);
    write_count(out, state->in_duck);
    write_count(out, state->duck_timer);
    write_number(out, state->stamina);
    write_count(out, state->water_level);
    write_count(out, state->on_ladder ? MOVE_LADDER : MOVE_WALK);
    write_number(out, state->view_height);
    write_count(out, state->water_jump_timer);
    write_number(out, state->fall_speed);
}

wd_status wd_replay_trace_frame(const wd_replay *replay, wd_sink sink, wd_error *error)
{
    WDI_TRY(wdi_check_given(replay, "replay", error));
    WDI_TRY(check_sink(sink, error));
    const wd_replay_frame *frame = &replay->frame;
    if (frame->recorded == NULL) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "wd_replay_next() has given no frame to trace");
    }
    wdi_writer out;
    wdi_writer_start(&out, sink);
    wdi_write_integer(&out, replay->summary.frame_count - 1);
    write_command(&out, &frame->recorded->command);
    write_state(&out, &frame->state);
    write_count(&out, frame->recorded->number);
    write_count(&out, frame->verdict == WD_REPLAY_EXACT);
    write_count(&out, frame->verdict == WD_REPLAY_RESTARTED);
    write_count(&out, frame->verdict == WD_REPLAY_SKIPPED);
    write_motion(&out, &frame->recorded->player.state);
    write_number(&out, frame->origin_error);
    write_number(&out, frame->velocity_error);
    wdi_write_char(&out, '\n');
    return wdi_writer_finish(&out, error);
}
