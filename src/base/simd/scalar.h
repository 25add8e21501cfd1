// One lane, for any machine.
#ifndef WDI_BASE_SIMD_SCALAR_H
#define WDI_BASE_SIMD_SCALAR_H

#include "base/vec.h"

#define WDI_LANES 1
#define WDI_SIMD_NAME "scalar"

typedef float vfloat;
typedef bool vmask;

WDI_INLINE vfloat vsplat(float value)
{
    return value;
}

WDI_INLINE vfloat vload(const float *from)
{
    return *from;
}

WDI_INLINE void vstore(float *to, vfloat v)
{
    *to = v;
}

WDI_INLINE vfloat vadd(vfloat a, vfloat b)
{
    return a + b;
}

WDI_INLINE vfloat vsub(vfloat a, vfloat b)
{
    return a - b;
}

WDI_INLINE vfloat vmul(vfloat a, vfloat b)
{
    return a * b;
}

WDI_INLINE vfloat vdiv(vfloat a, vfloat b)
{
    return a / b;
}

WDI_INLINE vfloat vsqrt(vfloat a)
{
    return sqrtf(a);
}

WDI_INLINE vfloat vabs(vfloat a)
{
    return fabsf(a);
}

WDI_INLINE vfloat vmin(vfloat a, vfloat b)
{
    return wdi_min(a, b);
}

WDI_INLINE vfloat vmax(vfloat a, vfloat b)
{
    return wdi_max(a, b);
}

WDI_INLINE vfloat vdeterminant(vfloat a, vfloat b, vfloat c, vfloat d)
{
    return wdi_determinant(a, b, c, d);
}

WDI_INLINE vmask vless(vfloat a, vfloat b)
{
    return a < b;
}

WDI_INLINE vmask vless_equal(vfloat a, vfloat b)
{
    return a <= b;
}

WDI_INLINE vmask vand(vmask a, vmask b)
{
    return a && b;
}

WDI_INLINE vmask vor(vmask a, vmask b)
{
    return a || b;
}

WDI_INLINE vfloat vselect(vmask mask, vfloat yes, vfloat no)
{
    return mask ? yes : no;
}

WDI_INLINE uint32_t vbits(vmask mask)
{
    return mask ? 1U : 0U;
}

#endif
