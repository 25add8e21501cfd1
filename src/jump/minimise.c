// Limited-memory BFGS: Nocedal, "Updating Quasi-Newton Matrices with Limited Storage" (1980).
#include "jump/minimise.h"

#include <math.h>
#include <string.h>

static double dot(const double *a, const double *b, uint32_t count)
{
    double sum = 0.0;
    for (uint32_t i = 0; i < count; i++) {
        sum += a[i] * b[i];
    }
    return sum;
}

/// to = a + b * factor.
static void add_scaled(double *to, const double *a, const double *b, double factor, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        to[i] = a[i] + b[i] * factor;
    }
}

/// The gradient, divided by the curvature that the last `known` steps have shown.
static void find_direction(wdi_minimiser *work, const wdi_problem *problem, uint32_t known)
{
    const uint32_t count = problem->count;
    const uint32_t oldest = known > WDI_MINIMISER_MEMORY ? known - WDI_MINIMISER_MEMORY : 0;
    double *direction = work->direction;
    double weights[WDI_MINIMISER_MEMORY];
    memcpy(direction, work->gradient, count * sizeof *direction);
    for (uint32_t age = known; age-- > oldest;) {
        const uint32_t i = age % WDI_MINIMISER_MEMORY;
        weights[i] = dot(work->steps[i], direction, count) / work->curvatures[i];
        add_scaled(direction, direction, work->changes[i], -weights[i], count);
    }
    const uint32_t last = (known + WDI_MINIMISER_MEMORY - 1) % WDI_MINIMISER_MEMORY;
    const double scale =
        known > 0 ? work->curvatures[last] / dot(work->changes[last], work->changes[last], count)
                  : problem->first_step / (sqrt(dot(direction, direction, count)) + 1e-30);
    add_scaled(direction, direction, direction, scale - 1.0, count);
    for (uint32_t age = oldest; age < known; age++) {
        const uint32_t i = age % WDI_MINIMISER_MEMORY;
        const double excess = dot(work->changes[i], direction, count) / work->curvatures[i];
        add_scaled(direction, direction, work->steps[i], weights[i] - excess, count);
    }
}

/// Shortens the step until the cost falls enough. Returns `cost` itself if it never does.
static double search_line(wdi_minimiser *work, const wdi_problem *problem, const double *x,
                          double cost)
{
    const double slope = dot(work->gradient, work->direction, problem->count);
    double length = 1.0;
    for (int i = 0; i < 16 && slope > 0.0; i++) {
        add_scaled(work->next_x, x, work->direction, -length, problem->count);
        const double next = problem->cost(problem->context, work->next_x, work->next_gradient);
        if (next <= cost - 1e-4 * length * slope) {
            return next;
        }
        length *= 0.4;
    }
    return cost;
}

double wdi_minimise(wdi_minimiser *work, const wdi_problem *problem, double *x)
{
    const uint32_t count = problem->count;
    double cost = problem->cost(problem->context, x, work->gradient);
    uint32_t known = 0;
    uint32_t idle = 0;
    for (uint32_t round = 0; round < problem->most_rounds && idle < 3; round++) {
        find_direction(work, problem, known);
        const double next = search_line(work, problem, x, cost);
        idle = cost - next < problem->tolerance ? idle + 1 : 0;
        if (!(next < cost)) {
            known = 0;
            continue;
        }
        const uint32_t i = known % WDI_MINIMISER_MEMORY;
        add_scaled(work->steps[i], work->next_x, x, -1.0, count);
        add_scaled(work->changes[i], work->next_gradient, work->gradient, -1.0, count);
        work->curvatures[i] = dot(work->steps[i], work->changes[i], count);
        // Where the cost curves the wrong way, what was learnt would point uphill.
        known = work->curvatures[i] > 1e-30 ? known + 1 : 0;
        memcpy(x, work->next_x, count * sizeof *x);
        memcpy(work->gradient, work->next_gradient, count * sizeof *x);
        cost = next;
    }
    return cost;
}
