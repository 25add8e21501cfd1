// The effort is sampled at times in a fixed ratio. Between two samples it crosses the wanted effort
// if they lie on either side of it, or may do so twice where the samples turn back short of it.
#include "shot/toss_search.h"

enum {
    MOST_ROOT_STEPS = 100,
    TURN_STEPS = 36, ///< Golden sections that narrow a turn to a part in 10^8.
};

static const double SAMPLE_RATIO = 1.2;
static const double SHORTEST_TIME = 1e-9; // Seconds.

/// Of the effort. A root is this near.
static const double ROOT_TOLERANCE = 1e-13;

/// Of the speed: about the rounding of the floats that state the problem. A turn this near to the
/// speed is the limit of reach, where the two arcs are one.
static const double REACH_TOLERANCE = 1e-7;

/// Of the effort: about double the speed. A lob that is this far over and rising stays over.
static const double LOST_CAUSE = 0.7;

typedef struct search {
    const wdi_chase *chase;
    double effort; ///< That is wanted.
    double reach;  ///< REACH_TOLERANCE, as an effort.
    wdi_toss *found;
    uint32_t count;
} search;

/// Two samples before the soonest that the target could be met at `speed`.
static wdi_toss first_sample(const wdi_chase *chase, double speed)
{
    const double distance = wdi_dlength(chase->offset);
    const double closing = speed + wdi_dlength(chase->wind) + wdi_dlength(chase->drift);
    const double soonest =
        2.0 * distance / (closing + sqrt(closing * closing + 2.0 * chase->air.gravity * distance));
    return wdi_toss_after(chase,
                          wdi_dmin(wdi_dmax(soonest / (SAMPLE_RATIO * SAMPLE_RATIO), SHORTEST_TIME),
                                   (double)WD_MAX_THROW_TIME));
}

/// Moves the three latest samples on by one. False when no later time can need as little as
/// `effort`.
static bool next_sample(const wdi_chase *chase, double effort, wdi_toss samples[3])
{
    const wdi_toss last = samples[2];
    if (last.time >= (double)WD_MAX_THROW_TIME ||
        (samples[1].lobbed && last.lobbed && last.effort > samples[1].effort &&
         samples[1].effort > effort + LOST_CAUSE)) {
        return false;
    }
    samples[0] = samples[1];
    samples[1] = last;
    samples[2] =
        wdi_toss_after(chase, wdi_dmin(last.time * SAMPLE_RATIO, (double)WD_MAX_THROW_TIME));
    return true;
}

/// Whether the middle sample is the lowest or, if `sign` is -1, the highest.
static bool turns(const wdi_toss samples[3], double sign)
{
    return sign * samples[1].effort < sign * samples[0].effort &&
           sign * samples[1].effort <= sign * samples[2].effort;
}

/// Narrows such a turn by golden sections.
static wdi_toss find_turn(const wdi_chase *chase, const wdi_toss samples[3], double sign)
{
    const double section = 0.3819660112501051;
    double near = samples[0].time;
    double far = samples[2].time;
    wdi_toss best = samples[1];
    for (int i = 0; i < TURN_STEPS; i++) {
        if (fabs(near - best.time) > fabs(far - best.time)) {
            const double swapped = near;
            near = far;
            far = swapped;
        }
        const wdi_toss probe = wdi_toss_after(chase, best.time + section * (far - best.time));
        if (sign * probe.effort < sign * best.effort) {
            near = best.time;
            best = probe;
        } else {
            far = probe.time;
        }
    }
    return best;
}

static void keep(search *s, wdi_toss toss)
{
    if (s->count < WDI_MAX_TOSSES && fabs(toss.effort - s->effort) <= s->reach) {
        s->found[s->count++] = toss;
    }
}

/// The Illinois form of false position, between tosses on either side of the wanted effort.
static void keep_root(search *s, wdi_toss other, wdi_toss latest)
{
    double other_excess = other.effort - s->effort;
    for (int i = 0; i < MOST_ROOT_STEPS; i++) {
        const double excess = latest.effort - s->effort;
        const double time =
            latest.time + (other.time - latest.time) * (excess / (excess - other_excess));
        if (fabs(excess) <= ROOT_TOLERANCE || time == latest.time) {
            break;
        }
        const wdi_toss next = wdi_toss_after(s->chase, time);
        if ((next.effort > s->effort) != (excess > 0.0)) {
            other = latest;
            other_excess = excess;
        } else {
            other_excess *= 0.5;
        }
        latest = next;
    }
    keep(s, latest);
}

static void keep_roots_of_turn(search *s, const wdi_toss samples[3], double sign)
{
    const wdi_toss turn = find_turn(s->chase, samples, sign);
    if (sign * (turn.effort - s->effort) < -s->reach) {
        keep_root(s, samples[0], turn);
        keep_root(s, turn, samples[2]);
    } else {
        keep(s, turn);
    }
}

uint32_t wdi_find_tosses(const wdi_chase *chase, double speed, wdi_toss tosses[WDI_MAX_TOSSES])
{
    search s = {chase, wdi_effort(speed), REACH_TOLERANCE * speed / (1.0 + speed), tosses, 0};
    const wdi_toss first = first_sample(chase, speed);
    wdi_toss samples[3] = {first, first, first};
    while (next_sample(chase, s.effort, samples)) {
        const bool too_fast = samples[1].effort > s.effort;
        const double sign = too_fast ? 1.0 : -1.0;
        if ((samples[2].effort > s.effort) != too_fast) {
            keep_root(&s, samples[1], samples[2]);
        } else if (turns(samples, sign)) {
            keep_roots_of_turn(&s, samples, sign);
        }
    }
    return s.count;
}

wdi_toss wdi_find_gentlest_toss(const wdi_chase *chase)
{
    wdi_toss best = first_sample(chase, (double)WD_MAX_THROW_SPEED);
    wdi_toss samples[3] = {best, best, best};
    while (next_sample(chase, best.effort, samples)) {
        const wdi_toss low = turns(samples, 1.0) ? find_turn(chase, samples, 1.0) : samples[2];
        best = low.effort < best.effort ? low : best;
    }
    return best;
}
