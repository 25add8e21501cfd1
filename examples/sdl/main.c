// A character in an SDL2 game. W A S D run, Space jumps, Shift crouches, a drag looks, Esc quits.
#include "draw.h"

#include <SDL.h>
#include <stdio.h>
#include <wishdir/wishdir.h>

static const wd_bounds blocks[] = {
    {{-15, -1, -15}, {15, 0, 15}},  // floor
    {{-15, 0, 10}, {15, 4, 11}},    // wall
    {{-3, 0, 6}, {3, 1, 10}},       // ledge
    {{3, 0, 6}, {4, 0.75f, 10}},    // stairs
    {{4, 0, 6}, {5, 0.5f, 10}},     //
    {{5, 0, 6}, {6, 0.25f, 10}},    //
    {{-8, 1.2f, 2}, {-5, 1.6f, 6}}, // a roof to crouch under
};

enum {
    BLOCK_COUNT = sizeof blocks / sizeof blocks[0],
    BUTTON_JUMP = 1,
    BUTTON_CROUCH = 2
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
    wd_camera_input look;
    uint32_t buttons;
} game;

static wd_status create_level(wd_world **world, wd_error *error)
{
    wd_solid solids[BLOCK_COUNT];
    for (int i = 0; i < BLOCK_COUNT; i++) {
        solids[i] = wd_solid_box(blocks[i].min, blocks[i].max);
    }
    wd_world_def def = wd_world_default();
    def.solids = solids;
    def.solid_count = BLOCK_COUNT;
    return wd_world_create(&def, world, error);
}

// The clock hears of every change, so a tap between two ticks is not lost.
static void take_key(game *g, SDL_Scancode key, bool is_down)
{
    const uint32_t button = (key == SDL_SCANCODE_SPACE ? BUTTON_JUMP : 0U) |
                            (key == SDL_SCANCODE_LSHIFT ? BUTTON_CROUCH : 0U);
    g->buttons = is_down ? g->buttons | button : g->buttons & ~button;
    wd_clock_set_buttons(&g->clock, g->buttons);
}

// Returns false when the player quits.
static bool take_events(game *g)
{
    g->look = (wd_camera_input){0};
    for (SDL_Event event; SDL_PollEvent(&event);) {
        const bool is_key = event.type == SDL_KEYDOWN || event.type == SDL_KEYUP;
        if (event.type == SDL_QUIT || (is_key && event.key.keysym.sym == SDLK_ESCAPE)) {
            return false;
        }
        if (is_key) {
            take_key(g, event.key.keysym.scancode, event.type == SDL_KEYDOWN);
        } else if (event.type == SDL_MOUSEMOTION && event.motion.state != 0) {
            g->look.turn_yaw -= 0.005f * (float)event.motion.xrel;
            g->look.turn_pitch += 0.005f * (float)event.motion.yrel;
        }
    }
    return true;
}

static wd_status run_tick(game *g, wd_tick tick, wd_error *error)
{
    const Uint8 *keys = SDL_GetKeyboardState(NULL);
    const wd_character_input input = {
        .stick_x = (float)(keys[SDL_SCANCODE_D] - keys[SDL_SCANCODE_A]),
        .stick_y = (float)(keys[SDL_SCANCODE_W] - keys[SDL_SCANCODE_S]),
        .camera_yaw = g->camera.yaw,
        .jump = (tick.buttons & BUTTON_JUMP) != 0,
        .crouch = (tick.buttons & BUTTON_CROUCH) != 0};
    g->hero_before = g->hero;
    if (g->hero.mover.position.y < -20) {
        return wd_character_teleport(&g->hero, (wd_vec3){0, 0, 0}, 0, error);
    }
    return wd_character_step(&g->hero_def, &g->hero, &input, &g->collider, tick.dt, NULL, error);
}

// The character moves in fixed ticks, and the camera with every frame.
static wd_status update(game *g, double seconds, wd_error *error)
{
    wd_status status = wd_clock_advance(&g->clock_def, &g->clock, seconds, error);
    for (wd_tick tick; status == WD_OK && wd_clock_next_tick(&g->clock_def, &g->clock, &tick);) {
        status = run_tick(g, tick, error);
    }
    if (status != WD_OK) {
        return status;
    }
    g->look.target = wd_character_interpolate(&g->hero_before, &g->hero, wd_clock_blend(&g->clock));
    return wd_camera_step(&g->camera_def, &g->camera, &g->look, &g->collider, (float)seconds,
                          error);
}

static void draw(const game *g, SDL_Window *window)
{
    int width;
    int height;
    SDL_GL_GetDrawableSize(window, &width, &height);
    draw_begin(width, height, &g->camera);
    for (int i = 0; i < BLOCK_COUNT; i++) {
        draw_box(blocks[i],
                 i == 0 ? (wd_vec3){0.45f, 0.6f, 0.42f} : (wd_vec3){0.85f, 0.83f, 0.78f});
    }
    const wd_mover_def shape = wd_character_mover(&g->hero_def, &g->hero);
    draw_character(&shape, g->look.target);
    SDL_GL_SwapWindow(window);

    char title[64];
    const wd_vec3 feet = g->hero.mover.position;
    (void)snprintf(title, sizeof title, "wishdir: x %.1f, y %.1f, z %.1f", (double)feet.x,
                   (double)feet.y, (double)feet.z);
    SDL_SetWindowTitle(window, title);
}

static wd_status play(const wd_world *world, SDL_Window *window, wd_error *error)
{
    game g = {.collider = wd_world_collider(world),
              .clock_def = wd_clock_default(),
              .hero_def = wd_character_platformer(),
              .camera_def = wd_camera_default()};
    wd_status status = WD_OK;
    Uint64 before = SDL_GetPerformanceCounter();
    while (status == WD_OK && take_events(&g)) {
        const Uint64 now = SDL_GetPerformanceCounter();
        status = update(&g, (double)(now - before) / (double)SDL_GetPerformanceFrequency(), error);
        before = now;
        draw(&g, window);
    }
    return status;
}

int main(int count, char **arguments)
{
    (void)count;
    (void)arguments;
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Window *window = SDL_CreateWindow("wishdir", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                          960, 540, SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE);
    SDL_GLContext context = window != NULL ? SDL_GL_CreateContext(window) : NULL;
    if (context == NULL) {
        (void)fprintf(stderr, "No window with OpenGL: %s\n", SDL_GetError());
        return 1;
    }
    SDL_GL_SetSwapInterval(1);

    wd_world *world;
    wd_error error;
    const bool played =
        create_level(&world, &error) == WD_OK && play(world, window, &error) == WD_OK;
    if (!played) {
        (void)fprintf(stderr, "%s\n", error.message);
    }
    wd_world_destroy(world);
    SDL_GL_DeleteContext(context);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return played ? 0 : 1;
}
