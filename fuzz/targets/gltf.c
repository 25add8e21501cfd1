// glTF and GLB levels. A buffer named "data.bin" is the input over again.
#include "uses.h"

void fuzz_one(fuzz_run *run)
{
    const wd_memory_file neighbours[] = {{"data.bin", run->bytes, run->size}, {0}};
    const wd_source source = wd_source_from_memory("input.gltf", run->bytes, run->size, neighbours);
    fuzz_mesh_file(run, &source);
}
