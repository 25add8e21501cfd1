// The search for the strafes' lengths, and for the view in each frame.
//
// For given lengths the best steering is a smooth problem. The lengths are then improved a frame at
// a time, from several starts, because they have many local optima.
#include "jump/plan.h"

#include <math.h>
#include <string.h>

/// Units. A change of lengths must gain this much, or the search would chase its own noise.
static const double least_gain = 2e-4;

/// Each stage rounds the push's corners less and holds the mouse to its limits harder.
static const struct {
    double softness, stiffness;
} stages[] = {{3.0, 1e2}, {1.0, 1e3}, {0.3, 1e4}, {0.1, 1e5}, {0.02, 1e6}};

enum {
    SEARCH_STAGES = 3
};

typedef void refiner(wdi_planner *planner, wdi_steering *steering);

static bool has_mouse_limits(const wd_jump_plan_def *def)
{
    return def->turn_rate > 0.0f || def->turn_acceleration > 0.0f;
}

static uint32_t shortest_strafe(const wd_jump_plan_def *def)
{
    return def->shortest_strafe > 0 ? def->shortest_strafe : 1;
}

static void set_efforts(const wdi_planner *planner, wdi_steering *steering, uint32_t from,
                        double effort)
{
    for (uint32_t i = from; i < planner->flight.frames; i++) {
        steering->controls[i] = effort;
    }
}

static void refine_efforts(wdi_planner *planner, wdi_steering *steering)
{
    wdi_flight *flight = &planner->flight;
    wdi_flight_divide(flight, steering->lengths, planner->def->strafes);
    set_efforts(planner, steering, 0, 0.2);
    const wdi_problem problem = {wdi_flight_by_effort, flight, flight->frames, 200, 0.5, 1e-5};
    steering->cost = wdi_minimise(&planner->minimiser, &problem, steering->controls);
}

/// An effort that has strayed past -1 or 1 is in a flat tail, where it barely moves. Its reciprocal
/// is the same push with a slope to follow.
static void polish_efforts(wdi_planner *planner, wdi_steering *steering)
{
    wdi_flight *flight = &planner->flight;
    wdi_flight_divide(flight, steering->lengths, planner->def->strafes);
    const wdi_problem problem = {wdi_flight_by_effort, flight, flight->frames, 400, 0.1, 1e-7};
    for (int round = 0; round < 4; round++) {
        for (double *effort = steering->controls; effort < steering->controls + flight->frames;
             effort++) {
            *effort = 0.95 * (fabs(*effort) > 1.0 ? 1.0 / *effort : *effort);
        }
        steering->cost = wdi_minimise(&planner->minimiser, &problem, steering->controls);
    }
}

static void efforts_to_yaws(wdi_planner *planner, wdi_steering *steering)
{
    wdi_flight_divide(&planner->flight, steering->lengths, planner->def->strafes);
    wdi_flight_by_effort(&planner->flight, steering->controls, planner->gradient);
    wdi_flight_yaws(&planner->flight, steering->controls);
}

static void run_stages(wdi_planner *planner, wdi_steering *steering, size_t first, size_t end,
                       uint32_t rounds)
{
    wdi_flight *flight = &planner->flight;
    wdi_flight_divide(flight, steering->lengths, planner->def->strafes);
    const wdi_problem problem = {wdi_flight_by_yaw, flight, flight->frames, rounds, 0.01, 1e-5};
    for (size_t i = first; i < end; i++) {
        flight->softness = stages[i].softness;
        flight->stiffness = stages[i].stiffness;
        steering->cost = wdi_minimise(&planner->minimiser, &problem, steering->controls);
    }
}

/// Starts from the free mouse's answer, and bends it to the limits.
static void refine_yaws(wdi_planner *planner, wdi_steering *steering)
{
    refine_efforts(planner, steering);
    efforts_to_yaws(planner, steering);
    run_stages(planner, steering, 0, SEARCH_STAGES, 60);
}

/// `last` frames for the last strafe, and the rest shared evenly, the longer ones later.
static void share_frames(const wdi_planner *planner, uint32_t last, uint32_t *lengths)
{
    const uint32_t others = planner->def->strafes - 1;
    const uint32_t left = planner->flight.frames - last;
    for (uint32_t i = 0; i < others; i++) {
        lengths[i] = (left + i) / others;
    }
    lengths[others] = last;
}

/// Moves a frame from one strafe to another in `current`, if that goes further.
static bool try_transfer(wdi_planner *planner, refiner *refine, uint32_t from, uint32_t to)
{
    wdi_steering *trial = &planner->trial;
    if (from == to || planner->current.lengths[from] <= shortest_strafe(planner->def)) {
        return false;
    }
    memcpy(trial->lengths, planner->current.lengths, sizeof trial->lengths);
    trial->lengths[from]--;
    trial->lengths[to]++;
    refine(planner, trial);
    if (trial->cost > planner->current.cost - least_gain) {
        return false;
    }
    planner->current = *trial;
    return true;
}

/// Trades frames between neighbours, and between each strafe and the last, while that helps and
/// `*budget` lasts.
static void improve_lengths(wdi_planner *planner, refiner *refine, int *budget)
{
    const uint32_t last = planner->def->strafes - 1;
    for (bool improved = true; improved;) {
        improved = false;
        for (uint32_t i = 0; *budget > 0 && i < last; i++, *budget -= 4) {
            improved |=
                try_transfer(planner, refine, i, i + 1) || try_transfer(planner, refine, i + 1, i);
            improved |= i + 1 < last && (try_transfer(planner, refine, i, last) ||
                                         try_transfer(planner, refine, last, i));
        }
    }
}

/// The last strafe is the one that differs: it is long, and ends by coasting. So every length of it
/// is tried with the others equal, and the most promising are improved.
static void search_lengths(wdi_planner *planner, refiner *refine, int starts, int budget)
{
    const uint32_t strafes = planner->def->strafes;
    const uint32_t frames = planner->flight.frames;
    const uint32_t least = strafes == 1 ? frames : (frames + strafes - 1) / strafes;
    const uint32_t most = frames - (strafes - 1) * shortest_strafe(planner->def);
    wdi_numbers costs;
    for (uint32_t last = least; last <= most; last++) {
        share_frames(planner, last, planner->current.lengths);
        refine(planner, &planner->current);
        costs[last - 1] = planner->current.cost;
    }
    planner->best.cost = 0.0;
    for (int start = 0; start < starts; start++) {
        uint32_t chosen = least;
        for (uint32_t last = least; last <= most; last++) {
            chosen = costs[last - 1] < costs[chosen - 1] ? last : chosen;
        }
        costs[chosen - 1] = 1e30;
        share_frames(planner, chosen, planner->current.lengths);
        refine(planner, &planner->current);
        improve_lengths(planner, refine, &budget);
        if (start == 0 || planner->current.cost < planner->best.cost) {
            planner->best = planner->current;
        }
    }
}

/// Where the frames left would each add next to nothing, a player lets go of the key.
static uint32_t find_coasting(const wdi_planner *planner, const wdi_steering *steering)
{
    const uint32_t frames = planner->flight.frames;
    const uint32_t last_start = frames - steering->lengths[planner->def->strafes - 1];
    uint32_t release = frames;
    while (release > last_start + 1 && planner->flight.strokes[release - 1].added < 0.02) {
        release--;
    }
    return release;
}

static void steer_longest(wdi_planner *planner)
{
    const bool is_limited = has_mouse_limits(planner->def);
    refiner *refine = is_limited ? refine_yaws : refine_efforts;
    wdi_steering *best = &planner->best;
    if (planner->def->lengths != NULL) {
        refine(planner, best);
    } else {
        search_lengths(planner, refine, is_limited ? 4 : 8, is_limited ? 480 : 2400);
    }
    if (is_limited) {
        run_stages(planner, best, SEARCH_STAGES - 1, sizeof stages / sizeof stages[0], 1000);
    } else {
        polish_efforts(planner, best);
        efforts_to_yaws(planner, best);
    }
    best->release = find_coasting(planner, best);
}

/// The forward speed peaks at the frame from which coasting goes furthest.
static uint32_t find_peak(wdi_planner *planner, wdi_steering *steering)
{
    const uint32_t frames = planner->flight.frames;
    const uint32_t last_start = frames - steering->lengths[planner->def->strafes - 1];
    uint32_t peak = frames;
    double best = 0.0;
    for (uint32_t release = frames; release > last_start; release--) {
        set_efforts(planner, steering, release, -1.0);
        const double cost =
            wdi_flight_by_effort(&planner->flight, steering->controls, planner->gradient);
        peak = cost < best ? release : peak;
        best = cost < best ? cost : best;
    }
    return peak;
}

static void steer_at_best_u(wdi_planner *planner)
{
    const wd_jump_plan_def *def = planner->def;
    const uint32_t frames = planner->flight.frames;
    wdi_steering *best = &planner->best;
    if (def->lengths == NULL) {
        share_frames(planner, (frames + def->strafes - 1) / def->strafes, best->lengths);
    }
    wdi_flight_divide(&planner->flight, best->lengths, def->strafes);
    set_efforts(planner, best, 0, 1.0);
    best->release = def->style == WD_JUMP_STYLE_RELEASE ? find_peak(planner, best) : frames;
    set_efforts(planner, best, 0, 1.0);
    efforts_to_yaws(planner, best);
}

void wdi_plan_steering(wdi_planner *planner)
{
    const wd_jump_plan_def *def = planner->def;
    if (def->lengths != NULL) {
        memcpy(planner->best.lengths, def->lengths, def->strafes * sizeof *def->lengths);
    }
    if (def->style == WD_JUMP_STYLE_LONGEST) {
        steer_longest(planner);
    } else {
        steer_at_best_u(planner);
    }
}
