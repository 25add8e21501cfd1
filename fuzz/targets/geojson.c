// GeoJSON lines.
#include "uses.h"

void fuzz_one(fuzz_run *run)
{
    fuzz_path_file(run, "input.geojson");
}
