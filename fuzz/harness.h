// What every fuzz target shares. A target defines fuzz_one(). Beyond what the sanitizers find, a
// run fails if a refusal has no message, if memory is not given back at the size that it was taken,
// or if one input takes seconds.
#ifndef FUZZ_HARNESS_H
#define FUZZ_HARNESS_H

#include "wishdir/io.h"

/// One input, and what a target needs to pass it on.
typedef struct fuzz_run {
    const uint8_t *bytes;
    size_t size;
    wd_read_options options; ///< Its allocator gives out at most 256 MB at a time.
    wd_error error;
    bool ran_out; ///< A call has said that memory did.
} fuzz_run;

void fuzz_one(fuzz_run *run);

/// The input as a file of this name.
wd_source fuzz_source(const fuzz_run *run, const char *name);

/// Whether `status` is WD_OK. If it is not, `run->error` must say the same, and why.
bool fuzz_ok(fuzz_run *run, wd_status status);

/// Reads every byte that it is given, and keeps none.
wd_sink fuzz_sink(void);

#define FUZZ_REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(#condition, __FILE__, __LINE__))

_Noreturn void fuzz_fail(const char *condition, const char *file, int line);

/// Runs one input, and returns how many allocations it asked for. Unless `fail_at` is 0, the
/// allocation of that number fails, and a call must say so.
size_t fuzz_try(const uint8_t *bytes, size_t size, size_t fail_at);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size); // NOLINT: libFuzzer's name.

#endif
