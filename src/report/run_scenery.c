// Special ground and volumes on the map of a run.
#include "report/run_scenery.h"

#include "collide/world.h"
#include "report/markup.h"

enum {
    MOST_MARKS = 2000 ///< Of each kind.
};

/// Ground with a lower kinetic coefficient is drawn as ice.
static const float ICE_FRICTION = 0.2f;

typedef enum mark {
    ICE,
    MUD,
    CONVEYOR,
    PAD,
    WATER,
    LADDER,
    TRIGGER,
    PLAIN
} mark;

/// Each is also a class of the style sheet.
static const char *const NAMES[PLAIN] = {"ice",   "mud",    "conveyor", "pad",
                                         "water", "ladder", "trigger"};

static mark mark_of_material(wd_material material)
{
    if (material.bounce_speed > 0.0f) {
        return PAD;
    }
    if (wdi_largest(material.velocity) > 0.0f) {
        return CONVEYOR;
    }
    if (material.speed_factor < 1.0f) {
        return MUD;
    }
    return material.kinetic_friction < ICE_FRICTION ? ICE : PLAIN;
}

static mark mark_of_contents(wd_contents contents)
{
    switch (contents) {
    case WD_CONTENTS_WATER:
        return WATER;
    case WD_CONTENTS_LADDER:
        return LADDER;
    default:
        return contents == WD_CONTENTS_TRIGGER ? TRIGGER : PLAIN;
    }
}

static mark mark_of_solid(const wd_world *world, uint32_t solid)
{
    return mark_of_material(wd_world_material(world, world->level.solids[solid].material));
}

/// Of a box or a brush, which have an inside. Its material counts only if it is solid.
static mark mark_of_volume(const wd_world *world, const wdi_volume *volume)
{
    return volume->contents == WD_CONTENTS_SOLID ? mark_of_solid(world, volume->solid)
                                                 : mark_of_contents(volume->contents);
}

/// As the rectangles round them. `out` may be NULL, to count them.
static uint32_t draw_marks(wdi_writer *out, const wdi_view *view, const wd_world *world, mark kind)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < world->level.volume_count && count < MOST_MARKS; i++) {
        const wdi_volume *volume = &world->level.volumes[i];
        if (mark_of_volume(world, volume) != kind) {
            continue;
        }
        count++;
        if (out != NULL) {
            const wdi_point low = wdi_view_place(view, volume->bounds.min);
            const wdi_point high = wdi_view_place(view, volume->bounds.max);
            wdi_markup(out, "<path class='feature %s' d='M%.0f %.0fH%.0fV%.0fH%.0fz'/>\n",
                       NAMES[kind], low.x, low.y, high.x, high.y, low.x);
        }
    }
    return count;
}

void wdi_scenery_draw(wdi_writer *out, const wdi_view *view, const wd_world *world)
{
    for (int kind = 0; kind < PLAIN; kind++) {
        (void)draw_marks(out, view, world, (mark)kind);
    }
}

void wdi_scenery_write_key(wdi_writer *out, const wd_scene *scene)
{
    const wd_scene_info info = wd_scene_describe(scene);
    const char *names[PLAIN + 1];
    size_t count = 0;
    for (int kind = 0; kind < PLAIN; kind++) {
        if (draw_marks(NULL, NULL, info.world, (mark)kind) > 0) {
            names[count++] = NAMES[kind];
        }
    }
    if (info.platform_count > 0) {
        names[count++] = "platform";
    }
    for (size_t i = 0; i < count; i++) {
        wdi_write(out, i == 0 ? "<p class='key'>" : "");
        wdi_markup(out, "<span><i class='feature %s'></i> %s</span>", names[i], names[i]);
        wdi_write(out, i + 1 == count ? "</p>\n" : "");
    }
}
