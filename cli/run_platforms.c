// The platforms in the outcome of `wishdir run`, and whom they crushed.
#include "run.h"

#include <inttypes.h>

enum {
    MOST_LISTED = 20 ///< Of platforms, and of the actors that were crushed.
};

/// In the scene's units and axes.
static wd_vec3 position_of(const wd_scene *scene, const wd_platform_info *platform)
{
    const wd_scene_info info = wd_scene_describe(scene);
    return info.units == WD_UNITS_GOLDSRC
               ? wd_goldsrc_from_metres(platform->pose.position,
                                        wd_world_describe(info.world).unit_size)
               : platform->pose.position;
}

/// In degrees from 0 to 180, about whatever axis.
static double turn_of(wd_quat rotation)
{
    return (double)wd_degrees(2.0f * wd_acos(rotation.w < 0.0f ? -rotation.w : rotation.w));
}

static void print_platform(const wd_scene *scene, uint32_t number)
{
    const wd_platform_info platform = wd_scene_platform(scene, number);
    const wd_vec3 at = position_of(scene, &platform);
    printf("  ");
    cli_print_text(stdout, platform.name);
    printf(" is at %.2f, %.2f, %.2f", (double)at.x, (double)at.y, (double)at.z);
    if (turn_of(platform.pose.rotation) >= 0.5) {
        printf(", turned by %.0f degrees", turn_of(platform.pose.rotation));
    }
    uint32_t riders = 0;
    for (uint32_t i = 0; i < wd_scene_describe(scene).actor_count; i++) {
        const wd_actor_info actor = wd_scene_actor(scene, i);
        if (actor.standing_on == platform.instance && riders++ < 3) {
            printf(riders == 1 ? ", and carries " : ", ");
            cli_print_text(stdout, actor.name);
        }
    }
    if (riders > 3) {
        printf(" and %" PRIu32 " more", riders - 3);
    }
    printf("\n");
}

static void print_crushes(const wd_scene *scene)
{
    uint32_t victims = 0;
    for (uint32_t i = 0; i < wd_scene_describe(scene).actor_count; i++) {
        const wd_actor_info actor = wd_scene_actor(scene, i);
        if (actor.crushes > 0 && victims++ < MOST_LISTED) {
            printf(victims == 1 ? "\nCrushes:\n  " : "  ");
            cli_print_text(stdout, actor.name);
            printf(" was crushed %" PRIu32 " time%s%s\n", actor.crushes,
                   actor.crushes == 1 ? "" : "s", actor.crushed ? ", and still is" : "");
        }
    }
    if (victims > MOST_LISTED) {
        printf("  and %" PRIu32 " more, which --json lists\n", victims - MOST_LISTED);
    }
}

void cli_run_print_platforms(const wd_scene *scene)
{
    const uint32_t count = wd_scene_describe(scene).platform_count;
    if (count > 0) {
        printf("\nPlatforms:\n");
    }
    for (uint32_t i = 0; i < count && i < MOST_LISTED; i++) {
        print_platform(scene, i);
    }
    if (count > MOST_LISTED) {
        printf("  and %" PRIu32 " more, which --json lists\n", count - MOST_LISTED);
    }
    print_crushes(scene);
}

void cli_run_json_platforms(cli_json *json, const wd_scene *scene)
{
    const uint32_t count = wd_scene_describe(scene).platform_count;
    if (count == 0) {
        return;
    }
    cli_json_begin_array(json, "platforms");
    for (uint32_t i = 0; i < count; i++) {
        const wd_platform_info platform = wd_scene_platform(scene, i);
        const wd_quat q = platform.pose.rotation;
        const bool z_up = wd_scene_describe(scene).units == WD_UNITS_GOLDSRC;
        const float parts[] = {q.x, z_up ? 0.0f - q.z : q.y, z_up ? q.y : q.z, q.w};
        cli_json_begin_object(json, NULL);
        cli_json_string(json, "name", platform.name);
        cli_json_vec3(json, "position", position_of(scene, &platform));
        cli_json_begin_array(json, "rotation");
        for (size_t part = 0; part < sizeof parts / sizeof parts[0]; part++) {
            cli_json_float(json, NULL, parts[part]);
        }
        cli_json_end_array(json);
        cli_json_end_object(json);
    }
    cli_json_end_array(json);
}
