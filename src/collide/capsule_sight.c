#include "collide/capsule_sight.h"

#include "collide/rounded_box.h"
#include "collide/search.h"

/// Metres. Two that pass this near are set to meet. Two that overlap by more are not held apart,
/// but pushed apart. It is more than two movers can graze into each other.
static const double near_miss = 0.025;

/// Metres. Over a step, a capsule this wide is flat.
static const double wall_radius = 1e4;

/// Of the summed overlaps, how much is undone in a step. More would overshoot in a throng.
static const double push_rate = 0.25;

static const double push_units_per_metre = 0x1p30;

static wdi_seen_capsule as_it_is(const wdi_capsule *capsule)
{
    return (wdi_seen_capsule){wdi_widen(capsule->centre),
                              (double)(capsule->half_height - capsule->radius),
                              (double)capsule->radius, capsule};
}

void wdi_capsule_sight_start(wdi_capsule_sight *sight, const wdi_capsule_set *set,
                             const wdi_capsule *ignored, const wd_probe *probe, wd_vec3 motion)
{
    sight->ignore_layers = probe->filter.ignore_layers;
    sight->ignored = ignored;
    sight->own = wdi_is_own_shape(ignored, probe->shape) ? ignored : NULL;
    sight->push_x = sight->push_z = 0;
    sight->pusher = NULL;
    wdi_sweep sweep = wdi_sweep_of(probe->shape, probe->origin, motion, probe->margin);
    if (sight->own != NULL) {
        // A share is at least half of what the two motions leave of the gap.
        const float growth = wdi_max(probe->shape.half_extents.y - ignored->half_height, 0.0f);
        const float travel = wdi_length(wdi_sub(probe->origin, ignored->centre)) +
                             wdi_length(motion) + (probe->margin + growth);
        sight->range = 2.0f * travel + ignored->reach + (float)near_miss;
        sweep = wdi_sweep_of((wd_shape){0}, ignored->centre, wdi_splat3(0.0f), sight->range);
    }
    const wd_bounds start = {sweep.origin, sweep.origin};
    const wd_bounds path = wdi_bounds_add(start, wdi_add(sweep.origin, sweep.motion));
    wdi_capsule_walk_start(&sight->walk, set, wdi_bounds_grow(path, sweep.half_extents));
}

// ---- Deep overlaps -----------------------------------------------------------------------------

/// A place of its own within a tenth of a millimetre, which tells apart those on one spot.
static wdi_dvec3 nudged(const wdi_capsule *capsule)
{
    const double scale = 1e-4 * 0x1p-32;
    return (wdi_dvec3){(double)capsule->centre.x + scale * (uint32_t)(capsule->id * 0xC13FA9A9U),
                       0.0,
                       (double)capsule->centre.z + scale * (uint32_t)(capsule->id * 0x91E10DA5U)};
}

static void add_push(wdi_capsule_sight *sight, const wdi_capsule *other, double depth)
{
    const wdi_dvec3 away = wdi_dnormalize(wdi_dsub(nudged(sight->own), nudged(other)));
    sight->push_x += (int64_t)(away.x * depth * push_units_per_metre);
    sight->push_z += (int64_t)(away.z * depth * push_units_per_metre);
    if (sight->pusher == NULL || other->id < sight->pusher->id) {
        sight->pusher = other;
    }
}

static bool see_push(wdi_capsule_sight *sight, wdi_seen_capsule *seen)
{
    if (sight->push_x == 0 && sight->push_z == 0) {
        return false;
    }
    const wdi_dvec3 push = {(double)sight->push_x, 0.0, (double)sight->push_z};
    const double depth =
        wdi_dmin(push_rate * wdi_dlength(push) / push_units_per_metre, WDI_SOFT_OVERLAP);
    const double distance = wall_radius + (double)sight->own->radius - depth;
    *seen = (wdi_seen_capsule){
        wdi_dadd_scaled(wdi_widen(sight->own->centre), wdi_dnormalize(push), -distance),
        wall_radius, wall_radius, sight->pusher};
    sight->push_x = sight->push_z = 0;
    return true;
}

// ---- Sharing a gap -----------------------------------------------------------------------------

static bool is_in_range(const wdi_capsule_sight *sight, const wdi_capsule *other)
{
    const wd_vec3 apart = wdi_sub(sight->own->centre, other->centre);
    const float range = sight->range + other->reach;
    return apart.x * apart.x + apart.z * apart.z <= range * range &&
           fabsf(apart.y) <= range + (sight->own->half_height + other->half_height);
}

static bool see_neighbour(wdi_capsule_sight *sight, const wdi_capsule *other,
                          wdi_seen_capsule *seen)
{
    const wdi_seen_capsule own = as_it_is(sight->own);
    *seen = as_it_is(other);
    wdi_rounded_box both = {{0.0, own.half_axis + seen->half_axis, 0.0}, own.radius + seen->radius};
    const wdi_dvec3 apart = wdi_dsub(own.centre, seen->centre);
    wdi_dvec3 normal;
    const double gap = wdi_rounded_box_gap(both, apart, &normal);
    if (gap < -wdi_dmin(near_miss, 0.5 * both.radius)) {
        add_push(sight, other, -gap);
        return false;
    }
    const wdi_dvec3 own_motion = wdi_widen(sight->own->motion);
    const wdi_dvec3 other_motion = wdi_widen(other->motion);
    const double lead = -wdi_ddot(wdi_dadd(own_motion, other_motion), normal);
    const double share = gap > 0.0 ? wdi_dmin(wdi_dmax(0.5 * (gap + lead), 0.0), gap)
                                   : wdi_dmax(0.5 * gap, -WDI_SOFT_OVERLAP);
    both.radius += near_miss;
    double when;
    const bool will_meet =
        wdi_rounded_box_meet(both, apart, wdi_dsub(own_motion, other_motion), &when);
    const double widening = will_meet ? wall_radius : 0.0;
    seen->centre = wdi_dadd_scaled(seen->centre, normal, (gap - share) - widening);
    seen->radius += widening;
    return true;
}

bool wdi_capsule_sight_next(wdi_capsule_sight *sight, wdi_seen_capsule *seen)
{
    for (const wdi_capsule *other; (other = wdi_capsule_walk_next(&sight->walk)) != NULL;) {
        if (other == sight->ignored || (other->layers & ~sight->ignore_layers) == 0) {
            continue;
        }
        if (sight->own == NULL) {
            *seen = as_it_is(other);
            return true;
        }
        if (is_in_range(sight, other) && see_neighbour(sight, other, seen)) {
            return true;
        }
    }
    return see_push(sight, seen);
}
