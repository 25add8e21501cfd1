// Other people's files, against the figures that come with them.
#include "support/command.h"
#include "support/files.h"
#include "support/testing.h"

#include <stdlib.h>

static const char *next_row(const char *row)
{
    row += strcspn(row, "\n");
    return row + strspn(row, "\n");
}

static const char *cell(const char *row, char delimiter, int index)
{
    for (; index > 0; row++) {
        assert_true(*row != '\n' && *row != '\0');
        index -= *row == delimiter;
    }
    return row;
}

static wd_status read_listed(const char *folder, const char *row, wd_mesh_file *file,
                             wd_error *error)
{
    char name[256];
    (void)snprintf(name, sizeof name, "data/%s/%.*s", folder, (int)strcspn(row, ",\t"), row);
    wd_source source;
    assert_int_equal(wd_source_open_file(shared_file(name), NULL, &source, NULL), WD_OK);
    const wd_status status = wd_mesh_file_read(&source, NULL, file, error);
    wd_source_close(&source);
    return status;
}

static void assert_matches(const char *folder, const char *row, const char *triangles,
                           const char *bounds, double tolerance)
{
    float expected[6];
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        char *end = NULL;
        expected[i] = strtof(bounds, &end);
        bounds = end + 1;
    }
    wd_mesh_file file;
    assert_ok(read_listed(folder, row, &file, &error));
    assert_int_equal(file.mesh.triangle_count, strtoul(triangles, NULL, 10));
    assert_vec3_near(file.bounds.min, ((wd_vec3){expected[0], expected[1], expected[2]}),
                     tolerance);
    assert_vec3_near(file.bounds.max, ((wd_vec3){expected[3], expected[4], expected[5]}),
                     tolerance);
    wd_mesh_file_release(&file);
}

TEST(agrees_with_every_expected_gltf_row)
{
    int checked = 0;
    const char *table = file_content(shared_file("data/models/expected.csv"), NULL);
    for (const char *row = next_row(table); *row != '\0'; row = next_row(row)) {
        if (strncmp(row + strcspn(row, "."), ".gl", 3) != 0) {
            continue;
        }
        const char *last = cell(row, ',', 9);
        char refusal[64];
        (void)snprintf(refusal, sizeof refusal, "%.*s", (int)strcspn(last, "\r\n"), last);
        if (refusal[0] != '\0') {
            wd_mesh_file file;
            assert_refused(read_listed("models", row, &file, &error), WD_ERROR_UNSUPPORTED,
                           refusal);
        } else {
            assert_matches("models", row, cell(row, ',', 1), cell(row, ',', 3), 1e-5);
        }
        checked++;
    }
    assert_true(checked >= 12);
}

TEST(agrees_with_the_figures_of_every_level)
{
    int checked = 0;
    const char *table = file_content(shared_file("data/levels/SOURCES.tsv"), NULL);
    for (const char *row = next_row(table); *row != '\0'; row = next_row(row), checked++) {
        // The table has two decimals.
        assert_matches("levels", row, cell(row, '\t', 5), cell(row, '\t', 6), 0.005);
    }
    assert_true(checked >= 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_every_expected_gltf_row),
        cmocka_unit_test(agrees_with_the_figures_of_every_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
