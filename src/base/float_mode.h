// Game hosts often flush denormals to zero, and some change the rounding mode; WebAssembly can do
// neither. So each public call that computes runs under the IEEE defaults:
//
//     const wdi_float_mode host = wdi_float_mode_enter();
//     status = the_work(...); // WDI_NOINLINE, or the compiler may move arithmetic across the two
//     wdi_float_mode_leave(host);
#ifndef WDI_BASE_FLOAT_MODE_H
#define WDI_BASE_FLOAT_MODE_H

#include <stdint.h>

typedef uint64_t wdi_float_mode;

#if defined(__SSE2__) || defined(_M_X64)
#include <xmmintrin.h>

// MXCSR: flush to zero, rounding, denormals are zero, and the masks that keep exceptions quiet.
#define WDI_FLOAT_MODE_BITS 0xFFC0U
#define WDI_FLOAT_MODE_IEEE 0x1F80U

static inline wdi_float_mode wdi_float_mode_read(void)
{
    return _mm_getcsr();
}

static inline void wdi_float_mode_write(wdi_float_mode mode)
{
    _mm_setcsr((unsigned)mode);
}

#elif defined(__aarch64__) && defined(__GNUC__)

// FPCR: flush to zero, rounding, and the exception traps.
#define WDI_FLOAT_MODE_BITS 0x01C09F00U
#define WDI_FLOAT_MODE_IEEE 0U

static inline wdi_float_mode wdi_float_mode_read(void)
{
    wdi_float_mode mode;
    __asm__ volatile("mrs %0, fpcr" : "=r"(mode));
    return mode;
}

static inline void wdi_float_mode_write(wdi_float_mode mode)
{
    __asm__ volatile("msr fpcr, %0" : : "r"(mode) : "memory");
}

#else

#define WDI_FLOAT_MODE_BITS 0U
#define WDI_FLOAT_MODE_IEEE 0U

static inline wdi_float_mode wdi_float_mode_read(void)
{
    return 0;
}

static inline void wdi_float_mode_write(wdi_float_mode mode)
{
    (void)mode;
}

#endif

/// Returns the host's mode. Writing the register is slow, so it is written only if it differs.
static inline wdi_float_mode wdi_float_mode_enter(void)
{
    const wdi_float_mode host = wdi_float_mode_read();
    if ((host & WDI_FLOAT_MODE_BITS) != WDI_FLOAT_MODE_IEEE) {
        wdi_float_mode_write((host & ~(wdi_float_mode)WDI_FLOAT_MODE_BITS) | WDI_FLOAT_MODE_IEEE);
    }
    return host;
}

static inline void wdi_float_mode_leave(wdi_float_mode host)
{
    if ((host & WDI_FLOAT_MODE_BITS) != WDI_FLOAT_MODE_IEEE) {
        wdi_float_mode_write(host);
    }
}

#endif
