// One command in progress, and its phases. step.c lists them in order.
//
// Every formula here keeps the game's order of operations, and is in double only where the game's
// is. Regrouping a product changes its last bit, and a replay then drifts from its recording.
#ifndef WDI_STRAFE_MOVE_H
#define WDI_STRAFE_MOVE_H

#include "base/vec.h"
#include "wishdir/strafe.h"

/// No float of a state is larger. It is far outside any level, and its square is still finite.
#define WDI_STRAFE_MAX_STATE 1e9f

/// A face is ground if its normal has at least this z: up to 45.57 degrees.
#define WDI_GROUND_NORMAL_Z 0.7f

/// The most speed along wishdir that the air gives.
#define WDI_AIR_WISH_LIMIT 30.0f

enum {
    WDI_WATER_WAIST = 2, ///< The water level from which a player swims.
};

/// The view's axes. Roll is taken as 0.
typedef struct wdi_view_axes {
    wd_vec3 forward, right;
} wdi_view_axes;

typedef struct wdi_strafe_move {
    const wd_strafe_def *def;
    const wd_hull_collider *collider;
    wd_strafe_state *state;
    wd_strafe_events *events;
    bool is_half_life;

    wd_strafe_command command; ///< The speed limit and ducking shorten its move amounts.
    float dt;                  ///< Seconds.
    float max_speed;           ///< The limit on the wish speed.
    float gravity_scale;
    wd_liquid_kind liquid; ///< At the feet.
    bool has_axes;
    wdi_view_axes axes; ///< Read them through wdi_strafe_axes().
} wdi_strafe_move;

// ---- Checks (def.c, command.c, state.c) --------------------------------------------------------

/// These expect the mode of base/float_mode.h.
wd_status wdi_strafe_check(const wd_strafe_def *def, wd_error *error);
wd_status wdi_strafe_check_command(const wd_strafe_command *command, wd_error *error);
wd_status wdi_strafe_check_state(const wd_strafe_state *state, wd_error *error);

// ---- What the player asks for (wish.c) ---------------------------------------------------------

typedef struct wdi_wish {
    wd_vec3 direction;
    float speed;
} wdi_wish;

/// Shortens the move amounts of `command` to a vector no longer than `limit`.
void wdi_strafe_limit_amounts(wd_strafe_command *command, float limit);
void wdi_strafe_limit_wish(wdi_strafe_move *move);
const wdi_view_axes *wdi_strafe_axes(wdi_strafe_move *move);
wdi_wish wdi_strafe_level_wish(wdi_strafe_move *move);
/// Adds `rate` along the wish, but no more than `room`, and nothing if there is no room.
void wdi_strafe_accelerate(wdi_strafe_move *move, wdi_wish wish, float rate, float room);

// ---- Where the player is (position.c, stuck.c) -------------------------------------------------

void wdi_strafe_find_water(wdi_strafe_move *move);
/// Finds the water level and the ground, and pulls the player down onto the ground.
void wdi_strafe_classify(wdi_strafe_move *move);
/// The same for a player who may be in a solid. If so it does nothing, and returns false.
bool wdi_strafe_classify_if_free(wdi_strafe_move *move);
/// For a player in a solid. Returns whether the command can go on.
bool wdi_strafe_get_unstuck(wdi_strafe_move *move);

// ---- Moving (duck.c, jump.c, walk.c, slide.c, ladder.c, water.c) -------------------------------

void wdi_strafe_duck(wdi_strafe_move *move);

void wdi_strafe_gravity_first_half(wdi_strafe_move *move);
void wdi_strafe_gravity_second_half(wdi_strafe_move *move);
void wdi_strafe_jump(wdi_strafe_move *move);
/// What a recent jump leaves of a speed, 0.75 to 1.
float wdi_strafe_stamina_factor(float stamina);
/// For a player who ends a command on foot and on the ground.
void wdi_strafe_end_fall(wdi_strafe_move *move);

void wdi_strafe_friction(wdi_strafe_move *move);
void wdi_strafe_walk(wdi_strafe_move *move);
void wdi_strafe_fly(wdi_strafe_move *move);

/// Moves at the velocity for the command's time, along whatever is in the way.
void wdi_strafe_slide(wdi_strafe_move *move);
/// The same on the ground, where going over a step may get farther.
void wdi_strafe_slide_or_step(wdi_strafe_move *move);

bool wdi_strafe_find_ladder(const wdi_strafe_move *move, wd_vec3 *normal);
void wdi_strafe_grip_ladder(wdi_strafe_move *move, wd_vec3 normal);
void wdi_strafe_climb(wdi_strafe_move *move);

void wdi_strafe_swim(wdi_strafe_move *move);
void wdi_strafe_water_jump(wdi_strafe_move *move);

// ---- What the level does to the player (triggers.c) --------------------------------------------

void wdi_strafe_update_base_velocity(wdi_strafe_move *move);
void wdi_strafe_touch_triggers(wdi_strafe_move *move);

// ---- What the phases share ---------------------------------------------------------------------

static inline bool wdi_is_zero(wd_vec3 v)
{
    return v.x == 0.0f && v.y == 0.0f && v.z == 0.0f;
}

static inline wd_vec3 wdi_flatten(wd_vec3 v)
{
    return (wd_vec3){v.x, v.y, 0.0f};
}

static inline wd_vec3 wdi_raise(wd_vec3 point, float height)
{
    return (wd_vec3){point.x, point.y, point.z + height};
}

/// Not wdi_normalize(): the game multiplies by one reciprocal, which rounds differently.
static inline wd_vec3 wdi_strafe_unit(wd_vec3 v)
{
    const float length = wdi_length(v);
    return length != 0.0f ? wdi_scale(v, 1.0f / length) : wdi_splat3(0.0f);
}

static inline wd_vec3 wdi_clamp3(wd_vec3 v, float limit)
{
    return wdi_min3(wdi_max3(v, wdi_splat3(-limit)), wdi_splat3(limit));
}

/// Each part by itself, so a diagonal can be faster than `sv_maxvelocity`.
static inline void wdi_strafe_limit_velocity(wdi_strafe_move *move)
{
    move->state->velocity = wdi_clamp3(move->state->velocity, move->def->sv_maxvelocity);
}

static inline float wdi_standing_view_height(wd_game game)
{
    return game == WD_GAME_HL ? 28.0f : 17.0f;
}

/// The limit on the wish speed.
static inline float wdi_strafe_max_speed(const wd_strafe_def *def)
{
    return def->player_maxspeed != 0.0f ? wdi_min(def->player_maxspeed, def->sv_maxspeed)
                                        : def->sv_maxspeed;
}

/// A jump at more than this times that limit is slowed.
static inline float wdi_bunny_hop_cap(wd_game game)
{
    return game == WD_GAME_HL ? 1.7f : 1.2f;
}

static inline wd_hull wdi_strafe_hull(const wd_strafe_state *state)
{
    return state->ducked ? WD_HULL_DUCKED : WD_HULL_STANDING;
}

static inline float wdi_strafe_half_height(const wd_strafe_state *state)
{
    return state->ducked ? 18.0f : 36.0f;
}

static inline bool wdi_strafe_is_held(const wdi_strafe_move *move, uint32_t button)
{
    return (move->command.buttons & button) != 0;
}

/// Whether `button` is held now and was not in the command before.
static inline bool wdi_strafe_is_fresh(const wdi_strafe_move *move, uint32_t button)
{
    return (move->command.buttons & ~move->state->buttons & button) != 0;
}

static inline wd_hull_trace wdi_strafe_trace_hull(const wdi_strafe_move *move, wd_hull hull,
                                                  wd_vec3 start, wd_vec3 end)
{
    const wd_hull_sweep sweep = {hull, start, end, move->def->filter};
    wd_hull_trace trace;
    move->collider->trace(move->collider->context, &sweep, &trace);
    return trace;
}

/// Sweeps the player's hull from its origin.
static inline wd_hull_trace wdi_strafe_trace_to(const wdi_strafe_move *move, wd_vec3 end)
{
    return wdi_strafe_trace_hull(move, wdi_strafe_hull(move->state), move->state->origin, end);
}

static inline bool wdi_strafe_in_solid(const wdi_strafe_move *move, wd_hull hull, wd_vec3 origin)
{
    const wd_hull_probe probe = {hull, origin, move->def->filter};
    return move->collider->in_solid(move->collider->context, &probe);
}

#endif
