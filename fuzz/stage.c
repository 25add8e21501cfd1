#include "stage.h"

#include "wishdir/snapshot.h"

#include <stdlib.h>
#include <string.h>

/// The low bits of the byte that leads a change. Its highest bit says that another change follows.
enum {
    FORM_BITS,     ///< Any four bytes.
    FORM_EVERYDAY, ///< A float from -8 to 8.
    FORM_EXTREME,  ///< A float of any exponent, or infinity or NaN.
    FORM_WHOLE,    ///< A count, a flag or a choice.
    FORM_MASK = 3,
    FORM_MORE = 0x80
};

wd_scene *fuzz_fairground(void)
{
    static wd_scene_file file;
    static wd_scene *scene;
    static void *start;
    static size_t size;
    if (scene == NULL) {
        wd_source source;
        const char *path = FUZZ_DATA_DIR "/snapshots/fairground.json";
        FUZZ_REQUIRE(wd_source_open_file(path, NULL, &source, NULL) == WD_OK);
        FUZZ_REQUIRE(wd_scene_file_read(&source, NULL, &file, NULL) == WD_OK);
        wd_source_close(&source);
        FUZZ_REQUIRE(wd_scene_create(&file.def, &scene, NULL) == WD_OK);
        FUZZ_REQUIRE(wd_scene_step(scene, NULL) == WD_OK); // Sets the platforms moving.
        const size_t capacity = wd_scene_snapshot_capacity(scene);
        start = malloc(capacity);
        FUZZ_REQUIRE(wd_scene_save(scene, start, capacity, &size, NULL) == WD_OK);
    }
    FUZZ_REQUIRE(wd_scene_load(scene, start, size, NULL) == WD_OK);
    return scene;
}

uint8_t fuzz_take_byte(fuzz_run *run)
{
    if (run->size == 0) {
        return 0;
    }
    run->size--;
    return *run->bytes++;
}

static uint32_t take_value(fuzz_run *run, unsigned form)
{
    uint32_t bits = fuzz_take_byte(run);
    if (form == FORM_EVERYDAY) {
        const float value = ((float)bits - 128) / 16;
        memcpy(&bits, &value, sizeof bits);
    } else if (form == FORM_EXTREME) {
        bits = bits << 24U | (uint32_t)fuzz_take_byte(run) << 16U;
    } else if (form == FORM_BITS) {
        for (int i = 1; i < 4; i++) {
            bits = bits << 8U | fuzz_take_byte(run);
        }
    }
    return bits;
}

bool fuzz_change(fuzz_run *run, void *object, size_t size)
{
    const size_t words = size / sizeof(uint32_t);
    FUZZ_REQUIRE(words <= UINT8_MAX + 1);
    const bool any = run->size > 0;
    for (bool more = any; more;) {
        const uint8_t lead = fuzz_take_byte(run);
        const size_t word = fuzz_take_byte(run) % words;
        const uint32_t value = take_value(run, lead & FORM_MASK);
        memcpy((char *)object + word * sizeof value, &value, sizeof value);
        more = (lead & FORM_MORE) != 0 && run->size > 0;
    }
    return any;
}

void fuzz_mend_flags(bool **flags)
{
    for (; *flags != NULL; flags++) {
        **flags = *(const unsigned char *)*flags != 0;
    }
}
