#include "harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static const size_t most_bytes = (size_t)256 << 20;

/// Of processor time, which a busy machine does not stretch. The sanitizers and the coverage
/// counters make the code some twenty times slower.
static const clock_t longest_run = 20 * CLOCKS_PER_SEC;

void fuzz_fail(const char *condition, const char *file, int line)
{
    (void)fprintf(stderr, "%s:%d: %s does not hold\n", file, line, condition);
    abort();
}

typedef struct heap {
    size_t held;
    size_t allocations;
    size_t fail_at;
} heap;

static void *allocate(void *context, size_t size)
{
    heap *own = context;
    FUZZ_REQUIRE(size > 0);
    const bool fails = ++own->allocations == own->fail_at || size > most_bytes - own->held;
    void *block = fails ? NULL : malloc(size);
    own->held += block != NULL ? size : 0;
    return block;
}

static void release(void *context, void *block, size_t size)
{
    heap *own = context;
    FUZZ_REQUIRE(block != NULL && size <= own->held);
    own->held -= size;
    free(block);
}

static void hear_warning(void *context, const char *message)
{
    (void)context;
    FUZZ_REQUIRE(strlen(message) > 0);
}

static wd_status swallow(void *context, const void *bytes, size_t size, wd_error *error)
{
    (void)context;
    (void)error;
    volatile const uint8_t *each = bytes;
    for (size_t i = 0; i < size; i++) {
        (void)each[i];
    }
    return WD_OK;
}

wd_sink fuzz_sink(void)
{
    return (wd_sink){.write = swallow};
}

wd_source fuzz_source(const fuzz_run *run, const char *name)
{
    return wd_source_from_memory(name, run->bytes, run->size, NULL);
}

bool fuzz_ok(fuzz_run *run, wd_status status)
{
    if (status != WD_OK) {
        FUZZ_REQUIRE(run->error.status == status && strlen(run->error.message) > 0);
    }
    run->ran_out |= status == WD_ERROR_MEMORY;
    run->error = (wd_error){0};
    return status == WD_OK;
}

size_t fuzz_try(const uint8_t *bytes, size_t size, size_t fail_at)
{
    heap own = {.fail_at = fail_at};
    fuzz_run run = {.bytes = bytes, .size = size};
    run.options.allocator = (wd_allocator){allocate, release, &own};
    run.options.warn = hear_warning;
    const clock_t start = clock();
    fuzz_one(&run);
    FUZZ_REQUIRE(own.held == 0);
    FUZZ_REQUIRE(fail_at == 0 || own.allocations < fail_at || run.ran_out);
    FUZZ_REQUIRE(clock() - start < longest_run);
    return own.allocations;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) // NOLINT: libFuzzer's name.
{
    fuzz_try(bytes, size, 0);
    return 0;
}
