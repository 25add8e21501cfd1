#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

/// Stands just before each block, so that callers need not remember sizes.
typedef struct header {
    void *start;
    size_t size;
} header;

enum {
    OVERHEAD = WDI_CACHE_LINE + sizeof(header)
};

static bool is_custom(const wd_allocator *allocator)
{
    return allocator != NULL && allocator->allocate != NULL && allocator->release != NULL;
}

static const header *header_of(const void *block)
{
    return (const header *)block - 1;
}

/// Asks for huge pages under a large block: with small ones, a query in a large level spends much
/// of its time on translating addresses.
static void *allocate_by_default(size_t size)
{
#ifdef MADV_HUGEPAGE
    const size_t page = (size_t)2 << 20;
    void *start;
    if (size >= page && posix_memalign(&start, page, size) == 0) {
        (void)madvise(start, size / page * page, MADV_HUGEPAGE);
        return start;
    }
#endif
    return malloc(size);
}

void *wdi_allocate(const wd_allocator *allocator, size_t count, size_t size)
{
    if (size != 0 && count > (SIZE_MAX / 2 - OVERHEAD) / size) {
        return NULL;
    }
    const size_t total = count * size + OVERHEAD;
    unsigned char *start = is_custom(allocator) ? allocator->allocate(allocator->context, total)
                                                : allocate_by_default(total);
    if (start == NULL) {
        return NULL;
    }
    unsigned char *block = start + OVERHEAD - ((uintptr_t)start + OVERHEAD) % WDI_CACHE_LINE;
    const header made = {start, total};
    memcpy(block - sizeof made, &made, sizeof made);
    return block;
}

void *wdi_allocate_zeroed(const wd_allocator *allocator, size_t count, size_t size)
{
    void *block = wdi_allocate(allocator, count, size);
    if (block != NULL) {
        memset(block, 0, count * size);
    }
    return block;
}

void wdi_release(const wd_allocator *allocator, void *block)
{
    if (block == NULL) {
        return;
    }
    const header found = *header_of(block);
    if (is_custom(allocator)) {
        allocator->release(allocator->context, found.start, found.size);
    } else {
        free(found.start);
    }
}

size_t wdi_block_size(const void *block)
{
    return block != NULL ? header_of(block)->size : 0;
}

void *wdi_reserve(const wd_allocator *allocator, void *block, size_t count, size_t size)
{
    const size_t held = block != NULL ? header_of(block)->size - OVERHEAD : 0;
    if (block != NULL && count <= held / size) {
        return block;
    }
    const size_t doubled = held / size * 2;
    void *grown = wdi_allocate(allocator, doubled > count ? doubled : count, size);
    if (grown != NULL && block != NULL) {
        memcpy(grown, block, held);
        wdi_release(allocator, block);
    }
    return grown;
}

wd_status wdi_check_allocator(const wd_allocator *allocator, wd_error *error)
{
    if (allocator != NULL && (allocator->allocate == NULL) != (allocator->release == NULL)) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "the allocator must have both allocate and release, or neither");
    }
    return WD_OK;
}
