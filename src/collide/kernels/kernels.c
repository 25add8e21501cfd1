#include "collide/kernels/kernels.h"

#include "base/simd.h"

wdi_kernels WDI_KERNEL(kernels)(void)
{
    return (wdi_kernels){
        .name = WDI_SIMD_NAME,
        .cast_ray = WDI_KERNEL(cast_ray),
        .cast_capsule = WDI_KERNEL(cast_capsule),
        .cast_box = WDI_KERNEL(cast_box),
        .probe_capsule = WDI_KERNEL(probe_capsule),
        .probe_box = WDI_KERNEL(probe_box),
        .gather = WDI_KERNEL(gather),
    };
}

#ifndef WDI_KERNELS_AVX2
wdi_kernels wdi_choose_kernels(bool detect)
{
#ifdef WDI_HAS_AVX2_KERNELS
    __builtin_cpu_init();
    if (detect && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("popcnt")) {
        return wdi_avx2_kernels();
    }
#endif
    (void)detect;
    return wdi_baseline_kernels();
}
#endif
