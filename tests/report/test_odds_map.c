#include "report/odds_map.h"

#include "report/capture.h"
#include "support/allocator.h"
#include "support/command.h"
#include "support/worlds.h"

typedef struct range {
    wd_combatant fighters[2];
    wd_battlefield field;
    wd_aim_def aim;
    wd_weapon_def weapon;
    wdi_odds_map map;
} range;

/// A corridor along x, with a wall across it behind the target, whose centre is at muzzle height.
static void open_range(range *made)
{
    static const char *const names[] = {"<b>", "dummy"};
    const wd_solid solids[] = {wd_solid_box(vec3(-4, -1, 0), vec3(22, 0, 2)),
                               wd_solid_box(vec3(-2, 0, -1), vec3(-1.9f, 30, 3))};
    *made = (range){
        .fighters = {wd_combatant_default(), wd_combatant_default()},
        .field = {.world = world_of(solids, 2), .combatants = made->fighters, .combatant_count = 2},
        .aim = wd_aim_default(),
        .weapon = wd_weapon_default(),
        .map = {&made->field, &made->aim, &made->weapon, 0, 1, names, false, 0.0f}};
    made->fighters[0].position = vec3(18.5f, 0, 1.5f);
    made->fighters[0].skill = 10;
    made->fighters[1].position = vec3(0.5f, 0.6f, 0.5f);
    wd_grid_def def = wd_grid_default();
    def.world = made->field.world;
    assert_ok(wd_grid_create(&def, &made->field.grid, &error));
}

static void close_range(range *made)
{
    wd_grid_destroy(made->field.grid);
    wd_world_destroy(made->field.world);
}

TEST(each_voxel_shows_the_odds_of_a_shot_from_it)
{
    range made;
    open_range(&made);
    capture caught;
    assert_ok(wdi_odds_map_write(capture_start(&caught), &made.map, NULL, &error));
    const char *text = capture_text(&caught);
    // From the integral for a box that is seen face on: 1, 0.8264, 0.4060 and 0.1612.
    assert_contains(text, "<title>2, 0, 0: 100%<");
    assert_contains(text, "<title>5, 0, 0: 83%<");
    assert_contains(text, "<title>10, 0, 0: 41%<");
    assert_contains(text, "<title>20, 0, 0: 16%<");
    assert_int_equal(count_of(text, "<rect"), 26 * 2);
    assert_int_equal(count_of(text, "<title>"), 24 * 2);
    assert_contains(text, "M-2 0v1M-2 1v1");
    assert_null(strstr(text, "<b>"));
    wd_buffer_release(&caught.buffer);

    made.map.has_tilt = true;
    assert_ok(wdi_odds_map_write(capture_start(&caught), &made.map, NULL, &error));
    assert_int_equal(count_of(capture_text(&caught), ": 100%<"), 24 * 2);
    wd_buffer_release(&caught.buffer);
    close_range(&made);
}

TEST(a_failed_allocation_leaves_nothing_behind)
{
    range made;
    open_range(&made);
    for (size_t i = 1; i <= 3; i++) {
        test_heap heap = {.fail_at = i};
        const wd_allocator allocator = test_heap_allocator(&heap);
        capture caught;
        assert_refused(wdi_odds_map_write(capture_start(&caught), &made.map, &allocator, &error),
                       WD_ERROR_MEMORY, "the map of the odds");
        assert_string_equal(capture_text(&caught), "");
        assert_int_equal(heap.bytes, 0);
    }
    close_range(&made);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_voxel_shows_the_odds_of_a_shot_from_it),
        cmocka_unit_test(a_failed_allocation_leaves_nothing_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
