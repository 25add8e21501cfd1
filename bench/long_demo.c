#include "long_demo.h"

#include "workload/support.h"

#include <math.h>
#include <string.h>

// Offsets of little-endian words.
enum {
    DIRECTORY_AT = 540, ///< In the header.
    ENTRY_SIZE = 92,    ///< The directory is a count, and then an entry for each section.
    START_AT = 84,      ///< In an entry, like the next.
    LENGTH_AT = 88,
};

static size_t word_at(const bench_long_demo *demo, size_t offset)
{
    if (offset + 4 > demo->size) {
        bench_fail("the demo to repeat has no directory");
    }
    const uint8_t *b = demo->bytes + offset;
    return b[0] | (size_t)b[1] << 8 | (size_t)b[2] << 16 | (size_t)b[3] << 24;
}

static void add_to_word(bench_long_demo *demo, size_t offset, size_t amount)
{
    const size_t sum = word_at(demo, offset) + amount;
    for (size_t i = 0; i < 4; i++) {
        demo->bytes[offset + i] = (uint8_t)(sum >> 8 * i);
    }
}

static size_t added_size(const bench_long_demo *demo)
{
    return (demo->repeats - 1) * demo->length;
}

bench_long_demo bench_long_demo_create(const wd_source *real, double size)
{
    bench_long_demo demo = {bench_allocate((size_t)real->size, 1), .size = (size_t)real->size};
    wd_error error;
    bench_require(wd_source_read(real, 0, demo.bytes, demo.size, &error), &error);
    const size_t directory = word_at(&demo, DIRECTORY_AT);
    const size_t last_entry = directory + 4 + (word_at(&demo, directory) - 1) * ENTRY_SIZE;
    demo.start = word_at(&demo, last_entry + START_AT);
    demo.length = word_at(&demo, last_entry + LENGTH_AT);
    if (demo.length == 0 || demo.start + demo.length > directory) {
        bench_fail("the demo to repeat has no playback");
    }
    demo.repeats = (uint32_t)ceil(size / (double)demo.length);
    add_to_word(&demo, last_entry + LENGTH_AT, added_size(&demo));
    add_to_word(&demo, DIRECTORY_AT, added_size(&demo));
    return demo;
}

static wd_status read_bytes(const wd_source *source, uint64_t offset, void *bytes, size_t count,
                            wd_error *error)
{
    (void)error;
    const bench_long_demo *demo = source->context;
    const size_t end = demo->start + demo->length;
    for (size_t done = 0; done < count;) {
        size_t from = (size_t)offset + done;
        if (from >= end + added_size(demo)) {
            from -= added_size(demo);
        } else if (from >= end) {
            from = demo->start + (from - demo->start) % demo->length;
        }
        const size_t room = (from < end ? end : demo->size) - from;
        const size_t part = room < count - done ? room : count - done;
        memcpy((uint8_t *)bytes + done, demo->bytes + from, part);
        done += part;
    }
    return WD_OK;
}

wd_source bench_long_demo_source(bench_long_demo *demo)
{
    return (wd_source){"long.dem", demo->size + added_size(demo), .read = read_bytes,
                       .context = demo};
}
