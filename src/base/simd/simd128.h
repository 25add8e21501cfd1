// Four lanes, for WebAssembly.
#ifndef WDI_BASE_SIMD_SIMD128_H
#define WDI_BASE_SIMD_SIMD128_H

#include "base/vec.h"

#include <wasm_simd128.h>

#define WDI_LANES 4
#define WDI_SIMD_NAME "simd128"

typedef v128_t vfloat;
typedef v128_t vmask;

WDI_INLINE vfloat vsplat(float value)
{
    return wasm_f32x4_splat(value);
}

WDI_INLINE vfloat vload(const float *from)
{
    return wasm_v128_load(from);
}

WDI_INLINE void vstore(float *to, vfloat v)
{
    wasm_v128_store(to, v);
}

WDI_INLINE vfloat vadd(vfloat a, vfloat b)
{
    return wasm_f32x4_add(a, b);
}

WDI_INLINE vfloat vsub(vfloat a, vfloat b)
{
    return wasm_f32x4_sub(a, b);
}

WDI_INLINE vfloat vmul(vfloat a, vfloat b)
{
    return wasm_f32x4_mul(a, b);
}

WDI_INLINE vfloat vdiv(vfloat a, vfloat b)
{
    return wasm_f32x4_div(a, b);
}

WDI_INLINE vfloat vsqrt(vfloat a)
{
    return wasm_f32x4_sqrt(a);
}

WDI_INLINE vfloat vabs(vfloat a)
{
    return wasm_f32x4_abs(a);
}

WDI_INLINE vfloat vmin(vfloat a, vfloat b)
{
    // pmin(x, y) is y < x ? y : x, so the arguments change places.
    return wasm_f32x4_pmin(b, a);
}

WDI_INLINE vfloat vmax(vfloat a, vfloat b)
{
    return wasm_f32x4_pmax(b, a);
}

WDI_INLINE v128_t vwiden_low(vfloat v)
{
    return wasm_f64x2_promote_low_f32x4(v);
}

WDI_INLINE v128_t vwiden_high(vfloat v)
{
    return wasm_f64x2_promote_low_f32x4(wasm_i64x2_shuffle(v, v, 1, 1));
}

WDI_INLINE vfloat vdeterminant(vfloat a, vfloat b, vfloat c, vfloat d)
{
    const v128_t low = wasm_f64x2_sub(wasm_f64x2_mul(vwiden_low(a), vwiden_low(b)),
                                      wasm_f64x2_mul(vwiden_low(c), vwiden_low(d)));
    const v128_t high = wasm_f64x2_sub(wasm_f64x2_mul(vwiden_high(a), vwiden_high(b)),
                                       wasm_f64x2_mul(vwiden_high(c), vwiden_high(d)));
    return wasm_i64x2_shuffle(wasm_f32x4_demote_f64x2_zero(low), wasm_f32x4_demote_f64x2_zero(high),
                              0, 2);
}

WDI_INLINE vmask vless(vfloat a, vfloat b)
{
    return wasm_f32x4_lt(a, b);
}

WDI_INLINE vmask vless_equal(vfloat a, vfloat b)
{
    return wasm_f32x4_le(a, b);
}

WDI_INLINE vmask vand(vmask a, vmask b)
{
    return wasm_v128_and(a, b);
}

WDI_INLINE vmask vor(vmask a, vmask b)
{
    return wasm_v128_or(a, b);
}

WDI_INLINE vfloat vselect(vmask mask, vfloat yes, vfloat no)
{
    return wasm_v128_bitselect(yes, no, mask);
}

WDI_INLINE uint32_t vbits(vmask mask)
{
    return (uint32_t)wasm_i32x4_bitmask(mask);
}

#endif
