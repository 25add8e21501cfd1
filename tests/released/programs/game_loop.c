// The loop of a real game: frames of uneven length, ticks of fixed length, and a follow camera.
// A script stands in for the window and the gamepad, and printf for the drawing.
#include <stdio.h>
#include <wishdir/wishdir.h>

enum {
    BUTTON_JUMP = 1,
    FRAMES = 288
};

typedef struct game {
    wd_collider collider;
    wd_clock_def clock_def;
    wd_clock_state clock;
    wd_character_def hero_def;
    wd_character_state hero;
    wd_character_state hero_before; // One tick earlier, to draw between the two.
    wd_camera_def camera_def;
    wd_camera_state camera;
} game;

typedef struct controls {
    double seconds; // Since the last frame.
    float stick_y;
    float look; // Radians to turn the camera by.
} controls;

// About 144 frames a second. The player runs forward and taps jump, then looks round.
static controls read_controls(int frame, wd_clock_state *clock)
{
    if (frame == 40) {
        // Down and up within one frame, and between two ticks. The clock keeps it.
        wd_clock_set_buttons(clock, BUTTON_JUMP);
        wd_clock_set_buttons(clock, 0);
    }
    return (controls){.seconds = frame % 2 ? 0.006 : 0.008,
                      .stick_y = frame <= 216 ? 1.0f : 0.0f,
                      .look = frame > 216 ? WD_PI / 72 : 0.0f};
}

static wd_status run_ticks(game *g, controls now, wd_error *error)
{
    wd_status status = wd_clock_advance(&g->clock_def, &g->clock, now.seconds, error);
    for (wd_tick tick; status == WD_OK && wd_clock_next_tick(&g->clock_def, &g->clock, &tick);) {
        const wd_character_input input = {.stick_y = now.stick_y,
                                          .camera_yaw = g->camera.yaw,
                                          .jump = (tick.buttons & BUTTON_JUMP) != 0};
        wd_character_events events;
        g->hero_before = g->hero;
        status = wd_character_step(&g->hero_def, &g->hero, &input, &g->collider, tick.dt, &events,
                                   error);
        if (events.jumped) {
            printf("jumped in tick %d\n", (int)tick.index);
        }
    }
    return status;
}

static wd_status run_frame(game *g, int frame, wd_error *error)
{
    const controls now = read_controls(frame, &g->clock);
    wd_status status = run_ticks(g, now, error);
    if (status != WD_OK) {
        return status;
    }

    // The camera moves with every frame and follows what is drawn, so that neither judders.
    const wd_character_pose drawn =
        wd_character_interpolate(&g->hero_before, &g->hero, wd_clock_blend(&g->clock));
    const wd_camera_input look = {.target = drawn, .turn_yaw = now.look};
    status =
        wd_camera_step(&g->camera_def, &g->camera, &look, &g->collider, (float)now.seconds, error);
    if (frame % 72 == 0) {
        printf("frame %3d: hero at y %.1f, z %.1f; camera at z %.1f\n", frame, drawn.position.y,
               drawn.position.z, g->camera.position.z);
    }
    return status;
}

static wd_status play(const wd_world *world, wd_error *error)
{
    game g = {.collider = wd_world_collider(world),
              .clock_def = wd_clock_default(),
              .hero_def = wd_character_default(),
              .camera_def = wd_camera_default()};
    wd_status status = wd_character_set_jump_height(&g.hero_def, 1.5f, error);
    for (int frame = 1; frame <= FRAMES && status == WD_OK; frame++) {
        status = run_frame(&g, frame, error);
    }
    return status;
}

int main(void)
{
    const wd_solid solids[] = {wd_solid_box((wd_vec3){-20, -1, -20}, (wd_vec3){20, 0, 20}), // floor
                               wd_solid_box((wd_vec3){-20, 0, 6}, (wd_vec3){20, 9, 7})};    // wall
    wd_world_def level = wd_world_default();
    level.solids = solids;
    level.solid_count = 2;
    wd_world *world;
    wd_error error;
    const bool played =
        wd_world_create(&level, &world, &error) == WD_OK && play(world, &error) == WD_OK;
    if (!played) {
        (void)fprintf(stderr, "%s\n", error.message);
    }
    wd_world_destroy(world);
    return played ? 0 : 1;
}
