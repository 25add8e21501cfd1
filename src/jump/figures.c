// The figures of a flight, by the rules of the kreedz server plugins.
#include "jump/tracker.h"

#include "base/elementary.h"
#include "base/vec.h"

static const uint32_t DIRECTIONS =
    WD_BUTTON_FORWARD | WD_BUTTON_BACK | WD_BUTTON_LEFT | WD_BUTTON_RIGHT;

/// In units a second. A smaller rise in speed is rounding.
static const double LEAST_GAIN = 0.001;

// ---- Distance ----------------------------------------------------------------------------------

static double length_from(wd_vec3 start, double x, double y)
{
    const double across = x - (double)start.x;
    const double along = y - (double)start.y;
    return sqrt(across * across + along * along);
}

static double carried_on(float from, float to, float velocity, double time)
{
    const double travel = time * fabs((double)velocity);
    return (double)from + (from < to ? travel : -travel);
}

/// The last command can carry the player past the point of touching down, which is then found from
/// the parabola.
static double length_to_touchdown(const wd_jump_tracker *tracker, const wd_strafe_state *last,
                                  double whole)
{
    const wd_jump *jump = &tracker->record.jump;
    const wd_strafe_def *def = &tracker->record.settings;
    const double gravity =
        (double)def->sv_gravity * (def->player_gravity != 0.0f ? (double)def->player_gravity : 1.0);
    const double rise = (double)tracker->flight.rise;
    const double squared =
        rise * rise + 2.0 * gravity * ((double)tracker->flight.height - (double)jump->end.z);
    if (gravity <= 0.0 || squared < 0.0) {
        return whole;
    }
    const double time = ((double)last->velocity.z + sqrt(squared)) / gravity;
    const double estimate =
        length_from(jump->start, carried_on(last->origin.x, jump->end.x, last->velocity.x, time),
                    carried_on(last->origin.y, jump->end.y, last->velocity.y, time));
    return estimate < whole ? estimate : whole;
}

// ---- Strafes -----------------------------------------------------------------------------------

/// As the network sends it.
static uint16_t yaw_steps(const wd_strafe_command *command)
{
    return (uint16_t)(int32_t)((double)command->yaw * 65536.0 / 360.0);
}

static uint32_t percentage(uint32_t part, uint32_t whole)
{
    return whole > 0 ? (uint32_t)(100 * (uint64_t)part / whole) : 0;
}

static float turn_between(wd_vec3 from, wd_vec3 to)
{
    const double cross = (double)from.x * (double)to.y - (double)from.y * (double)to.x;
    const double dot = (double)from.x * (double)to.x + (double)from.y * (double)to.y;
    return cross != 0.0 ? (float)(wdi_atan2(cross, dot) * (180.0 / WDI_PI)) : 0.0f;
}

/// A strafe begins with a lone key that is new, once the mouse moves.
static void follow_keys(wd_jump_tracker *tracker, const wd_jump_frame *previous,
                        const wd_jump_frame *frame)
{
    wd_jump *jump = &tracker->record.jump;
    const uint32_t keys = frame->command.buttons & DIRECTIONS;
    if ((keys & (keys - 1)) != 0) {
        tracker->flight.held = 0;
        return;
    }
    if (yaw_steps(&frame->command) == yaw_steps(&previous->command)) {
        return;
    }
    if ((keys & ~tracker->flight.held) != 0) {
        if (jump->strafes < WD_MAX_JUMP_STRAFES) {
            jump->strafe_list[jump->strafes] =
                (wd_jump_strafe){.key = keys, .first = frame->number};
        } else if (jump->strafes == WD_MAX_JUMP_STRAFES) {
            tracker->flight.listed_until = frame->number;
        }
        jump->strafes++;
        tracker->flight.turned = 0.0f;
    }
    tracker->flight.held = keys;
}

static void add_to_strafe(wd_jump_tracker *tracker, const wd_jump_frame *previous,
                          const wd_jump_frame *frame, bool is_landing)
{
    wd_jump *jump = &tracker->record.jump;
    wd_jump_strafe unlisted = {0};
    wd_jump_strafe *strafe =
        jump->strafes <= WD_MAX_JUMP_STRAFES ? &jump->strafe_list[jump->strafes - 1] : &unlisted;
    const double speed = wdi_jump_speed(&frame->state);
    const double change = speed - wdi_jump_speed(&previous->state);
    if ((frame->command.buttons & DIRECTIONS) != 0) {
        const uint32_t good = change > LEAST_GAIN;
        strafe->frames++;
        strafe->good_frames += good;
        strafe->sync = percentage(strafe->good_frames, strafe->frames);
        tracker->flight.frames++;
        tracker->flight.good_frames += good;
        jump->sync = percentage(tracker->flight.good_frames, tracker->flight.frames);
    }
    tracker->flight.turned += turn_between(previous->state.velocity, frame->state.velocity);
    strafe->width = fabsf(tracker->flight.turned);
    if (is_landing) {
        return;
    }
    strafe->gain += wdi_max((float)speed - jump->maxspeed, 0.0f);
    // What the take-off loses is the jump's doing.
    if (change < 0.0 && frame->number != jump->takeoff) {
        strafe->loss -= (float)change;
    }
}

static void share_air_time(wd_jump_tracker *tracker)
{
    wd_jump *jump = &tracker->record.jump;
    const bool is_whole = jump->strafes <= WD_MAX_JUMP_STRAFES;
    const uint32_t length = jump->landing - jump->takeoff;
    uint32_t until = is_whole ? jump->landing : tracker->flight.listed_until;
    for (uint32_t i = is_whole ? jump->strafes : WD_MAX_JUMP_STRAFES; i > 0 && length > 0; i--) {
        wd_jump_strafe *strafe = &jump->strafe_list[i - 1];
        const uint32_t from = i > 1 ? strafe->first : jump->takeoff;
        strafe->air_share = 100.0f * (float)(until - from) / (float)length;
        until = from;
    }
}

void wdi_jump_measure(wd_jump_tracker *tracker, const wd_jump_frame *previous,
                      const wd_jump_frame *frame, bool is_landing)
{
    wd_jump *jump = &tracker->record.jump;
    jump->landing = frame->number;
    jump->end = frame->state.origin;
    follow_keys(tracker, previous, frame);
    if (jump->strafes > 0) {
        add_to_strafe(tracker, previous, frame, is_landing);
        share_air_time(tracker);
    }
    double length = length_from(jump->start, (double)jump->end.x, (double)jump->end.y);
    if (is_landing) {
        length = length_to_touchdown(tracker, &previous->state, length);
    } else {
        jump->maxspeed = wdi_max(jump->maxspeed, (float)wdi_jump_speed(&frame->state));
    }
    jump->distance = (float)(length + (double)tracker->flight.hull_width);
}
