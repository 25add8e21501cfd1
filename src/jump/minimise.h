// A local minimum of a smooth function of up to WD_MAX_PLAN_FLIGHT numbers.
#ifndef WDI_JUMP_MINIMISE_H
#define WDI_JUMP_MINIMISE_H

#include "wishdir/jump_plan.h"

enum {
    WDI_MINIMISER_MEMORY = 8
};

typedef double wdi_numbers[WD_MAX_PLAN_FLIGHT];

/// Returns the cost at `x`, and writes its gradient.
typedef double wdi_cost(void *context, const double *x, double *gradient);

/// Working memory.
typedef struct wdi_minimiser {
    wdi_numbers steps[WDI_MINIMISER_MEMORY];   ///< The latest changes of x.
    wdi_numbers changes[WDI_MINIMISER_MEMORY]; ///< And of the gradient.
    double curvatures[WDI_MINIMISER_MEMORY];
    wdi_numbers gradient, direction, next_x, next_gradient;
} wdi_minimiser;

typedef struct wdi_problem {
    wdi_cost *cost;
    void *context;
    uint32_t count;
    uint32_t most_rounds;
    double first_step; ///< How far to move x before anything is known of the curvature.
    double tolerance;  ///< It stops after a few rounds that each gain less.
} wdi_problem;

/// Improves `x` in place, and returns its cost.
double wdi_minimise(wdi_minimiser *work, const wdi_problem *problem, double *x);

#endif
