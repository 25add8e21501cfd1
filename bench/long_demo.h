// A demo of any length that is never stored: a real one, with its playback over and over.
#ifndef BENCH_LONG_DEMO_H
#define BENCH_LONG_DEMO_H

#include "wishdir/io.h"

typedef struct bench_long_demo {
    uint8_t *bytes; ///< The real one, with the long one's directory. For free().
    size_t size;
    size_t start, length; ///< Of its playback.
    uint32_t repeats;
} bench_long_demo;

/// Of at least `size` bytes, which must be under 4 GB.
bench_long_demo bench_long_demo_create(const wd_source *real, double size);

/// `demo` must outlive it.
wd_source bench_long_demo_source(bench_long_demo *demo);

#endif
