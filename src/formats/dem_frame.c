#include "formats/dem_frame.h"

#include "base/vec.h"

/// Offsets in the info block.
enum {
    PAUSED = 76,
    SPECTATOR = 80,
    ON_GROUND = 84,
    WATER_LEVEL = 88,
    VELOCITY = 92,
    ORIGIN = 104,
    EYE_HEIGHT = 124,
    HEALTH = 144,
    MSEC = 238,
    PITCH = 240,
    YAW = 244,
    MOVE_AMOUNTS = 252,
    BUTTONS = 266,
    CVARS = 288,
    SEQUENCE = 436,
};

/// The game's own numbers.
enum {
    FLAG_ON_GROUND = 512,
    FLAG_FROZEN = 4096,
    FLAG_DUCKED = 16384,
    MOVE_LADDER = 5,
    MOVE_NOCLIP = 8,
};

static const float ducked_eye_height = 12.0f;
/// Stamina is sent as a whole number, but starts at 1315.789429 and falls by whole milliseconds.
static const float stamina_fraction = 0.789429f;
/// Far past any origin or speed in the game, so a larger one is damage.
static const float largest_figure = 1e6f;

bool wdi_dem_is_blank(const uint8_t *info)
{
    static const uint8_t zeros[SEQUENCE];
    return memcmp(info, zeros, sizeof zeros) == 0;
}

wdi_dem_outside wdi_dem_usual_outside(wd_game game)
{
    return (wdi_dem_outside){
        .maxspeed = wd_strafe_default(game).player_maxspeed, .gravity = 1.0f, .friction = 1.0f};
}

// ---- Before the command ------------------------------------------------------------------------

static void fill_command(wd_strafe_command *command, const uint8_t *info, wd_vec3 punch)
{
    const wd_vec3 amounts = wdi_vec3_at(info + MOVE_AMOUNTS);
    *command = (wd_strafe_command){
        .msec = info[MSEC],
        .pitch = wdi_f32_at(info + PITCH),
        .yaw = wdi_f32_at(info + YAW),
        .forwardmove = amounts.x,
        .sidemove = amounts.y,
        .upmove = amounts.z,
        .buttons = wdi_u16_at(info + BUTTONS),
        .punch_pitch = punch.x,
        .punch_yaw = punch.y,
    };
    (void)wd_strafe_round_command(command, NULL);
}

static float cvar(const uint8_t *info, size_t index)
{
    return wdi_f32_at(info + CVARS + 4 * index);
}

static void fill_settings(wd_strafe_def *def, const uint8_t *info, const wdi_dem_outside *outside)
{
    def->sv_gravity = cvar(info, 0);
    def->sv_stopspeed = cvar(info, 1);
    def->sv_maxspeed = cvar(info, 2);
    def->sv_accelerate = cvar(info, 4);
    def->sv_airaccelerate = cvar(info, 5);
    def->sv_friction = cvar(info, 7);
    def->edgefriction = cvar(info, 8);
    def->sv_bounce = cvar(info, 11);
    def->sv_stepsize = cvar(info, 12);
    def->sv_maxvelocity = cvar(info, 13);
    def->player_maxspeed = outside->maxspeed;
    def->player_gravity = outside->gravity;
    def->player_friction = outside->friction;
    def->long_jump = outside->long_jump;
}

// ---- After it ----------------------------------------------------------------------------------

static uint32_t within(int32_t value, uint32_t most)
{
    const uint32_t positive = value > 0 ? (uint32_t)value : 0;
    return positive < most ? positive : most;
}

static void hear_the_server(wd_demo_player *player, const wdi_dem_client *client, wd_game game)
{
    wd_strafe_state *state = &player->state;
    const uint32_t flags = (uint32_t)client->flags;
    const bool is_tired = game == WD_GAME_CS16 && client->stamina > 0.0f;
    player->witness = WD_WITNESS_SERVER;
    state->origin = client->origin;
    state->velocity = client->velocity;
    state->view_height = client->eye_height;
    state->on_ground = (flags & FLAG_ON_GROUND) != 0;
    state->ducked = (flags & FLAG_DUCKED) != 0;
    state->in_duck = client->in_duck != 0;
    state->duck_timer = within(client->duck_timer, 1000);
    state->stamina = is_tired ? client->stamina + stamina_fraction : 0.0f;
    state->water_level = within(client->water_level, 3);
    player->health = client->health;
    player->dead = client->health <= 0.0f || client->dead != 0;
    player->observing = client->observer != 0;
    player->frozen = (flags & FLAG_FROZEN) != 0;
}

static void hear_the_client(wd_demo_frame *frame, const uint8_t *info)
{
    wd_demo_player *player = &frame->player;
    wd_strafe_state *state = &player->state;
    // The first frame's state can be from before a teleport.
    const bool is_copy = wdi_dem_is_local(wdi_dem_sequence_of(info)) && frame->number > 0 &&
                         frame->missing_commands == 0;
    player->witness = is_copy ? WD_WITNESS_CLIENT : WD_WITNESS_PREDICTION;
    state->origin = wdi_vec3_at(info + ORIGIN);
    state->velocity = wdi_vec3_at(info + VELOCITY);
    state->view_height = wdi_f32_at(info + EYE_HEIGHT);
    state->on_ground = wdi_u32_at(info + ON_GROUND) != 0;
    state->ducked = state->view_height == ducked_eye_height;
    state->water_level = within(wdi_i32_at(info + WATER_LEVEL), 3);
    player->health = (float)wdi_i32_at(info + HEALTH);
    player->dead = player->health <= 0.0f;
    player->observing |= wdi_u32_at(info + SPECTATOR) != 0;
}

static void note_outside(wdi_dem_outside *outside, const wdi_dem_client *client, wd_game game)
{
    outside->maxspeed = client->maxspeed;
    outside->punch = client->punch;
    if (game == WD_GAME_HL) {
        char value[2];
        wdi_dem_find_value(client->physics, "slj", value, sizeof value);
        outside->long_jump = value[0] == '1';
    }
}

/// The player's own entity has no origin, but it has what clientdata lacks.
static void hear_own_entity(wd_demo_frame *frame, uint32_t number, wdi_dem_outside *outside)
{
    for (uint32_t i = 0; i < frame->entity_count && frame->entities[i].number <= number; i++) {
        const wd_demo_entity *own = &frame->entities[i];
        if (own->number == number) {
            frame->player.state.on_ladder = own->move_type == MOVE_LADDER;
            frame->player.flying = own->move_type == MOVE_NOCLIP;
            outside->gravity = own->gravity;
            outside->friction = own->friction != 0.0f ? own->friction : 1.0f;
        }
    }
}

static bool is_plausible(const wd_strafe_state *state)
{
    const wd_vec3 others = {state->view_height, state->pitch, state->yaw};
    return wdi_is_within(state->origin, largest_figure) &&
           wdi_is_within(state->velocity, largest_figure) && wdi_is_within(others, largest_figure);
}

void wdi_dem_fill_frame(wd_demo_frame *frame, const uint8_t *info, const wdi_dem_server *server,
                        wdi_dem_outside *outside)
{
    frame->entities = wdi_dem_set_entities(&server->entities, &server->entities.latest);
    frame->entity_count = server->entities.latest.count;
    if (server->is_hltv) {
        return;
    }
    fill_command(&frame->command, info, outside->punch);
    fill_settings(&frame->settings, info, outside);
    frame->paused = wdi_u32_at(info + PAUSED) != 0;

    wd_strafe_state *state = &frame->player.state;
    const wdi_dem_stored_client *latest = &server->latest;
    if (latest->is_known) {
        note_outside(outside, &latest->client, frame->settings.game);
    }
    if (latest->is_known && server->latest_command == wdi_dem_sequence_of(info).command) {
        hear_the_server(&frame->player, &latest->client, frame->settings.game);
    } else {
        hear_the_client(frame, info);
    }
    if (frame->number > 0) { // The first frame has the entities of the loading screen.
        hear_own_entity(frame, server->player_slot + 1, outside);
    }
    state->pitch = frame->command.pitch;
    state->yaw = frame->command.yaw;
    state->buttons = frame->paused ? state->buttons : frame->command.buttons;
    if (!is_plausible(state)) {
        frame->player = (wd_demo_player){.witness = WD_WITNESS_NONE};
    }
}
