// Allocation through a caller's wd_allocator, which may be NULL or zeroed.
#ifndef WDI_BASE_MEMORY_H
#define WDI_BASE_MEMORY_H

#include "base/error.h"

enum {
    WDI_CACHE_LINE = 64
};

/// Returns room for `count` items of `size` bytes, not cleared and aligned to a cache line. NULL
/// means failure, also when the product overflows; a count of 0 succeeds.
void *wdi_allocate(const wd_allocator *allocator, size_t count, size_t size);

/// The same, cleared.
void *wdi_allocate_zeroed(const wd_allocator *allocator, size_t count, size_t size);

/// `block` may be NULL.
void wdi_release(const wd_allocator *allocator, void *block);

/// The bytes that `block` takes from its allocator; 0 for NULL.
size_t wdi_block_size(const void *block);

/// Makes `block`, which may be NULL, hold at least `count` items, doubling as it grows. Returns the
/// block, which may have moved, or NULL on failure, when the old one is untouched.
void *wdi_reserve(const wd_allocator *allocator, void *block, size_t count, size_t size);

/// Starts to bring `size` bytes into the cache. They may run past the end of their block.
WDI_INLINE void wdi_prefetch(const void *start, size_t size)
{
#if defined(__GNUC__) && !defined(__wasm__)
    for (size_t at = 0; at < size; at += WDI_CACHE_LINE) {
        __builtin_prefetch((const char *)start + at);
    }
#else
    (void)start;
    (void)size;
#endif
}

/// Refuses an allocator that has only one of its two functions.
wd_status wdi_check_allocator(const wd_allocator *allocator, wd_error *error);

/// `what` completes "out of memory for ...".
static inline wd_status wdi_out_of_memory(const char *what, wd_error *error)
{
    return WDI_FAIL(error, WD_ERROR_MEMORY, "out of memory for %s", what);
}

#endif
