// Hulls against the trees of maps.
#include "base/vec.h"
#include "support/hulls.h"
#include "support/soup.h"

// ---- The game's trace, step by step and with nothing left out ----------------------------------

typedef struct reference {
    const wd_map_node *nodes;
    int32_t root;
    wd_hull_trace trace;
} reference;

static float height(const wd_map_node *node, wd_vec3 p)
{
    return wdi_dot(node->plane.normal, p) - node->plane.distance;
}

static int32_t contents(const wd_map_node *nodes, int32_t at, wd_vec3 p)
{
    return at < 0 ? at : contents(nodes, nodes[at].children[height(&nodes[at], p) < 0], p);
}

static bool visit(reference *r, int32_t at, wd_vec3 u, wd_vec3 v, float fu, float fv)
{
    if (at < 0) {
        r->trace.start_solid |= at == WD_MAP_SOLID;
        r->trace.all_solid &= at == WD_MAP_SOLID;
        return true;
    }
    const wd_map_node *node = &r->nodes[at];
    const float su = height(node, u);
    const float sv = height(node, v);
    if ((su < 0) == (sv < 0)) {
        return visit(r, node->children[su < 0], u, v, fu, fv);
    }
    float t = wdi_clamp((su < 0 ? su + 0.03125f : su - 0.03125f) / (su - sv), 0, 1);
    wd_vec3 m = wdi_add(wdi_scale(wdi_sub(v, u), t), u);
    float fm = (fv - fu) * t + fu;
    if (!visit(r, node->children[su < 0], u, m, fu, fm)) {
        return false;
    }
    if (contents(r->nodes, node->children[su >= 0], m) != WD_MAP_SOLID) {
        return visit(r, node->children[su >= 0], m, v, fm, fv);
    }
    if (r->trace.all_solid) {
        return false;
    }
    r->trace.normal = wdi_scale(node->plane.normal, su < 0 ? -1 : 1);
    while (contents(r->nodes, r->root, m) == WD_MAP_SOLID && t - 0.05f >= 0) {
        t -= 0.05f;
        m = wdi_add(wdi_scale(wdi_sub(v, u), t), u);
        fm = (fv - fu) * t + fu;
    }
    r->trace.fraction = fm;
    return false;
}

static wd_hull_trace trace_every_part(const wd_map *map, wd_hull hull, wd_vec3 start, wd_vec3 end)
{
    wd_hull_trace best = {.fraction = 1};
    for (uint32_t i = 0; i < map->part_count; i++) {
        const wd_map_part *part = &map->parts[i];
        reference r = {map->nodes, part->roots[hull], {.fraction = 1, .all_solid = true}};
        if (part->role == WD_MAP_ROLE_SOLID) {
            visit(&r, r.root, wdi_sub(start, part->origin), wdi_sub(end, part->origin), 0, 1);
        }
        r.trace.fraction = r.trace.start_solid ? 0 : r.trace.fraction;
        r.trace.surface.triangle = i;
        best = r.trace.fraction < best.fraction ? r.trace : best;
    }
    return best;
}

static bool any_part_holds(const wd_map *map, wd_map_role role, wd_hull hull, wd_vec3 p)
{
    for (uint32_t i = 0; i < map->part_count; i++) {
        const wd_map_part *part = &map->parts[i];
        if (part->role == role &&
            contents(map->nodes, part->roots[hull], wdi_sub(p, part->origin)) == WD_MAP_SOLID) {
            return true;
        }
    }
    return false;
}

// ---- Real maps ---------------------------------------------------------------------------------

static void compare_near_faces(const wd_world *world, const wd_map *map)
{
    wd_random random = {4};
    int hits = 0;
    wd_hull_trace last = {0};
    for (uint32_t i = 0; i < 15000; i++) {
        const wd_hull hull = (wd_hull)(i / 5 % WD_HULL_COUNT);
        const wd_vec3 corner =
            map->faces.vertices[wd_random_index(&random, map->faces.vertex_count)];
        // Going on from a hit tries the starts that are within the stand-off.
        const bool goes_on = i % 5 != 0 && !last.start_solid;
        const wd_vec3 start = goes_on ? last.end : wdi_add(corner, random_point(&random, 64));
        const wd_vec3 end = wdi_add(start, random_point(&random, i % 7 == 0 ? 1000 : 42));
        const wd_hull_trace expected = trace_every_part(map, hull, start, end);
        last = trace_hull(world, hull, start, end);
        assert_same_trace(last, expected);
        assert_int_equal(last.surface.triangle, expected.surface.triangle);
        assert_int_equal(hull_in_solid(world, hull, start),
                         any_part_holds(map, WD_MAP_ROLE_SOLID, hull, start));
        wd_vec3 normal;
        assert_int_equal(touches_ladder(world, start, &normal),
                         any_part_holds(map, WD_MAP_ROLE_LADDER, WD_HULL_STANDING, start));
        hits += !last.start_solid && last.fraction < 1;
    }
    assert_true(hits > 1500);
}

TEST(real_maps_give_the_bits_of_a_plain_walk_of_every_tree)
{
    const char *const names[] = {"cs_assault", "cs_backalley", "de_dust2", "c1a0", "surf_ski_2"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        wd_map_file file;
        wd_world *world = shared_map(names[i], &file);
        compare_near_faces(world, &file.map);
        wd_world_destroy(world);
        wd_map_file_release(&file);
    }
}

TEST(a_ray_finds_the_floor_that_a_point_finds_under_each_spawn)
{
    wd_map_file file;
    wd_world *world = shared_map("de_dust2", &file);
    for (uint32_t i = 0; i < file.spawn_count; i++) {
        const wd_vec3 origin = file.spawns[i].origin;
        const wd_hull_trace trace =
            trace_hull(world, WD_HULL_POINT, origin, wdi_sub(origin, vec3(0, 0, 400)));
        const wd_cast ray = {.origin = wd_goldsrc_to_metres(origin, WD_UNIT_SIZE),
                             .motion = {0, -10, 0}};
        wd_hit hit;
        assert_ok(wd_world_cast(world, &ray, &hit, &error));
        assert_vec3_near(wd_goldsrc_from_metres(hit.point, WD_UNIT_SIZE), trace.end, 0.05);
    }
    wd_world_destroy(world);
    wd_map_file_release(&file);
}

// ---- Maps made by hand -------------------------------------------------------------------------

TEST(tells_the_liquids_and_currents_apart)
{
    const wd_liquid expected[] = {
        {WD_LIQUID_WATER, {0, 0, 0}},  {WD_LIQUID_SLIME, {0, 0, 0}}, {WD_LIQUID_LAVA, {0, 0, 0}},
        {WD_LIQUID_NONE, {0, 0, 0}},   {WD_LIQUID_NONE, {0, 0, 0}},  {WD_LIQUID_NONE, {0, 0, 0}},
        {WD_LIQUID_WATER, {1, 0, 0}},  {WD_LIQUID_WATER, {0, 1, 0}}, {WD_LIQUID_WATER, {-1, 0, 0}},
        {WD_LIQUID_WATER, {0, -1, 0}}, {WD_LIQUID_WATER, {0, 0, 1}}, {WD_LIQUID_WATER, {0, 0, -1}},
        {WD_LIQUID_NONE, {0, 0, 0}}};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        const wd_map_node surface = {{{0, 0, 1}, 0}, {WD_MAP_EMPTY, WD_MAP_WATER - (int32_t)i}};
        const wd_map_part sea = {0};
        const wd_map map = {.nodes = &surface, .node_count = 1, .parts = &sea, .part_count = 1};
        const wd_solid solid = wd_solid_map(&map);
        wd_world *world = world_of(&solid, 1);
        const wd_liquid liquid = liquid_at(world, vec3(0, 0, -1));
        assert_int_equal(liquid.kind, expected[i].kind);
        assert_vec3_near(liquid.current, expected[i].current, 0);
        assert_int_equal(liquid_at(world, vec3(0, 0, 0)).kind, WD_LIQUID_NONE);
        assert_near(trace_hull(world, WD_HULL_POINT, vec3(0, 0, 9), vec3(0, 0, -9)).fraction, 1, 0);
        wd_world_destroy(world);
    }
}

TEST(refuses_trees_that_would_not_end)
{
    static wd_map_node nodes[WD_MAX_MAP_DEPTH + 1];
    const wd_map_part part = {0};
    const wd_map map = {
        .nodes = nodes, .node_count = COUNT_OF(nodes), .parts = &part, .part_count = 1};
    for (int32_t i = 0; i <= WD_MAX_MAP_DEPTH; i++) {
        nodes[i] = (wd_map_node){{{1, 0, 0}, (float)i},
                                 {i < WD_MAX_MAP_DEPTH ? i + 1 : WD_MAP_SOLID, WD_MAP_EMPTY}};
    }
    assert_refused(wd_map_check(&map, &error), WD_ERROR_LIMIT, "more than 1024 deep");
    nodes[WD_MAX_MAP_DEPTH - 1].children[0] = WD_MAP_SOLID;
    const wd_solid solid = wd_solid_map(&map);
    wd_world *world = world_of(&solid, 1);
    assert_near(trace_hull(world, WD_HULL_POINT, vec3(-1, 0, 0), vec3(2047, 0, 0)).end.x,
                1022.96875, 0.01);
    wd_model_id model;
    assert_refused(wd_world_add_model(world, &solid, 1, &model, &error), WD_ERROR_ARGUMENT,
                   "static level");
    wd_world_destroy(world);

    for (int32_t i = 0; i < 60; i++) {
        nodes[i].children[1] = i + 1;
    }
    assert_refused(wd_map_check(&map, &error), WD_ERROR_LIMIT, "unfold");
    nodes[1].children[0] = 0;
    assert_refused(wd_map_check(&map, &error), WD_ERROR_LIMIT, "part 0: a tree runs in a circle");
    nodes[1].children[0] = 5000;
    assert_refused(wd_map_check(&map, &error), WD_ERROR_ARGUMENT, "leads to node 5000");
    nodes[0].plane.normal.x = NAN;
    assert_refused(wd_map_check(&map, &error), WD_ERROR_ARGUMENT, "node 0 has the plane");
}

TEST(traces_a_map_whose_planes_cross_too_many_cells_for_a_grid)
{
    enum {
        DEPTH = 15
    };
    wd_map_node nodes[DEPTH + 1] = {[DEPTH] = {{{0, 0, 1}, 0}, {WD_MAP_EMPTY, WD_MAP_SOLID}}};
    for (int32_t i = 0; i < DEPTH; i++) {
        nodes[i] = (wd_map_node){{{0, 0, 1}, 1 + (float)i}, {i + 1, i + 1}};
    }
    wd_vec3 corners[6];
    quad_corners(corners, vec3(-2000, -2000, 0), vec3(4000, 0, 0), vec3(0, 4000, 0));
    const wd_map_part part = {0};
    const wd_map map = {nodes, COUNT_OF(nodes), &part, 1, triangles_solid(corners, 6).mesh};
    const wd_solid solid = wd_solid_map(&map);
    wd_world *world = world_of(&solid, 1);
    assert_true(wd_world_describe(world).bytes < 100000);
    assert_near(trace_hull(world, WD_HULL_POINT, vec3(0, 0, 20), vec3(0, 0, -9)).end.z, 0.03125,
                1e-4);
    wd_world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(real_maps_give_the_bits_of_a_plain_walk_of_every_tree),
        cmocka_unit_test(a_ray_finds_the_floor_that_a_point_finds_under_each_spawn),
        cmocka_unit_test(tells_the_liquids_and_currents_apart),
        cmocka_unit_test(refuses_trees_that_would_not_end),
        cmocka_unit_test(traces_a_map_whose_planes_cross_too_many_cells_for_a_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
