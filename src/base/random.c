// SplitMix64: Steele, Lea and Flood, "Fast Splittable Pseudorandom Number Generators" (2014).
#include "base/float_mode.h"
#include "base/vec.h"

uint64_t wd_random_bits(wd_random *random)
{
    random->state += UINT64_C(0x9E3779B97F4A7C15);
    uint64_t z = random->state;
    z = (z ^ (z >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    z = (z ^ (z >> 27)) * UINT64_C(0x94D049BB133111EB);
    return z ^ (z >> 31);
}

double wd_random_unit(wd_random *random)
{
    return (double)(wd_random_bits(random) >> 11) * 0x1p-53;
}

static WDI_NOINLINE float draw_between(wd_random *random, float low, float high)
{
    return (float)((double)low + ((double)high - (double)low) * wd_random_unit(random));
}

float wd_random_range(wd_random *random, float low, float high)
{
    const wdi_float_mode host = wdi_float_mode_enter();
    const float value = draw_between(random, low, high);
    wdi_float_mode_leave(host);
    return value;
}

uint32_t wd_random_index(wd_random *random, uint32_t count)
{
    // The top of a 96-bit product, in two halves.
    const uint64_t bits = wd_random_bits(random);
    const uint64_t low = ((bits & UINT32_MAX) * count) >> 32;
    return (uint32_t)(((bits >> 32) * count + low) >> 32);
}
