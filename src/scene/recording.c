// Frame i is of the tick `first_tick + i * stride`. One more frame, the latest, follows them when
// the scene stands between two such ticks.
#include "wishdir/recording.h"

#include "base/memory.h"

#include <inttypes.h>
#include <string.h>

enum {
    FEWEST_FRAMES = 4
};

struct wd_recording {
    wd_actor_sample *samples;
    wd_pose *poses;
    uint32_t actor_count;
    uint32_t platform_count;
    uint32_t max_frames;
    uint64_t first_tick;
    uint64_t elapsed; ///< Ticks from the first frame to the latest.
    uint64_t stride;
    float dt;
    wd_allocator allocator;
};

static uint64_t latest_frame(const wd_recording *recording)
{
    return (recording->elapsed + recording->stride - 1) / recording->stride;
}

static wd_actor_sample *samples_of(const wd_recording *recording, uint64_t frame)
{
    return recording->samples + (size_t)frame * recording->actor_count;
}

static wd_pose *poses_of(const wd_recording *recording, uint64_t frame)
{
    return recording->poses + (size_t)frame * recording->platform_count;
}

static void sample_scene(wd_recording *recording, const wd_scene *scene)
{
    wd_actor_sample *samples = samples_of(recording, latest_frame(recording));
    for (uint32_t i = 0; i < recording->actor_count; i++) {
        const wd_actor_info actor = wd_scene_actor(scene, i);
        samples[i] = (wd_actor_sample){actor.position, actor.velocity,  actor.facing,
                                       actor.respawns, actor.on_ground, actor.teleports};
    }
    wd_pose *poses = poses_of(recording, latest_frame(recording));
    for (uint32_t i = 0; i < recording->platform_count; i++) {
        poses[i] = wd_scene_platform(scene, i).pose;
    }
}

static void drop_every_other_frame(wd_recording *recording)
{
    for (uint32_t frame = 2; frame < recording->max_frames; frame += 2) {
        memcpy(samples_of(recording, frame / 2), samples_of(recording, frame),
               recording->actor_count * sizeof(wd_actor_sample));
        memcpy(poses_of(recording, frame / 2), poses_of(recording, frame),
               recording->platform_count * sizeof(wd_pose));
    }
    recording->stride *= 2;
}

wd_status wd_recording_create(const wd_scene *scene, uint32_t max_frames,
                              const wd_allocator *allocator, wd_recording **recording,
                              wd_error *error)
{
    WDI_TRY(wdi_check_given(recording, "recording", error));
    *recording = NULL;
    WDI_TRY(wdi_check_given(scene, "scene", error));
    WDI_TRY(wdi_check_allocator(allocator, error));
    if (max_frames < FEWEST_FRAMES) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "max_frames is %" PRIu32 "; it must be at least %d", max_frames,
                        FEWEST_FRAMES);
    }

    const wd_scene_info info = wd_scene_describe(scene);
    wd_recording *made = wdi_allocate(allocator, 1, sizeof *made);
    wd_actor_sample *samples =
        wdi_allocate(allocator, max_frames, info.actor_count * sizeof *samples);
    wd_pose *poses = wdi_allocate(allocator, max_frames, info.platform_count * sizeof *poses);
    if (made == NULL || samples == NULL || poses == NULL) {
        wdi_release(allocator, poses);
        wdi_release(allocator, made);
        wdi_release(allocator, samples);
        return wdi_out_of_memory("the recording", error);
    }
    *made = (wd_recording){.samples = samples,
                           .poses = poses,
                           .actor_count = info.actor_count,
                           .platform_count = info.platform_count,
                           .max_frames = max_frames,
                           .first_tick = info.ticks,
                           .stride = 1,
                           .dt = info.dt,
                           .allocator = allocator != NULL ? *allocator : (wd_allocator){0}};
    sample_scene(made, scene);
    *recording = made;
    return WD_OK;
}

void wd_recording_destroy(wd_recording *recording)
{
    if (recording != NULL) {
        const wd_allocator allocator = recording->allocator;
        wdi_release(&allocator, recording->samples);
        wdi_release(&allocator, recording->poses);
        wdi_release(&allocator, recording);
    }
}

wd_status wd_recording_add(wd_recording *recording, const wd_scene *scene, wd_error *error)
{
    WDI_TRY(wdi_check_given(recording, "recording", error));
    WDI_TRY(wdi_check_given(scene, "scene", error));
    const wd_scene_info info = wd_scene_describe(scene);
    const uint64_t next_tick = recording->first_tick + recording->elapsed + 1;
    if (info.actor_count != recording->actor_count ||
        info.platform_count != recording->platform_count) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "the recording is of another scene");
    }
    if (info.ticks != next_tick) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "the scene is at tick %" PRIu64 ", but the recording needs tick %" PRIu64
                        "; add to it once after each tick",
                        info.ticks, next_tick);
    }
    recording->elapsed++;
    if (latest_frame(recording) == recording->max_frames) {
        drop_every_other_frame(recording);
    }
    sample_scene(recording, scene);
    return WD_OK;
}

wd_recording_info wd_recording_describe(const wd_recording *recording)
{
    if (recording == NULL) {
        return (wd_recording_info){0};
    }
    return (wd_recording_info){.actor_count = recording->actor_count,
                               .frame_count = (uint32_t)latest_frame(recording) + 1,
                               .stride = recording->stride,
                               .dt = recording->dt,
                               .platform_count = recording->platform_count};
}

wd_recorded_frame wd_recording_frame(const wd_recording *recording, uint32_t frame)
{
    if (recording == NULL || frame > latest_frame(recording)) {
        return (wd_recorded_frame){0};
    }
    const uint64_t elapsed =
        frame < latest_frame(recording) ? frame * recording->stride : recording->elapsed;
    return (wd_recorded_frame){recording->first_tick + elapsed, samples_of(recording, frame),
                               poses_of(recording, frame)};
}
