// Platforms in a scene: lifts, turntables, doors and pistons. A platform's pose is a function of
// the time alone, so nothing drifts. It carries and pushes actors as mover.h describes.
//
//     const wd_platform_point floors[] = {{.wait = 1}, {.offset = {0, 4, 0}, .wait = 1}};
//     wd_platform_def lift = wd_platform_default();
//     wd_world_add_model(world, &slab, 1, &lift.model, &error);
//     lift.points = floors;
//     lift.point_count = 2;
//     scene_def.platforms = &lift;
//     scene_def.platform_count = 1;
//     ... wd_scene_create(), wd_scene_step() ...
//     draw(wd_scene_platform(scene, 0).pose);
#ifndef WISHDIR_PLATFORM_H
#define WISHDIR_PLATFORM_H

#include "wishdir/combat.h"
#include "wishdir/world.h"

#ifdef __cplusplus
extern "C" {
#endif

#define WD_MAX_PLATFORMS 10000
#define WD_MAX_PLATFORM_POINTS 1024 ///< Of one platform.

// ---- Definitions -------------------------------------------------------------------------------

/// A place that a platform goes to. Zeroed, it is the platform's own `pose`.
typedef struct wd_platform_point {
    wd_vec3 offset; ///< From the position of that pose, in metres along the world's axes.
    float angle;    ///< From its rotation, in radians about `axis`, -1000 to 1000.
    float wait;     ///< Seconds that it stays here, 0 to 100,000.
} wd_platform_point;

/// What a platform does at its last point.
typedef enum wd_platform_end {
    WD_PLATFORM_END_REVERSE, ///< It goes back through the points, and so to and fro.
    WD_PLATFORM_END_LOOP,    ///< It goes on to the first.
    WD_PLATFORM_END_STOP,
} wd_platform_end;

/// Start from wd_platform_default().
typedef struct wd_platform_def {
    uint32_t stamp;    ///< Set by wd_platform_default(); leave it alone.
    const char *name;  ///< Not empty, and no other's. Default NULL: "platform1", "platform2", ...
    wd_model_id model; ///< From wd_world_add_model(). It turns about the model's origin.
    wd_pose pose;      ///< Default at the origin, not turned.
    uint32_t user_id;  ///< Unless 0, hits report it in place of the solid's. Default 0.

    /// It starts at the first, and goes straight from each to the next. Default none.
    const wd_platform_point *points;
    uint32_t point_count;
    wd_platform_end end; ///< Default reverse.
    float speed;         ///< At most, between points, in m/s, 0.001 to 1000. Default 2.
    /// The same for their angles, in radians a second, 0.001 to 100. Default pi/2. The slower of
    /// the two sets the pace.
    float turn_speed;
    /// Seconds that it takes to get up to speed from each point, and to stop at the next, 0 to
    /// 1000. Default 0. A leg takes this much longer, but at most twice as long.
    float ease_time;

    wd_vec3 axis; ///< That it turns about, in the world's axes. Any length but 0. Default +y.
    float spin;   ///< A steady turn on top of the points', -100 to 100 radians a second. Default 0.
    /// Seconds of its motion that have passed when the scene starts, -1e6 to 1e6. Default 0.
    float phase;
} wd_platform_def;

WD_API wd_platform_def wd_platform_default(void);

/// Tells whether the motion of `def` is valid, and if not, names the field at fault.
WD_API wd_status wd_platform_check(const wd_platform_def *def, wd_error *error);

/// Where the platform is `time` seconds after the start of its scene, -1e10 to 1e10.
WD_API wd_status wd_platform_pose_at(const wd_platform_def *def, double time, wd_pose *pose,
                                     wd_error *error);

// ---- In a scene --------------------------------------------------------------------------------

typedef struct wd_platform_info {
    const char *name;        ///< Lasts as long as the scene.
    wd_pose pose;            ///< Now.
    wd_pose previous;        ///< A tick ago, for drawing between ticks.
    bool driven_by_host;     ///< See wd_scene_drive_platform().
    wd_instance_id instance; ///< In the scene's world: what an actor's ground surface names.
    uint32_t triangle_count;
    wd_bounds bounds; ///< Of its triangles, in its model's own coordinates.
} wd_platform_info;

/// Platforms are numbered from 0 in the order given. All zero if there is no such platform.
WD_API wd_platform_info wd_scene_platform(const wd_scene *scene, uint32_t platform);

/// Whether a platform has this name, and if so its number.
WD_API bool wd_scene_find_platform(const wd_scene *scene, const char *name, uint32_t *platform);

/// Copies a platform's triangles, in its model's own coordinates, for drawing. `triangles` must
/// hold wd_platform_info.triangle_count.
WD_API void wd_scene_copy_platform_triangles(const wd_scene *scene, uint32_t platform,
                                             wd_triangle *triangles);

/// Between ticks, has the platform move to `pose` in the coming tick, with whatever rides on it.
/// From then on it leaves its points, and stays wherever it was last sent.
WD_API wd_status wd_scene_drive_platform(wd_scene *scene, uint32_t platform, wd_pose pose,
                                         wd_error *error);

#ifdef __cplusplus
}
#endif

#endif
