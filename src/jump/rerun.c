#include "jump/rerun.h"

#include "base/elementary.h"
#include "jump/floor.h"
#include "strafe/move.h"

static const double degrees = 180.0 / WDI_PI;

/// Units a second. More than this between a frame's velocity and what its command explains is not
/// rounding.
static const float unexplained = 0.001f;

/// Units a second, below which a velocity has no direction to speak of.
static const float crawl = 1.0f;

/// Units a second. Commands that a demo lacks push sideways, so a frame that is slowed by more than
/// this met a wall, though a replay without its map cannot say so.
static const float blow = 50.0f;

wdi_rerun wdi_rerun_start(const wd_jump_record *record, uint32_t index)
{
    const wd_strafe_state *before = &record->frames[index - 1].state;
    const wd_vec3 takeoff = record->frames[record->takeoff_index - 1].state.origin;
    const wd_vec3 flown = index > record->takeoff_index ? before->origin : takeoff;
    return (wdi_rerun){record,
                       index,
                       before->buttons,
                       false,
                       wdi_flatten(before->velocity),
                       wdi_flatten(wdi_sub(flown, takeoff))};
}

wd_strafe_command wdi_rerun_press(const wdi_rerun *rerun, uint32_t keys)
{
    wd_strafe_command command = rerun->record->frames[rerun->index].command;
    const wd_strafe_keys pressed = {.held = keys, .held_before = rerun->held};
    wd_strafe_command amounts = {0};
    // It cannot fail: the settings were checked.
    (void)wd_strafe_command_from_keys(&rerun->record->settings, &pressed, &amounts, NULL);
    command.forwardmove = amounts.forwardmove;
    command.sidemove = amounts.sidemove;
    command.buttons = (command.buttons & ~(uint32_t)WDI_DIRECTION_KEYS) | keys;
    return command;
}

void wdi_rerun_aim(const wdi_rerun *rerun, wd_strafe_command *command, double u)
{
    // The velocity as the keys see it, whose angle is the yaw that gives a u of 0.
    const double ahead = (double)command->forwardmove;
    const double right = (double)command->sidemove;
    const double x = (double)rerun->velocity.x * ahead - (double)rerun->velocity.y * right;
    const double y = (double)rerun->velocity.y * ahead + (double)rerun->velocity.x * right;
    command->yaw = (float)(wdi_atan2(y, x) * degrees + u - (double)command->punch_yaw);
}

static bool began_on_ground(const wd_jump_frame *frame)
{
    return frame[-1].state.on_ground || frame->events.jumped ||
           frame->events.motion == WD_STRAFE_GROUND;
}

/// Runs `command` from over x = y = 0, with a floor only if the player stood on one.
static wd_strafe_state step(const wdi_rerun *rerun, const wd_strafe_command *command,
                            wd_strafe_events *events)
{
    const wd_jump_frame *frame = &rerun->record->frames[rerun->index];
    wd_strafe_state state = frame[-1].state;
    const float feet = wd_hull_half_extents(wd_strafe_hull(&state)).z + WD_HULL_STAND_OFF;
    state.origin = wdi_vec3(0.0f, 0.0f, feet);
    state.velocity = wdi_vec3(rerun->velocity.x, rerun->velocity.y, state.velocity.z);

    wd_strafe_def settings = rerun->record->settings;
    if (frame->events.edge_friction) {
        settings.sv_friction *= settings.edgefriction;
    }
    const float height = began_on_ground(frame) ? 0.0f : -1e6f;
    const wd_hull_collider level = wdi_level_floor(&height);
    // A step that is refused leaves the state as it was, and so adds nothing to the distance.
    (void)wd_strafe_step(&settings, &state, command, &level, events, NULL);
    return state;
}

float wdi_rerun_wish_speed(const wdi_rerun *rerun, const wd_strafe_command *command)
{
    wd_strafe_events events;
    step(rerun, command, &events);
    return events.wish_speed;
}

/// What a wall, or a command that a demo lacks, added to the recorded velocity of the next frame.
static wd_vec3 outside_push(const wdi_rerun *rerun)
{
    const wd_jump_frame *frame = &rerun->record->frames[rerun->index];
    const wd_vec3 pushed =
        wdi_add_scaled(frame[-1].state.velocity, frame->events.wishdir, frame->events.acceleration);
    wd_vec3 rest = wdi_flatten(wdi_sub(frame->state.velocity, pushed));
    // The wish alone explains nearly every frame in the air, which spares a step.
    if (began_on_ground(frame) || wdi_length(rest) > unexplained) {
        const wdi_rerun own = wdi_rerun_start(rerun->record, rerun->index);
        rest =
            wdi_flatten(wdi_sub(frame->state.velocity, step(&own, &frame->command, NULL).velocity));
    }
    return wdi_length(rest) > unexplained ? rest : wdi_splat3(0.0f);
}

static wd_vec3 next_velocity(const wdi_rerun *rerun, const wd_strafe_command *command)
{
    const wd_jump_frame *frame = &rerun->record->frames[rerun->index];
    const wd_vec3 outside = outside_push(rerun);
    const wd_vec3 before = wdi_flatten(frame[-1].state.velocity);
    const bool is_struck = wdi_dot(outside, before) < -blow * wdi_length(before);
    if (is_struck || (frame->events.collided && wdi_length(outside) > crawl)) {
        // There is no level to say what else the wall might have done, so it takes what was won.
        return wdi_flatten(frame->state.velocity);
    }
    return wdi_add(wdi_flatten(step(rerun, command, NULL).velocity), outside);
}

void wdi_rerun_play(wdi_rerun *rerun, const wd_strafe_command *command)
{
    const wd_jump_frame *frame = &rerun->record->frames[rerun->index];
    rerun->velocity = next_velocity(rerun, command);
    if (rerun->index >= rerun->record->takeoff_index) {
        // Where a demo lacks commands, a frame lasts longer than its own. Its travel tells how
        // long.
        const wd_vec3 moved = wdi_flatten(wdi_sub(frame->state.origin, frame[-1].state.origin));
        const wd_vec3 own = wdi_flatten(frame->state.velocity);
        const float speed = wdi_length(own);
        const float seconds =
            speed > crawl ? wdi_length(moved) / speed : 0.001f * (float)command->msec;
        rerun->travel =
            wdi_add_scaled(wdi_add(rerun->travel, moved), wdi_sub(rerun->velocity, own), seconds);
    }
    rerun->held = command->buttons;
    rerun->has_other_keys = command->buttons != frame->command.buttons;
    rerun->index++;
}

void wdi_rerun_imitate(wdi_rerun *rerun, const wd_jump_frame *model, bool is_mirrored)
{
    if (rerun->index >= rerun->record->frame_count) {
        return;
    }
    uint32_t keys = model->command.buttons & WDI_DIRECTION_KEYS;
    const uint32_t strafe_keys = keys & WDI_STRAFE_KEYS;
    if (is_mirrored && strafe_keys != 0 && strafe_keys != WDI_STRAFE_KEYS) {
        keys ^= WDI_STRAFE_KEYS;
    }
    wd_strafe_command command = wdi_rerun_press(rerun, keys);
    wdi_rerun_aim(rerun, &command, (double)(is_mirrored ? -model->events.u : model->events.u));
    wdi_rerun_play(rerun, &command);
}

/// The velocity in terms of the recorded one: x along it and y to its left, with it as the unit.
static wd_vec3 relative_velocity(const wdi_rerun *rerun)
{
    const wd_vec3 own = wdi_flatten(rerun->record->frames[rerun->index - 1].state.velocity);
    const float square = wdi_length_squared(own);
    if (square < crawl * crawl) {
        return wdi_vec3(1.0f, 0.0f, 0.0f);
    }
    return wdi_vec3(wdi_dot(own, rerun->velocity) / square,
                    wdi_cross(own, rerun->velocity).z / square, 0.0f);
}

static void play_own(wdi_rerun *rerun, wdi_keep keep)
{
    const wd_jump_frame *frame = &rerun->record->frames[rerun->index];
    wd_strafe_command command = frame->command;
    if (rerun->has_other_keys) {
        // A key counts a half in the frame that presses it, which may now be another.
        command = wdi_rerun_press(rerun, command.buttons & WDI_DIRECTION_KEYS);
    }
    if (keep == WDI_KEEP_U) {
        const wd_vec3 relative = relative_velocity(rerun);
        command.yaw += (float)(wdi_atan2((double)relative.y, (double)relative.x) * degrees);
    }
    wdi_rerun_play(rerun, &command);
}

// The point of touching down is within the last frame, or beyond it if the record is cut short.
// That last stretch is turned and stretched as the velocity was.
static float measure(const wdi_rerun *rerun)
{
    const wd_jump *jump = &rerun->record->jump;
    const wd_vec3 whole = wdi_flatten(wdi_sub(jump->end, jump->start));
    const float width = 2.0f * wd_hull_half_extents(WD_HULL_STANDING).x;
    const float reach = jump->type == WD_JUMP_LADDER ? wdi_length(whole) : jump->distance - width;
    const wd_vec3 recorded = wdi_rerun_start(rerun->record, rerun->index).travel;
    const wd_vec3 rest = wdi_sub(wdi_scale(wdi_normalize(whole), reach), recorded);

    const wd_vec3 relative = relative_velocity(rerun);
    wd_vec3 travel = wdi_add_scaled(rerun->travel, rest, relative.x);
    travel = wdi_add_scaled(travel, wdi_vec3(-rest.y, rest.x, 0.0f), relative.y);
    return wdi_length(travel) + (jump->distance - reach);
}

float wdi_rerun_finish(wdi_rerun rerun, wdi_keep keep)
{
    while (rerun.index < rerun.record->frame_count) {
        play_own(&rerun, keep);
    }
    return measure(&rerun);
}
