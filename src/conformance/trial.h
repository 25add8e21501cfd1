// One run of the conformance check, and what its trials share.
//
// The level is a drawing in x and y, pulled out along z. So each trial is given in two dimensions,
// its answer follows from the drawing, and it is tried at several z.
#ifndef WDI_CONFORMANCE_TRIAL_H
#define WDI_CONFORMANCE_TRIAL_H

#include "base/error.h"
#include "base/vec.h"
#include "wishdir/conformance.h"

/// Metres: a little under the eighth of a skin that the mover allows for rounding.
#define WDI_LENGTH_TOLERANCE 0.001f
/// In each part of a unit vector: about half a degree.
#define WDI_DIRECTION_TOLERANCE 0.01f

#define WDI_VEC3_FORMAT "(%.4g, %.4g, %.4g)"
#define WDI_VEC3_PARTS(v) (double)((v).x + 0.0f), (double)((v).y + 0.0f), (double)((v).z + 0.0f)

typedef enum wdi_piece {
    WDI_FLOOR,
    WDI_RAMP,
    WDI_SLAB,
    WDI_STEP,
    WDI_WALL,
    WDI_KERB,
    WDI_TOP_SHELF,
    WDI_MIDDLE_SHELF,
    WDI_BOTTOM_SHELF,
    WDI_LIFT,
    WDI_CRATE,
    WDI_PLINTH,
    WDI_POOL,
    WDI_LADDER,
} wdi_piece;

typedef enum wdi_tool {
    WDI_RAY,
    WDI_SPHERE,  ///< Of radius 0.5.
    WDI_CAPSULE, ///< Of radius 0.5 and height 2.
} wdi_tool;

typedef struct wdi_flat {
    float x, y;
} wdi_flat;

typedef struct wdi_trial {
    const wd_collider *collider;
    wd_verdict *verdicts;
    const char *what; ///< The query being judged, in words,
    wd_shape shape;   ///< and its shape
    wd_vec3 origin;   ///< and place.
} wdi_trial;

/// The z of each try. At 0 the middle of a face lies on its diagonal.
static const float wdi_trial_depths[] = {0.0f, -1.5f, 0.1f};

static inline wd_vec3 wdi_unflatten(wdi_flat v)
{
    return wdi_vec3(v.x, v.y, 0.0f);
}

/// These three are false for NaN.
static inline bool wdi_is_same_length(float a, float b)
{
    return fabsf(a - b) <= WDI_LENGTH_TOLERANCE;
}

static inline bool wdi_is_same_place(wd_vec3 a, wd_vec3 b)
{
    return wdi_is_within(wdi_sub(a, b), WDI_LENGTH_TOLERANCE);
}

static inline bool wdi_is_same_direction(wd_vec3 a, wd_vec3 b)
{
    return wdi_is_within(wdi_sub(a, b), WDI_DIRECTION_TOLERANCE);
}

// level.c
wd_conformance_piece wdi_conformance_piece(wdi_piece piece);

// trial.c: asking and judging.

void wdi_trial_begin(wdi_trial *trial, const char *what, wdi_tool tool, wdi_flat origin, float z);
/// Unless `holds`, marks the promise as broken by the current query. Returns `holds`.
bool wdi_expect(wdi_trial *trial, wd_promise promise, bool holds, const char *format, ...)
    WDI_PRINTF(4, 5);
bool wdi_expect_direction(wdi_trial *trial, wd_promise promise, const char *name, wd_vec3 actual,
                          wd_vec3 expected);
/// `point` must be where the trial's shape, centred at `centre`, is `gap` from a surface.
void wdi_expect_point(wdi_trial *trial, wd_promise promise, wd_vec3 point, wd_vec3 centre,
                      wd_vec3 normal, float gap);
/// These two put the query to the collider, and see that a narrowed one agrees.
wd_hit wdi_trial_cast(wdi_trial *trial, wd_vec3 motion, float graze, wd_filter filter);
/// `contacts` must hold WD_MAX_CONTACTS, whatever `capacity` is.
uint32_t wdi_trial_contacts(wdi_trial *trial, float margin, wd_filter filter, wd_contact *contacts,
                            uint32_t capacity);
/// What a short ray from above meets of a box.
wd_surface wdi_trial_top_of(wdi_trial *trial, wdi_piece piece);

// The trials.

void wdi_try_casts(wdi_trial *trial);
void wdi_try_contacts(wdi_trial *trial);
void wdi_try_surfaces(wdi_trial *trial);
void wdi_try_filters(wdi_trial *trial);
void wdi_try_scopes(wdi_trial *trial);
void wdi_try_materials(wdi_trial *trial);
void wdi_try_volumes(wdi_trial *trial);
void wdi_try_motion(wdi_trial *trial);
void wdi_try_moving(wdi_trial *trial);
void wdi_try_walk(wdi_trial *trial);

#endif
