// The summary and the JSON of `wishdir optimize`.
#include "optimize.h"

#include "json.h"
#include "print.h"
#include "wishdir/gain.h"

static void print_lengths(const wd_jump_plan *plan)
{
    for (uint32_t i = 0; i < plan->strafes; i++) {
        printf(" %u", (unsigned)plan->lengths[i]);
    }
    printf("\n");
}

static void print_run_up(const wd_jump_plan *plan)
{
    const unsigned straight = plan->turn_away;
    const unsigned away = plan->key_press - plan->turn_away;
    const unsigned strafing = plan->takeoff - plan->key_press;
    if (!plan->from_rest) {
        printf("  run-up      none reaches this prestrafe, so the plan starts at speed\n");
    } else if (away == 0) {
        printf("  run-up      forward and left for %u frames\n", strafing);
    } else {
        printf("  run-up      forward for %u frames, turn right for %u, then add the left key and "
               "turn left for %u\n",
               straight, away, strafing);
    }
}

/// The angles for a held key at take-off.
static bool find_window(const wd_jump_plan_def *def, wd_gain_window *window)
{
    const wd_gain_frame frame = {def->prestrafe, wd_gain_wish_speed(&def->settings, false),
                                 def->msec, false};
    return wd_gain_find_window(&def->settings, &frame, window, NULL) == WD_OK && window->gains;
}

void cli_print_plans(const cli_plans *plans)
{
    const wd_jump_plan *plan = &plans->by_style[WD_JUMP_STYLE_LONGEST];
    printf("%.3f units with %u %s\n", (double)plan->distance, (unsigned)plan->strafes,
           plan->strafes == 1 ? "strafe" : "strafes");
    printf("  prestrafe   %.2f, rising to %.2f\n", (double)plan->prestrafe, (double)plan->maxspeed);
    print_run_up(plan);
    printf("  flight      %u frames, left first:", (unsigned)(plan->landing - plan->takeoff + 1));
    print_lengths(plan);
    if (plan->release <= plan->landing) {
        printf("  release     the last key for the last %u frames\n",
               (unsigned)(plan->landing - plan->release + 1));
    }
    wd_gain_window window;
    if (find_window(&plans->def, &window)) {
        printf(
            "  at take-off u gains from %.2f to %.2f degrees, and most at %.2f, which turns %.2f "
            "a frame\n",
            (double)window.from, (double)window.to, (double)window.best.u,
            (double)window.best.turn);
    }

    const wd_jump_plan *held = &plans->by_style[WD_JUMP_STYLE_BEST_U];
    const wd_jump_plan *released = &plans->by_style[WD_JUMP_STYLE_RELEASE];
    printf("\nSimple plans, with strafes of");
    print_lengths(held);
    printf("  %.3f     the best u in every frame\n", (double)held->distance);
    printf("  %.3f     the same, releasing the key where the forward speed peaks\n",
           (double)released->distance);
}

static void print_plan_json(cli_json *json, const wd_jump_plan *plan)
{
    cli_json_float(json, "distance", plan->distance);
    cli_json_integer(json, "strafes", plan->strafes);
    cli_json_float(json, "maxspeed", plan->maxspeed);
    cli_json_begin_array(json, "lengths");
    for (uint32_t i = 0; i < plan->strafes; i++) {
        cli_json_integer(json, NULL, plan->lengths[i]);
    }
    cli_json_end_array(json);
    cli_json_integer(json, "release", plan->release);
}

void cli_print_plans_json(const cli_plans *plans)
{
    const wd_jump_plan *plan = &plans->by_style[WD_JUMP_STYLE_LONGEST];
    cli_json json = {0};
    cli_json_begin_object(&json, NULL);
    print_plan_json(&json, plan);
    cli_json_float(&json, "prestrafe", plan->prestrafe);
    cli_json_bool(&json, "from_rest", plan->from_rest);
    cli_json_bool(&json, "capped", plan->capped);
    cli_json_integer(&json, "turn_away", plan->turn_away);
    cli_json_integer(&json, "key_press", plan->key_press);
    cli_json_integer(&json, "takeoff", plan->takeoff);
    cli_json_integer(&json, "landing", plan->landing);
    for (int style = WD_JUMP_STYLE_BEST_U; style <= WD_JUMP_STYLE_RELEASE; style++) {
        cli_json_begin_object(&json, style == WD_JUMP_STYLE_BEST_U ? "best_u" : "released");
        print_plan_json(&json, &plans->by_style[style]);
        cli_json_end_object(&json);
    }
    cli_json_end_object(&json);
}
