// MagicaVoxel models, on their own and as a level.
#include "uses.h"
#include "wishdir/vox_file.h"

enum {
    MOST_VOXELS = 500
};

static void walk_in(fuzz_run *run, const wd_source *source)
{
    wd_scene_file level;
    if (fuzz_ok(run,
                wd_scene_file_read_level(source, 1, WD_UP_Z, &run->options, &level, &run->error))) {
        fuzz_walk(run, level.def.world);
        wd_scene_file_release(&level);
    }
}

void fuzz_one(fuzz_run *run)
{
    const wd_source source = fuzz_source(run, "input.vox");
    wd_vox_file file;
    if (!fuzz_ok(run, wd_vox_file_read(&source, &run->options, &file, &run->error))) {
        return;
    }
    if (file.voxel_count <= MOST_VOXELS) {
        for (uint32_t i = 0; i < file.voxel_count; i++) {
            FUZZ_REQUIRE(file.colours[i] != 0);
            FUZZ_REQUIRE((float)file.voxels[i].x >= file.bounds.min.x);
        }
        walk_in(run, &source);
    }
    wd_vox_file_release(&file);
}
