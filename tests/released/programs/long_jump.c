// A Counter-Strike long jump, played on the keys: run, jump, strafe from side to side, duck.
#include <math.h>
#include <stdio.h>
#include <wishdir/wishdir.h>

enum {
    TAKE_OFF = 100, // Frames of 10 ms.
    STRAFE_LENGTH = 10,
    DUCK = TAKE_OFF + 65,
};

// A game would read its keyboard and mouse here.
static void play(int frame, const wd_strafe_state *player, wd_strafe_keys *keys)
{
    keys->held_before = keys->held;
    if (frame < TAKE_OFF) {
        keys->held = WD_BUTTON_FORWARD;
        return;
    }
    // The view follows the velocity, so a side key pushes square to it.
    const bool left = (frame - TAKE_OFF + STRAFE_LENGTH / 2) / STRAFE_LENGTH % 2 == 0;
    keys->yaw =
        wd_degrees(wd_atan2(player->velocity.y, player->velocity.x)) + (left ? -1.0f : 1.0f);
    keys->held = left ? WD_BUTTON_LEFT : WD_BUTTON_RIGHT;
    keys->held |= frame == TAKE_OFF ? WD_BUTTON_JUMP : 0U;
    keys->held |= frame >= DUCK ? WD_BUTTON_DUCK : 0U;
}

static wd_status jump(const wd_hull_collider *level, wd_error *error)
{
    const wd_strafe_def def = wd_strafe_default(WD_GAME_CS16);
    wd_strafe_state player = wd_strafe_spawn(&def, (wd_vec3){0, 0, 37});
    wd_strafe_keys keys = {.msec = 10};
    wd_strafe_events events = {0};
    wd_vec3 start = player.origin;
    int frame = 0;
    for (; frame <= TAKE_OFF || !events.landed; frame++) {
        wd_strafe_command command;
        start = frame == TAKE_OFF ? player.origin : start;
        play(frame, &player, &keys);
        if (wd_strafe_command_from_keys(&def, &keys, &command, error) != WD_OK ||
            wd_strafe_step(&def, &player, &command, level, &events, error) != WD_OK) {
            return error->status;
        }
        if (frame >= TAKE_OFF && frame % STRAFE_LENGTH == 0) {
            printf("frame %d: speed %.1f, u %+.1f, gain %+.2f\n", frame,
                   hypotf(player.velocity.x, player.velocity.y), events.u, events.gain);
        }
    }
    // Players add the hull's width, since it can hang over an edge at both ends.
    printf("%d frames in the air, %.1f units\n", frame - TAKE_OFF,
           hypotf(player.origin.x - start.x, player.origin.y - start.y) + 32);
    return WD_OK;
}

int main(void)
{
    wd_solid ground = wd_solid_box((wd_vec3){-1000, -1000, -64}, (wd_vec3){1000, 1000, 0});
    ground.units = WD_UNITS_GOLDSRC;
    wd_world_def def = wd_world_default();
    def.solids = &ground;
    def.solid_count = 1;
    wd_world *world;
    wd_error error;
    wd_status status = wd_world_create(&def, &world, &error);
    if (status == WD_OK) {
        const wd_hull_collider level = wd_world_hull_collider(world);
        status = jump(&level, &error);
    }
    if (status != WD_OK) {
        puts(error.message);
    }
    wd_world_destroy(world);
    return status != WD_OK;
}
