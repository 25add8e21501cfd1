// What a fault cost: the jump is played again with the right keys and view in its frames.
//
// A push also turns the velocity, and the hardest one can bend the rest of the jump off its line.
// So a few ways of mending are tried, and the longest counts.
#include "base/elementary.h"
#include "jump/coach.h"
#include "jump/gain.h"
#include "strafe/move.h"

/// Shares of the push that gains most. At 0 the view is left alone, and only the keys are mended.
static const double efforts[] = {1.0, 0.8, 0.6, 0.35, 0.1, 0.0};

typedef struct mending {
    wd_fault_kind kind;
    uint32_t first, last; ///< Indices of frames.
    uint32_t key;         ///< The strafe key, where the player's own does not settle it.
    double effort;
} mending;

static uint32_t mended_keys(const mending *mend, uint32_t own)
{
    const uint32_t strafe_keys = own & WDI_STRAFE_KEYS;
    switch (mend->kind) {
    case WD_FAULT_KEYS_OVERLAP:
        return (own & ~strafe_keys) | mend->key;
    case WD_FAULT_FORWARD_HELD:
        return strafe_keys != 0 ? strafe_keys : mend->key;
    default:
        return own;
    }
}

/// 1 if the wish belongs on the left of the velocity, else -1.
static double side_of(const wd_jump_frame *own, const wd_strafe_command *command)
{
    if (command->sidemove == 0.0f) {
        return own->events.u < 0.0f ? -1.0 : 1.0;
    }
    const double yaw = (double)own->command.yaw * (WDI_PI / 180.0);
    const wd_vec3 velocity = own[-1].state.velocity;
    const bool is_backwards =
        (double)velocity.x * wdi_cos(yaw) + (double)velocity.y * wdi_sin(yaw) < 0.0;
    return (command->sidemove < 0.0f) != is_backwards ? 1.0 : -1.0;
}

/// In radians.
static double angle_of(const wdi_rerun *rerun, const wd_strafe_command *command, double effort)
{
    const wdi_push push =
        wdi_push_of(&rerun->record->settings, wdi_rerun_wish_speed(rerun, command),
                    wdi_part_msec(command->msec), false);
    const double best = push.cap < push.limit ? push.cap : push.limit;
    return wdi_angle_for(push.limit - effort * best, (double)wdi_length(rerun->velocity));
}

static void play_mended(wdi_rerun *rerun, const mending *mend)
{
    const wd_jump_frame *own = &rerun->record->frames[rerun->index];
    const uint32_t own_keys = own->command.buttons & WDI_DIRECTION_KEYS;
    const uint32_t keys = mended_keys(mend, own_keys);
    wd_strafe_command command = own->command;
    if (keys != own_keys || rerun->has_other_keys) {
        command = wdi_rerun_press(rerun, keys);
    }
    if (mend->effort > 0.0) {
        const double u = side_of(own, &command) * angle_of(rerun, &command, mend->effort);
        wdi_rerun_aim(rerun, &command, u * (180.0 / WDI_PI));
    }
    wdi_rerun_play(rerun, &command);
}

static float finish_either_way(wdi_rerun rerun)
{
    return wdi_max(wdi_rerun_finish(rerun, WDI_KEEP_U), wdi_rerun_finish(rerun, WDI_KEEP_VIEW));
}

static float mended_distance(const wd_jump_record *record, const mending *mend)
{
    wdi_rerun rerun = wdi_rerun_start(record, mend->first);
    while (rerun.index <= mend->last) {
        play_mended(&rerun, mend);
    }
    return finish_either_way(rerun);
}

static float longest_by_effort(const wd_jump_record *record, mending mend)
{
    float longest = 0.0f;
    for (size_t i = 0; i < sizeof efforts / sizeof *efforts; i++) {
        mend.effort = efforts[i];
        longest = wdi_max(mended_distance(record, &mend), longest);
    }
    return longest;
}

static float mend_flight(const wd_jump_record *record, wd_fault_kind kind, uint32_t first,
                         uint32_t last)
{
    if (kind == WD_FAULT_MOUSE_LATE || kind == WD_FAULT_MOUSE_EARLY) {
        return longest_by_effort(record, (mending){kind, first, last, 0, 0.0});
    }
    // A key is flagged from its second frame, but was wrong in its first too.
    first -= first > record->takeoff_index ? 1 : 0;
    return wdi_max(longest_by_effort(record, (mending){kind, first, last, WD_BUTTON_LEFT, 0.0}),
                   longest_by_effort(record, (mending){kind, first, last, WD_BUTTON_RIGHT, 0.0}));
}

/// In degrees.
static float best_ground_u(const wd_jump_record *record, uint32_t index, wd_vec3 velocity)
{
    const wd_gain_frame frame = {wdi_length(wdi_flatten(velocity)),
                                 wd_gain_wish_speed(&record->settings, false),
                                 wdi_part_msec(record->frames[index].command.msec), true};
    return (float)(wdi_best_u(&record->settings, &frame) * (180.0 / WDI_PI));
}

// The player carries on as in the frame before, as far from the best angle as they were then. The
// best angle itself would credit a plain runner with a prestrafe that they never had.
static float mend_prestrafe(const wd_jump_record *record, uint32_t first, uint32_t last)
{
    const wd_jump_frame *before = &record->frames[first - 1];
    const bool was_running = first > 1 && before->events.motion == WD_STRAFE_GROUND;
    wd_jump_frame model =
        was_running ? *before : (wd_jump_frame){.command.buttons = WD_BUTTON_FORWARD};
    const float own_u = model.events.u;
    const float side = own_u < 0.0f ? -1.0f : 1.0f;
    const float best = best_ground_u(record, first, before[was_running ? -1 : 0].state.velocity);
    wdi_rerun rerun = wdi_rerun_start(record, first);
    while (rerun.index <= last) {
        model.events.u = own_u + side * (best_ground_u(record, first, rerun.velocity) - best);
        wdi_rerun_imitate(&rerun, &model, false);
    }
    return finish_either_way(rerun);
}

float wdi_fault_cost(const wd_jump_record *record, wd_fault_kind kind, uint32_t first,
                     uint32_t last)
{
    const float mended = kind == WD_FAULT_PRESTRAFE ? mend_prestrafe(record, first, last)
                                                    : mend_flight(record, kind, first, last);
    return wdi_max(mended - wdi_rerun_finish(wdi_rerun_start(record, first), WDI_KEEP_U), 0.0f);
}
