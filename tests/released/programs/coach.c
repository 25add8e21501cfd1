// Live statistics and coaching for a Counter-Strike player, as a kreedz server might show them.
#include <stdio.h>
#include <wishdir/wishdir.h>

enum {
    TAKE_OFF = 100, // Frames of 10 ms.
    STRAFE_LENGTH = 15,
    LAST_FRAME = 200,
};

// A game would read its keyboard and mouse here. This player lets go of the forward key too late,
// and of the left key too.
static void play(uint32_t frame, const wd_strafe_state *player, wd_strafe_keys *keys)
{
    keys->held_before = keys->held;
    keys->held = frame < TAKE_OFF + 3 ? WD_BUTTON_FORWARD : 0U;
    if (frame >= TAKE_OFF) {
        const bool left = (frame - TAKE_OFF) / STRAFE_LENGTH % 2 == 0;
        const float heading = wd_degrees(wd_atan2(player->velocity.y, player->velocity.x));
        keys->yaw = heading + (left ? -3.0f : 3.0f);
        keys->held |= left ? WD_BUTTON_LEFT : WD_BUTTON_RIGHT;
        keys->held |= frame < TAKE_OFF + STRAFE_LENGTH + 3 ? WD_BUTTON_LEFT : 0U;
        keys->held |= frame == TAKE_OFF ? WD_BUTTON_JUMP : 0U;
    }
}

static void show_live(uint32_t frame, const wd_jump *so_far, uint32_t flags)
{
    for (int kind = 0; kind < WD_FAULT_KIND_COUNT; kind++) {
        if ((flags & 1U << kind) != 0) {
            printf("frame %u: %s\n", (unsigned)frame, wd_fault_kind_text((wd_fault_kind)kind));
        }
    }
    if (frame % 20 == 0) {
        printf("frame %u: %.0f units so far, top speed %.0f, sync %u%%\n", (unsigned)frame,
               so_far->distance, so_far->maxspeed, (unsigned)so_far->sync);
    }
}

static wd_status show_advice(const wd_jump_record *landed, wd_error *error)
{
    wd_coaching coaching;
    if (wd_coach_jump(landed, &coaching, error) != WD_OK) {
        return error->status;
    }
    wd_advice advice;
    wd_coach_advise(&coaching, &advice);
    printf("A %s of %.1f units.\n", wd_jump_type_text(landed->jump.type), landed->jump.distance);
    for (uint32_t i = 0; i < advice.count; i++) {
        puts(advice.lines[i]);
    }
    return WD_OK;
}

static wd_status watch_player(const wd_hull_collider *level, wd_error *error)
{
    static wd_jump_tracker tracker;
    wd_fault_watch watch = {0};
    const wd_strafe_def def = wd_strafe_default(WD_GAME_CS16);
    wd_strafe_keys keys = {.msec = 10};
    wd_jump_frame now = {.state = wd_strafe_spawn(&def, (wd_vec3){0, 0, 37})};
    for (; now.number < LAST_FRAME; now.number++) {
        const wd_strafe_state before = now.state;
        const wd_jump_record *landed;
        uint32_t flags;
        play(now.number, &before, &keys);
        if (wd_strafe_command_from_keys(&def, &keys, &now.command, error) != WD_OK ||
            wd_strafe_step(&def, &now.state, &now.command, level, &now.events, error) != WD_OK ||
            wd_jump_tracker_step(&tracker, &def, &before, &now, level, &landed, error) != WD_OK ||
            wd_coach_watch(&watch, &def, &before, &now, &flags, error) != WD_OK) {
            return error->status;
        }
        if (landed != NULL) {
            return show_advice(landed, error);
        }
        if (wd_jump_in_flight(&tracker) != NULL) {
            show_live(now.number, wd_jump_in_flight(&tracker), flags);
        }
    }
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
        status = watch_player(&level, &error);
    }
    if (status != WD_OK) {
        puts(error.message);
    }
    wd_world_destroy(world);
    return status != WD_OK;
}
