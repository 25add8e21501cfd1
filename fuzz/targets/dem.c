// GoldSrc demos, which are then replayed and searched for jumps.
#include "harness.h"
#include "wishdir/replay.h"

#include <string.h>

static void hear_text(void *context, uint32_t frame, wd_demo_text_kind kind, const char *text)
{
    (void)frame;
    (void)kind;
    *(size_t *)context += strlen(text);
}

static void find_jumps(fuzz_run *run, wd_replay *replay)
{
    wd_jump_tracker tracker = {0};
    const wd_jump_record *record = NULL;
    while (fuzz_ok(run, wd_replay_next_jump(replay, &tracker, &record, &run->error)) && record) {
        fuzz_ok(run, wd_replay_trace_frame(replay, fuzz_sink(), &run->error));
    }
    const wd_replay_info summary = wd_replay_describe(replay);
    FUZZ_REQUIRE(summary.exact_count <= summary.frame_count);
}

/// What is left after a replay, or all of a demo that cannot be replayed.
static void read_rest(fuzz_run *run, wd_demo *demo)
{
    const wd_demo_frame *frame = NULL;
    float time = 0;
    while (fuzz_ok(run, wd_demo_next(demo, &frame, &run->error)) && frame != NULL) {
        FUZZ_REQUIRE(frame->time >= time);
        time = frame->time;
    }
}

void fuzz_one(fuzz_run *run)
{
    const wd_source source = fuzz_source(run, "input.dem");
    wd_demo *demo;
    if (!fuzz_ok(run, wd_demo_open(&source, &run->options, &demo, &run->error))) {
        return;
    }
    size_t heard = 0;
    wd_demo_listen(demo, (wd_demo_listener){hear_text, &heard});
    wd_replay_def def = wd_replay_default();
    def.sample_capacity = 8;
    def.allocator = run->options.allocator;
    wd_replay *replay;
    if (fuzz_ok(run, wd_replay_create(&def, demo, &replay, &run->error))) {
        find_jumps(run, replay);
        wd_replay_destroy(replay);
    }
    read_rest(run, demo);
    FUZZ_REQUIRE(strlen(wd_demo_describe(demo).map) < WD_DEMO_NAME_SIZE);
    wd_demo_close(demo);
}
