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

static void *allocate(void *context, size_t size)
{
    size_t *held = context;
    FUZZ_REQUIRE(size > 0);
    void *block = size <= most_bytes - *held ? malloc(size) : NULL;
    *held += block != NULL ? size : 0;
    return block;
}

static void release(void *context, void *block, size_t size)
{
    size_t *held = context;
    FUZZ_REQUIRE(block != NULL && size <= *held);
    *held -= size;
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
    run->error = (wd_error){0};
    return status == WD_OK;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) // NOLINT: libFuzzer's name.
{
    size_t held = 0;
    fuzz_run run = {.bytes = bytes, .size = size};
    run.options.allocator = (wd_allocator){allocate, release, &held};
    run.options.warn = hear_warning;
    const clock_t start = clock();
    fuzz_one(&run);
    FUZZ_REQUIRE(held == 0);
    FUZZ_REQUIRE(clock() - start < longest_run);
    return 0;
}
