// Four lanes, for AArch64. 32-bit ARM flushes denormals in NEON, so it takes the scalar form.
#ifndef WDI_BASE_SIMD_NEON_H
#define WDI_BASE_SIMD_NEON_H

#include "base/vec.h"

#include <arm_neon.h>

#define WDI_LANES 4
#define WDI_SIMD_NAME "neon"

typedef float32x4_t vfloat;
typedef uint32x4_t vmask;

WDI_INLINE vfloat vsplat(float value)
{
    return vdupq_n_f32(value);
}

WDI_INLINE vfloat vload(const float *from)
{
    return vld1q_f32(from);
}

WDI_INLINE void vstore(float *to, vfloat v)
{
    vst1q_f32(to, v);
}

WDI_INLINE vfloat vadd(vfloat a, vfloat b)
{
    return vaddq_f32(a, b);
}

WDI_INLINE vfloat vsub(vfloat a, vfloat b)
{
    return vsubq_f32(a, b);
}

WDI_INLINE vfloat vmul(vfloat a, vfloat b)
{
    return vmulq_f32(a, b);
}

WDI_INLINE vfloat vdiv(vfloat a, vfloat b)
{
    return vdivq_f32(a, b);
}

WDI_INLINE vfloat vsqrt(vfloat a)
{
    return vsqrtq_f32(a);
}

WDI_INLINE vfloat vabs(vfloat a)
{
    return vabsq_f32(a);
}

WDI_INLINE vfloat vmin(vfloat a, vfloat b)
{
    // Not vminq_f32, which puts -0 below 0.
    return vbslq_f32(vcltq_f32(a, b), a, b);
}

WDI_INLINE vfloat vmax(vfloat a, vfloat b)
{
    return vbslq_f32(vcgtq_f32(a, b), a, b);
}

WDI_INLINE float64x2_t vwiden_low(vfloat v)
{
    return vcvt_f64_f32(vget_low_f32(v));
}

WDI_INLINE float64x2_t vwiden_high(vfloat v)
{
    return vcvt_high_f64_f32(v);
}

WDI_INLINE vfloat vdeterminant(vfloat a, vfloat b, vfloat c, vfloat d)
{
    const float64x2_t low =
        vsubq_f64(vmulq_f64(vwiden_low(a), vwiden_low(b)), vmulq_f64(vwiden_low(c), vwiden_low(d)));
    const float64x2_t high = vsubq_f64(vmulq_f64(vwiden_high(a), vwiden_high(b)),
                                       vmulq_f64(vwiden_high(c), vwiden_high(d)));
    return vcvt_high_f32_f64(vcvt_f32_f64(low), high);
}

WDI_INLINE vmask vless(vfloat a, vfloat b)
{
    return vcltq_f32(a, b);
}

WDI_INLINE vmask vless_equal(vfloat a, vfloat b)
{
    return vcleq_f32(a, b);
}

WDI_INLINE vmask vand(vmask a, vmask b)
{
    return vandq_u32(a, b);
}

WDI_INLINE vmask vor(vmask a, vmask b)
{
    return vorrq_u32(a, b);
}

WDI_INLINE vfloat vselect(vmask mask, vfloat yes, vfloat no)
{
    return vbslq_f32(mask, yes, no);
}

WDI_INLINE uint32_t vbits(vmask mask)
{
    const uint32_t weights[4] = {1, 2, 4, 8};
    return vaddvq_u32(vandq_u32(mask, vld1q_u32(weights)));
}

#endif
