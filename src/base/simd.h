// The SIMD layer: WDI_LANES floats at a time, in the widest form that this file is compiled for.
//
// Every form gives the same bits in each lane, because each operation is one correctly rounded
// IEEE operation and lanes never mix. A form supplies:
//
//   vfloat, vmask                        lanes of floats, and of truths
//   vsplat, vload, vstore                memory need not be aligned
//   vadd, vsub, vmul, vdiv, vsqrt, vabs
//   vmin(a, b), vmax(a, b)               a < b ? a : b, and a > b ? a : b
//   vdeterminant(a, b, c, d)             a * b - c * d in double, where both products are exact
//   vless, vless_equal, vand, vor
//   vselect(mask, yes, no)
//   vbits(mask)                          bit i is lane i
#ifndef WDI_BASE_SIMD_H
#define WDI_BASE_SIMD_H

#include "base/vec.h"

#if defined(WDI_SCALAR)
#include "base/simd/scalar.h"
#elif defined(WDI_KERNELS_AVX512)
#include "base/simd/avx512.h"
#elif defined(__AVX2__) && !defined(WDI_AT_MOST_FOUR_LANES)
#include "base/simd/avx2.h"
#elif defined(__SSE2__) || defined(_M_X64)
#include "base/simd/sse2.h"
#elif defined(__aarch64__) || defined(_M_ARM64)
#include "base/simd/neon.h"
#elif defined(__wasm_simd128__)
#include "base/simd/simd128.h"
#else
#include "base/simd/scalar.h"
#endif

/// A vector in each lane.
typedef struct vvec3 {
    vfloat x, y, z;
} vvec3;

WDI_INLINE vfloat vneg(vfloat a)
{
    return vsub(vsplat(0.0f), a);
}

WDI_INLINE vfloat vclamp(vfloat value, vfloat low, vfloat high)
{
    return vmin(vmax(value, low), high);
}

WDI_INLINE vvec3 vsplat3(wd_vec3 v)
{
    return (vvec3){vsplat(v.x), vsplat(v.y), vsplat(v.z)};
}

WDI_INLINE vvec3 vadd3(vvec3 a, vvec3 b)
{
    return (vvec3){vadd(a.x, b.x), vadd(a.y, b.y), vadd(a.z, b.z)};
}

WDI_INLINE vvec3 vsub3(vvec3 a, vvec3 b)
{
    return (vvec3){vsub(a.x, b.x), vsub(a.y, b.y), vsub(a.z, b.z)};
}

WDI_INLINE vvec3 vscale3(vvec3 v, vfloat factor)
{
    return (vvec3){vmul(v.x, factor), vmul(v.y, factor), vmul(v.z, factor)};
}

WDI_INLINE vvec3 vmin3(vvec3 a, vvec3 b)
{
    return (vvec3){vmin(a.x, b.x), vmin(a.y, b.y), vmin(a.z, b.z)};
}

WDI_INLINE vvec3 vmax3(vvec3 a, vvec3 b)
{
    return (vvec3){vmax(a.x, b.x), vmax(a.y, b.y), vmax(a.z, b.z)};
}

WDI_INLINE vvec3 vabs3(vvec3 v)
{
    return (vvec3){vabs(v.x), vabs(v.y), vabs(v.z)};
}

WDI_INLINE vvec3 vselect3(vmask mask, vvec3 yes, vvec3 no)
{
    return (vvec3){vselect(mask, yes.x, no.x), vselect(mask, yes.y, no.y),
                   vselect(mask, yes.z, no.z)};
}

WDI_INLINE vfloat vdot(vvec3 a, vvec3 b)
{
    return vadd(vadd(vmul(a.x, b.x), vmul(a.y, b.y)), vmul(a.z, b.z));
}

WDI_INLINE vvec3 vcross(vvec3 a, vvec3 b)
{
    return (vvec3){vsub(vmul(a.y, b.z), vmul(a.z, b.y)), vsub(vmul(a.z, b.x), vmul(a.x, b.z)),
                   vsub(vmul(a.x, b.y), vmul(a.y, b.x))};
}

/// A cross product that stays accurate when `a` and `b` are nearly parallel.
WDI_INLINE vvec3 vcross_exact(vvec3 a, vvec3 b)
{
    return (vvec3){vdeterminant(a.y, b.z, a.z, b.y), vdeterminant(a.z, b.x, a.x, b.z),
                   vdeterminant(a.x, b.y, a.y, b.x)};
}

WDI_INLINE float vlane(vfloat v, uint32_t lane)
{
    float lanes[WDI_LANES];
    vstore(lanes, v);
    return lanes[lane];
}

WDI_INLINE wd_vec3 vlane3(vvec3 v, uint32_t lane)
{
    return (wd_vec3){vlane(v.x, lane), vlane(v.y, lane), vlane(v.z, lane)};
}

/// The bits of the first `count` lanes, or of all if there are fewer.
WDI_INLINE uint32_t vfirst_bits(uint32_t count)
{
    return (1U << (count < WDI_LANES ? count : WDI_LANES)) - 1U;
}

/// Removes the lowest bit from `*bits`, which is not 0, and returns its index.
WDI_INLINE uint32_t vtake_lane(uint32_t *bits)
{
#if defined(__GNUC__)
    const uint32_t lane = (uint32_t)__builtin_ctz(*bits);
#else
    uint32_t lane = 0;
    while ((*bits >> lane & 1U) == 0) {
        lane++;
    }
#endif
    *bits &= *bits - 1U;
    return lane;
}

#endif
