// Eight lanes, for x86-64 processors with AVX2.
#ifndef WDI_BASE_SIMD_AVX2_H
#define WDI_BASE_SIMD_AVX2_H

#include "base/vec.h"

#include <immintrin.h>

#define WDI_LANES 8
#define WDI_SIMD_NAME "avx2"

typedef __m256 vfloat;
typedef __m256 vmask;

WDI_INLINE vfloat vsplat(float value)
{
    return _mm256_set1_ps(value);
}

WDI_INLINE vfloat vload(const float *from)
{
    return _mm256_loadu_ps(from);
}

WDI_INLINE void vstore(float *to, vfloat v)
{
    _mm256_storeu_ps(to, v);
}

WDI_INLINE vfloat vadd(vfloat a, vfloat b)
{
    return _mm256_add_ps(a, b);
}

WDI_INLINE vfloat vsub(vfloat a, vfloat b)
{
    return _mm256_sub_ps(a, b);
}

WDI_INLINE vfloat vmul(vfloat a, vfloat b)
{
    return _mm256_mul_ps(a, b);
}

WDI_INLINE vfloat vdiv(vfloat a, vfloat b)
{
    return _mm256_div_ps(a, b);
}

WDI_INLINE vfloat vsqrt(vfloat a)
{
    return _mm256_sqrt_ps(a);
}

WDI_INLINE vfloat vabs(vfloat a)
{
    return _mm256_andnot_ps(_mm256_set1_ps(-0.0f), a);
}

WDI_INLINE vfloat vmin(vfloat a, vfloat b)
{
    return _mm256_min_ps(a, b);
}

WDI_INLINE vfloat vmax(vfloat a, vfloat b)
{
    return _mm256_max_ps(a, b);
}

WDI_INLINE __m256d vwiden_low(vfloat v)
{
    return _mm256_cvtps_pd(_mm256_castps256_ps128(v));
}

WDI_INLINE __m256d vwiden_high(vfloat v)
{
    return _mm256_cvtps_pd(_mm256_extractf128_ps(v, 1));
}

WDI_INLINE vfloat vdeterminant(vfloat a, vfloat b, vfloat c, vfloat d)
{
    const __m256d low = _mm256_sub_pd(_mm256_mul_pd(vwiden_low(a), vwiden_low(b)),
                                      _mm256_mul_pd(vwiden_low(c), vwiden_low(d)));
    const __m256d high = _mm256_sub_pd(_mm256_mul_pd(vwiden_high(a), vwiden_high(b)),
                                       _mm256_mul_pd(vwiden_high(c), vwiden_high(d)));
    return _mm256_set_m128(_mm256_cvtpd_ps(high), _mm256_cvtpd_ps(low));
}

WDI_INLINE vmask vless(vfloat a, vfloat b)
{
    return _mm256_cmp_ps(a, b, _CMP_LT_OQ);
}

WDI_INLINE vmask vless_equal(vfloat a, vfloat b)
{
    return _mm256_cmp_ps(a, b, _CMP_LE_OQ);
}

WDI_INLINE vmask vand(vmask a, vmask b)
{
    return _mm256_and_ps(a, b);
}

WDI_INLINE vmask vor(vmask a, vmask b)
{
    return _mm256_or_ps(a, b);
}

WDI_INLINE vfloat vselect(vmask mask, vfloat yes, vfloat no)
{
    return _mm256_blendv_ps(no, yes, mask);
}

WDI_INLINE uint32_t vbits(vmask mask)
{
    return (uint32_t)_mm256_movemask_ps(mask);
}

#endif
