// Scenes for tests. One that cannot be built or stepped fails the test.
#ifndef TESTS_SUPPORT_SCENES_H
#define TESTS_SUPPORT_SCENES_H

#include "wishdir/scene.h"

/// The default definition, with these actors.
wd_scene_def scene_def_of(wd_world *world, const wd_actor_def *actors, size_t count);

wd_scene *scene_from(const wd_scene_def *def);

void run_ticks(wd_scene *scene, uint64_t ticks);

/// An actor with default settings that runs `rows`.
wd_actor_def actor_with_rows(wd_controller controller, const wd_actor_input *rows, size_t count);

/// Calls `attempt` with an allocator whose first allocation fails, then its second, and so on until
/// none does. Each failure must be WD_ERROR_MEMORY, and `attempt` must leave nothing allocated.
void assert_survives_every_failed_allocation(wd_status (*attempt)(const void *context,
                                                                  wd_allocator allocator,
                                                                  wd_error *error),
                                             const void *context);

#endif
