#include "replay/replay.h"

#include "base/memory.h"

#define REPLAY_STAMP 0x52504C31U

enum {
    MAX_SAMPLES = 1048576
};

wd_replay_def wd_replay_default(void)
{
    return (wd_replay_def){.stamp = REPLAY_STAMP, .last = UINT32_MAX};
}

static wd_status check_arguments(const wd_replay_def *def, const wd_demo *demo, wd_error *error)
{
    WDI_TRY(wdi_check_given(def, "def", error));
    WDI_TRY(wdi_check_stamp(def->stamp, REPLAY_STAMP, "wd_replay_default()", error));
    WDI_TRY(wdi_check_allocator(&def->allocator, error));
    WDI_TRY(wdi_check_given(demo, "demo", error));
    if ((def->level.trace == NULL) != (def->level.in_solid == NULL)) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "the level must have both trace and in_solid, or be zeroed");
    }
    if (def->last < def->first) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "last is %u; it must be at least first, %u",
                        def->last, def->first);
    }
    if (def->sample_capacity == 1 || def->sample_capacity > MAX_SAMPLES) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "sample_capacity is %u; it must be 0, or from 2 to %d",
                        def->sample_capacity, MAX_SAMPLES);
    }
    if (wd_demo_describe(demo).kind == WD_DEMO_HLTV) {
        return WDI_FAIL(error, WD_ERROR_UNSUPPORTED,
                        "this is an HLTV demo, which has no key presses to replay; only one that "
                        "the player recorded has them");
    }
    return WD_OK;
}

wd_status wd_replay_create(const wd_replay_def *def, wd_demo *demo, wd_replay **replay,
                           wd_error *error)
{
    WDI_TRY(wdi_check_given(replay, "replay", error));
    *replay = NULL;
    WDI_TRY(check_arguments(def, demo, error));
    wd_replay *made = wdi_allocate_zeroed(&def->allocator, 1, sizeof *made);
    wdi_replay_sample *samples =
        wdi_allocate(&def->allocator, def->sample_capacity, sizeof *samples);
    if (made == NULL || samples == NULL) {
        wdi_release(&def->allocator, made);
        wdi_release(&def->allocator, samples);
        return wdi_out_of_memory("a replay", error);
    }
    made->def = *def;
    made->demo = demo;
    made->own_entity = wd_demo_describe(demo).player_slot + 1;
    made->has_map = def->level.trace != NULL;
    made->frame.verdict = WD_REPLAY_SKIPPED;
    made->samples =
        (wdi_replay_samples){.items = samples, .capacity = def->sample_capacity & ~1U, .stride = 1};
    *replay = made;
    return WD_OK;
}

void wd_replay_destroy(wd_replay *replay)
{
    if (replay != NULL) {
        const wd_allocator allocator = replay->def.allocator;
        wdi_release(&allocator, replay->samples.items);
        wdi_release(&allocator, replay->divergences);
        wdi_release(&allocator, replay);
    }
}
