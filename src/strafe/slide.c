// Sliding along surfaces, and stepping over low ones. Slopes and surfing have no rules of their
// own: a slope is climbed as a step, and a face too steep to be ground is slid along in the air.
#include "strafe/move.h"

enum {
    MOST_PASSES = 4 ///< Any time that is left after them is lost.
};

static const float LEAST_SPEED = 0.1f; ///< A smaller part of a clipped velocity becomes 0.

typedef struct slide {
    wd_vec3 entry;                ///< The velocity at the start.
    wd_vec3 reference;            ///< The velocity with which it came to the place where it is.
    wd_vec3 normals[MOST_PASSES]; ///< Of the faces met at that place.
    int normal_count;
} slide;

static float drop_if_tiny(float speed)
{
    return fabsf(speed) < LEAST_SPEED ? 0.0f : speed;
}

// It also takes away motion that leads off the face.
static wd_vec3 clip(wd_vec3 velocity, wd_vec3 normal, float overbounce)
{
    const wd_vec3 v = wdi_sub(velocity, wdi_scale(normal, wdi_dot(velocity, normal) * overbounce));
    return wdi_vec3(drop_if_tiny(v.x), drop_if_tiny(v.y), drop_if_tiny(v.z));
}

static bool is_deflected(const wdi_strafe_move *move, const slide *path)
{
    return path->normal_count == 1 && !move->state->on_ladder &&
           (!move->state->on_ground || move->def->player_friction != 1.0f);
}

static float overbounce_of(const wdi_strafe_move *move, wd_vec3 normal)
{
    const wd_strafe_def *def = move->def;
    if (normal.z > WDI_GROUND_NORMAL_Z) {
        return 1.0f;
    }
    if (move->is_half_life) {
        return 1.0f + def->sv_bounce * (1.0f - def->player_friction);
    }
    return (float)(1.0 + (double)def->sv_bounce * (1.0 - (double)def->player_friction));
}

static bool clears_the_others(const slide *path, int face, wd_vec3 velocity)
{
    for (int other = 0; other < path->normal_count; other++) {
        if (other != face && wdi_dot(velocity, path->normals[other]) < 0.0f) {
            return false;
        }
    }
    return true;
}

/// The velocity along one face that runs into no other, or else along the crease of two.
static wd_vec3 find_way(const slide *path)
{
    wd_vec3 along = {0};
    for (int face = 0; face < path->normal_count; face++) {
        along = clip(path->reference, path->normals[face], 1.0f);
        if (clears_the_others(path, face, along)) {
            return along;
        }
    }
    if (path->normal_count != 2) {
        return wdi_splat3(0.0f);
    }
    // The game leaves the crease short of unit length, so it brakes unless the faces are square.
    const wd_vec3 crease = wdi_cross(path->normals[0], path->normals[1]);
    return wdi_scale(crease, wdi_dot(crease, along));
}

static wd_vec3 turn_aside(const wdi_strafe_move *move, slide *path, wd_vec3 normal)
{
    path->normals[path->normal_count++] = normal;
    if (is_deflected(move, path)) {
        path->reference = clip(path->reference, normal, overbounce_of(move, normal));
        return path->reference;
    }
    // Stopping a player who is turned back keeps one from shaking in a corner.
    const wd_vec3 way = find_way(path);
    return wdi_dot(way, path->entry) > 0.0f ? way : wdi_splat3(0.0f);
}

void wdi_strafe_slide(wdi_strafe_move *move)
{
    wd_strafe_state *state = move->state;
    slide path = {.entry = state->velocity, .reference = state->velocity};
    float time_left = move->dt;
    bool has_moved = false;
    for (int pass = 0; pass < MOST_PASSES && !wdi_is_zero(state->velocity); pass++) {
        const wd_hull_trace trace =
            wdi_strafe_trace_to(move, wdi_add_scaled(state->origin, state->velocity, time_left));
        if (trace.fraction > 0.0f) {
            has_moved = true;
            state->origin = trace.end;
            path.reference = state->velocity;
            path.normal_count = 0;
        }
        if (trace.fraction == 1.0f) {
            return;
        }
        move->events->collided = true;
        time_left -= time_left * trace.fraction;
        state->velocity =
            trace.all_solid ? wdi_splat3(0.0f) : turn_aside(move, &path, trace.normal);
    }
    if (!has_moved) {
        state->velocity = wdi_splat3(0.0f);
    }
}

// ---- Steps -------------------------------------------------------------------------------------

/// Where one way of moving ends.
typedef struct attempt {
    wd_vec3 origin, velocity;
    bool collided;
} attempt;

static attempt slide_from(wdi_strafe_move *move, wd_vec3 origin, wd_vec3 velocity)
{
    move->state->origin = origin;
    move->state->velocity = velocity;
    move->events->collided = false;
    wdi_strafe_slide(move);
    return (attempt){move->state->origin, move->state->velocity, move->events->collided};
}

static float reach_of(const attempt *tried, wd_vec3 start)
{
    return wdi_length_squared(wdi_flatten(wdi_sub(tried->origin, start)));
}

void wdi_strafe_slide_or_step(wdi_strafe_move *move)
{
    wd_strafe_state *state = move->state;
    const float step = move->def->sv_stepsize;
    const wd_vec3 start = state->origin;
    const wd_vec3 velocity = state->velocity;
    const wd_vec3 lifted = wdi_strafe_trace_to(move, wdi_raise(start, step)).end;

    const attempt low = slide_from(move, start, velocity);
    attempt high = slide_from(move, lifted, velocity);
    // By the whole step, even if a ceiling allowed less of it.
    const wd_hull_trace down = wdi_strafe_trace_to(move, wdi_raise(high.origin, -step));
    high.origin = down.end;
    // A slope turns the low attempt upward, and that vz is kept. A fast player is launched by it.
    high.velocity.z = low.velocity.z;

    const bool stays_low =
        down.normal.z < WDI_GROUND_NORMAL_Z || reach_of(&low, start) > reach_of(&high, start);
    const attempt *best = stays_low ? &low : &high;
    state->origin = best->origin;
    state->velocity = best->velocity;
    move->events->collided = best->collided;
}
