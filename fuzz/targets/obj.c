// OBJ levels.
#include "uses.h"

void fuzz_one(fuzz_run *run)
{
    const wd_source source = fuzz_source(run, "input.obj");
    fuzz_mesh_file(run, &source);
}
