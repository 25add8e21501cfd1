#include "support/allocator.h"

#include <stdlib.h>

static void *allocate(void *context, size_t size)
{
    test_heap *heap = context;
    if (++heap->allocations == heap->fail_at) {
        return NULL;
    }
    heap->bytes += size;
    heap->peak_bytes = heap->bytes > heap->peak_bytes ? heap->bytes : heap->peak_bytes;
    return malloc(size);
}

static void release(void *context, void *block, size_t size)
{
    test_heap *heap = context;
    heap->bytes -= size;
    free(block);
}

wd_allocator test_heap_allocator(test_heap *heap)
{
    return (wd_allocator){allocate, release, heap};
}
