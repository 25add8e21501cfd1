// A closed room with something for each of the character's moves, and a restless player in it.
#ifndef TESTS_SUPPORT_GYM_H
#define TESTS_SUPPORT_GYM_H

#include "wishdir/wishdir.h"

#define GYM_HALF_WIDTH 8.0f
#define GYM_HEIGHT 9.0f

/// A copy shares the world.
typedef struct gym {
    wd_world *world;
    wd_instance_id turntable;
    wd_random random;
    uint32_t ticks;
    float dt;
    wd_character_def def;
    wd_character_state state;
    wd_character_input input;
    wd_character_events events;
} gym;

/// The seed picks the preset, the tick rate and the inputs. Every move is on.
gym open_gym(uint64_t seed);
void close_gym(gym *g);

wd_character_input next_gym_input(gym *g);
void run_gym_tick(gym *g);

/// Runs so many ticks, and returns the hash of every state on the way.
uint64_t hash_gym_run(gym *g, uint32_t ticks);

/// Puts the turntable back where it was when the copy `g` was made.
void rewind_gym(const gym *g);

#endif
