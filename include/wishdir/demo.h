// Reads a Counter-Strike 1.6 or Half-Life demo (.dem) a frame at a time, in memory that does not
// depend on its length. Everything is in the game's units and degrees, with Z up.
//
//     wd_demo *demo;
//     if (wd_demo_open(&source, NULL, &demo, &error) != WD_OK) ...
//     const wd_demo_frame *frame;
//     while (wd_demo_next(demo, &frame, &error) == WD_OK && frame != NULL) {
//         ... frame->command led to frame->player ...
//     }
//     wd_demo_close(demo);
//
// Demos share nothing, so each thread may read its own. docs/demos.md describes the format's
// traps.
#ifndef WISHDIR_DEMO_H
#define WISHDIR_DEMO_H

#include "wishdir/io.h"
#include "wishdir/strafe.h"

#ifdef __cplusplus
extern "C" {
#endif

#define WD_DEMO_NAME_SIZE 260
#define WD_MAX_DEMO_USERS 64

typedef struct wd_demo wd_demo;

/// Reads the header and the messages of the connection. `source` must outlive the demo. A
/// Source-engine demo is a WD_ERROR_UNSUPPORTED that says so. On failure `*demo` is NULL.
WD_API wd_status wd_demo_open(const wd_source *source, const wd_read_options *options,
                              wd_demo **demo, wd_error *error);

/// `demo` may be NULL.
WD_API void wd_demo_close(wd_demo *demo);

// ---- The recording -----------------------------------------------------------------------------

typedef enum wd_demo_kind {
    WD_DEMO_LISTEN, ///< The server ran in the player's own game.
    WD_DEMO_REMOTE, ///< It has only the commands of the frames in which a packet arrived.
    WD_DEMO_HLTV,   ///< A spectator's: entities, but no commands and no player.
} wd_demo_kind;

/// "listen", "remote" or "hltv".
WD_API const char *wd_demo_kind_name(wd_demo_kind kind);

/// Its texts are the file's own bytes: they may hold control characters, or not be UTF-8.
typedef struct wd_demo_info {
    char map[WD_DEMO_NAME_SIZE];  ///< The first map, without folder or extension.
    char game[WD_DEMO_NAME_SIZE]; ///< The game's folder, such as "cstrike" or "valve".
    wd_game rules; ///< Counter-Strike's in its folder and Condition Zero's; else Half-Life's.
    uint32_t map_checksum; ///< As wd_map_file has it. 0 in a single-player game.
    uint32_t protocol;     ///< Of the network: 47 or 48.
    uint32_t player_slot;  ///< The recording player's.

    // The rest is of what has been read so far, and so is final once the frames have run out.
    wd_demo_kind kind;
    uint32_t frame_count;
    uint32_t record_count;     ///< The packets of the playback. A frame has one or more.
    double duration;           ///< In seconds.
    uint32_t missing_commands; ///< That the player sent, but the demo lacks.
    uint32_t map_changes;
    uint32_t damaged_packets; ///< Whose messages could not be read to their end.
    bool incomplete;          ///< It is cut short, or has a record that cannot be read.
} wd_demo_info;

WD_API wd_demo_info wd_demo_describe(const wd_demo *demo);

/// Personal data: show it only to someone who asks for it.
typedef struct wd_demo_user {
    char name[64];
    char account[24]; ///< The number of a Steam account, or "".
} wd_demo_user;

/// The latest who has been in `slot`, or NULL if no one has.
WD_API const wd_demo_user *wd_demo_user_in(const wd_demo *demo, uint32_t slot);

// ---- Frames ------------------------------------------------------------------------------------

/// Who vouches for the state of a frame.
typedef enum wd_demo_witness {
    WD_WITNESS_NONE,       ///< No one: it is an HLTV demo, or a damaged record.
    WD_WITNESS_PREDICTION, ///< The client's guess, usually within 0.1 of the server's origin.
    WD_WITNESS_CLIENT,     ///< The client's copy of the server's origin and velocity.
    WD_WITNESS_SERVER,     ///< The server, for every field.
} wd_demo_witness;

/// The recording player. Origins were cut toward zero to 1/128 of a unit, and velocities to 1/8.
/// Without the server as witness, the timers are the last that it gave.
typedef struct wd_demo_player {
    wd_demo_witness witness;
    wd_strafe_state state; ///< To start the movement from.
    float health;
    bool dead;
    bool observing;
    bool frozen; ///< The game ignores the player's keys.
    bool flying; ///< By noclip.
} wd_demo_player;

/// Something that the player could see. The last fields are sent only for players.
typedef struct wd_demo_entity {
    uint32_t number; ///< A player's is the slot plus 1.
    bool is_player;
    int32_t model_index;  ///< Among the server's resources.
    uint32_t brush_model; ///< The map's model, as in "*7"; 0 if it is none of them.
    wd_vec3 origin;       ///< Of most brush models, the way that they have moved.
    wd_vec3 first_origin; ///< Where it was when the map began.
    wd_vec3 angles;
    wd_bounds bounds;  ///< About `origin`, and not turned.
    int32_t solid;     ///< By the game's own numbers: 0 and 1 stop nothing.
    int32_t move_type; ///< Likewise.
    wd_vec3 base_velocity;
    float gravity, friction; ///< Multipliers.
} wd_demo_entity;

/// A command, and the player after it. wd_strafe_step() with `settings` and `command` leads from
/// the player of the frame before to this one, unless something else had a hand in it.
typedef struct wd_demo_frame {
    uint32_t number; ///< From 0.
    float time;      ///< In seconds from the start. It never falls.
    /// As the server ran it: with the network's rounding, and the recoil of the frame before. That
    /// of a damaged record may be one that wd_strafe_check_command() refuses.
    wd_strafe_command command;
    uint32_t missing_commands; ///< Between the frame before and this one.
    /// The game's rules, the server's cvars, and the limits that the player had before the command.
    wd_strafe_def settings;
    wd_demo_player player;
    bool paused;       ///< The command was recorded, but not run.
    bool placed;       ///< The server set the view, as it does at a respawn or teleport.
    bool on_other_map; ///< The server has gone on to a map that is not the first.
    /// In order of their numbers, as last heard of at that command.
    const wd_demo_entity *entities;
    uint32_t entity_count;
} wd_demo_frame;

/// Points `*frame` at the next frame, which lasts until the next call, or sets it to NULL at the
/// end. It never allocates. Damage gives a warning and perhaps an early end, so only a source that
/// cannot be read makes it fail.
WD_API wd_status wd_demo_next(wd_demo *demo, const wd_demo_frame **frame, wd_error *error);

// ---- Text --------------------------------------------------------------------------------------

typedef enum wd_demo_text_kind {
    WD_DEMO_TEXT_CONSOLE,
    WD_DEMO_TEXT_SCREEN,
    WD_DEMO_TEXT_CHAT,
} wd_demo_text_kind;

/// Hears what the server and its plugins print, such as jump statistics. `text` is the file's own
/// bytes, may name people, and lasts until the call returns.
typedef struct wd_demo_listener {
    void (*hear)(void *context, uint32_t frame, wd_demo_text_kind kind, const char *text);
    void *context;
} wd_demo_listener;

/// From now on wd_demo_next() calls `listener`, unless that is zeroed.
WD_API void wd_demo_listen(wd_demo *demo, wd_demo_listener listener);

#ifdef __cplusplus
}
#endif

#endif
