// Demos of the project's own. A seeded player runs, jumps, ducks and rests on a floor at z = 0, and
// is recorded as the game would: with the command before its rounding, and the state after its cut.
#ifndef TESTS_SUPPORT_DEMOS_H
#define TESTS_SUPPORT_DEMOS_H

#include "support/demo_bits.h"
#include "wishdir/io.h"
#include "wishdir/strafe.h"
#include "wishdir/world.h"

#define DEMO_MAP "test_floor"
#define DEMO_NICKNAME "Nick\x1b[31mname"
#define DEMO_OTHER_NICKNAME "Bystander"
#define DEMO_ACCOUNT "76500000000000001"
#define DEMO_DOOR_MODEL 7
#define DEMO_DOOR_ENTITY 70
#define DEMO_OTHER_PLAYER 5
#define DEMO_LASTING 20 ///< The commands that a pause, death, freeze or noclip lasts.
/// The player stands still for the first few of every so many commands, and for the last 60.
#define DEMO_CYCLE 400

/// Those from SHOVE to CONVEYOR change the velocity.
typedef enum demo_mishap {
    DEMO_NOTHING,
    DEMO_TELEPORT,
    DEMO_SHOVE, ///< With nothing to show for it.
    DEMO_HURT,
    DEMO_BUMP,
    DEMO_DOOR,
    DEMO_CONVEYOR,
    DEMO_PAUSE,
    DEMO_FREEZE,
    DEMO_NOCLIP,
    DEMO_DEATH,      ///< And then a respawn.
    DEMO_GAP,        ///< The command has no record, so later frames have lower numbers.
    DEMO_MAP_CHANGE, ///< The server starts another map.
    DEMO_EXTRA,      ///< The record starts with the script's `extra`.
} demo_mishap;

typedef struct demo_script {
    uint32_t commands;
    uint32_t lag;       ///< In commands. Not 0 makes the server remote.
    uint32_t gap_every; ///< Not 0 leaves out every such record.
    bool is_hltv;
    bool is_half_life;
    float gravity, friction; ///< The player's own, in steps of 1/8. 0 is the usual.
    const char *map;         ///< NULL is DEMO_MAP.
    uint32_t checksum;
    const packet *extra;
    struct {
        uint32_t command;
        demo_mishap what;
    } mishaps[8];
} demo_script;

/// What really happened in a frame.
typedef struct demo_truth {
    wd_strafe_command command;
    wd_strafe_state state;
    size_t end; ///< Of its record, in the file.
} demo_truth;

typedef struct test_demo {
    wd_buffer file;
    wd_source source;
    demo_truth *frames;
    uint32_t frame_count;
} test_demo;

test_demo record_demo(const demo_script *script);
void release_demo(test_demo *demo);

/// The level that the player is on.
wd_world *demo_floor(void);

#endif
