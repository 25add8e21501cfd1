// A thrown thing's settings and their limits, and its state's hash.
#include "shot/thrown.h"

#include "base/error.h"
#include "base/float_mode.h"

#include <string.h>

#define THROW_STAMP 0x57524854U

wd_throw_def wd_throw_default(void)
{
    return (wd_throw_def){.stamp = THROW_STAMP,
                          .gravity = 9.8f,
                          .radius = 0.05f,
                          .restitution = 0.3f,
                          .friction = 0.5f};
}

WDI_NOINLINE wd_status wdi_throw_check(const wd_throw_def *def, wd_error *error)
{
    WDI_TRY(wdi_check_given(def, "def", error));
    WDI_TRY(wdi_check_stamp(def->stamp, THROW_STAMP, "wd_throw_default()", error));
    WDI_TRY(wdi_check_range(def->gravity, 0.0f, 1000.0f, "gravity", error));
    WDI_TRY(wdi_check_range(def->drag, 0.0f, 10.0f, "drag", error));
    WDI_TRY(wdi_check_range(def->linear_drag, 0.0f, 100.0f, "linear_drag", error));
    WDI_TRY(wdi_check_vec3(def->wind, 200.0f, "wind", error));
    // At the rim of a world a float's step is 1 mm, and the sphere must span several.
    WDI_TRY(wdi_check_range(def->radius, 0.005f, 10.0f, "radius", error));
    if ((unsigned)def->impact > WD_IMPACT_DETONATE) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "impact is %d, which is no wd_impact",
                        (int)def->impact);
    }
    WDI_TRY(wdi_check_range(def->restitution, 0.0f, 1.0f, "restitution", error));
    WDI_TRY(wdi_check_range(def->friction, 0.0f, 10.0f, "friction", error));
    return wdi_check_range(def->fuse, 0.0f, WD_MAX_THROW_TIME, "fuse", error);
}

wd_status wd_throw_check(const wd_throw_def *def, wd_error *error)
{
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status = wdi_throw_check(def, error);
    wdi_float_mode_leave(host);
    return status;
}

const char *wd_throw_phase_name(wd_throw_phase phase)
{
    static const char *const names[] = {
        [WD_THROW_MOVING] = "moving",
        [WD_THROW_RESTING] = "resting",
        [WD_THROW_DETONATED] = "detonated",
        [WD_THROW_LOST] = "lost",
    };
    return (size_t)phase < WDI_COUNT_OF(names) ? names[phase] : NULL;
}

static uint64_t hash_time(uint64_t hash, double time)
{
    uint64_t bits;
    memcpy(&bits, &time, sizeof bits);
    return wd_hash_u64(hash, bits);
}

uint64_t wd_throw_hash(uint64_t hash, const wd_throw_state *state)
{
    if (state == NULL) {
        return hash;
    }
    hash = wd_hash_vec3(hash, state->position);
    hash = wd_hash_vec3(hash, state->velocity);
    hash = wd_hash_u32(hash, (uint32_t)state->phase);
    hash = wd_hash_u32(hash, state->bounces);
    hash = hash_time(hash, state->time);
    hash = wd_hash_vec3(hash, state->position_carry);
    hash = wd_hash_vec3(hash, state->velocity_carry);
    return wd_hash_u32(hash, state->sliding);
}
