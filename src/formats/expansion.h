// How much a file may stand for. Instances, repeats and settings let a few bytes describe
// gigabytes, so beyond a generous start a file must pay for its triangles and rows with its size.
#ifndef WDI_FORMATS_EXPANSION_H
#define WDI_FORMATS_EXPANSION_H

#include "wishdir/scene_file.h"

#define WDI_FREE_TRIANGLES 2000000
#define WDI_TRIANGLES_PER_BYTE 64

/// Of a file of `size` bytes.
static inline uint64_t wdi_most_triangles(uint64_t size)
{
    const uint64_t most = WDI_FREE_TRIANGLES + WDI_TRIANGLES_PER_BYTE * size;
    return size < WD_MAX_TRIANGLES && most < WD_MAX_TRIANGLES ? most : WD_MAX_TRIANGLES;
}

/// As wd_inputs_read(). `*repeats` counts the rows that `repeat` has added, here and before.
wd_status wdi_inputs_read(const wd_source *source, wd_controller controller, float dt,
                          const wd_read_options *options, uint32_t *repeats, wd_inputs *inputs,
                          wd_error *error);

#endif
