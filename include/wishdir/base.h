// What every part shares: vectors, errors, the allocator, and the functions that a deterministic
// game needs in place of the C library's (trigonometry, random numbers, hashing).
//
// Units are metres, seconds and radians. Y is up and the axes are right-handed. A yaw turns about
// +y: yaw 0 faces +z and a quarter turn faces +x.
//
// No header does float arithmetic, so the host's compiler flags cannot change a result.
#ifndef WISHDIR_BASE_H
#define WISHDIR_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(WD_BUILDING_SHARED)
#define WD_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define WD_API __attribute__((visibility("default")))
#else
#define WD_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define WD_VERSION "0.1.0"

#define WD_PI 3.14159265358979323846f

/// The version of the library that is linked, in the form of WD_VERSION.
WD_API const char *wd_version(void);

// ---- Geometry ----------------------------------------------------------------------------------

typedef struct wd_vec3 {
    float x, y, z;
} wd_vec3;

/// For paths, which may be too long for floats.
typedef struct wd_dvec3 {
    double x, y, z;
} wd_dvec3;

/// A rotation, as a quaternion of length 1. No rotation is {0, 0, 0, 1}.
typedef struct wd_quat {
    float x, y, z, w;
} wd_quat;

/// Places a thing: turns it about its own origin, then moves that origin to `position`.
typedef struct wd_pose {
    wd_vec3 position;
    wd_quat rotation;
} wd_pose;

/// An axis-aligned box.
typedef struct wd_bounds {
    wd_vec3 min, max;
} wd_bounds;

/// The rotation by `angle` about `axis`, which may have any length. A zero axis gives no rotation.
WD_API wd_quat wd_quat_from_axis_angle(wd_vec3 axis, float angle);

// ---- Errors ------------------------------------------------------------------------------------

typedef enum wd_status {
    WD_OK = 0,
    WD_ERROR_ARGUMENT,    ///< A value is missing, not finite or out of range.
    WD_ERROR_MEMORY,      ///< The allocator failed.
    WD_ERROR_LIMIT,       ///< The input is past a stated limit or capacity.
    WD_ERROR_FORMAT,      ///< A file is damaged, or is not what it claims to be.
    WD_ERROR_UNSUPPORTED, ///< A file is valid, but uses a feature that is not read.
    WD_ERROR_IO,          ///< Reading or writing failed.
} wd_status;

#define WD_MESSAGE_SIZE 512

/// Filled by a call that fails, and left alone by one that succeeds. It needs no freeing, and every
/// `error` parameter may be NULL.
typedef struct wd_error {
    wd_status status;
    char message[WD_MESSAGE_SIZE]; ///< Where, what is wrong, and what would be right. UTF-8.
} wd_error;

// ---- Memory ------------------------------------------------------------------------------------

/// Where building gets its memory; steps and queries take none. A zeroed allocator, or a NULL
/// pointer to one, means malloc and free.
typedef struct wd_allocator {
    /// Returns `size` bytes aligned as malloc's are, or NULL. `size` is never 0.
    void *(*allocate)(void *context, size_t size);
    /// Takes back a block, with the size that it was asked for. `block` is never NULL.
    void (*release)(void *context, void *block, size_t size);
    void *context;
} wd_allocator;

// ---- Elementary functions ----------------------------------------------------------------------
// These give the same bits on every platform, which the C library's do not. Each works in double,
// to within 2 units in its last place, and rounds once. So a result is within 0.500001 of a float's
// last place for every input, however large: nearly always the nearest float. Zeros, infinities and
// NaN give what C's functions give, except that wd_asin() and wd_acos() take anything past 1 or -1
// as that limit, since a dot product of unit vectors can round past it.

WD_API float wd_sin(float angle);
WD_API float wd_cos(float angle);
WD_API float wd_tan(float angle);
WD_API float wd_asin(float sine);
WD_API float wd_acos(float cosine);
WD_API float wd_atan2(float y, float x);
WD_API float wd_exp(float x);
WD_API float wd_log(float x);
WD_API float wd_radians(float degrees);
WD_API float wd_degrees(float radians);

// ---- Random numbers ----------------------------------------------------------------------------

/// A SplitMix64 generator. Any value is a good seed: `wd_random random = {42};`.
typedef struct wd_random {
    uint64_t state;
} wd_random;

/// The next 64 random bits.
WD_API uint64_t wd_random_bits(wd_random *random);

/// Uniform in [0, 1), from the top 53 bits of one draw.
WD_API double wd_random_unit(wd_random *random);

/// Uniform between `low` and `high`, from one draw.
WD_API float wd_random_range(wd_random *random, float low, float high);

/// Uniform in 0 to `count` - 1, from one draw. A count of 0 gives 0.
WD_API uint32_t wd_random_index(wd_random *random, uint32_t count);

// ---- Hashing -----------------------------------------------------------------------------------
// 64-bit FNV-1a over little-endian bytes, for telling whether two runs agree. Each call returns
// `hash` with one more value folded in.

#define WD_HASH_START UINT64_C(0xcbf29ce484222325)

WD_API uint64_t wd_hash_bytes(uint64_t hash, const void *bytes, size_t size);
WD_API uint64_t wd_hash_u32(uint64_t hash, uint32_t value);
WD_API uint64_t wd_hash_u64(uint64_t hash, uint64_t value);
/// 0 and -0 hash alike.
WD_API uint64_t wd_hash_float(uint64_t hash, float value);
WD_API uint64_t wd_hash_vec3(uint64_t hash, wd_vec3 value);

#ifdef __cplusplus
}
#endif

#endif
