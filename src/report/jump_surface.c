// The gain of a frame against speed and u, as a grid of numbers that the script draws.
#include "report/jump_sections.h"
#include "report/markup.h"
#include "report/page.h"

#include <math.h>

enum {
    SLOWEST = 250,
    FASTEST = 340,
    SPEED_STEP = 2,
    KNOTS = 5
};

/// The ground's part or the air's. They meet at 60 degrees, where neither gains. A row has points
/// on the patch's ends, the window's ends and the best u, so that the ridge is not cut into teeth.
typedef struct patch {
    bool on_ground;
    float first_u, last_u;
    int steps[KNOTS - 1]; ///< From each of those points to the next.
} patch;

static const patch patches[] = {
    {true, 0.0f, 60.0f, {8, 3, 3, 10}},
    {false, 60.0f, 110.0f, {2, 4, 3, 7}},
};

static void write_point(wdi_writer *out, const wd_strafe_def *settings, const wd_gain_frame *frame,
                        float u)
{
    // The gain is of the very angle that is written.
    const double rounded = round(100.0 * (double)u) / 100.0;
    wd_gain gain = {0};
    (void)wd_gain_at(settings, frame, (float)rounded, &gain, NULL);
    wdi_markup(out, "[%.2f,%.2f]", rounded, (double)gain.gain);
}

/// The theory cannot fail here: the settings were checked, and the frame is within its limits.
static void write_patch(wdi_writer *out, const wdi_course *course, const patch *part, int speed)
{
    const wd_strafe_def *settings = &course->record->settings;
    const wd_gain_frame frame = {(float)speed, wd_gain_wish_speed(settings, false), course->msec,
                                 part->on_ground};
    wd_gain_window window = {0};
    (void)wd_gain_find_window(settings, &frame, &window, NULL);
    const float knots[KNOTS] = {part->first_u, window.from, window.best.u, window.to, part->last_u};
    float from = part->first_u;
    for (int knot = 1; knot < KNOTS; knot++) {
        const float to = fminf(fmaxf(knots[knot], from), part->last_u);
        const int steps = part->steps[knot - 1];
        for (int i = 0; i < steps; i++) {
            write_point(out, settings, &frame, from + (to - from) * (float)i / (float)steps);
            wdi_write(out, ",");
        }
        from = to;
    }
    write_point(out, settings, &frame, part->last_u);
}

/// The gain is the same to the left and the right, so only u from 0 up is written.
static void write_rows(wdi_writer *out, const wdi_course *course)
{
    for (int speed = SLOWEST; speed <= FASTEST; speed += SPEED_STEP) {
        wdi_markup(out, "%s[%d", speed > SLOWEST ? ",\n" : "", speed);
        for (size_t i = 0; i < WDI_COUNT_OF(patches); i++) {
            wdi_write(out, ",");
            write_patch(out, course, &patches[i], speed);
        }
        wdi_write(out, "]");
    }
}

void wdi_jump_write_surface(wdi_writer *out, const wdi_course *course)
{
    wdi_section_begin(out, "The surface of gain", WDI_SECTION_TALL);
    wdi_write(out, "<div class='surface dark' data-rows='[");
    write_rows(out, course);
    wdi_markup(
        out,
        "]'><canvas tabindex='0' role='img' aria-label='Gain against speed and u. The arrow keys "
        "turn it.'></canvas><b class='bead' hidden=''></b>"
        "<p class='key'><span><i class='ground'></i> on the ground</span>"
        "<span><i class='air'></i> in the air</span><span>Drag or use the arrow keys to turn it"
        "</span></p></div>\n"
        "<p class='note'>The height is the speed that one frame of %u ms gains (green) or loses "
        "(red). Up to 60 degrees either way it is the ground's, and beyond that the air's. Deep "
        "losses are cut off at the floor. Each dot is a frame of this jump, at its true gain; one "
        "with no key down, or off the chart, is left out.</p>\n",
        course->msec);
    wdi_section_end(out);
}
