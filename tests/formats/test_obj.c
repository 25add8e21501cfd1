#include "support/command.h"
#include "support/files.h"
#include "support/testing.h"

#define SQUARE "v 0 0 0\nv 1.5 0 0\nv 1.5 2 0\nv 0 2 -0.25\n"

static wd_mesh_file file;
static warnings heard;

static wd_status read_obj(const char *text, wd_error *error)
{
    wd_mesh_file_release(&file);
    const wd_source source = text_source("a.obj", text);
    const wd_read_options options = listening(&heard);
    return wd_mesh_file_read(&source, &options, &file, error);
}

TEST(reads_one_square_however_it_is_written)
{
    static const char *const forms[] = {
        SQUARE "f 1 2 3 4",
        SQUARE "f 1 2 3\nf 1 3 4\n",
        SQUARE "vt 0 0\nvn 0 0 1\nvp 1\nf 1/1 2/1/1 3//1 4/-1/\n",
        SQUARE "f -4 -3 -2 -1\nv 9 9 9\n",
        "f 1 2 3 4\n" SQUARE,
        SQUARE "f 1 2 \\\n 3\\ \n4\n",
        SQUARE "l 1 2 \\\n 3\np 1\ng a b\no\ns 1\nusemtl v 1\n# C:\\art\\\nf 1 2 3 4 # top\n",
        "v 0 0 0 1\nv 1.5 0 0 1 0 0\nv 1.5 2 0 0.5 0.5 0.5 1\nv 0 2 -0.25#x\nf 1 2 3 4\n",
        "\tv\t0\t0\t0\t\r\n  v  +1.5e0  0. .0\r\nv 15E-1 2 -0\r\n\r\nv 0 2 -.25\r\nf\t1\t2 3 4 "
        "\r\n",
        "v 0,0 0,0 0,0\rv 1,500000 0 0\rv 1,5 2,0 0\rv 0 2 -0,25\rf 1 2 3 4\r",
        "V 0, 0, 0\nV 1.5, 0, 0\nV 1.5, 2, 0\nV 0, 2, -0.25\nF 1 2 3 4\n",
        "# caf\xE9\n" SQUARE "f 1 2 3 4\n\x1A",
    };
    static const wd_vec3 corners[] = {{0, 0, 0}, {1.5f, 0, 0}, {1.5f, 2, 0},
                                      {0, 0, 0}, {1.5f, 2, 0}, {0, 2, -0.25f}};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        assert_ok(read_obj(forms[i], &error));
        assert_int_equal(file.mesh.triangle_count, 2);
        for (size_t k = 0; k < COUNT_OF(corners); k++) {
            assert_vec3_near(mesh_corner(&file, k / 3, k % 3), corners[k], 0);
        }
        assert_vec3_near(file.bounds.min, ((wd_vec3){0, 0, -0.25f}), 0);
        assert_vec3_near(file.bounds.max, ((wd_vec3){1.5f, 2, 0}), 0);
        assert_string_equal(heard.text, "");
    }
}

TEST(keeps_degenerate_and_repeated_triangles)
{
    static const uint32_t expected[] = {0, 0, 0, 0, 1, 2, 0, 1, 2, 0, 1, 1, 0, 1, 0};
    assert_ok(read_obj(SQUARE "f 1 1 1\nf 1 2 3\nf 1 2 3\nf 1 2 2 1\n", &error));
    assert_int_equal(file.mesh.triangle_count, 5);
    assert_memory_equal(file.mesh.indices, expected, sizeof expected);
}

TEST(cuts_a_concave_face_along_its_inside)
{
    // An arrowhead with its notch at the second corner, given before its vertices.
    assert_ok(read_obj("f 1 2 3 4\nv 0 0 0\nv 2 1 0\nv 4 0 0\nv 2 4 0\n", &error));
    assert_int_equal(file.mesh.triangle_count, 2);
    for (size_t i = 0; i < 2; i++) {
        const uint32_t *triangle = file.mesh.indices + 3 * i;
        assert_int_equal(triangle[0] % 2 + triangle[1] % 2 + triangle[2] % 2, 2);
    }
}

TEST(warns_once_of_what_it_passes_over)
{
    assert_ok(read_obj(SQUARE "f 1 2\nf 2 3\nExported!\nsurf 0 1 0 1 1 2 3 4\nf 1 2 3\n", &error));
    assert_int_equal(file.mesh.triangle_count, 1);
    assert_contains(heard.text, "a.obj:5: passed over faces with fewer than three corners");
    assert_contains(heard.text, "a.obj:7: passed over lines that are no OBJ statement");
    assert_contains(heard.text, "a.obj:8: passed over curved surfaces");
    assert_null(strstr(heard.text, "a.obj:6"));

    assert_ok(read_obj(SQUARE "l 1 2 3 4\n", &error));
    assert_string_equal(heard.text, "a.obj: it has no triangles\n");
    assert_vec3_near(file.bounds.max, ((wd_vec3){0, 0, 0}), 0);
}

TEST(names_the_cause_and_place_of_a_fault)
{
    static const char *const cases[][2] = {
        {SQUARE "f 1 2 5\n", "a.obj:5:7: the vertex index 5 is out of range: the file has 4"},
        {SQUARE "f 0 1 2\n", "a.obj:5:3: the vertex index 0 is out of range: they count from 1"},
        {SQUARE "f 1 2 -5\n", "a.obj:5:7: the vertex index -5 is out of range"},
        {SQUARE "f 1 2 18446744073709551617\n", "18446744073709551617 is out of range"},
        {SQUARE "f 1 2 3.5\n", "a.obj:5:7: expected a vertex index"},
        {SQUARE "f 1 2 /3\n", "but found \"/3\""},
        {SQUARE "f 1 2 3\nf 1 2", "a.obj:6:6: cut short"},
        {SQUARE "f 1 2\n", "a.obj:5:1: a face needs three corners"},
        {SQUARE, "no faces (f); it may be cut short"},
        {"Dear reader,\n", "not an OBJ mesh"},
        {"v 1 2\n", "a.obj:1:6: a vertex needs x, y and z"},
        {"v 1 nan 3\n", "a.obj:1:5: the coordinate \"nan\" is not a finite number"},
        {"v 1 -1.#IND 3\n", "a.obj:1:5: the coordinate \"-1.#IND\" is not a finite number"},
        {"v 1 2 1.#QNAN\nf 1 1 1\n", "\"1.#QNAN\" is not a finite number"},
        {"v 1 2 1e39\n", "\"1e39\" is not a finite number"},
        {"v 1,2,3\n", "\"1,2,3\" is not a finite number"},
        {"v 1,234.5 0 0\n", "\"1,234.5\" is not a finite number"},
        {"v;1;2;3\n", "a.obj:1:2: the coordinate"},
        {SQUARE "v 0 0 0 v 1 1 1\nf 1 2 3\n", "a.obj:5:9: expected the end of the line"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(read_obj(cases[i][0], &error), WD_ERROR_FORMAT, cases[i][1]);
        assert_null(file.mesh.vertices);
    }
}

TEST(refuses_a_huge_file_without_reading_it)
{
    static char head[65536];
    memset(head, '#', sizeof head);
    wd_source source = wd_source_from_memory("a.obj", head, sizeof head, NULL);
    source.size = UINT64_C(3) << 30U;
    wd_mesh_file_release(&file);
    assert_refused(wd_mesh_file_read(&source, NULL, &file, &error), WD_ERROR_LIMIT, "too large");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_one_square_however_it_is_written),
        cmocka_unit_test(keeps_degenerate_and_repeated_triangles),
        cmocka_unit_test(cuts_a_concave_face_along_its_inside),
        cmocka_unit_test(warns_once_of_what_it_passes_over),
        cmocka_unit_test(names_the_cause_and_place_of_a_fault),
        cmocka_unit_test(refuses_a_huge_file_without_reading_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
