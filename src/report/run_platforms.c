// The platforms in the report of a run. The page's script turns each one's triangles to the
// recorded pose, and fills them as one shape.
#include "report/run_scenery.h"

#include "collide/frame.h"
#include "report/markup.h"
#include "report/page.h"

enum {
    MOST_SHOWN = 100,
    MOST_TRIANGLES = 120, ///< A platform with more is drawn as the box round it.
    MOST_POSES = 8000,    ///< Of all the platforms. Each takes 50 bytes of the page.
};

static uint32_t count_shown(const wd_scene *scene)
{
    const uint32_t count = wd_scene_describe(scene).platform_count;
    return count < MOST_SHOWN ? count : MOST_SHOWN;
}

static wd_vec3 corner_of(wd_bounds box, unsigned number)
{
    return wdi_vec3(number & 1U ? box.max.x : box.min.x, number & 2U ? box.max.y : box.min.y,
                    number & 4U ? box.max.z : box.min.z);
}

/// Returns their number.
static uint32_t copy_shape(const wd_scene *scene, uint32_t platform, wd_triangle *triangles)
{
    static const uint8_t BOX[][3] = {{0, 1, 3}, {0, 3, 2}, {4, 5, 7}, {4, 7, 6},
                                     {0, 1, 5}, {0, 5, 4}, {2, 3, 7}, {2, 7, 6},
                                     {0, 2, 6}, {0, 6, 4}, {1, 3, 7}, {1, 7, 5}};
    const wd_platform_info info = wd_scene_platform(scene, platform);
    if (info.triangle_count <= MOST_TRIANGLES) {
        wd_scene_copy_platform_triangles(scene, platform, triangles);
        return info.triangle_count;
    }
    uint32_t count = 0;
    for (; count < WDI_COUNT_OF(BOX); count++) {
        triangles[count] = (wd_triangle){.a = corner_of(info.bounds, BOX[count][0]),
                                         .b = corner_of(info.bounds, BOX[count][1]),
                                         .c = corner_of(info.bounds, BOX[count][2])};
    }
    return count;
}

/// In the drawing's units, about the platform's origin.
static void write_corners(wdi_writer *out, double scale, const wd_triangle *triangles,
                          uint32_t count)
{
    wdi_write(out, " data-corners='[");
    for (uint32_t i = 0; i < count; i++) {
        const wd_vec3 corners[] = {triangles[i].a, triangles[i].b, triangles[i].c};
        for (size_t k = 0; k < WDI_COUNT_OF(corners); k++) {
            wdi_markup(out, "%s[%.0f,%.0f,%.0f]", i > 0 || k > 0 ? "," : "",
                       (double)corners[k].x * scale, (double)corners[k].y * scale,
                       (double)corners[k].z * scale);
        }
    }
    wdi_write(out, "]'");
}

/// The order is that of `Pose` in the script.
static void write_poses(wdi_writer *out, const wdi_view *view, const wd_recording *recording,
                        uint32_t platform, uint32_t most)
{
    const wd_recording_info recorded = wd_recording_describe(recording);
    const uint32_t count = recorded.frame_count < most ? recorded.frame_count : most;
    wdi_write(out, " data-poses='[");
    for (uint32_t i = 0; i < count; i++) {
        const uint64_t number = i > 0 ? (uint64_t)(recorded.frame_count - 1) * i / (count - 1) : 0;
        const wd_recorded_frame frame = wd_recording_frame(recording, (uint32_t)number);
        const wd_pose pose = frame.platforms[platform];
        const wdi_point place = wdi_view_place(view, pose.position);
        wdi_markup(out, "%s[%.4f,%.0f,%.0f,%.3f,%.3f,%.3f,%.3f]", i > 0 ? "," : "",
                   (double)frame.tick * (double)recorded.dt, place.x, place.y,
                   (double)pose.rotation.x, (double)pose.rotation.y, (double)pose.rotation.z,
                   (double)pose.rotation.w);
    }
    wdi_write(out, "]'");
}

/// For a page whose script does not run. All are wound one way, so that none cancels another.
static void write_outline(wdi_writer *out, const wdi_view *view, wd_pose pose,
                          const wd_triangle *triangles, uint32_t count)
{
    const wdi_frame frame = wdi_frame_of(pose);
    wdi_write(out, "<path d='");
    for (uint32_t i = 0; i < count; i++) {
        const wdi_point a = wdi_view_place(view, wdi_frame_to_world(&frame, triangles[i].a));
        const wdi_point b = wdi_view_place(view, wdi_frame_to_world(&frame, triangles[i].b));
        const wdi_point c = wdi_view_place(view, wdi_frame_to_world(&frame, triangles[i].c));
        const bool flip = (b.x - a.x) * (c.y - a.y) < (b.y - a.y) * (c.x - a.x);
        const wdi_point second = flip ? c : b;
        const wdi_point third = flip ? b : c;
        wdi_markup(out, "M%.0f %.0fL%.0f %.0fL%.0f %.0fz", a.x, a.y, second.x, second.y, third.x,
                   third.y);
    }
    wdi_write(out, "'/>");
}

void wdi_platforms_draw(wdi_writer *out, const wdi_view *view, const wd_scene *scene,
                        const wd_recording *recording)
{
    const uint32_t shown = count_shown(scene);
    for (uint32_t i = 0; i < shown; i++) {
        wd_triangle triangles[MOST_TRIANGLES];
        const uint32_t count = copy_shape(scene, i, triangles);
        const wd_pose first = wd_recording_frame(recording, 0).platforms[i];
        const char *name = wd_scene_platform(scene, i).name;
        wdi_markup(out, "<g class='platform' data-name='%s'", name);
        write_corners(out, WDI_VIEW_UNITS / view->size, triangles, count);
        write_poses(out, view, recording, i, MOST_POSES / shown);
        wdi_write(out, ">");
        write_outline(out, view, first, triangles, count);
        const wdi_point middle = wdi_view_place(view, first.position);
        wdi_markup(out, "<text x='%.0f' y='%.0f'>%s</text></g>\n", middle.x, middle.y, name);
    }
}

wd_bounds wdi_platforms_reach(const wd_scene *scene, const wd_recording *recording)
{
    wd_bounds reach = wdi_bounds_empty();
    for (uint32_t i = 0; i < count_shown(scene); i++) {
        const wd_bounds own = wd_scene_platform(scene, i).bounds;
        for (uint32_t number = 0; number < wd_recording_describe(recording).frame_count; number++) {
            const wdi_frame frame =
                wdi_frame_of(wd_recording_frame(recording, number).platforms[i]);
            for (unsigned corner = 0; corner < 8; corner++) {
                reach = wdi_bounds_add(reach, wdi_frame_to_world(&frame, corner_of(own, corner)));
            }
        }
    }
    return reach;
}

// ---- The table ---------------------------------------------------------------------------------

/// In degrees, the short way round.
static double turn_between(wd_quat a, wd_quat b)
{
    const wd_vec3 from = {a.x, a.y, a.z};
    const wd_vec3 to = {b.x, b.y, b.z};
    const wd_vec3 sine =
        wdi_add(wdi_sub(wdi_scale(to, a.w), wdi_scale(from, b.w)), wdi_cross(from, to));
    return 2.0 *
           (double)wd_degrees(wd_atan2(wdi_length(sine), fabsf(wdi_dot(from, to) + a.w * b.w)));
}

static void write_row(wdi_writer *out, const char *name, const wd_recording *recording,
                      uint32_t platform, double per_metre)
{
    wd_pose last = wd_recording_frame(recording, 0).platforms[platform];
    double distance = 0.0;
    double turn = 0.0;
    float lowest = last.position.y;
    float highest = last.position.y;
    for (uint32_t frame = 1; frame < wd_recording_describe(recording).frame_count; frame++) {
        const wd_pose pose = wd_recording_frame(recording, frame).platforms[platform];
        distance += (double)wdi_length(wdi_sub(pose.position, last.position));
        turn += turn_between(last.rotation, pose.rotation);
        lowest = wdi_min(lowest, pose.position.y);
        highest = wdi_max(highest, pose.position.y);
        last = pose;
    }
    wdi_markup(
        out,
        "<tr><td class='text'>%s</td><td>%.1f</td><td>%.0f</td><td>%.2f</td><td>%.2f</td></tr>\n",
        name, distance * per_metre, turn, (double)lowest * per_metre, (double)highest * per_metre);
}

void wdi_platforms_write_table(wdi_writer *out, const wd_scene *scene,
                               const wd_recording *recording, wdi_map_units units)
{
    static const char *const headings[] = {"Name", "Distance", "Turn (degrees)", "Lowest",
                                           "Highest"};
    const uint32_t count = wd_scene_describe(scene).platform_count;
    if (count == 0) {
        return;
    }
    wdi_section_begin(out, "Platforms", WDI_SECTION_WIDE);
    wdi_table_begin(out, headings, WDI_COUNT_OF(headings), 1);
    for (uint32_t i = 0; i < count_shown(scene); i++) {
        write_row(out, wd_scene_platform(scene, i).name, recording, i, units.per_metre);
    }
    wdi_table_end(out);
    wdi_markup(out, "<p class='note'>In %s, from frame to frame of the recording.", units.name);
    if (count > MOST_SHOWN) {
        wdi_markup(out, " The first %d of %u platforms are shown.", MOST_SHOWN, count);
    }
    wdi_write(out, "</p>\n");
    wdi_section_end(out);
}
