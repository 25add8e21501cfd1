// What the long stress run has found, each cut down to one leg and the triangles that it touches.
#include "mover/rig.h"
#include "wishdir/formats.h"
#include "workload/roam.h"

#include <float.h>

enum {
    MOST_CORNERS = 27
};

typedef struct trap {
    struct {
        float radius, height, step_height, slope_limit, snap_distance;
    } size;
    wd_vec3 feet;
    bench_leg leg;
    uint32_t triangle_count; ///< 0 for a place in the dungeon, which is read where it lies.
    wd_vec3 corners[MOST_CORNERS];
} trap;

static bench_mesh read_dungeon(void)
{
    wd_source source;
    assert_ok(wd_source_open_file(shared_file("data/levels/dungeon.obj"), NULL, &source, &error));
    wd_mesh_file file;
    assert_ok(wd_mesh_file_read(&source, NULL, &file, &error));
    const bench_mesh mesh = bench_mesh_copy(file.mesh, 1);
    wd_mesh_file_release(&file);
    wd_source_close(&source);
    return mesh;
}

static bench_mesh mesh_of(const trap *found)
{
    if (found->triangle_count == 0) {
        return read_dungeon();
    }
    bench_mesh mesh = bench_mesh_reserve(MOST_CORNERS, MOST_CORNERS / 3);
    for (size_t i = 0; i < found->triangle_count; i++) {
        const wd_vec3 *at = &found->corners[3 * i];
        bench_mesh_add_triangle(
            &mesh, (bench_triangle){dvec_widen(at[0]), dvec_widen(at[1]), dvec_widen(at[2])});
    }
    return mesh;
}

/// The mover meets `level`, and is judged against `judged`.
static bench_outcome run_trap(const trap *found, const bench_mesh *level, const bench_mesh *judged,
                              float pen)
{
    wd_world *world = bench_create_world(level, (wd_allocator){0});
    bench_ruler ruler = bench_ruler_create(judged);
    bench_roamer roamer = {.def = wd_mover_default(),
                           .state.position = found->feet,
                           .collider = wd_world_collider(world),
                           .ruler = &ruler,
                           .pen = {wdi_splat3(-pen), wdi_splat3(pen)}};
    roamer.def.radius = found->size.radius;
    roamer.def.height = found->size.height;
    roamer.def.step_height = found->size.step_height;
    roamer.def.slope_limit = found->size.slope_limit;
    roamer.def.snap_distance = found->size.snap_distance;
    bench_run_leg(&roamer, found->leg);
    bench_ruler_free(&ruler);
    wd_world_destroy(world);
    return roamer.outcome;
}

static void assert_no_verdict(bench_outcome outcome)
{
    for (size_t verdict = 0; verdict < BENCH_VERDICT_COUNT; verdict++) {
        if (outcome.failed[verdict]) {
            fail_msg("%s at tick %d", bench_verdict_names[verdict], outcome.tick[verdict]);
        }
    }
}

static void assert_steady(const trap *found)
{
    bench_mesh mesh = mesh_of(found);
    const bench_outcome outcome = run_trap(found, &mesh, &mesh, FLT_MAX);
    bench_mesh_free(&mesh);
    assert_no_verdict(outcome);
}

// The edge is walkable only below where the wall meets it.
TEST(does_not_climb_off_a_walkable_edge_and_slip_back)
{
    const trap found = {{0.432208389f, 1.68924499f, 0.584884107f, 0.719906986f, 0.604884088f},
                        {-1.90445089f, -0.5163638f, -0.0113685839f},
                        {{9.96866989f, -0.289279759f, 0.790957212f}, BENCH_FED_BACK, 1.0f / 60},
                        2,
                        {{-0.490629077f, 0.823851228f, -1.3562274f},
                         {-1.77165127f, -0.568603992f, 0.0974541754f},
                         {0.822681904f, 0.0954728425f, -2.01223159f},
                         {-1.19649506f, 1.10650086f, -0.958887041f},
                         {-2.51894975f, 1.76421893f, 2.43797541f},
                         {-1.04563642f, -1.68071711f, 0.594665766f}}};
    assert_steady(&found);
}

// One piece of the walk leaves both edges, so only the snap finds the slope.
TEST(does_not_launch_itself_over_an_edge_that_is_too_steep)
{
    const trap found = {{0.46556136f, 1.93064249f, 0.334239125f, 0.892481983f, 0.354239136f},
                        {7500.21436f, 7496.03418f, 7501.16016f},
                        {{20.7150764f, -0.530873537f, 45.5069847f}, BENCH_FED_BACK, 1.0f / 30},
                        2,
                        {{7499.92432f, 7495.59131f, 7501.18164f},
                         {7500.92773f, 7496.94531f, 7501.84229f},
                         {7500.30713f, 7494.7666f, 7502.22949f},
                         {7499.50879f, 7498.82666f, 7500.95361f},
                         {7500.1377f, 7497.50195f, 7501.66113f},
                         {7498.22656f, 7498.38574f, 7501.61523f}}};
    assert_steady(&found);
}

// The rising edge is one ledge, however steeply it climbs across the way.
TEST(goes_on_up_an_edge_that_it_has_stepped_onto)
{
    const trap found = {{1.33427811f, 8.75071907f, 2.59436178f, 1.00046682f, 2.61436176f},
                        {7538.70166f, 7503.93799f, 7496.5249f},
                        {{4.46731997f, -1.96200013f, 2.24567389f}, BENCH_FED_BACK, 1.0f / 30},
                        2,
                        {{7524.07666f, 7501.47119f, 7488.08643f},
                         {7540.8042f, 7514.43457f, 7513.35449f},
                         {7549.25928f, 7485.76855f, 7497.9707f},
                         {7534.92578f, 7486.4375f, 7492.73828f},
                         {7541.3877f, 7493.74805f, 7489.68311f},
                         {7546.26123f, 7495.92383f, 7498.69727f}}};
    assert_steady(&found);
}

// Steps and slides along one edge lead to opposite sides.
TEST(does_not_zigzag_up_an_edge)
{
    const trap found = {{0.349999994f, 1.79999995f, 0.400000006f, 0.87266463f, 0.5f},
                        {2.1047852f, -6, 4.71853638f},
                        {{-1.75519633f, 0, -49.9691849f}, BENCH_OWNED, 1.0f / 60},
                        5,
                        {{-6, -6, -6},
                         {-6, -6, 6},
                         {6, -6, 6},
                         {2.14546251f, -5.76730156f, 3.01243854f},
                         {3.31876111f, -5.76730156f, 1.83492553f},
                         {0.649793804f, -5.76730156f, 4.01001835f},
                         {-6, -6, -6},
                         {6, -6, 6},
                         {6, -6, -6},
                         {1.74259388f, -5.7946887f, 0.759891629f},
                         {3.2109313f, -4.24433422f, -0.0121904314f},
                         {1.92255092f, -5.01167631f, -1.12490547f},
                         {3.09724212f, -3.95220447f, -0.167874575f},
                         {3.2858417f, -3.95220447f, 0.828485131f},
                         {1.66493952f, -3.95220447f, 0.803465843f}}};
    assert_steady(&found);
}

// The triangles are nearly in one plane, and within a degree of the slope limit.
TEST(does_not_zigzag_along_the_limit_of_walkable_hills)
{
    const trap found = {{0.256314844f, 1.0375793f, 0.367181987f, 0.586907446f, 0.387181997f},
                        {7556.73096f, 7494.86377f, 7378.72998f},
                        {{2.28715825f, -3.59700108f, 4.44622374f}, BENCH_FED_BACK, 1.0f / 60},
                        9,
                        {{7556.5f, 7494.72461f, 7379},    {7556.5f, 7494.9209f, 7379.5f},
                         {7557, 7494.78223f, 7379},       {7557, 7494.78223f, 7379},
                         {7556.5f, 7494.9209f, 7379.5f},  {7557, 7495.01758f, 7379.5f},
                         {7557, 7494.78223f, 7379},       {7557, 7495.01758f, 7379.5f},
                         {7557.5f, 7494.89941f, 7379},    {7557.5f, 7494.89941f, 7379},
                         {7557, 7495.01758f, 7379.5f},    {7557.5f, 7495.15039f, 7379.5f},
                         {7557, 7495.01758f, 7379.5f},    {7557, 7495.30859f, 7380},
                         {7557.5f, 7495.15039f, 7379.5f}, {7557.5f, 7495.15039f, 7379.5f},
                         {7557, 7495.30859f, 7380},       {7557.5f, 7495.46484f, 7380},
                         {7557, 7495.30859f, 7380},       {7557, 7495.60352f, 7380.5f},
                         {7557.5f, 7495.46484f, 7380},    {7557, 7495.30859f, 7380},
                         {7556.5f, 7495.38574f, 7380.5f}, {7557, 7495.60352f, 7380.5f},
                         {7556.5f, 7495.15234f, 7380},    {7556.5f, 7495.38574f, 7380.5f},
                         {7557, 7495.30859f, 7380}}};
    assert_steady(&found);
}

// Each tick rounds the fall of 0.6 mm to 0.5 mm.
TEST(keeps_to_a_shallow_gully_far_from_the_origin)
{
    const trap found = {{0.161897629f, 1.01577306f, 0.257481605f, 0.398200452f, 0.277481616f},
                        {7630.00391f, 7503.53418f, 7379.62988f},
                        {{-2.2963388f, -0.205802828f, -9.73277092f}, BENCH_FED_BACK, 1.0f / 60},
                        2,
                        {{7630, 7503.57812f, 7379.5f},
                         {7629.5f, 7503.39746f, 7380},
                         {7630, 7503.32422f, 7380},
                         {7630, 7503.57812f, 7379.5f},
                         {7630, 7503.32422f, 7380},
                         {7630.5f, 7503.55176f, 7379.5f}}};
    assert_steady(&found);
}

TEST(comes_to_rest_between_two_edges)
{
    const trap found = {{0.349999994f, 1.79999995f, 0.400000006f, 0.87266463f, 0.5f},
                        {5.6500001f, -3.80268025f, -0.373665303f},
                        {{9.56422997f, -0.327000022f, -2.91984606f}, BENCH_OWNED, 1.0f / 30},
                        2,
                        {{6, -6, -6},
                         {6, 6, 6},
                         {6, -6, 6},
                         {5.93120384f, -4.61669779f, -0.480050743f},
                         {5.5110836f, -4.26497126f, -0.111170955f},
                         {5.89172029f, -3.20151472f, -1.05623353f}}};
    assert_steady(&found);
}

TEST(comes_to_rest_between_three_triangles)
{
    const trap found = {{0.499296129f, 1.1680963f, 0.441774219f, 1.00612938f, 0.46177423f},
                        {-3.9568572f, 2.67019916f, 5.50070381f},
                        {{0.479456902f, 2.44822121f, 0.162279025f}, BENCH_WEIGHTLESS, 1.0f / 128},
                        3,
                        {{-6, -6, 6},
                         {6, 6, 6},
                         {-6, 6, 6},
                         {-3.70178151f, 2.52996111f, 5.12712622f},
                         {-5.17297935f, 3.32733941f, 5.54386663f},
                         {-5.17297935f, 3.32733941f, 5.54386663f},
                         {-3.86713934f, 4.24072886f, 5.71097565f},
                         {-3.19562173f, 5.37503529f, 6.6953702f},
                         {-3.74813437f, 3.12653375f, 4.62523985f}}};
    assert_steady(&found);
}

// It asks to rise, and the ceiling turns each flight into a walk.
TEST(does_not_shuttle_under_a_sloping_ceiling)
{
    const trap found = {{0.349999994f, 1.79999995f, 0.400000006f, 0.87266463f, 0.5f},
                        {22.8352489f, 14.1541281f, -48.3145981f},
                        {{2.46195889f, 4.61770725f, -8.52147484f}, BENCH_WEIGHTLESS, 1.0f / 30},
                        .triangle_count = 0};
    assert_steady(&found);
}

// The flight creeps up the ceiling, and the walk would go back down.
TEST(a_walk_does_not_undo_a_flight_upwards)
{
    const trap found = {{0.349999994f, 1.79999995f, 0.400000006f, 0.87266463f, 0.5f},
                        {8.61036015f, 15.3829021f, -18.6872616f},
                        {{7.77092505f, 6.17934513f, 1.19516528f}, BENCH_WEIGHTLESS, 1.0f / 30},
                        .triangle_count = 0};
    assert_steady(&found);
}

// Lifted, it gets a little further, and settling takes that back.
TEST(a_graze_into_a_leaning_wall_is_no_step)
{
    const trap found = {{0.349999994f, 1.79999995f, 0.400000006f, 0.87266463f, 0.5f},
                        {22.5275097f, 25.3659039f, -72.9144058f},
                        {{0.998126447f, -1.41905069f, 1.80001068f}, BENCH_WEIGHTLESS, 1.0f / 60},
                        .triangle_count = 0};
    assert_steady(&found);
}

// The edge tilts a long piece of the walk upwards.
TEST(does_not_run_up_a_steep_slope_off_an_edge)
{
    const trap found = {{0.457357377f, 1.78608322f, 0.719829738f, 0.686056435f, 0.739829719f},
                        {-13.5593672f, 0.859534144f, 4.04670429f},
                        {{-132.940948f, 0, -482.002808f}, BENCH_FED_BACK, 1.0f / 30},
                        .triangle_count = 0};
    assert_steady(&found);
}

// The two are 17 degrees from being in line, seen from above.
TEST(falls_down_the_crease_of_a_slope_and_a_wall)
{
    const trap found = {{0.222006649f, 1.105793f, 0.469124794f, 0.392412007f, 0.489124805f},
                        {-16.1479874f, 9.83657074f, -23.4271832f},
                        {{-3.82226729f, -0.548977375f, -9.24068546f}, BENCH_FED_BACK, 1.0f / 60},
                        .triangle_count = 0};
    assert_steady(&found);
}

TEST(survives_the_first_soups)
{
    for (int episode = 0; episode < 24; episode++) {
        assert_no_verdict(bench_roam_soup(episode, NULL));
    }
}

// Sliding along the wedge at 7.5 km, each piece is rounded a little further into it.
TEST(rounding_does_not_take_it_past_the_skin)
{
    assert_no_verdict(
        bench_run_episode(&bench_wishdir, (bench_episode){BENCH_ROOM_WEDGE, 177, 500}, NULL));
}

// The lift comes down past its shoulder beside a wall, and the turntable hands it to the piston.
TEST(a_crush_leaves_it_inside_a_machine)
{
    const int episodes[] = {41, 88, 1052, 1272, 1798, 2088, 3360, 3903, 3920, 3988};
    for (size_t i = 0; i < COUNT_OF(episodes); i++) {
        const bench_episode episode = {BENCH_ROOM_MACHINES, episodes[i], 30};
        assert_no_verdict(bench_run_episode(&bench_wishdir, episode, NULL));
    }
}

TEST(a_leg_is_judged)
{
    trap walk = {{0.3f, 1.8f, 0.35f, 0.8f, 0.37f},
                 {-1, 0, 0},
                 {{5, 0, 0}, BENCH_OWNED, 1.0f / 60},
                 .triangle_count = 0};
    bench_mesh flat = bench_step_mesh(0);
    bench_mesh walled = bench_step_mesh(5);
    assert_no_verdict(run_trap(&walk, &flat, &flat, 5));
    assert_true(run_trap(&walk, &flat, &flat, 3).failed[BENCH_ESCAPE]);
    assert_true(run_trap(&walk, &flat, &walled, 5).failed[BENCH_PENETRATION]);
    walk.feet.y = -0.1f;
    assert_true(run_trap(&walk, &flat, &flat, 5).failed[BENCH_FALSE_CRUSH]);
    bench_mesh_free(&flat);
    bench_mesh_free(&walled);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(does_not_climb_off_a_walkable_edge_and_slip_back),
        cmocka_unit_test(does_not_launch_itself_over_an_edge_that_is_too_steep),
        cmocka_unit_test(goes_on_up_an_edge_that_it_has_stepped_onto),
        cmocka_unit_test(does_not_zigzag_up_an_edge),
        cmocka_unit_test(does_not_zigzag_along_the_limit_of_walkable_hills),
        cmocka_unit_test(keeps_to_a_shallow_gully_far_from_the_origin),
        cmocka_unit_test(comes_to_rest_between_two_edges),
        cmocka_unit_test(comes_to_rest_between_three_triangles),
        cmocka_unit_test(does_not_shuttle_under_a_sloping_ceiling),
        cmocka_unit_test(a_walk_does_not_undo_a_flight_upwards),
        cmocka_unit_test(a_graze_into_a_leaning_wall_is_no_step),
        cmocka_unit_test(does_not_run_up_a_steep_slope_off_an_edge),
        cmocka_unit_test(falls_down_the_crease_of_a_slope_and_a_wall),
        cmocka_unit_test(survives_the_first_soups),
        cmocka_unit_test(rounding_does_not_take_it_past_the_skin),
        cmocka_unit_test(a_crush_leaves_it_inside_a_machine),
        cmocka_unit_test(a_leg_is_judged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
