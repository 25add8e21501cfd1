// A replay with all that it needs, for tests.
#ifndef TESTS_REPLAY_RIG_H
#define TESTS_REPLAY_RIG_H

#include "wishdir/replay.h"

#include "support/testing.h"

typedef struct rig {
    wd_demo *demo;
    wd_replay *replay;
} rig;

/// `world` may be NULL.
static inline wd_replay_def replay_def_on(const wd_world *world)
{
    wd_replay_def def = wd_replay_default();
    def.level = wd_world_hull_collider(world);
    return def;
}

static inline rig start_replay(const wd_source *source, wd_replay_def def)
{
    rig made;
    assert_ok(wd_demo_open(source, NULL, &made.demo, &error));
    assert_ok(wd_replay_create(&def, made.demo, &made.replay, &error));
    return made;
}

static inline const wd_replay_frame *next_frame(rig run)
{
    const wd_replay_frame *frame;
    assert_ok(wd_replay_next(run.replay, &frame, &error));
    return frame;
}

static inline wd_replay_info finish(rig run)
{
    while (next_frame(run) != NULL) {
    }
    return wd_replay_describe(run.replay);
}

static inline void release_rig(rig run)
{
    wd_replay_destroy(run.replay);
    wd_demo_close(run.demo);
}

#endif
