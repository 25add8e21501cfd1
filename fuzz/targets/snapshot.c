// Snapshots, with the checksum put right so that the fields are reached. The scene then runs on.
#include "wishdir/snapshot.h"
#include "stage.h"
#include "support/reseal.h"
#include "uses.h"

#include <stdlib.h>
#include <string.h>

enum {
    SMALLEST = 24 ///< A header and a checksum.
};

void fuzz_one(fuzz_run *run)
{
    wd_snapshot_info info;
    fuzz_ok(run, wd_snapshot_describe(run->bytes, run->size, &info, &run->error));
    if (run->size < SMALLEST) {
        return;
    }
    const snapshot sealed = {malloc(run->size), run->size};
    FUZZ_REQUIRE(sealed.bytes != NULL);
    memcpy(sealed.bytes, run->bytes, run->size);
    reseal(sealed);

    wd_scene *scene = fuzz_fairground();
    const uint64_t before = wd_scene_hash(scene);
    if (fuzz_ok(run, wd_scene_load(scene, sealed.bytes, sealed.size, &run->error))) {
        fuzz_run_scene(run, scene);
    } else {
        FUZZ_REQUIRE(wd_scene_hash(scene) == before);
    }
    free(sealed.bytes);
}
