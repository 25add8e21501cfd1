// Sixteen lanes, for x86-64 processors with AVX-512.
#ifndef WDI_BASE_SIMD_AVX512_H
#define WDI_BASE_SIMD_AVX512_H

#include "base/vec.h"

#include <immintrin.h>

#define WDI_LANES 16
#define WDI_SIMD_NAME "avx512"

typedef __m512 vfloat;
typedef __mmask16 vmask;

WDI_INLINE vfloat vsplat(float value)
{
    return _mm512_set1_ps(value);
}

WDI_INLINE vfloat vload(const float *from)
{
    return _mm512_loadu_ps(from);
}

WDI_INLINE void vstore(float *to, vfloat v)
{
    _mm512_storeu_ps(to, v);
}

WDI_INLINE vfloat vadd(vfloat a, vfloat b)
{
    return _mm512_add_ps(a, b);
}

WDI_INLINE vfloat vsub(vfloat a, vfloat b)
{
    return _mm512_sub_ps(a, b);
}

WDI_INLINE vfloat vmul(vfloat a, vfloat b)
{
    return _mm512_mul_ps(a, b);
}

WDI_INLINE vfloat vdiv(vfloat a, vfloat b)
{
    return _mm512_div_ps(a, b);
}

WDI_INLINE vfloat vsqrt(vfloat a)
{
    return _mm512_sqrt_ps(a);
}

WDI_INLINE vfloat vabs(vfloat a)
{
    return _mm512_andnot_ps(_mm512_set1_ps(-0.0f), a);
}

WDI_INLINE vfloat vmin(vfloat a, vfloat b)
{
    return _mm512_min_ps(a, b);
}

WDI_INLINE vfloat vmax(vfloat a, vfloat b)
{
    return _mm512_max_ps(a, b);
}

WDI_INLINE __m512d vwiden_low(vfloat v)
{
    return _mm512_cvtps_pd(_mm512_castps512_ps256(v));
}

WDI_INLINE __m512d vwiden_high(vfloat v)
{
    return _mm512_cvtps_pd(_mm512_extractf32x8_ps(v, 1));
}

WDI_INLINE vfloat vdeterminant(vfloat a, vfloat b, vfloat c, vfloat d)
{
    const __m512d low = _mm512_sub_pd(_mm512_mul_pd(vwiden_low(a), vwiden_low(b)),
                                      _mm512_mul_pd(vwiden_low(c), vwiden_low(d)));
    const __m512d high = _mm512_sub_pd(_mm512_mul_pd(vwiden_high(a), vwiden_high(b)),
                                       _mm512_mul_pd(vwiden_high(c), vwiden_high(d)));
    return _mm512_insertf32x8(_mm512_castps256_ps512(_mm512_cvtpd_ps(low)), _mm512_cvtpd_ps(high),
                              1);
}

WDI_INLINE vmask vless(vfloat a, vfloat b)
{
    return _mm512_cmp_ps_mask(a, b, _CMP_LT_OQ);
}

WDI_INLINE vmask vless_equal(vfloat a, vfloat b)
{
    return _mm512_cmp_ps_mask(a, b, _CMP_LE_OQ);
}

WDI_INLINE vmask vand(vmask a, vmask b)
{
    return _kand_mask16(a, b);
}

WDI_INLINE vmask vor(vmask a, vmask b)
{
    return _kor_mask16(a, b);
}

WDI_INLINE vfloat vselect(vmask mask, vfloat yes, vfloat no)
{
    return _mm512_mask_blend_ps(mask, no, yes);
}

WDI_INLINE uint32_t vbits(vmask mask)
{
    return mask;
}

#endif
