// An allocator that counts, and fails when told to.
#ifndef TESTS_SUPPORT_ALLOCATOR_H
#define TESTS_SUPPORT_ALLOCATOR_H

#include "wishdir/base.h"

typedef struct test_heap {
    size_t fail_at;     ///< The allocation that fails, counted from 1; 0 for none.
    size_t allocations; ///< Asked for so far.
    size_t bytes;       ///< Held now.
    size_t peak_bytes;
} test_heap;

wd_allocator test_heap_allocator(test_heap *heap);

#endif
