#include "support/demo_play.h"

#include "support/testing.h"
#include "support/worlds.h"

#include <math.h>
#include <stdlib.h>

wd_world *demo_floor(void)
{
    wd_solid floor = wd_solid_box(vec3(-16000, -16000, -64), vec3(16000, 16000, 0));
    floor.units = WD_UNITS_GOLDSRC;
    return world_of(&floor, 1);
}

static demo_mishap mishap_at(const demo_script *script, uint32_t command)
{
    for (size_t i = 0; i < COUNT_OF(script->mishaps); i++) {
        if (script->mishaps[i].command == command) {
            return script->mishaps[i].what;
        }
    }
    const bool is_gap = script->gap_every > 0 && (command + 1) % script->gap_every == 0;
    return is_gap ? DEMO_GAP : DEMO_NOTHING;
}

static bool is_during(const demo_script *script, demo_mishap what, uint32_t command)
{
    for (uint32_t back = 0; back < DEMO_LASTING && back <= command; back++) {
        if (mishap_at(script, command - back) == what) {
            return true;
        }
    }
    return false;
}

/// The yaw leaves 0 to 360, as it does in real files.
static wd_strafe_command command_at(uint32_t number, wd_random *random)
{
    const uint32_t phase = number % DEMO_CYCLE;
    wd_strafe_command command = {.msec = DEMO_MSEC,
                                 .pitch = 3.3f,
                                 .yaw = (float)phase - 2.0f + wd_random_range(random, 0, 0.5f)};
    if (phase >= 3 && phase < DEMO_CYCLE - 60) {
        command.forwardmove = 176.777f;
        command.sidemove = phase % 50 < 25 ? 176.777f : -176.777f;
        command.buttons = (phase % 120 == 110 ? WD_BUTTON_JUMP : 0U) |
                          (phase >= 240 && phase < 310 ? WD_BUTTON_DUCK : 0U);
    }
    return command;
}

static float rounded_angle(float degrees)
{
    const long steps = (long)((double)degrees * 65536.0 / 360.0);
    return (float)((double)((steps % 65536 + 65536) % 65536) * 360.0 / 65536.0);
}

static void meddle(const demo_script *script, uint32_t number, moment *now)
{
    const bool respawns = now->health <= 0.0f && !is_during(script, DEMO_DEATH, number);
    if (now->mishap == DEMO_TELEPORT || respawns) {
        now->state.origin.x += 1000.0f;
        now->state.velocity = vec3(0, 0, 0);
        now->was_placed = true;
    } else if (now->mishap >= DEMO_SHOVE && now->mishap <= DEMO_CONVEYOR) {
        now->state.velocity.x *= 0.7f;
        now->state.velocity.y *= 0.7f;
    }
    now->health = respawns ? 100.0f : now->health - (now->mishap == DEMO_HURT ? 10.0f : 0.0f);
    now->health = now->mishap == DEMO_DEATH ? 0.0f : now->health;
}

moment *play_demo_script(const demo_script *script, const wd_strafe_def *def)
{
    moment *moments = calloc(script->commands + 1, sizeof *moments);
    assert_non_null(moments);
    wd_world *world = demo_floor();
    const wd_hull_collider level = wd_world_hull_collider(world);
    wd_random random = {7};
    moment now = {.state = wd_strafe_spawn(def, vec3(-100.5f, 20.25f, 36.03125f)), .health = 100};
    for (uint32_t i = 0; i <= script->commands; i++) {
        now.command = now.raw = command_at(i, &random);
        now.command.pitch = rounded_angle(now.raw.pitch);
        now.command.yaw = rounded_angle(now.raw.yaw);
        now.command.forwardmove = truncf(now.raw.forwardmove);
        now.command.sidemove = truncf(now.raw.sidemove);
        now.mishap = mishap_at(script, i);
        now.is_paused = is_during(script, DEMO_PAUSE, i);
        now.was_placed = false;
        now.is_frozen = is_during(script, DEMO_FREEZE, i);
        now.is_flying = is_during(script, DEMO_NOCLIP, i);
        const wd_strafe_command obeyed =
            now.is_frozen ? (wd_strafe_command){.msec = DEMO_MSEC} : now.command;
        if (now.is_flying) {
            now.state.origin.z += 1.0f;
        } else if (!now.is_paused && now.health > 0.0f) {
            assert_ok(wd_strafe_step(def, &now.state, &obeyed, &level, NULL, &error));
        }
        meddle(script, i, &now);
        moments[i] = now;
    }
    wd_world_destroy(world);
    return moments;
}
