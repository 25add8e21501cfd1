// What `wishdir replay` prints.
#include "replay.h"

#include "info_demo.h"
#include "print.h"

#include <inttypes.h>

/// The summary lists this many divergences. JSON has them all.
static const uint32_t MOST_LISTED = 20;

/// The other player in a divergence, if names were asked for; else NULL.
static const wd_demo_user *culprit(const cli_replay_outcome *outcome,
                                   const wd_divergence *divergence)
{
    const bool is_named = outcome->with_names && divergence->cause == WD_CAUSE_PLAYER;
    return is_named ? wd_demo_user_in(outcome->demo, divergence->entity - 1) : NULL;
}

static const wd_demo_user *recorder(const cli_replay_outcome *outcome)
{
    return outcome->with_names ? wd_demo_user_in(outcome->demo, outcome->info.player_slot) : NULL;
}

// ---- For people --------------------------------------------------------------------------------

static void print_divergence(const cli_replay_outcome *outcome, const wd_divergence *divergence)
{
    char frames[32];
    const int length = snprintf(frames, sizeof frames, "%" PRIu32, divergence->frame);
    if (divergence->last_frame > divergence->frame) {
        (void)snprintf(frames + length, sizeof frames - (size_t)length, "-%" PRIu32,
                       divergence->last_frame);
    }
    printf("  %13s  %7.2f s  at %5.0f, %5.0f, %5.0f  %s", frames, (double)divergence->time,
           (double)divergence->origin.x, (double)divergence->origin.y, (double)divergence->origin.z,
           wd_replay_cause_text(divergence->cause));
    if (divergence->brush_model != 0) {
        printf(" (*%" PRIu32 ")", divergence->brush_model);
    }
    if (culprit(outcome, divergence) != NULL) {
        printf(": ");
        cli_print_user(culprit(outcome, divergence));
    }
    printf("\n");
}

/// A remote demo has a gap every few frames, which would crowd out the rest.
static void print_divergences(const cli_replay_outcome *outcome)
{
    const wd_replay_info *summary = &outcome->summary;
    if (summary->divergence_count == 0) {
        printf("  divergences  none\n");
        return;
    }
    printf("  divergences  %" PRIu32 "\n", summary->divergence_count);
    uint32_t gaps = 0;
    uint32_t others = 0;
    for (uint32_t i = 0; i < summary->divergence_count; i++) {
        const wd_divergence *divergence = &summary->divergences[i];
        if (outcome->info.kind == WD_DEMO_REMOTE && divergence->cause == WD_CAUSE_MISSING_COMMAND) {
            gaps++;
        } else if (others++ < MOST_LISTED) {
            print_divergence(outcome, divergence);
        }
    }
    if (others > MOST_LISTED) {
        printf("               and %" PRIu32 " more, which --json lists\n", others - MOST_LISTED);
    }
    if (gaps > 0) {
        printf("               %s%" PRIu32 " where commands are missing, which --json lists\n",
               others > 0 ? "and " : "", gaps);
    }
}

static void print_figures(const cli_replay_outcome *outcome)
{
    const wd_replay_info *summary = &outcome->summary;
    printf("  frames       %" PRIu32 " in %.1f s", outcome->info.frame_count,
           outcome->info.duration);
    if (summary->frame_count < outcome->info.frame_count) {
        printf("; %" PRIu32 " to %" PRIu32 " are replayed", summary->first, summary->last);
    }
    printf("\n  exact        %" PRIu32 " commands", summary->exact_count);
    if (summary->longest_exact_run > 0) {
        printf("; the longest run has %" PRIu32 ", from frame %" PRIu32 " to %" PRIu32,
               summary->longest_exact_run, summary->longest_exact_from,
               summary->longest_exact_from + summary->longest_exact_run);
    }
    printf("\n");
    if (summary->one_step_samples > 0) {
        printf("  one step     99%% of %" PRIu32 " are within %.3f units and %.3f units/s\n",
               summary->one_step_samples, (double)summary->one_step_p99,
               (double)summary->one_step_p99_velocity);
    }
}

void cli_replay_print_summary(const cli_replay_outcome *outcome)
{
    cli_print_text(stdout, outcome->path);
    printf("\n  map          ");
    cli_print_text(stdout, outcome->info.map);
    printf(outcome->map->is_stand_in ? ", for which " : ", from ");
    cli_print_text(stdout, outcome->map->path);
    printf("%s\n  recorded     %s", outcome->map->is_stand_in ? " stands in" : "",
           cli_recording_text(outcome->info.kind));
    if (outcome->summary.approximate) {
        printf("; approximate, as it lacks %" PRIu32 " commands", outcome->info.missing_commands);
    }
    printf("\n");
    if (recorder(outcome) != NULL) {
        printf("  player       ");
        cli_print_user(recorder(outcome));
        printf("\n");
    }
    print_figures(outcome);
    print_divergences(outcome);
}

// ---- JSON --------------------------------------------------------------------------------------

static void print_divergence_json(cli_json *json, const cli_replay_outcome *outcome,
                                  const wd_divergence *divergence)
{
    cli_json_begin_object(json, NULL);
    cli_json_integer(json, "frame", divergence->frame);
    cli_json_integer(json, "last_frame", divergence->last_frame);
    cli_json_string(json, "cause", wd_replay_cause_name(divergence->cause));
    cli_json_float(json, "time", divergence->time);
    cli_json_vec3(json, "origin", divergence->origin);
    cli_json_float(json, "origin_error", divergence->origin_error);
    cli_json_float(json, "velocity_error", divergence->velocity_error);
    if (divergence->entity != 0) {
        cli_json_integer(json, "entity", divergence->entity);
    }
    if (divergence->brush_model != 0) {
        cli_json_integer(json, "model", divergence->brush_model);
    }
    if (culprit(outcome, divergence) != NULL) {
        cli_json_user(json, "player", culprit(outcome, divergence));
    }
    cli_json_end_object(json);
}

void cli_replay_print_json(const cli_replay_outcome *outcome)
{
    const wd_replay_info *summary = &outcome->summary;
    cli_json json = {0};
    cli_json_begin_object(&json, NULL);
    cli_json_string(&json, "file", outcome->path);
    cli_json_demo(&json, &outcome->info);
    cli_json_string(&json, "map_file", outcome->map->path);
    if (recorder(outcome) != NULL) {
        cli_json_user(&json, "player", recorder(outcome));
    }
    cli_json_bool(&json, "approximate", summary->approximate);
    cli_json_integer(&json, "from", summary->first);
    cli_json_integer(&json, "to", summary->last);
    cli_json_integer(&json, "exact", summary->exact_count);
    cli_json_integer(&json, "longest_exact_run", summary->longest_exact_run);
    cli_json_integer(&json, "longest_exact_from", summary->longest_exact_from);
    cli_json_integer(&json, "one_step_samples", summary->one_step_samples);
    cli_json_float(&json, "one_step_p99", summary->one_step_p99);
    cli_json_float(&json, "one_step_p99_velocity", summary->one_step_p99_velocity);
    cli_json_begin_array(&json, "divergences");
    for (uint32_t i = 0; i < summary->divergence_count; i++) {
        print_divergence_json(&json, outcome, &summary->divergences[i]);
    }
    cli_json_end_array(&json);
    cli_json_end_object(&json);
}
