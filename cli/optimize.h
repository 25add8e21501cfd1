// What the files of `wishdir optimize` share.
#ifndef CLI_OPTIMIZE_H
#define CLI_OPTIMIZE_H

#include "wishdir/jump_plan.h"

#define CLI_STYLE_COUNT 3

/// The plan in each wd_jump_style, all from one definition.
typedef struct cli_plans {
    wd_jump_plan_def def;
    wd_jump_plan by_style[CLI_STYLE_COUNT];
} cli_plans;

void cli_print_plans(const cli_plans *plans);
void cli_print_plans_json(const cli_plans *plans);

#endif
