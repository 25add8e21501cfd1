// The rules that flag a frame.
#include "base/error.h"
#include "base/float_mode.h"
#include "jump/coach.h"
#include "jump/gain.h"
#include "strafe/move.h"

enum {
    OPENING_FRAMES = 5 ///< Of a strafe, from its switch, in which the mouse is judged.
};

/// The share of the running speed from which a prestrafe has begun. The network's rounding leaves a
/// runner up to half a percent short.
static const float up_to_speed = 0.99f;

/// Units a second squared. A slower loss on the ground is the wobble of a steady prestrafe.
static const float wobble = 5.0f;

/// Units a second. A smaller gain is rounding noise.
static const float least_gain = 0.001f;

static uint32_t flag_if(bool condition, wd_fault_kind kind)
{
    return condition ? 1U << kind : 0U;
}

static bool loses_prestrafe(const wd_strafe_def *def, const wd_strafe_state *before,
                            const wd_jump_frame *frame)
{
    const wd_gain_frame best = {wdi_length(wdi_flatten(before->velocity)),
                                wd_gain_wish_speed(def, false), wdi_part_msec(frame->command.msec),
                                true};
    const bool is_hindered = frame->events.edge_friction || frame->events.collided ||
                             before->stamina > 0.0f || before->ducked || before->in_duck ||
                             (frame->command.buttons & WD_BUTTON_DUCK) != 0;
    if (is_hindered || best.speed < up_to_speed * best.wish_speed ||
        frame->events.gain >= -wobble * 0.001f * (float)frame->command.msec) {
        return false;
    }
    // Above the ceiling, as after a landing, every angle loses.
    wd_gain_window window;
    return wd_gain_find_window(def, &best, &window, NULL) == WD_OK && window.gains;
}

/// Whether the frame is in the opening of a strafe.
static bool follow_switches(wd_fault_watch *watch, float sidemove)
{
    const int32_t side = (sidemove > 0.0f) - (sidemove < 0.0f);
    if (side != 0) {
        watch->opening = side == -watch->side ? OPENING_FRAMES : watch->opening;
        watch->side = side;
    }
    if (watch->opening == 0) {
        return false;
    }
    watch->opening--;
    return true;
}

static uint32_t flag_mouse(const wd_strafe_def *def, const wd_strafe_state *before,
                           const wd_strafe_events *events)
{
    const float along = wdi_dot(wdi_flatten(before->velocity), events->wishdir);
    const float limit = (float)wdi_push_of(def, events->wish_speed, 0, false).limit;
    const bool is_dead = events->wish_speed > 0.0f && along >= limit;
    const bool is_losing = events->acceleration > 0.0f && events->acceleration < -2.0f * along;
    return flag_if(is_dead, WD_FAULT_MOUSE_LATE) | flag_if(is_losing, WD_FAULT_MOUSE_EARLY);
}

static uint32_t flag_flight(wd_fault_watch *watch, const wd_strafe_def *def,
                            const wd_strafe_state *before, const wd_jump_frame *frame)
{
    const uint32_t buttons = frame->command.buttons;
    const uint32_t strafe_keys = buttons & WDI_STRAFE_KEYS;
    const uint32_t kept = buttons & before->buttons;
    const bool is_opening = follow_switches(watch, frame->command.sidemove);
    const bool has_one_key = strafe_keys != 0 && strafe_keys != WDI_STRAFE_KEYS;
    // Pressed anew and alone, the forward key is a sideways strafe.
    const bool holds_forward = watch->is_flying && (kept & WD_BUTTON_FORWARD) != 0 &&
                               (!watch->has_let_go || strafe_keys != 0);
    watch->has_let_go |= (buttons & WD_BUTTON_FORWARD) == 0;
    watch->is_flying = true;

    return (is_opening && has_one_key ? flag_mouse(def, before, &frame->events) : 0U) |
           flag_if((kept & WDI_STRAFE_KEYS) == WDI_STRAFE_KEYS, WD_FAULT_KEYS_OVERLAP) |
           flag_if(holds_forward && frame->events.gain < least_gain, WD_FAULT_FORWARD_HELD);
}

WDI_NOINLINE uint32_t wdi_fault_flags(wd_fault_watch *watch, const wd_strafe_def *def,
                                      const wd_strafe_state *before, const wd_jump_frame *frame)
{
    const wd_strafe_motion motion = frame->events.motion;
    if (motion != WD_STRAFE_AIR || before->on_ground || frame->events.jumped) {
        *watch = (wd_fault_watch){0};
    }
    if (motion == WD_STRAFE_AIR) {
        return flag_flight(watch, def, before, frame);
    }
    return flag_if(motion == WD_STRAFE_GROUND && loses_prestrafe(def, before, frame),
                   WD_FAULT_PRESTRAFE);
}

wd_status wd_coach_watch(wd_fault_watch *watch, const wd_strafe_def *def,
                         const wd_strafe_state *before, const wd_jump_frame *frame, uint32_t *flags,
                         wd_error *error)
{
    WDI_TRY(wdi_check_given(watch, "watch", error));
    WDI_TRY(wd_strafe_check(def, error));
    WDI_TRY(wdi_check_given(before, "before", error));
    WDI_TRY(wdi_check_given(frame, "frame", error));
    WDI_TRY(wdi_check_given(flags, "flags", error));
    const wdi_float_mode host = wdi_float_mode_enter();
    *flags = wdi_fault_flags(watch, def, before, frame);
    wdi_float_mode_leave(host);
    return WD_OK;
}
