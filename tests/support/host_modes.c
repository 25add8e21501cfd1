#include "support/host_modes.h"

#include "base/float_mode.h"
#include "support/testing.h"

#if defined(__aarch64__)
// Round up, down and towards zero; flush to zero.
static const wdi_float_mode changes[] = {0x400000, 0x800000, 0xC00000, 0x1000000};
#else
// Round down, up and towards zero; flush to zero with denormals read as zero.
static const wdi_float_mode changes[] = {0x2000, 0x4000, 0x6000, 0x8040};
#endif

void assert_same_in_every_host_mode(uint64_t (*run)(const void *context), const void *context)
{
#if WDI_FLOAT_MODE_BITS == 0
    skip();
#endif
    const wdi_float_mode plain = wdi_float_mode_read();
    const uint64_t expected = run(context);
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        wdi_float_mode_write(plain | changes[i]);
        const uint64_t hash = run(context);
        const wdi_float_mode left = wdi_float_mode_read();
        wdi_float_mode_write(plain);

        assert_int_equal(hash, expected);
        assert_int_equal(left & WDI_FLOAT_MODE_BITS, (plain | changes[i]) & WDI_FLOAT_MODE_BITS);
    }
}
