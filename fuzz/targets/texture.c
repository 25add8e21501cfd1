// PNG and JPEG textures. What is kept of one must read again, and stay the same.
#include "harness.h"
#include "wishdir/road_file.h"

#include <string.h>

void fuzz_one(fuzz_run *run)
{
    const wd_source source = fuzz_source(run, "input.png");
    wd_texture first;
    if (!fuzz_ok(run, wd_texture_read(&source, &run->options, &first, &run->error))) {
        return;
    }
    const wd_source kept = wd_source_from_memory("kept.png", first.bytes, first.size, NULL);
    wd_texture second;
    FUZZ_REQUIRE(wd_texture_read(&kept, NULL, &second, &run->error) == WD_OK);
    FUZZ_REQUIRE(second.size == first.size && memcmp(second.bytes, first.bytes, first.size) == 0);
    wd_texture_release(&second);
    wd_texture_release(&first);
}
