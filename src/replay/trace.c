// Writes a replay as a table that also serves as a GoldSrc actor's inputs.
#include "formats/trace.h"

#include "base/error.h"
#include "replay/replay.h"

static wd_status start(wdi_writer *out, wd_sink sink, wd_error *error)
{
    if (sink.write == NULL) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "the sink has no write function");
    }
    wdi_writer_start(out, sink);
    return WD_OK;
}

wd_status wd_replay_trace_begin(wd_sink sink, wd_error *error)
{
    wdi_writer out;
    WDI_TRY(start(&out, sink, error));
    wdi_trace_write_header(&out, WD_CONTROLLER_CS16);
    wdi_write(&out, ",frame,exact,restarted,skipped,recorded_x,recorded_y,recorded_z,recorded_vx,"
                    "recorded_vy,recorded_vz,origin_error,velocity_error\n");
    return wdi_writer_finish(&out, error);
}

static void write_comparison(wdi_writer *out, const wd_replay_frame *frame)
{
    const uint32_t counts[] = {frame->recorded->number, frame->verdict == WD_REPLAY_EXACT,
                               frame->verdict == WD_REPLAY_RESTARTED,
                               frame->verdict == WD_REPLAY_SKIPPED};
    for (size_t i = 0; i < WDI_COUNT_OF(counts); i++) {
        wdi_write_char(out, ',');
        wdi_write_integer(out, counts[i]);
    }
    const wd_vec3 origin = frame->recorded->player.state.origin;
    const wd_vec3 velocity = frame->recorded->player.state.velocity;
    const float numbers[] = {origin.x,
                             origin.y,
                             origin.z,
                             velocity.x,
                             velocity.y,
                             velocity.z,
                             frame->origin_error,
                             frame->velocity_error};
    for (size_t i = 0; i < WDI_COUNT_OF(numbers); i++) {
        wdi_write_char(out, ',');
        wdi_write_float(out, numbers[i]);
    }
}

wd_status wd_replay_trace_frame(const wd_replay *replay, wd_sink sink, wd_error *error)
{
    WDI_TRY(wdi_check_given(replay, "replay", error));
    const wd_replay_frame *frame = &replay->frame;
    if (frame->recorded == NULL) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "wd_replay_next() has given no frame to trace");
    }
    wdi_writer out;
    WDI_TRY(start(&out, sink, error));
    const wd_strafe_command *command = &frame->recorded->command;
    const wd_strafe_command none = {0}; // For that of a damaged record.
    wdi_trace_write_player(&out, replay->summary.frame_count - 1,
                           wd_strafe_check_command(command, NULL) == WD_OK ? command : &none,
                           &frame->state);
    write_comparison(&out, frame);
    wdi_write_char(&out, '\n');
    return wdi_writer_finish(&out, error);
}
