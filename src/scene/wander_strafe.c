#include "scene/wander_strafe.h"

#include "strafe/move.h"

// Units.
static const float PACE = 32.0f; ///< The hull's width, so that no hole it could fall in is missed.
static const float SIGHT = 384.0f;
static const float DEEPEST_DROP = 48.0f;
static const float HIGHEST_FLIGHT = 96.0f; ///< How far down it looks for the ground that it left.

// Seconds of travel for which the way must be open.
static const float ROOM_TO_GO_ON = 0.3f;
static const float ROOM_TO_JUMP = 0.6f;

// Degrees.
static const float SWING = 20.0f;     ///< Of a strafe, to each side of the heading.
static const float TURN_RATE = 0.9f;  ///< A millisecond, on the ground.
static const float ON_COURSE = 30.0f; ///< It jumps only when it travels this near to its heading.

// Of its running speed.
static const float BLOCKED_SPEED = 0.2f;
static const float JUMPING_SPEED = 0.9f;
static const float UNDER_THE_CAP = 0.985f; ///< Of the speed at which a jump is slowed.

enum {
    HEADINGS_TRIED = 10,
    MOST_HOPS = 6,
    // Milliseconds.
    LOOK_PERIOD = 50,
    PATIENCE = 400,
    SHORTEST_LEG = 2000,
    LONGEST_LEG = 6000,
    SHORTEST_BREATHER = 300,
    LONGEST_BREATHER = 1500,
};

typedef struct outlook {
    const wd_strafe_def *def;
    const wd_strafe_state *player;
    const wd_hull_collider *level;
    float run_speed;
    float speed;  ///< Horizontal.
    float course; ///< The yaw of the velocity.
} outlook;

/// The short way round, from -180 to 180.
static float turn_between(float from, float to)
{
    const float turn = to - from;
    return turn - 360.0f * floorf((turn + 180.0f) / 360.0f);
}

static int32_t random_time(wdi_strafer *strafer, uint32_t shortest, uint32_t longest)
{
    return (int32_t)(shortest + wd_random_index(&strafer->random, longest - shortest));
}

// ---- Finding the way ---------------------------------------------------------------------------

static wd_hull_trace feel(const outlook *view, wd_vec3 start, wd_vec3 motion)
{
    const wd_hull_sweep sweep = {wdi_strafe_hull(view->player), start, wdi_add(start, motion),
                                 view->def->filter};
    wd_hull_trace trace;
    view->level->trace(view->level->context, &sweep, &trace);
    return trace;
}

/// Moves `origin` up a step, along `pace` and down to the ground, if nothing prevents it.
static bool take_pace(const outlook *view, wd_vec3 *origin, wd_vec3 pace)
{
    const float step = view->def->sv_stepsize;
    const wd_hull_trace ahead = feel(view, feel(view, *origin, wdi_vec3(0, 0, step)).end, pace);
    if (ahead.fraction < 1.0f && ahead.normal.z < WDI_GROUND_NORMAL_Z) {
        // The second stair of a steep flight is no wall.
        const wd_vec3 stair = feel(view, ahead.end, wdi_vec3(0, 0, -step)).end;
        const bool has_climbed = stair.z > origin->z + 1.0f;
        *origin = stair;
        return has_climbed;
    }
    const wd_hull_trace ground = feel(view, ahead.end, wdi_vec3(0, 0, -step - DEEPEST_DROP));
    *origin = ground.end;
    return ground.normal.z >= WDI_GROUND_NORMAL_Z;
}

/// How far it could walk along `heading`, from the ground under it.
static float room_along(const outlook *view, float heading)
{
    const float radians = wd_radians(heading);
    const wd_vec3 pace = {PACE * wd_cos(radians), PACE * wd_sin(radians), 0.0f};
    wd_vec3 origin = feel(view, view->player->origin, wdi_vec3(0, 0, -HIGHEST_FLIGHT)).end;
    float room = 0.0f;
    while (room < SIGHT && take_pace(view, &origin, pace)) {
        room += PACE;
    }
    return room;
}

/// Tries small turns first, so that it gets about the level and does not pace to and fro.
static void choose_heading(wdi_strafer *strafer, const outlook *view)
{
    const float before = strafer->heading;
    strafer->room = -1.0f;
    for (int i = 1; i <= HEADINGS_TRIED && strafer->room < SIGHT; i++) {
        const float widest = 180.0f * wdi_min(1.0f, 0.15f + (float)i / 8.0f);
        const float heading =
            turn_between(0.0f, before + wd_random_range(&strafer->random, -widest, widest));
        const float room = room_along(view, heading);
        if (room > strafer->room) {
            strafer->heading = heading;
            strafer->room = room;
        }
    }
    strafer->until_turn = random_time(strafer, SHORTEST_LEG, LONGEST_LEG);
    strafer->blocked_for = 0;
}

static void look_around(wdi_strafer *strafer, const outlook *view)
{
    if (strafer->teleports != view->player->teleports) {
        strafer->teleports = view->player->teleports;
        strafer->heading = view->player->yaw;
    }
    strafer->until_look = LOOK_PERIOD;
    strafer->room = room_along(view, strafer->heading);
    const bool is_blocked = strafer->blocked_for > PATIENCE;
    if (is_blocked) {
        strafer->heading += 180.0f;
    }
    const bool is_cramped = strafer->room < wdi_min(PACE + ROOM_TO_GO_ON * view->speed, SIGHT);
    // In a fall or in deep water no way is open, and one is as good as another.
    const bool sees_ground = view->player->on_ground || strafer->room > 0.0f;
    if (is_blocked || strafer->until_turn <= 0 || (is_cramped && sees_ground)) {
        choose_heading(strafer, view);
    }
}

// ---- Playing the keys --------------------------------------------------------------------------

static bool dares_to_jump(wdi_strafer *strafer, const outlook *view)
{
    const bool has_room = strafer->room >= wdi_min(ROOM_TO_JUMP * view->speed, SIGHT) &&
                          fabsf(turn_between(view->course, strafer->heading)) < ON_COURSE;
    if (!has_room || view->speed < JUMPING_SPEED * view->run_speed) {
        strafer->hops_left = 0;
        return false;
    }
    if (strafer->hops_left == 0 && strafer->until_jump <= 0) {
        strafer->hops_left = 1 + wd_random_index(&strafer->random, MOST_HOPS);
    }
    if (strafer->hops_left == 0) {
        return false;
    }
    strafer->hops_left--;
    return true;
}

static void run(const wdi_strafer *strafer, const outlook *view, wd_strafe_keys *keys)
{
    const float most = TURN_RATE * (float)keys->msec;
    const float yaw = view->player->yaw;
    keys->yaw = yaw + wdi_clamp(turn_between(yaw, strafer->heading), -most, most);
    // It lets friction stop it while it turns round, or it would swing wide.
    if (fabsf(turn_between(keys->yaw, strafer->heading)) < 2.0f * ON_COURSE) {
        keys->held |= WD_BUTTON_FORWARD;
    }
}

/// The angle from the velocity to wishdir that gains the most, or that only turns once a faster
/// landing would meet the bunny-hop cap.
static float strafing_angle(const outlook *view, uint32_t msec)
{
    const wd_strafe_def *def = view->def;
    const float limit = wdi_min(view->run_speed, WDI_AIR_WISH_LIMIT);
    const float rate =
        def->sv_airaccelerate * view->run_speed * def->player_friction * 0.001f * (float)msec;
    const float cap = UNDER_THE_CAP * wdi_bunny_hop_cap(def->game) * view->run_speed;
    const float along =
        view->speed < cap ? wdi_max(limit - rate, 0.0f) : -wdi_min(0.5f * rate, limit);
    return wd_degrees(wd_acos(along / view->speed));
}

// One side key at a time, with the view following the velocity, which swings about the heading.
static void strafe(wdi_strafer *strafer, const outlook *view, wd_strafe_keys *keys)
{
    if (strafer->side * turn_between(strafer->heading, view->course) > SWING) {
        strafer->side = -strafer->side;
    }
    keys->held |= strafer->side > 0.0f ? WD_BUTTON_LEFT : WD_BUTTON_RIGHT;
    keys->yaw = view->course + strafer->side * (strafing_angle(view, keys->msec) - 90.0f);
    strafer->until_jump = random_time(strafer, SHORTEST_BREATHER, LONGEST_BREATHER);
}

static wd_strafe_keys choose_keys(wdi_strafer *strafer, const outlook *view, uint32_t msec)
{
    const wd_strafe_state *player = view->player;
    wd_strafe_keys keys = {.msec = msec, .held_before = player->buttons};
    const bool needs_to_get_out = player->on_ladder || player->water_level >= WDI_WATER_WAIST;
    const bool jumps = !needs_to_get_out && player->on_ground && dares_to_jump(strafer, view);
    if (needs_to_get_out || jumps) {
        keys.held = WD_BUTTON_JUMP;
    }
    const bool flies = jumps || (!player->on_ground && !needs_to_get_out);
    if (flies && view->speed > WDI_AIR_WISH_LIMIT) {
        strafe(strafer, view, &keys);
    } else {
        run(strafer, view, &keys);
    }
    keys.yaw = turn_between(0.0f, keys.yaw);
    return keys;
}

static void pass_time(wdi_strafer *strafer, const outlook *view, int32_t msec)
{
    const bool is_held_back = view->speed < BLOCKED_SPEED * view->run_speed;
    strafer->blocked_for = is_held_back ? strafer->blocked_for + msec : 0;
    strafer->until_look -= msec;
    strafer->until_turn -= msec;
    strafer->until_jump -= strafer->until_jump > 0 ? msec : 0;
}

wdi_strafer wdi_strafer_start(uint64_t seed, float yaw)
{
    wdi_strafer strafer = {.random = {seed}, .heading = yaw, .side = 1.0f};
    strafer.until_turn = random_time(&strafer, 0, SHORTEST_LEG);
    return strafer;
}

wd_strafe_command wdi_strafer_play(wdi_strafer *strafer, const wd_strafe_def *def,
                                   const wd_strafe_state *player, const wd_hull_collider *level,
                                   uint32_t msec)
{
    const outlook view = {
        .def = def,
        .player = player,
        .level = level,
        .run_speed = wdi_min(wdi_strafe_max_speed(def), def->cl_forwardspeed),
        .speed = wdi_length(wdi_flatten(player->velocity)),
        .course = wd_degrees(wd_atan2(player->velocity.y, player->velocity.x)),
    };
    pass_time(strafer, &view, (int32_t)msec);
    if (strafer->until_look <= 0) {
        look_around(strafer, &view);
    }
    const wd_strafe_keys keys = choose_keys(strafer, &view, msec);
    wd_strafe_command command = {.msec = msec};
    // It cannot fail: the settings are valid, and the yaw is within a turn.
    (void)wd_strafe_command_from_keys(def, &keys, &command, NULL);
    return command;
}
