// The settings: the two games' defaults, and the limits.
#include "base/error.h"
#include "base/float_mode.h"
#include "strafe/move.h"

enum {
    STAMP = 0x77645354 // "wdST"
};

// Servers run with wild settings, so these only keep the arithmetic finite.
static const float MOST = 1e6f;
static const float MOST_FACTOR = 1000.0f;
static const float MOST_ACCELERATION = 1e12f;
static const float MOST_PLAYER_FRICTION = 10.0f;

wd_strafe_def wd_strafe_default(wd_game game)
{
    const bool is_half_life = game == WD_GAME_HL;
    return (wd_strafe_def){
        .stamp = STAMP,
        .game = game,
        .sv_gravity = 800.0f,
        .sv_maxspeed = 320.0f,
        .sv_accelerate = is_half_life ? 10.0f : 5.0f,
        .sv_airaccelerate = 10.0f,
        .sv_friction = 4.0f,
        .edgefriction = 2.0f,
        .sv_stopspeed = is_half_life ? 100.0f : 75.0f,
        .sv_stepsize = 18.0f,
        .sv_bounce = 1.0f,
        .sv_maxvelocity = 2000.0f,
        .player_maxspeed = is_half_life ? 0.0f : 250.0f,
        .player_gravity = 1.0f,
        .player_friction = 1.0f,
        .cl_forwardspeed = 400.0f,
        .cl_backspeed = 400.0f,
        .cl_sidespeed = 400.0f,
        .cl_upspeed = 320.0f,
    };
}

#define CHECK(field, low, high) WDI_TRY(wdi_check_range(def->field, low, high, #field, error))

static wd_status check_server(const wd_strafe_def *def, wd_error *error)
{
    CHECK(sv_gravity, -MOST, MOST);
    CHECK(sv_maxspeed, 0.0f, MOST);
    CHECK(sv_accelerate, -MOST_FACTOR, MOST_ACCELERATION);
    CHECK(sv_airaccelerate, -MOST_FACTOR, MOST_ACCELERATION);
    CHECK(sv_friction, 0.0f, MOST);
    CHECK(edgefriction, 0.0f, MOST);
    CHECK(sv_stopspeed, 0.0f, MOST);
    CHECK(sv_stepsize, 0.0f, MOST);
    CHECK(sv_bounce, 0.0f, MOST_FACTOR);
    CHECK(sv_maxvelocity, 0.0f, MOST);
    return WD_OK;
}

static wd_status check_player(const wd_strafe_def *def, wd_error *error)
{
    CHECK(player_maxspeed, 0.0f, MOST);
    CHECK(player_gravity, -MOST_FACTOR, MOST_FACTOR);
    CHECK(player_friction, 0.0f, MOST_PLAYER_FRICTION);
    CHECK(cl_forwardspeed, 0.0f, MOST);
    CHECK(cl_backspeed, 0.0f, MOST);
    CHECK(cl_sidespeed, 0.0f, MOST);
    CHECK(cl_upspeed, 0.0f, MOST);
    if (def->long_jump && def->game != WD_GAME_HL) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "long_jump is set, but only Half-Life has the module");
    }
    return WD_OK;
}

WDI_NOINLINE wd_status wdi_strafe_check(const wd_strafe_def *def, wd_error *error)
{
    WDI_TRY(wdi_check_given(def, "def", error));
    WDI_TRY(wdi_check_stamp(def->stamp, STAMP, "wd_strafe_default()", error));
    if (def->game != WD_GAME_CS16 && def->game != WD_GAME_HL) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "game is %d, which is no wd_game",
                        (int)def->game);
    }
    WDI_TRY(check_server(def, error));
    return check_player(def, error);
}

wd_status wd_strafe_check(const wd_strafe_def *def, wd_error *error)
{
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status = wdi_strafe_check(def, error);
    wdi_float_mode_leave(host);
    return status;
}
