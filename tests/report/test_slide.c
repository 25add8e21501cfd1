#include "support/scenes.h"
#include "support/testing.h"
#include "wishdir/slide_report.h"

static wd_status write_page(const void *trial, wd_allocator allocator, wd_error *error)
{
    wd_report_def def = wd_report_default();
    def.allocator = allocator;
    wd_buffer page = {.allocator = allocator};
    const wd_status status = wd_report_write_slide(&def, trial, wd_buffer_sink(&page), error);
    wd_buffer_release(&page);
    return status;
}

TEST(survives_the_failure_of_each_allocation)
{
    wd_slide_trial trial = {wd_slide_default(), .dt = 0.1f, .time = 1};
    trial.slide.speed = 3;
    assert_survives_every_failed_allocation(write_page, &trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(survives_the_failure_of_each_allocation)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
