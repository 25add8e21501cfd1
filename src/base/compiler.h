// What the library asks of the compiler.
#ifndef WDI_BASE_COMPILER_H
#define WDI_BASE_COMPILER_H

#include <float.h>

#ifdef __FAST_MATH__
#error "wishdir must be built without -ffast-math, which makes results differ between builds"
#endif

// 16 differs from 0 only for _Float16, which the library does not use.
#if FLT_EVAL_METHOD != 0 && FLT_EVAL_METHOD != 16
#error "wishdir needs floats evaluated as floats: on 32-bit x86, build with -msse2 -mfpmath=sse"
#endif

#if defined(__GNUC__)
#define WDI_INLINE static inline __attribute__((always_inline))
#define WDI_NOINLINE __attribute__((noinline))
#define WDI_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#elif defined(_MSC_VER)
#define WDI_INLINE static __forceinline
#define WDI_NOINLINE __declspec(noinline)
#define WDI_PRINTF(format_at, first_at)
#else
#define WDI_INLINE static inline
#define WDI_NOINLINE
#define WDI_PRINTF(format_at, first_at)
#endif

#define WDI_COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#endif
