// Four lanes, for every x86-64 processor.
#ifndef WDI_BASE_SIMD_SSE2_H
#define WDI_BASE_SIMD_SSE2_H

#include "base/vec.h"

#include <emmintrin.h>

#define WDI_LANES 4
#define WDI_SIMD_NAME "sse2"

typedef __m128 vfloat;
typedef __m128 vmask;

WDI_INLINE vfloat vsplat(float value)
{
    return _mm_set1_ps(value);
}

WDI_INLINE vfloat vload(const float *from)
{
    return _mm_loadu_ps(from);
}

WDI_INLINE void vstore(float *to, vfloat v)
{
    _mm_storeu_ps(to, v);
}

WDI_INLINE vfloat vadd(vfloat a, vfloat b)
{
    return _mm_add_ps(a, b);
}

WDI_INLINE vfloat vsub(vfloat a, vfloat b)
{
    return _mm_sub_ps(a, b);
}

WDI_INLINE vfloat vmul(vfloat a, vfloat b)
{
    return _mm_mul_ps(a, b);
}

WDI_INLINE vfloat vdiv(vfloat a, vfloat b)
{
    return _mm_div_ps(a, b);
}

WDI_INLINE vfloat vsqrt(vfloat a)
{
    return _mm_sqrt_ps(a);
}

WDI_INLINE vfloat vabs(vfloat a)
{
    return _mm_andnot_ps(_mm_set1_ps(-0.0f), a);
}

WDI_INLINE vfloat vmin(vfloat a, vfloat b)
{
    return _mm_min_ps(a, b);
}

WDI_INLINE vfloat vmax(vfloat a, vfloat b)
{
    return _mm_max_ps(a, b);
}

WDI_INLINE __m128d vwiden_low(vfloat v)
{
    return _mm_cvtps_pd(v);
}

WDI_INLINE __m128d vwiden_high(vfloat v)
{
    return _mm_cvtps_pd(_mm_movehl_ps(v, v));
}

WDI_INLINE vfloat vdeterminant(vfloat a, vfloat b, vfloat c, vfloat d)
{
    const __m128d low = _mm_sub_pd(_mm_mul_pd(vwiden_low(a), vwiden_low(b)),
                                   _mm_mul_pd(vwiden_low(c), vwiden_low(d)));
    const __m128d high = _mm_sub_pd(_mm_mul_pd(vwiden_high(a), vwiden_high(b)),
                                    _mm_mul_pd(vwiden_high(c), vwiden_high(d)));
    return _mm_movelh_ps(_mm_cvtpd_ps(low), _mm_cvtpd_ps(high));
}

WDI_INLINE vmask vless(vfloat a, vfloat b)
{
    return _mm_cmplt_ps(a, b);
}

WDI_INLINE vmask vless_equal(vfloat a, vfloat b)
{
    return _mm_cmple_ps(a, b);
}

WDI_INLINE vmask vand(vmask a, vmask b)
{
    return _mm_and_ps(a, b);
}

WDI_INLINE vmask vor(vmask a, vmask b)
{
    return _mm_or_ps(a, b);
}

WDI_INLINE vfloat vselect(vmask mask, vfloat yes, vfloat no)
{
    return _mm_or_ps(_mm_and_ps(mask, yes), _mm_andnot_ps(mask, no));
}

WDI_INLINE uint32_t vbits(vmask mask)
{
    return (uint32_t)_mm_movemask_ps(mask);
}

#endif
