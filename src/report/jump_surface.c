// The gain of a frame against speed and u, as a grid of numbers that the script draws.
#include "report/jump_sections.h"
#include "report/markup.h"
#include "report/page.h"

enum {
    SLOWEST = 250,
    FASTEST = 340,
    SPEED_STEP = 5
};

/// A run of columns. They crowd round the air's narrow ridge, and at 60 degrees, where neither the
/// ground nor the air gains, one stands for each.
typedef struct band {
    float first, step;
    int count;
    bool on_ground;
} band;

static const band bands[] = {
    {1.0f, 2.0f, 30, true},   {60.0f, 0.0f, 1, true},  {60.0f, 5.0f, 5, false},
    {82.0f, 0.5f, 28, false}, {96.0f, 2.0f, 8, false},
};

/// The gain is the same to the left and the right, so only u above 0 is written.
static void write_column(wdi_writer *out, const wdi_course *course, float u, bool on_ground)
{
    const wd_strafe_def *settings = &course->record->settings;
    wdi_markup(out, "[%.1f,%d,[", (double)u, on_ground);
    for (int speed = SLOWEST; speed <= FASTEST; speed += SPEED_STEP) {
        const wd_gain_frame frame = {(float)speed, wd_gain_wish_speed(settings, false),
                                     course->msec, on_ground};
        wd_gain gain = {0};
        // It cannot fail: the settings were checked, and the frame is within its limits.
        (void)wd_gain_at(settings, &frame, u, &gain, NULL);
        wdi_markup(out, speed > SLOWEST ? ",%.2f" : "%.2f", (double)gain.gain);
    }
    wdi_write(out, "]]");
}

void wdi_jump_write_surface(wdi_writer *out, const wdi_course *course)
{
    wdi_section_begin(out, "The surface of gain", WDI_SECTION_HALF);
    wdi_markup(out, "<div class='surface dark' data-slowest='%d' data-fastest='%d' data-columns='[",
               SLOWEST, FASTEST);
    for (size_t b = 0; b < WDI_COUNT_OF(bands); b++) {
        for (int i = 0; i < bands[b].count; i++) {
            wdi_write(out, b > 0 || i > 0 ? ",\n" : "");
            write_column(out, course, bands[b].first + bands[b].step * (float)i,
                         bands[b].on_ground);
        }
    }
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
