#include "base/memory.h"
#include "support/allocator.h"
#include "support/testing.h"

#include <string.h>

TEST(blocks_are_aligned_and_go_back_with_their_size)
{
    test_heap heap = {0};
    const wd_allocator allocator = test_heap_allocator(&heap);
    for (size_t count = 0; count < 100; count++) {
        void *block = wdi_allocate(&allocator, count, 3);
        assert_non_null(block);
        assert_int_equal((uintptr_t)block % 64, 0);
        assert_int_equal(wdi_block_size(block), heap.bytes);
        memset(block, 0xFF, count * 3);
        wdi_release(&allocator, block);
        assert_int_equal(heap.bytes, 0);
    }
    wdi_release(&allocator, NULL);
    assert_int_equal(wdi_block_size(NULL), 0);
}

TEST(no_allocator_and_a_zeroed_one_both_use_malloc)
{
    const wd_allocator zeroed = {0};
    const uint32_t zeros[50] = {0};
    void *block = wdi_allocate_zeroed(NULL, COUNT_OF(zeros), sizeof zeros[0]);
    assert_memory_equal(block, zeros, sizeof zeros);
    wdi_release(&zeroed, block);
}

TEST(a_size_that_overflows_fails_before_the_allocator_is_asked)
{
    test_heap heap = {.fail_at = 1};
    const wd_allocator allocator = test_heap_allocator(&heap);
    assert_null(wdi_allocate(&allocator, SIZE_MAX / 4 + 2, 4));
    assert_null(wdi_allocate(&allocator, SIZE_MAX - 8, 1));
    assert_int_equal(heap.allocations, 0);
    assert_null(wdi_allocate_zeroed(&allocator, 1, 1));
}

TEST(reserving_doubles_and_keeps_the_items_even_when_it_fails)
{
    test_heap heap = {0};
    const wd_allocator allocator = test_heap_allocator(&heap);
    uint32_t *items = NULL;
    for (uint32_t i = 0; i < 1024; i++) {
        items = wdi_reserve(&allocator, items, i + 1, sizeof *items);
        assert_non_null(items);
        items[i] = i;
    }
    assert_int_equal(heap.allocations, 11);

    heap.fail_at = heap.allocations + 1;
    assert_null(wdi_reserve(&allocator, items, 1025, sizeof *items));
    for (uint32_t i = 0; i < 1024; i++) {
        assert_int_equal(items[i], i);
    }
    wdi_release(&allocator, items);
    assert_int_equal(heap.bytes, 0);
}

TEST(half_an_allocator_is_refused)
{
    test_heap heap = {0};
    wd_allocator allocator = test_heap_allocator(&heap);
    assert_ok(wdi_check_allocator(&allocator, &error));
    assert_ok(wdi_check_allocator(NULL, &error));
    allocator.release = NULL;
    assert_refused(wdi_check_allocator(&allocator, &error), WD_ERROR_ARGUMENT, "both");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_are_aligned_and_go_back_with_their_size),
        cmocka_unit_test(no_allocator_and_a_zeroed_one_both_use_malloc),
        cmocka_unit_test(a_size_that_overflows_fails_before_the_allocator_is_asked),
        cmocka_unit_test(reserving_doubles_and_keeps_the_items_even_when_it_fails),
        cmocka_unit_test(half_an_allocator_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
