// Makes a frame of the info block that the client wrote, and of what the server has said.
#ifndef WDI_FORMATS_DEM_FRAME_H
#define WDI_FORMATS_DEM_FRAME_H

#include "formats/dem_server.h"

/// The sequence numbers of an info block.
typedef struct wdi_dem_sequence {
    uint32_t packet;       ///< The server's, of this record.
    uint32_t acknowledged; ///< The last command that the server had run.
    uint32_t command;      ///< The one that the block holds.
} wdi_dem_sequence;

static inline wdi_dem_sequence wdi_dem_sequence_of(const uint8_t *info)
{
    // The block has the client's next number, and by then it had sent one more command.
    return (wdi_dem_sequence){wdi_u32_at(info + 436), wdi_u32_at(info + 440),
                              wdi_u32_at(info + 452) - 2};
}

/// A server in the player's own game has always run every command that was sent.
static inline bool wdi_dem_is_local(wdi_dem_sequence sequence)
{
    return sequence.acknowledged == sequence.command + 1;
}

/// Sequence numbers wrap round.
static inline bool wdi_dem_is_later(uint32_t a, uint32_t b)
{
    return a - b - 1 < UINT32_MAX / 2;
}

/// Whether the block has nothing but its sequence numbers, as in an HLTV demo.
bool wdi_dem_is_blank(const uint8_t *info);

/// What the game sets on the player between commands, and so acts on the next one.
typedef struct wdi_dem_outside {
    float maxspeed, gravity, friction;
    wd_vec3 punch;
    bool long_jump;
} wdi_dem_outside;

wdi_dem_outside wdi_dem_usual_outside(wd_game game);

/// Fills in the command, settings, player and entities of `frame`, which holds the frame before but
/// has its new number and `missing_commands`.
void wdi_dem_fill_frame(wd_demo_frame *frame, const uint8_t *info, const wdi_dem_server *server,
                        wdi_dem_outside *outside);

#endif
