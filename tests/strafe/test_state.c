// Refusals, the hash, and what holds under any input.
#include "strafe/rig.h"

#include <string.h>

typedef struct field {
    const char *name;
    size_t offset;
} field;

#define FIELD(type, name)                                                                          \
    {                                                                                              \
#name " is", offsetof(type, name)                                                          \
    }

static void assert_step_refused(rig *r, const wd_strafe_command *command, const char *text)
{
    unsigned char before[sizeof r->player];
    memcpy(before, &r->player, sizeof before);
    r->events.jumped = true;
    assert_refused(wd_strafe_step(&r->def, &r->player, command, &r->level, &r->events, &error),
                   WD_ERROR_ARGUMENT, text);
    assert_memory_equal(before, &r->player, sizeof before);
    assert_false(r->events.jumped);
}

/// Spoils each float of `holder`, which is part of `r` or is `command`, in turn.
static void assert_each_refused(rig *r, const wd_strafe_command *command, void *holder,
                                const field *fields, size_t count)
{
    const float bad[] = {NAN, INFINITY, -INFINITY, 1e13f, -1e13f};
    for (size_t i = 0; i < count; i++) {
        char *place = (char *)holder + fields[i].offset;
        float good;
        memcpy(&good, place, sizeof good);
        for (size_t k = 0; k < COUNT_OF(bad); k++) {
            memcpy(place, &bad[k], sizeof good);
            assert_step_refused(r, command, fields[i].name);
        }
        memcpy(place, &good, sizeof good);
    }
}

static const field SETTINGS[] = {
    FIELD(wd_strafe_def, sv_gravity),      FIELD(wd_strafe_def, sv_maxspeed),
    FIELD(wd_strafe_def, sv_accelerate),   FIELD(wd_strafe_def, sv_airaccelerate),
    FIELD(wd_strafe_def, sv_friction),     FIELD(wd_strafe_def, edgefriction),
    FIELD(wd_strafe_def, sv_stopspeed),    FIELD(wd_strafe_def, sv_stepsize),
    FIELD(wd_strafe_def, sv_bounce),       FIELD(wd_strafe_def, sv_maxvelocity),
    FIELD(wd_strafe_def, player_maxspeed), FIELD(wd_strafe_def, player_gravity),
    FIELD(wd_strafe_def, player_friction), FIELD(wd_strafe_def, cl_forwardspeed),
    FIELD(wd_strafe_def, cl_backspeed),    FIELD(wd_strafe_def, cl_sidespeed),
    FIELD(wd_strafe_def, cl_upspeed),
};

TEST(a_bad_number_is_refused_by_name_and_changes_nothing)
{
    static const field of_command[] = {
        FIELD(wd_strafe_command, pitch),       FIELD(wd_strafe_command, yaw),
        FIELD(wd_strafe_command, forwardmove), FIELD(wd_strafe_command, sidemove),
        FIELD(wd_strafe_command, upmove),      FIELD(wd_strafe_command, punch_pitch),
        FIELD(wd_strafe_command, punch_yaw),   FIELD(wd_strafe_command, conveyor),
    };
    static const field of_state[] = {
        FIELD(wd_strafe_state, origin),        FIELD(wd_strafe_state, velocity),
        FIELD(wd_strafe_state, view_height),   FIELD(wd_strafe_state, stamina),
        FIELD(wd_strafe_state, fall_speed),    FIELD(wd_strafe_state, water_jump_push),
        FIELD(wd_strafe_state, base_velocity),
    };
    rig r = rig_on_ground(WD_GAME_CS16, 100);
    wd_strafe_command command = {.msec = 10};
    assert_each_refused(&r, &command, &r.def, SETTINGS, COUNT_OF(SETTINGS));
    assert_each_refused(&r, &command, &command, of_command, COUNT_OF(of_command));
    assert_each_refused(&r, &command, &r.player, of_state, COUNT_OF(of_state));
    assert_step_refused(&r, &(wd_strafe_command){.msec = 256},
                        "msec is 256; it must be from 0 to 255");
    assert_step_refused(&r, &(wd_strafe_command){.buttons = 65536}, "buttons is 65536");
    wd_world_destroy(r.world);
}

TEST(what_is_missing_or_does_not_fit_is_refused)
{
    const rig good = rig_on_ground(WD_GAME_CS16, 100);
    const wd_strafe_command command = {.msec = 10};
    rig r = good;
    assert_step_refused(&r, NULL, "command is NULL");
    assert_refused(wd_strafe_step(&r.def, NULL, &command, &r.level, NULL, &error),
                   WD_ERROR_ARGUMENT, "state is NULL");
    assert_refused(wd_strafe_step(&r.def, &r.player, &command, NULL, NULL, &error),
                   WD_ERROR_ARGUMENT, "collider is NULL");
    assert_refused(wd_strafe_check(NULL, &error), WD_ERROR_ARGUMENT, "def is NULL");
    r.level.in_solid = NULL;
    assert_step_refused(&r, &command, "in_solid");
    r = good;
    r.def.long_jump = true;
    assert_step_refused(&r, &command, "only Half-Life");
    r.def = (wd_strafe_def){0};
    assert_step_refused(&r, &command, "wd_strafe_default()");
    wd_world_destroy(r.world);
}

TEST(a_collider_needs_only_its_two_required_calls)
{
    rig full = rig_on_ground(WD_GAME_CS16, 50);
    rig bare = full;
    bare.level = (wd_hull_collider){
        .context = full.level.context, .trace = full.level.trace, .in_solid = full.level.in_solid};
    play(&full, (wd_strafe_command){.forwardmove = 250}, 100);
    play(&bare, (wd_strafe_command){.forwardmove = 250}, 100);
    assert_int_equal(wd_strafe_hash(0, &bare.player), wd_strafe_hash(0, &full.player));
    wd_world_destroy(full.world);
}

#define AT(name) offsetof(wd_strafe_state, name)

TEST(every_field_is_in_the_hash)
{
    static const size_t offsets[] = {
        AT(origin),
        AT(velocity),
        AT(pitch),
        AT(yaw),
        AT(view_height),
        AT(on_ground),
        AT(on_ladder),
        AT(ducked),
        AT(in_duck),
        AT(duck_timer),
        AT(stamina),
        AT(fall_speed),
        AT(water_level),
        AT(buttons),
        AT(water_jump_timer),
        AT(water_jump_push),
        AT(base_velocity),
        AT(pushed),
        AT(spent_pushes[WD_SPENT_PUSHES - 1]),
        AT(teleports),
    };
    const wd_strafe_state zero = {0};
    for (size_t i = 0; i < COUNT_OF(offsets); i++) {
        wd_strafe_state state = zero;
        ((unsigned char *)&state)[offsets[i]] = 1;
        assert_int_not_equal(wd_strafe_hash(0, &state), wd_strafe_hash(0, &zero));
    }
}

static void assert_sound(const rig *r)
{
    const wd_strafe_state *p = &r->player;
    const wd_hull_probe probe = {.hull = wd_strafe_hull(p), .origin = p->origin};
    assert_false(r->level.in_solid(r->level.context, &probe));
    assert_true(fabsf(p->origin.x) <= 496 && fabsf(p->origin.y) <= 496);
    assert_true(p->origin.z >= 18 && p->origin.z <= 382);
    assert_false(p->ducked && p->in_duck);
    assert_true(r->def.game == WD_GAME_CS16 || p->stamina == 0);
    assert_true(fabsf(r->events.u) <= 180 && r->events.wish_speed <= r->def.sv_maxspeed);
}

TEST(no_input_gets_a_player_into_a_solid_or_out_of_a_room)
{
    wd_world *world = playground();
    wd_random random = {3};
    bool seen[WD_STRAFE_STUCK + 1] = {false};
    for (int trial = 0; trial < 40; trial++) {
        rig r = rig_in(world, trial % 2 ? WD_GAME_HL : WD_GAME_CS16,
                       vec3(-470, (float)trial * 12, 200));
        for (int i = 0; i < 150; i++) {
            const wd_strafe_command command = random_command(&random);
            for (uint32_t held = wd_random_index(&random, 20); held > 0; held--) {
                // Asking for events must not change where it goes.
                wd_strafe_state unwatched = r.player;
                assert_ok(wd_strafe_step(&r.def, &unwatched, &command, &r.level, NULL, &error));
                assert_ok(wd_strafe_step(&r.def, &r.player, &command, &r.level, &r.events, &error));
                assert_int_equal(wd_strafe_hash(0, &unwatched), wd_strafe_hash(0, &r.player));
                assert_sound(&r);
                seen[r.events.motion] = true;
            }
        }
    }
    for (size_t motion = 0; motion < COUNT_OF(seen); motion++) {
        assert_int_equal(seen[motion], motion != WD_STRAFE_STUCK);
    }
    wd_world_destroy(world);
}

/// Sets one setting to an extreme, if that is allowed.
static void strain(wd_strafe_def *def, wd_random *random)
{
    static const float extremes[] = {0, 1e-30f, 10, 1000, -1000, 1e6f, -1e6f, 1e12f};
    wd_strafe_def changed = *def;
    const size_t offset = SETTINGS[wd_random_index(random, COUNT_OF(SETTINGS))].offset;
    memcpy((char *)&changed + offset, &extremes[wd_random_index(random, COUNT_OF(extremes))],
           sizeof(float));
    if (wd_strafe_check(&changed, NULL) == WD_OK) {
        *def = changed;
    }
}

TEST(under_the_wildest_settings_each_step_leaves_a_state_that_the_next_accepts)
{
    wd_world *world = playground();
    wd_random random = {4};
    for (int trial = 0; trial < 300; trial++) {
        rig r = rig_in(world, trial % 2 ? WD_GAME_HL : WD_GAME_CS16,
                       vec3(-470, (float)(trial % 40) * 12, 70));
        r.player.velocity.x = trial % 7 == 0 ? 1e9f : 0;
        r.player.stamina = trial % 11 == 0 ? 1e9f : 0;
        for (int i = 0; i < 100; i++) {
            strain(&r.def, &random);
            wd_strafe_command command = random_command(&random);
            command.forwardmove *= 2500;
            play(&r, command, 2);
            assert_true(isfinite(r.events.gain) && isfinite(r.events.u));
        }
    }
    wd_world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_number_is_refused_by_name_and_changes_nothing),
        cmocka_unit_test(what_is_missing_or_does_not_fit_is_refused),
        cmocka_unit_test(a_collider_needs_only_its_two_required_calls),
        cmocka_unit_test(every_field_is_in_the_hash),
        cmocka_unit_test(no_input_gets_a_player_into_a_solid_or_out_of_a_room),
        cmocka_unit_test(under_the_wildest_settings_each_step_leaves_a_state_that_the_next_accepts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
