// Characters to start from. The numbers are written out, so that they are the same bits in any
// rounding mode.
#include "character/step.h"

wd_character_def wd_character_tutorial(void)
{
    wd_character_def def = wd_character_default();
    def.mover.radius = 0.5f;
    def.mover.height = 2.0f;
    def.mover.step_height = 0.3f;
    def.mover.snap_distance = 0.32f;
    def.ground_smooth_time = 0.3f;
    def.air_smooth_time = 0.8f;
    def.turn_smooth_time = 0.3f;
    def.terminal_speed = WDI_MAX_SPEED; // The tutorial has no limit.
    def.jump_speed = 20.0f;
    return def;
}

/// The moves that nearly every game has.
static wd_character_def all_rounder(void)
{
    wd_character_def def = wd_character_default();
    def.crouch_height = 1.0f;
    def.climb_speed = 3.0f;
    def.swim_speed = 3.0f;
    def.knockback_time = 0.25f;
    def.step_smooth_time = 0.1f;
    return def;
}

wd_character_def wd_character_platformer(void)
{
    wd_character_def def = all_rounder();
    def.speed = 7.0f;
    def.ground_smooth_time = 0.05f;
    def.air_smooth_time = 0.12f;
    def.turn_smooth_time = 0.04f;
    def.gravity = 27.5f; // 2.2 m in 0.4 s.
    def.jump_speed = 11.0f;
    def.terminal_speed = 25.0f;
    def.coyote_time = 0.12f;
    def.jump_buffer_time = 0.12f;
    def.jump_cut = 0.55f;
    def.fall_gravity_factor = 1.5f;
    def.air_jumps = 1;
    def.air_jump_factor = 0.85f;
    def.wall_slide_speed = 3.0f;
    def.wall_jump_speed = 10.0f;
    def.wall_jump_push = 7.0f;
    def.wall_jump_time = 0.25f;
    def.crouch_speed = 3.0f;
    def.climb_speed = 4.0f;
    def.swim_speed = 4.0f;
    def.swim_smooth_time = 0.18f;
    def.slide_speed = 12.0f;
    return def;
}

wd_character_def wd_character_shooter(void)
{
    wd_character_def def = all_rounder();
    def.face_camera = true;
    def.speed = 6.0f;
    def.ground_smooth_time = 0.08f;
    def.air_smooth_time = 0.4f;
    def.turn_smooth_time = 0.0f;
    def.gravity = 20.0f; // 1.09 m in 0.33 s.
    def.jump_speed = 6.6f;
    def.crouch_speed = 2.5f;
    def.knockback_time = 0.1f;
    def.step_smooth_time = 0.08f;
    return def;
}

wd_character_def wd_character_adventure(void)
{
    wd_character_def def = all_rounder();
    def.speed = 4.5f;
    def.ground_smooth_time = 0.14f;
    def.air_smooth_time = 0.35f;
    def.turn_smooth_time = 0.1f;
    def.gravity = 15.0f; // 1.2 m in 0.4 s.
    def.jump_speed = 6.0f;
    def.coyote_time = 0.15f;
    def.jump_buffer_time = 0.15f;
    def.fall_gravity_factor = 1.3f;
    def.crouch_speed = 1.6f;
    def.climb_speed = 2.0f;
    def.swim_speed = 2.2f;
    def.swim_smooth_time = 0.3f;
    def.climb_out_height = 1.0f;
    def.knockback_time = 0.35f;
    def.slide_speed = 7.0f;
    return def;
}
