// The preview and the page of a track.
#include "support/allocator.h"
#include "support/command.h"
#include "support/paths.h"
#include "wishdir/track_report.h"

#include <stdlib.h>

typedef wd_status write_function(const wd_report_def *def, const wd_track_view *track, wd_sink sink,
                                 wd_error *error);

typedef struct built_track {
    read_path read;
    wd_road_def def;
    wd_road road;
    wd_texture texture;
    wd_crossing crossings[4];
    wd_track_view view;
} built_track;

static void build(built_track *track, read_path read, double piece_length)
{
    *track = (built_track){read, .def = wd_road_default()};
    track->def.piece_length = piece_length;
    uint32_t count = 0;
    assert_ok(wd_road_build(read.path, &track->def, &track->road, &error));
    assert_ok(wd_road_find_crossings(read.path, &track->def, track->crossings, 4, &count, &error));
    assert_ok(wd_texture_make_road(NULL, &track->texture, &error));
    track->view = (wd_track_view){read.path,        &track->def, &track->road,  &track->texture,
                                  track->crossings, count,       read.file.axes};
}

static void release(built_track *track)
{
    wd_texture_release(&track->texture);
    wd_road_release(&track->road);
    forget(&track->read);
}

static wd_buffer write_with(write_function *write, const built_track *track)
{
    wd_buffer buffer = {0};
    wd_report_def def = wd_report_default();
    def.title = "<b>'&";
    assert_ok(write(&def, &track->view, wd_buffer_sink(&buffer), &error));
    assert_contains(buffer.bytes, "&lt;b&gt;&#39;&amp;");
    assert_null(strstr(buffer.bytes, "<b>"));
    return buffer;
}

static size_t count_of(const char *text, const char *part)
{
    size_t count = 0;
    for (const size_t length = strlen(part); *text != '\0'; text++) {
        count += *text == *part && strncmp(text, part, length) == 0;
    }
    return count;
}

TEST(the_preview_draws_each_triangle_and_the_page_tells_what_varies)
{
    built_track track;
    build(&track, read_named(OWN_PATH("bridge.csv")), 4);
    wd_buffer svg = write_with(wd_report_write_track_svg, &track);
    assert_int_equal(count_of(svg.bytes, "<polygon"), track.road.mesh.triangle_count + 1);
    assert_contains(svg.bytes, "href='data:image/png;base64,iVBORw0KGgo");
    wd_buffer page = write_with(wd_report_write_track, &track);
    assert_contains(page.bytes, "<h2>Curvature</h2>");
    assert_contains(page.bytes, "<h2>Width</h2>");
    assert_contains(page.bytes, "<h2>Height</h2>");
    assert_null(strstr(page.bytes, "<h2>Bank"));
    assert_contains(page.bytes, "centre lines cross</td><td>0.0</td>");
    assert_int_equal(count_of(page.bytes, "class='triangles'"), 2);
    wd_buffer_release(&svg);
    wd_buffer_release(&page);
    release(&track);
}

TEST(the_texture_lies_along_the_road)
{
    // The view is 106 across, so a repeat of 8 takes 754.7 of its 10000 units, from a tile of 1024.
    built_track track;
    build(&track, read_text("a.svg", "M0 0v100"), 50);
    wd_buffer svg = write_with(wd_report_write_track_svg, &track);
    char *at = strstr(svg.bytes, "matrix(") + strlen("matrix(");
    const double step = 8.0 / 106 * 10000 / 1024;
    const double expected[] = {0, step, -step, 0}; // Heading down the page, right is -x.
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_near(strtod(at, &at), expected[i], 1e-5);
    }
    wd_buffer_release(&svg);
    release(&track);
}

TEST(a_tiny_cusp_is_not_the_tightest_bend)
{
    // A kink of a thousandth of a unit, and later a half circle of radius 20.
    built_track track;
    build(&track, read_text("a.svg", "M0 0h50c0.001 0.001 0.001 0 0.002 0h50a20 20 0 0 1 0 40"), 1);
    wd_buffer page = write_with(wd_report_write_track, &track);
    assert_contains(page.bytes, "Radius ");
    assert_near(strtod(strstr(page.bytes, "Radius ") + strlen("Radius "), NULL), 20, 0.2);
    wd_buffer_release(&page);
    release(&track);
}

TEST(a_fine_road_gives_a_small_page)
{
    built_track track;
    build(&track, read_text("a.svg", "M0 0a99 99 0 0 1 150 0"), 0.002);
    wd_buffer page = write_with(wd_report_write_track, &track);
    assert_true(track.road.mesh.triangle_count > 10 * WD_REPORT_TRIANGLES);
    assert_true(page.size < 3000000);
    assert_contains(page.bytes, "too many triangles");
    assert_contains(page.bytes, "too thin to tell apart");
    wd_buffer_release(&page);
    release(&track);
}

TEST(survives_the_failure_of_each_allocation)
{
    static write_function *const writers[] = {wd_report_write_track_svg, wd_report_write_track};
    built_track track;
    build(&track, read_named(OWN_PATH("square.yy")), 8);
    for (size_t i = 0; i < COUNT_OF(writers); i++) {
        wd_status status = WD_ERROR_MEMORY;
        size_t failing = 0;
        while (status == WD_ERROR_MEMORY) {
            test_heap heap = {.fail_at = ++failing};
            wd_report_def def = wd_report_default();
            def.allocator = test_heap_allocator(&heap);
            wd_buffer buffer = {0};
            status = writers[i](&def, &track.view, wd_buffer_sink(&buffer), NULL);
            assert_int_equal(status, failing <= heap.allocations ? WD_ERROR_MEMORY : WD_OK);
            assert_int_equal(heap.bytes, 0);
            wd_buffer_release(&buffer);
        }
        assert_true(failing > 1);
        assert_refused(writers[i](&(wd_report_def){0}, &track.view, (wd_sink){0}, &error),
                       WD_ERROR_ARGUMENT, "wd_report_default()");
    }
    release(&track);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_preview_draws_each_triangle_and_the_page_tells_what_varies),
        cmocka_unit_test(the_texture_lies_along_the_road),
        cmocka_unit_test(a_tiny_cusp_is_not_the_tightest_bend),
        cmocka_unit_test(a_fine_road_gives_a_small_page),
        cmocka_unit_test(survives_the_failure_of_each_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
