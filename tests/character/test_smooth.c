#include "character/smooth.h"
#include "support/host_modes.h"
#include "support/testing.h"
#include "support/worlds.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/// Passes the numbers of each row, after `skipped` columns, to `check`.
static void check_table(const char *path, int skipped, int rows, void (*check)(const float *row))
{
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    char line[512];
    int count = 0;
    assert_non_null(fgets(line, sizeof line, file));
    while (fgets(line, sizeof line, file) != NULL) {
        float cells[24] = {0};
        const char *cell = line;
        for (size_t i = 0; i < COUNT_OF(cells) && cell != NULL; i++) {
            cells[i] = strtof(cell, NULL);
            cell = strchr(cell, ',');
            cell = cell != NULL ? cell + 1 : NULL;
        }
        check(cells + skipped);
        count++;
    }
    (void)fclose(file);
    assert_int_equal(count, rows);
}

static void check_scalar(const float *row)
{
    float value = row[0];
    float rate = row[2];
    assert_ok(wd_smooth_damp(&value, &rate, row[1], row[3], row[4], row[5], &error));
    assert_near(value, row[6], 0);
    assert_near(rate, row[7], 0);
}

static wd_vec3 vector_at(const float *cells)
{
    return vec3(cells[0], cells[1], cells[2]);
}

static void check_vector(const float *row)
{
    wd_vec3 value = vector_at(row);
    wd_vec3 rate = vector_at(row + 6);
    assert_ok(
        wd_smooth_damp_vec3(&value, &rate, vector_at(row + 3), row[9], row[10], row[11], &error));
    assert_vec3_near(value, vector_at(row + 12), 0);
    assert_vec3_near(rate, vector_at(row + 15), 0);
}

// The tables are in degrees, so the bits are checked with a turn of 360, and the public form, which
// is the same code with a turn of 2 pi, to within rounding.
static void check_angle(const float *row)
{
    float rate = row[2];
    const wdi_spring spring = wdi_spring_of(row[3], row[4], row[5]);
    assert_near(wdi_smooth_angle(spring, row[0], row[1], 360, &rate), row[6], 0);
    assert_near(rate, row[7], 0);

    float angle = wd_radians(row[0]);
    rate = wd_radians(row[2]);
    assert_ok(wd_smooth_damp_angle(&angle, &rate, wd_radians(row[1]), row[3], wd_radians(row[4]),
                                   row[5], &error));
    assert_near(wd_degrees(angle), row[6], 1e-3);
}

static void check_delta(const float *row)
{
    assert_near(wdi_delta_angle(row[0], row[1], 360), row[2], 0);
}

TEST(the_scalar_form_gives_unitys_bits)
{
    check_table(TEST_DATA_DIR "/unity/smoothdamp.csv", 2, 651, check_scalar);
}

TEST(the_vector_form_gives_unitys_bits)
{
    check_table(TEST_DATA_DIR "/unity/smoothdamp_vector3.csv", 2, 206, check_vector);
}

TEST(the_angle_forms_give_unitys_bits)
{
    check_table(TEST_DATA_DIR "/unity/smoothdampangle.csv", 2, 360, check_angle);
    check_table(TEST_DATA_DIR "/unity/deltaangle.csv", 0, 144, check_delta);
}

TEST(the_shortest_turn_is_in_radians_and_a_half_turn_is_positive)
{
    assert_near(wd_delta_angle(3, -3), 8 * atan(1) - 6, 1e-6);
    assert_near(wd_delta_angle(0.5f, 0.25f + 4 * WD_PI), -0.25, 2e-6);
    assert_near(wd_delta_angle(0, WD_PI), WD_PI, 0);
    assert_near(wd_delta_angle(WD_PI, 0), WD_PI, 0);
}

TEST(it_stays_finite_and_never_passes_the_target_anywhere_in_its_range)
{
    const float sizes[] = {0, 1e-30f, 1e-4f, 0.3f, 1e6f};
    wd_random random = {1};
    for (int i = 0; i < 20000; i++) {
        const float size = 1e6f * sizes[wd_random_index(&random, COUNT_OF(sizes))];
        const float target = wd_random_range(&random, -size, size);
        const float start = wd_random_range(&random, -size, size);
        const float time = sizes[wd_random_index(&random, COUNT_OF(sizes))];
        const float dt = sizes[wd_random_index(&random, COUNT_OF(sizes))];
        float value = start;
        float rate = wd_random_range(&random, -1e12f, 1e12f);
        assert_ok(wd_smooth_damp(&value, &rate, target, time, WD_NO_LIMIT, dt, &error));
        assert_true(isfinite(value) && isfinite(rate));
        assert_true(start < target ? value <= target : value >= target);
    }
}

TEST(bad_values_are_refused_by_name_and_change_nothing)
{
    const wd_status refused = WD_ERROR_ARGUMENT;
    float value = 1;
    float rate = 2;
    assert_refused(wd_smooth_damp(&value, &rate, NAN, 1, 1, 1, &error), refused, "target");
    assert_refused(wd_smooth_damp(&value, &rate, 0, -1, 1, 1, &error), refused, "smooth_time");
    assert_refused(wd_smooth_damp(&value, &rate, 0, 1, -1, 1, &error), refused, "max_rate");
    assert_refused(wd_smooth_damp_angle(&value, &rate, 0, 1, 1, -1, &error), refused, "dt");
    assert_refused(wd_smooth_damp(&value, NULL, 0, 1, 1, 1, &error), refused, "rate is NULL");
    assert_true(value == 1 && rate == 2);

    wd_vec3 point = {1, 2, 3};
    wd_vec3 speed = {0, INFINITY, 0};
    assert_refused(wd_smooth_damp_vec3(&point, &speed, vec3(0, 0, 0), 1, 1, 1, &error), refused,
                   "rate");
    assert_vec3_near(point, vec3(1, 2, 3), 0);
}

// Long enough to decay through the denormals.
static uint64_t hash_a_decay(const void *start)
{
    wd_vec3 point = *(const wd_vec3 *)start;
    wd_vec3 speed = {0};
    float values[] = {point.x, 0, point.y, 0};
    uint64_t hash = WD_HASH_START;
    for (int i = 0; i < 200; i++) {
        assert_ok(wd_smooth_damp(&values[0], &values[1], 0, 0.1f, 9, 0.04f, &error));
        assert_ok(wd_smooth_damp_angle(&values[2], &values[3], 7, 0.1f, 9, 0.04f, &error));
        assert_ok(wd_smooth_damp_vec3(&point, &speed, vec3(0, 0, 0), 0.1f, 9, 0.04f, &error));
        hash = wd_hash_vec3(wd_hash_bytes(hash, values, sizeof values), point);
        hash = wd_hash_float(hash, wd_delta_angle(values[2], point.z));
    }
    return hash;
}

TEST(the_hosts_float_mode_changes_no_bit)
{
    const wd_vec3 start = {1, 2, 3};
    assert_same_in_every_host_mode(hash_a_decay, &start);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_scalar_form_gives_unitys_bits),
        cmocka_unit_test(the_vector_form_gives_unitys_bits),
        cmocka_unit_test(the_angle_forms_give_unitys_bits),
        cmocka_unit_test(the_shortest_turn_is_in_radians_and_a_half_turn_is_positive),
        cmocka_unit_test(it_stays_finite_and_never_passes_the_target_anywhere_in_its_range),
        cmocka_unit_test(bad_values_are_refused_by_name_and_change_nothing),
        cmocka_unit_test(the_hosts_float_mode_changes_no_bit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
