// Embree 4, in three modes. It answers rays only.
#include "workload/library.h"

#include <embree4/rtcore.h>

#include <string.h>

#ifdef __SSE2__
#include <xmmintrin.h>
#endif

typedef struct scene_mode {
    enum RTCBuildQuality quality;
    enum RTCSceneFlags flags;
} scene_mode;

static const scene_mode medium = {RTC_BUILD_QUALITY_MEDIUM, RTC_SCENE_FLAG_NONE};
static const scene_mode high = {RTC_BUILD_QUALITY_HIGH, RTC_SCENE_FLAG_NONE};
static const scene_mode robust = {RTC_BUILD_QUALITY_MEDIUM, RTC_SCENE_FLAG_ROBUST};

static RTCDevice device;

// Embree asks for flush-to-zero and denormals-are-zero. They are set only while it runs.
#ifdef __SSE2__
static unsigned flush_denormals(void)
{
    const unsigned saved = _mm_getcsr();
    _mm_setcsr(saved | 0x8040U);
    return saved;
}

static void restore_denormals(unsigned saved)
{
    _mm_setcsr(saved);
}
#else
static unsigned flush_denormals(void)
{
    return 0;
}

static void restore_denormals(unsigned saved)
{
    (void)saved;
}
#endif

static void give_up(void *unused, enum RTCError code, const char *message)
{
    (void)unused;
    bench_fail("Embree: %s (error %d)", message, (int)code);
}

static void start(void)
{
    if (device != NULL) {
        return;
    }
    device = rtcNewDevice("threads=1");
    if (device == NULL) {
        give_up(NULL, rtcGetDeviceError(NULL), "cannot create a device");
    }
    rtcSetDeviceErrorFunction(device, give_up, NULL);
}

static const char *version(void)
{
    return RTC_VERSION_STRING;
}

static void fill_buffer(RTCGeometry geometry, enum RTCBufferType type, enum RTCFormat format,
                        const void *triples, size_t count)
{
    const size_t stride = 12;
    memcpy(rtcSetNewGeometryBuffer(geometry, type, 0, format, stride, count), triples,
           stride * count);
}

static RTCScene build(const bench_mesh *mesh, scene_mode mode)
{
    const unsigned saved = flush_denormals();
    RTCGeometry geometry = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
    fill_buffer(geometry, RTC_BUFFER_TYPE_VERTEX, RTC_FORMAT_FLOAT3, mesh->vertices,
                mesh->vertex_count);
    fill_buffer(geometry, RTC_BUFFER_TYPE_INDEX, RTC_FORMAT_UINT3, mesh->indices,
                mesh->triangle_count);
    rtcCommitGeometry(geometry);

    RTCScene scene = rtcNewScene(device);
    rtcSetSceneBuildQuality(scene, mode.quality);
    rtcSetSceneFlags(scene, mode.flags);
    rtcAttachGeometry(scene, geometry);
    rtcReleaseGeometry(geometry);
    rtcCommitScene(scene);
    restore_denormals(saved);
    return scene;
}

static void destroy(void *level)
{
    rtcReleaseScene(level);
}

static bool count_bytes(void *held, ssize_t change, bool after)
{
    (void)after;
    *(ssize_t *)held += change;
    return true;
}

static size_t bytes(const bench_mesh *mesh, scene_mode mode)
{
    ssize_t held = 0;
    rtcSetDeviceMemoryMonitorFunction(device, count_bytes, &held);
    RTCScene scene = build(mesh, mode);
    rtcSetDeviceMemoryMonitorFunction(device, NULL, NULL);
    destroy(scene);
    return (size_t)held;
}

static void set_ray(struct RTCRay *ray, const bench_query *query)
{
    *ray = (struct RTCRay){
        .org_x = query->origin.x,
        .org_y = query->origin.y,
        .org_z = query->origin.z,
        .dir_x = query->direction.x,
        .dir_y = query->direction.y,
        .dir_z = query->direction.z,
        .tfar = (float)BENCH_RAY_LENGTH,
        .mask = UINT32_MAX,
    };
}

static bench_hits rays(void *level, const bench_query *queries, size_t count)
{
    const unsigned saved = flush_denormals();
    bench_hits hits = {0};
    for (size_t i = 0; i < count; i++) {
        struct RTCRayHit query;
        set_ray(&query.ray, &queries[i]);
        query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
        query.hit.instID[0] = RTC_INVALID_GEOMETRY_ID;
        rtcIntersect1(level, &query, NULL);
        if (query.hit.geomID != RTC_INVALID_GEOMETRY_ID) {
            hits.count++;
            hits.distance += (double)query.ray.tfar;
        }
    }
    restore_denormals(saved);
    return hits;
}

static uint32_t any_rays(void *level, const bench_query *queries, size_t count)
{
    const unsigned saved = flush_denormals();
    uint32_t hits = 0;
    for (size_t i = 0; i < count; i++) {
        struct RTCRay ray;
        set_ray(&ray, &queries[i]);
        rtcOccluded1(level, &ray, NULL);
        hits += ray.tfar < 0;
    }
    restore_denormals(saved);
    return hits;
}

#define DEFINE_LIBRARY(mode)                                                                       \
    static void *build_##mode(const bench_mesh *mesh)                                              \
    {                                                                                              \
        return build(mesh, mode);                                                                  \
    }                                                                                              \
    static size_t bytes_##mode(const bench_mesh *mesh)                                             \
    {                                                                                              \
        return bytes(mesh, mode);                                                                  \
    }                                                                                              \
    const bench_library bench_embree_##mode = {                                                    \
        .name = "embree-" #mode,                                                                   \
        .family = "embree",                                                                        \
        .version = version,                                                                        \
        .start = start,                                                                            \
        .build = build_##mode,                                                                     \
        .destroy = destroy,                                                                        \
        .bytes = bytes_##mode,                                                                     \
        .rays = rays,                                                                              \
        .any_rays = any_rays,                                                                      \
    }

DEFINE_LIBRARY(medium);
DEFINE_LIBRARY(high);
DEFINE_LIBRARY(robust);
