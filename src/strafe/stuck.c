// A player who begins a command inside a solid. The game tries one small offset every 0.05 s of the
// wall clock, which no replay could repeat. Here all of them are tried at once, the smallest first.
#include "strafe/move.h"

static const float HAIR = 0.125f; ///< Units.
static const float SIDEWAYS = 2.0f;
static const float LIFTS[] = {0.0f, 1.0f, 6.0f};

static bool try_offset(wdi_strafe_move *move, wd_vec3 offset)
{
    const wd_vec3 origin = wdi_add(move->state->origin, offset);
    if (wdi_strafe_in_solid(move, wdi_strafe_hull(move->state), origin)) {
        return false;
    }
    move->state->origin = origin;
    return true;
}

/// Along each axis, up first, and then along the diagonals.
static bool nudge_by_a_hair(wdi_strafe_move *move)
{
    static const wd_vec3 ways[] = {
        {0, 0, 1},  {0, 0, -1}, {1, 0, 0},   {-1, 0, 0}, {0, 1, 0},   {0, -1, 0},  {1, 1, 1},
        {1, -1, 1}, {-1, 1, 1}, {-1, -1, 1}, {1, 1, -1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, -1},
    };
    for (size_t i = 0; i < WDI_COUNT_OF(ways); i++) {
        if (try_offset(move, wdi_scale(ways[i], HAIR))) {
            return true;
        }
    }
    return false;
}

static void nudge_by_a_pace(wdi_strafe_move *move)
{
    static const wd_vec3 ways[] = {
        {0, 0, 0}, {1, 0, 0},  {-1, 0, 0}, {0, 1, 0},   {0, -1, 0},
        {1, 1, 0}, {1, -1, 0}, {-1, 1, 0}, {-1, -1, 0},
    };
    for (size_t lift = 0; lift < WDI_COUNT_OF(LIFTS); lift++) {
        for (size_t i = 0; i < WDI_COUNT_OF(ways); i++) {
            if (try_offset(move, wdi_raise(wdi_scale(ways[i], SIDEWAYS), LIFTS[lift]))) {
                return;
            }
        }
    }
}

bool wdi_strafe_get_unstuck(wdi_strafe_move *move)
{
    if (move->is_half_life) {
        // Half-Life lets a player duck free.
        wdi_strafe_duck(move);
        if (wdi_strafe_classify_if_free(move)) {
            return true;
        }
    }
    if (!nudge_by_a_hair(move)) {
        nudge_by_a_pace(move);
    }
    move->events->motion = WD_STRAFE_STUCK;
    return false;
}
