// What happens in a demo of the project's own, before it is recorded.
#ifndef TESTS_SUPPORT_DEMO_PLAY_H
#define TESTS_SUPPORT_DEMO_PLAY_H

#include "support/demos.h"

#define DEMO_MSEC 10

typedef struct moment {
    wd_strafe_command raw, command;
    wd_strafe_state state;
    demo_mishap mishap; ///< That begins here.
    float health;
    bool is_paused, is_frozen, is_flying;
    bool was_placed;
} moment;

/// For free(). It has one more than the script's commands, since a local server is a command ahead.
moment *play_demo_script(const demo_script *script, const wd_strafe_def *def);

#endif
