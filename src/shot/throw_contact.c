// What a surface does to a thrown thing. A slide is a run of hops too small to see, and each takes
// the Coulomb friction of its own impulse.
#include "shot/thrown.h"

/// m/s. Slower into a surface than this, a touch is part of a slide and is not reported.
static const double LEAST_STRIKE = 0.25;

/// Metres. Higher than a piece of the flight sags, or that piece's chord would lead back in.
static const double HOP_HEIGHT = 2.0 * WDI_THROW_SAG;

/// Of the speed. It leaves at least this steeply, or rounding would make it touch again at once.
static const double LEAST_LEAVING_SLOPE = 1e-4;

/// Metres and seconds. A thing that keeps touching within this reach for this long is wedged.
static const float WEDGED_REACH = 0.002f;
static const double WEDGED_TIME = 0.25;

/// Metres. More than a hop, and than a float's step at the rim of a world.
static const float HOLDING_GAP = 0.003f;

static void come_to_rest(wdi_thrown *thrown)
{
    thrown->flight.velocity = (wdi_dvec3){0};
    thrown->state.phase = WD_THROW_RESTING;
    thrown->events.came_to_rest = true;
}

static void note_strike(wdi_thrown *thrown, const wd_hit *hit, double speed)
{
    wd_throw_events *events = &thrown->events;
    if (!events->struck) {
        events->struck = true;
        events->point = hit->point;
        events->normal = hit->normal;
        events->speed = (float)speed;
        events->surface = hit->surface;
    }
}

/// Between faces that are each too steep to hold it, friction alone never stops a thing.
static bool is_wedged(wdi_thrown *thrown)
{
    wd_throw_state *state = &thrown->state;
    const wd_vec3 here = wdi_round3(thrown->flight.position);
    if (state->anchor_time == 0.0 || !wdi_is_within(wdi_sub(here, state->anchor), WEDGED_REACH)) {
        state->anchor = here;
        state->anchor_time = state->time;
    }
    return state->time - state->anchor_time >= WEDGED_TIME;
}

/// Returns whether friction has taken all that the thing had left.
static bool rebound(wdi_thrown *thrown, wdi_dvec3 normal, double into)
{
    const wdi_dvec3 along = wdi_dadd_scaled(thrown->flight.velocity, normal, into);
    const wdi_dvec3 pull = wdi_air_acceleration(&thrown->air, along);
    const double pressing = wdi_dmax(-wdi_ddot(pull, normal), 0.0);
    const double slip = wdi_dlength(along);
    const double hop = wdi_dmax(sqrt(2.0 * pressing * HOP_HEIGHT), LEAST_LEAVING_SLOPE * slip);
    const double bounce = into > 0.0 ? (double)thrown->def->restitution * into : -into;
    const double leaving = wdi_dmax(bounce, hop);

    const double grip = (double)thrown->def->friction * (into + leaving);
    const double kept = grip < slip ? 1.0 - grip / slip : 0.0;
    thrown->flight.velocity = wdi_dadd_scaled(wdi_dscale(along, kept), normal, leaving);

    const double sideways = wdi_dlength(wdi_dadd_scaled(pull, normal, pressing));
    return kept == 0.0 && bounce <= hop && sideways <= (double)thrown->def->friction * pressing;
}

void wdi_thrown_touch(wdi_thrown *thrown, const wd_hit *hit)
{
    const wd_impact impact = thrown->def->impact;
    const wdi_dvec3 normal = wdi_widen(hit->normal);
    const double into = -wdi_ddot(thrown->flight.velocity, normal);
    const bool strikes = into >= LEAST_STRIKE;
    if (strikes || impact != WD_IMPACT_BOUNCE) {
        note_strike(thrown, hit, wdi_dmax(into, 0.0));
    }
    if (impact == WD_IMPACT_DETONATE) {
        thrown->state.phase = WD_THROW_DETONATED;
    } else if (impact == WD_IMPACT_STICK) {
        come_to_rest(thrown);
    } else {
        thrown->state.bounces += strikes;
        const bool wedged = is_wedged(thrown) && !strikes;
        if (rebound(thrown, normal, into) || wedged) {
            come_to_rest(thrown);
        }
    }
}

bool wdi_thrown_is_held(const wdi_thrown *thrown)
{
    const wd_collider *collider = thrown->collider;
    const wd_probe probe = {.shape = wd_shape_sphere(thrown->def->radius),
                            .origin = thrown->state.position,
                            .margin = HOLDING_GAP,
                            .filter = thrown->def->filter};
    wd_contact contacts[4];
    const uint32_t count = collider != NULL ? collider->contacts(collider->context, &probe,
                                                                 contacts, WDI_COUNT_OF(contacts))
                                            : 0;
    const wdi_dvec3 pull = wdi_air_acceleration(&thrown->air, (wdi_dvec3){0});
    for (uint32_t i = 0; i < count; i++) {
        if (thrown->def->impact == WD_IMPACT_STICK || wdi_ddot(pull, pull) == 0.0 ||
            wdi_ddot(pull, wdi_widen(contacts[i].normal)) < 0.0) {
            return true;
        }
    }
    return false;
}
