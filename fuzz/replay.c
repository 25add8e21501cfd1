// usage: fuzz.NAME FILE...
// Stands in for libFuzzer, so that every build runs the seeds and what was once found. Each
// is run again for each of its allocations, with that one failing.
#include "harness.h"

#include <stdio.h>

int main(int count, char **arguments)
{
    static uint8_t bytes[1 << 20];
    FUZZ_REQUIRE(count > 1);
    for (int i = 1; i < count; i++) {
        FILE *file = fopen(arguments[i], "rb");
        FUZZ_REQUIRE(file != NULL);
        const size_t size = fread(bytes, 1, sizeof bytes, file);
        FUZZ_REQUIRE(size < sizeof bytes && fclose(file) == 0);
        printf("%s\n", arguments[i]);
        for (size_t failing = fuzz_try(bytes, size, 0); failing > 0; failing--) {
            fuzz_try(bytes, size, failing);
        }
    }
    return 0;
}
