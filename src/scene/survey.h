// Draws places to stand from a level's triangles, and describes what is around each. floor.c judges
// them.
#ifndef WDI_SCENE_SURVEY_H
#define WDI_SCENE_SURVEY_H

#include "wishdir/mover.h"
#include "wishdir/world.h"

#define WDI_SURVEY_RAYS 32

typedef struct wdi_survey {
    const wd_world *world;
    const wd_mover_def *body;
    wd_triangle *triangles;
    uint32_t triangle_count;
    /// For each triangle, the area of the level enough ones up to and including it.
    double *running_area;
    wd_vec3 directions[WDI_SURVEY_RAYS]; ///< Spread evenly over the sphere.
    float reach;                         ///< Metres: enough to cross the level.
    const wd_allocator *allocator;
} wdi_survey;

typedef struct wdi_site {
    wd_vec3 feet;
    float triangle_area; ///< Of the triangle that it was drawn from.
    uint32_t fronts;     ///< The rays from it that meet the front of a triangle.
    uint32_t backs;      ///< Those that meet a back.
    uint32_t above;      ///< Those of both that go upwards: walls and ceilings.
    uint32_t ways;       ///< Of 8 directions, those that are open for a few paces.
    bool raised;         ///< More of the level lies under the ground that it stands on.
    bool sealed;         ///< It is inside a closed, convex surface: a block, or a bare room.
} wdi_site;

/// On failure nothing is left allocated.
wd_status wdi_survey_begin(wdi_survey *survey, const wd_world *world, const wd_mover_def *body,
                           const wd_allocator *allocator, wd_error *error);
void wdi_survey_end(wdi_survey *survey);

/// The area of the triangles that are level enough to stand on, whichever way they face.
double wdi_survey_area(const wdi_survey *survey);

/// Tries a random point of that area, which must not be 0. False if the body does not fit there.
bool wdi_survey_draw(const wdi_survey *survey, wd_random *random, wdi_site *site);

/// Tries the middle of one triangle.
bool wdi_survey_triangle(const wdi_survey *survey, uint32_t triangle, wdi_site *site);

#endif
