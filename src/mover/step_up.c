// Stepping onto a ledge: lift, stride, come down, and keep the result only if it is a legal step.
#include "collide/surface.h"
#include "mover/move.h"

/// Metres towards an edge that is met side-on. After any less, the cast down would graze past it.
static const float least_stride = 2.0f * WDI_SKIN;

/// The y of a normal above which an edge is already far enough under the foot to come down on.
static const float underfoot = 0.25f;

/// Tread over rise. Edges stacked more steeply than this (70 degrees) are a wall, not stairs.
static const float least_tread = 0.36f;

typedef enum outcome {
    STEPPED,
    NO_WAY_FORWARD,
    TOO_HIGH,
    NO_GROUND,
} outcome;

typedef struct step {
    wdi_move *move;
    wdi_spot start;
    wd_contact riser; ///< What is in the way.
    wd_vec3 towards;  ///< Unit and horizontal.
    float full_lift;
    wd_vec3 velocity; ///< What walls left of the wish in the last stride.
} step;

static bool is_on_face(const wd_contact *contact)
{
    return wdi_dot(contact->normal, contact->face_normal) > 0.9999f;
}

/// How far the slope that the capsule stands on would rise between its support and `point`.
static float slope_rise_to(const wdi_spot *spot, wd_vec3 point)
{
    const wd_contact *support = &spot->contacts[spot->support];
    if (spot->footing != WDI_STANDING || !is_on_face(support)) {
        return 0.0f;
    }
    const wd_vec3 ahead = wdi_horizontal(wdi_sub(point, support->point));
    return wdi_max(-wdi_dot(support->normal, ahead) / support->normal.y, 0.0f);
}

/// On a ramp the foot rests well downhill of a riser, which is measured from the ground at its
/// base.
static float find_base_height(const wdi_move *move, const wd_contact *riser)
{
    wd_vec3 above = wdi_add_scaled(riser->point, wdi_horizontal(riser->normal), WDI_SKIN / 8.0f);
    const float rise = slope_rise_to(&move->spot, above);
    if (rise < WDI_SKIN / 8.0f) {
        return move->ground_height;
    }
    above.y = move->ground_height + rise + WDI_SKIN;
    const wd_cast ray = {
        .origin = above, .motion = {0.0f, -(rise + WDI_SKIN), 0.0f}, .filter = move->filter};
    wd_hit hit;
    const bool is_ground = move->collider.cast(move->collider.context, &ray, &hit) &&
                           wdi_is_walkable(move, hit.normal);
    return is_ground ? hit.point.y : move->ground_height;
}

/// The contact that most opposes the wish, of those low enough to be part of a step.
static const wd_contact *find_riser(const wdi_move *move)
{
    const wd_contact *riser = NULL;
    float most = 0.0f;
    for (uint32_t i = 0; i < move->spot.count; i++) {
        const wd_contact *contact = &move->spot.contacts[i];
        const float opposition = -wdi_dot(contact->normal, move->wish);
        if (opposition > most && !wdi_is_walkable(move, contact->normal) &&
            contact->point.y <=
                wdi_highest_ground(move) + slope_rise_to(&move->spot, contact->point)) {
            riser = contact;
            most = opposition;
        }
    }
    return riser;
}

/// What touches the body above the step's height is in the way at every lift. One look there tells
/// a wall from a step, and spares the attempts.
static bool is_wall(const wdi_move *move, wd_vec3 level, float lift)
{
    wd_probe probe = {move->shape, wdi_centre(move), WDI_CONTACT_MARGIN, move->filter};
    probe.shape.half_extents.y -= 0.5f * lift;
    probe.origin.y += 0.5f * lift;
    if (probe.shape.half_extents.y < move->def->radius) {
        return false;
    }
    wd_contact contacts[WD_MAX_MOVER_CONTACTS];
    const uint32_t count =
        move->collider.contacts(move->collider.context, &probe, contacts, WD_MAX_MOVER_CONTACTS);
    wdi_planes planes;
    planes.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        wdi_planes_add_wall(&planes, wdi_horizontal(contacts[i].normal), 0.0f);
    }
    const wd_vec3 gain = wdi_sub(wdi_planes_clip(&planes, move->wish), level);
    return count > 0 && wdi_length_squared(gain) <= 1e-4f * wdi_length_squared(move->wish);
}

/// Slides forward at the lifted height. Contacts are looked for only once something is met.
static bool stride_on(step *s, wd_vec3 stride)
{
    wdi_move *move = s->move;
    wd_hit hit;
    float left = 1.0f - wdi_sweep_by(move, stride, &hit);
    s->velocity = move->wish;
    if (hit.found && !wdi_look(move)) {
        return false;
    }
    for (int round = 0; round < WDI_MOST_ROUNDS / 2 && left > 0.0f; round++) {
        wd_vec3 level;
        wdi_along_ground(move, move->wish, &s->velocity);
        const wd_vec3 along = wdi_along_ground(move, stride, &level);
        const float fraction =
            wdi_is_within(along, 0.0f) ? 1.0f : wdi_advance(move, wdi_scale(along, left));
        if (fraction < 0.0f) {
            return false;
        }
        left *= 1.0f - fraction;
    }
    return true;
}

/// Sliding along the riser, or back off it, is no step. Nor is ending further from where the stride
/// was aimed than it began.
static bool has_advanced(const step *s, wd_vec3 stride)
{
    const wd_vec3 moved = wdi_sub(s->move->spot.feet, s->start.feet);
    return wdi_dot(moved, s->towards) > 0.1f * wdi_min(wdi_dot(stride, s->towards), WDI_SKIN) &&
           wdi_dot(moved, s->move->wish) > 0.0f &&
           2.0f * wdi_dot(moved, stride) > wdi_length_squared(wdi_horizontal(moved));
}

static bool is_too_high(const step *s, const wd_contact *landing)
{
    const wd_contact *support = &s->start.contacts[s->start.support];
    const wd_vec3 climb = wdi_sub(landing->point, support->point);
    // Further along a rising edge is the same ledge, and not another above it.
    const bool is_wall_of_ledges = s->start.footing == WDI_PERCHED && climb.y > 4.0f * WDI_SKIN &&
                                   wdi_dot(climb, s->towards) < least_tread * climb.y &&
                                   !(wdi_is_walkable(s->move, landing->face_normal) &&
                                     wdi_is_same_surface(&landing->surface, &support->surface));
    return is_wall_of_ledges || landing->point.y > wdi_highest_ground(s->move);
}

static outcome attempt(step *s, float lift, wd_vec3 stride)
{
    wdi_move *move = s->move;
    wdi_spot *spot = &move->spot;
    spot->feet = s->start.feet;
    wd_hit hit;
    wdi_sweep_by(move, wdi_vec3(0.0f, lift, 0.0f), &hit);
    if (!stride_on(s, stride) || !has_advanced(s, stride)) {
        return NO_WAY_FORWARD;
    }
    // Well past the starting height, so that an edge met at a glance still stops the cast.
    const float drop = spot->feet.y - s->start.feet.y + 0.5f * move->def->radius;
    bool has_ground = wdi_descend(move, drop);
    if (has_ground) {
        // What it has gained only by grazing into the riser is no gain.
        wdi_settle(move);
        has_ground = has_advanced(s, stride);
    }
    const wd_contact *under = &spot->contacts[has_ground ? spot->support : 0];
    if (spot->count > 0 && is_too_high(s, under)) {
        return TOO_HIGH;
    }
    // Only rounding the riser, on a stride made longer than the wish, would be undone next tick.
    const wd_vec3 moved = wdi_sub(spot->feet, s->start.feet);
    const bool is_step = moved.y > 0.0001f || s->riser.normal.y > underfoot ||
                         wdi_dot(moved, s->towards) >= move->def->radius;
    return has_ground && is_step ? STEPPED : NO_GROUND;
}

/// `stride`, lengthened towards the riser until it goes `least` that way.
static wd_vec3 at_least(const step *s, wd_vec3 stride, float least)
{
    return wdi_add_scaled(stride, s->towards, wdi_max(least - wdi_dot(stride, s->towards), 0.0f));
}

/// A bevelled riser or a thin fence has no foothold until its top. Finds whether there is a top
/// within the step's height, and then about the shortest stride that reaches it.
static bool reach_for_top(step *s, wd_vec3 stride)
{
    const wdi_move *move = s->move;
    const float sine = wdi_length(wdi_horizontal(s->riser.normal));
    const float run = (wdi_highest_ground(move) - s->riser.point.y) * s->riser.normal.y / sine;
    const float walkable_sine = sqrtf(1.0f - move->walkable * move->walkable);
    const float round_foot = move->def->radius * (sine - walkable_sine);
    float enough = wdi_min(wdi_max(run, round_foot) + least_stride, move->def->radius);
    float too_little = wdi_dot(stride, s->towards);
    if (enough <= too_little || attempt(s, s->full_lift, at_least(s, stride, enough)) != STEPPED) {
        return false;
    }
    for (int i = 0; i < 3; i++) {
        const float middle = 0.5f * (too_little + enough);
        const bool stepped = attempt(s, s->full_lift, at_least(s, stride, middle)) == STEPPED;
        *(stepped ? &enough : &too_little) = middle;
    }
    return attempt(s, s->full_lift, at_least(s, stride, enough)) == STEPPED;
}

/// Returns the share of `wanted` that the step used, or -1.
static float try_attempts(step *s, wd_vec3 wanted, float least)
{
    const wd_vec3 stride = at_least(s, wanted, least);
    const outcome first = attempt(s, s->full_lift, stride);
    if (first == STEPPED) {
        return 1.0f;
    }
    if (first == NO_WAY_FORWARD) {
        // Under a low lintel, lift no more than the riser needs.
        const float lift = s->riser.point.y + WDI_SKIN - s->start.feet.y;
        return lift < s->full_lift - WDI_SKIN && attempt(s, lift, stride) == STEPPED ? 1.0f : -1.0f;
    }
    // A long stride may have come down on the stair after next.
    const float share = least_stride / wdi_max(wdi_dot(wanted, s->towards), least_stride);
    const bool is_on_slope =
        is_on_face(&s->riser) && s->riser.normal.y > 0.1f && first == NO_GROUND;
    if (share < 1.0f && !is_on_slope &&
        attempt(s, s->full_lift, wdi_scale(wanted, share)) == STEPPED) {
        return share;
    }
    return first == NO_GROUND && reach_for_top(s, stride) ? 1.0f : -1.0f;
}

static float step_onto(wdi_move *move, const wd_contact *riser, wd_vec3 level, float time)
{
    wdi_spot *spot = &move->spot;
    const bool is_climbing =
        spot->footing == WDI_PERCHED && riser == &spot->contacts[spot->support];
    const float full_lift = move->ground_height + move->def->step_height + WDI_SKIN - spot->feet.y;
    if (full_lift <= 0.0f || (!is_climbing && is_wall(move, level, full_lift))) {
        return -1.0f;
    }

    step s;
    s.move = move;
    s.riser = *riser;
    s.towards = wdi_normalize(wdi_negate(wdi_horizontal(riser->normal)));
    s.full_lift = full_lift;
    wdi_copy_spot(&s.start, spot);
    const float share = try_attempts(&s, wdi_scale(move->wish, time),
                                     s.riser.normal.y > underfoot ? 0.0f : least_stride);
    if (share < 0.0f) {
        wdi_copy_spot(spot, &s.start);
        return -1.0f;
    }
    move->events->step_rise += spot->feet.y - s.start.feet.y;
    move->velocity = s.velocity;
    return share * time;
}

float wdi_step_up(wdi_move *move, wd_vec3 level, float time)
{
    const wd_contact *riser = find_riser(move);
    if (riser == NULL) {
        return -1.0f;
    }
    const float ground_height = move->ground_height;
    move->ground_height = find_base_height(move, riser);
    const float used = step_onto(move, riser, level, time);
    move->ground_height = ground_height;
    return used;
}
