#include "scene/survey.h"

#include "base/memory.h"
#include "base/vec.h"
#include "scene/senses.h"

/// Radians. Turning by it from each direction to the next spreads them evenly.
static const float GOLDEN_ANGLE = 2.39996323f;

/// Metres. Rounding puts points of one plane this far to either side of it, at most.
static const float PLANE_THICKNESS = 0.01f;

/// Of the body's radius: how far a way must be open to count.
static const float WAY_LENGTH = 6.0f;

enum {
    WAYS = 8
};

/// Towards the front, and twice as long as the triangle's area.
static wd_vec3 winding_normal(const wd_triangle *triangle)
{
    return wdi_cross(wdi_sub(triangle->b, triangle->a), wdi_sub(triangle->c, triangle->a));
}

/// 0 if it is too steep to stand on.
static float level_area(const wd_triangle *triangle, float least_normal_y)
{
    const wd_vec3 normal = winding_normal(triangle);
    const float length = wdi_length(normal);
    return fabsf(normal.y) >= least_normal_y * length ? 0.5f * length : 0.0f;
}

static void spread_directions(wd_vec3 *directions)
{
    for (int i = 0; i < WDI_SURVEY_RAYS; i++) {
        const float y = 1.0f - (2.0f * (float)i + 1.0f) / WDI_SURVEY_RAYS;
        directions[i] = wdi_scale(wdi_heading(GOLDEN_ANGLE * (float)i), sqrtf(1.0f - y * y));
        directions[i].y = y;
    }
}

wd_status wdi_survey_begin(wdi_survey *survey, const wd_world *world, const wd_mover_def *body,
                           const wd_allocator *allocator, wd_error *error)
{
    const wd_world_info info = wd_world_describe(world);
    *survey = (wdi_survey){
        .world = world,
        .body = body,
        .triangles = wdi_allocate(allocator, info.triangle_count, sizeof(wd_triangle)),
        .triangle_count = info.triangle_count,
        .running_area = wdi_allocate(allocator, info.triangle_count, sizeof(double)),
        .reach = wdi_min(wdi_length(wdi_sub(info.bounds.max, info.bounds.min)) + body->height,
                         WD_MAX_COORDINATE),
        .allocator = allocator,
    };
    if (survey->triangles == NULL || survey->running_area == NULL) {
        wdi_survey_end(survey);
        return wdi_out_of_memory("finding floor", error);
    }
    spread_directions(survey->directions);
    wd_world_copy_triangles(world, survey->triangles);

    const float least_normal_y = wd_cos(body->slope_limit);
    double area = 0.0;
    for (uint32_t i = 0; i < info.triangle_count; i++) {
        area += (double)level_area(&survey->triangles[i], least_normal_y);
        survey->running_area[i] = area;
    }
    return WD_OK;
}

void wdi_survey_end(wdi_survey *survey)
{
    wdi_release(survey->allocator, survey->triangles);
    wdi_release(survey->allocator, survey->running_area);
}

double wdi_survey_area(const wdi_survey *survey)
{
    return survey->triangle_count > 0 ? survey->running_area[survey->triangle_count - 1] : 0.0;
}

// ---- Describing a place ------------------------------------------------------------------------

/// Lowers the body onto the ground at `point`, from as high as a step.
static bool stand_at(const wdi_survey *survey, wd_vec3 point, wd_vec3 *feet)
{
    const wd_mover_def *body = survey->body;
    const wd_shape capsule = wd_shape_capsule(body->radius, body->height);
    // The lower start is for a ceiling that leaves no room for the higher.
    const float lifts[] = {body->radius + body->step_height, 2.0f * WD_MOVER_SKIN};
    for (size_t i = 0; i < WDI_COUNT_OF(lifts); i++) {
        const wd_vec3 centre = {point.x, point.y + lifts[i] + 0.5f * body->height, point.z};
        const wd_probe probe = {.shape = capsule, .origin = centre, .filter = body->filter};
        wd_contact contact;
        uint32_t touching = 0;
        if (wd_world_contacts(survey->world, &probe, &contact, 1, &touching, NULL) != WD_OK ||
            touching > 0) {
            continue;
        }
        const wd_cast drop = {.shape = capsule,
                              .origin = centre,
                              .motion = {0.0f, -(lifts[i] + WD_MOVER_SKIN), 0.0f},
                              .filter = body->filter};
        wd_hit hit;
        if (wd_world_cast(survey->world, &drop, &hit, NULL) == WD_OK && hit.found &&
            wdi_can_stand_on(body, hit.normal) && wdi_can_stand_on(body, hit.face_normal)) {
            *feet = wdi_vec3(point.x, point.y + (lifts[i] - hit.distance), point.z);
            return true;
        }
    }
    return false;
}

static bool meets_back(const wdi_survey *survey, const wd_hit *hit)
{
    if (hit->surface.instance != 0) {
        return false;
    }
    uint32_t low = 0;
    uint32_t high = survey->triangle_count - 1;
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        const wd_surface *surface = &survey->triangles[middle].surface;
        if (surface->solid < hit->surface.solid ||
            (surface->solid == hit->surface.solid && surface->triangle < hit->surface.triangle)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return wdi_dot(winding_normal(&survey->triangles[low]), hit->face_normal) < 0.0f;
}

/// Whether every point that was met lies on the near side of every face that was.
static bool is_convex(const wd_hit *hits)
{
    for (int face = 0; face < WDI_SURVEY_RAYS; face++) {
        for (int i = 0; i < WDI_SURVEY_RAYS; i++) {
            const wd_vec3 offset = wdi_sub(hits[i].point, hits[face].point);
            if (wdi_dot(offset, hits[face].face_normal) < -PLANE_THICKNESS) {
                return false;
            }
        }
    }
    return true;
}

static void look_around(const wdi_survey *survey, wdi_site *site)
{
    const wd_mover_def *body = survey->body;
    const wd_vec3 middle = {site->feet.x, site->feet.y + 0.5f * body->height, site->feet.z};
    wd_hit hits[WDI_SURVEY_RAYS];
    for (int i = 0; i < WDI_SURVEY_RAYS; i++) {
        const wd_vec3 direction = survey->directions[i];
        hits[i] = wdi_sight(survey->world, body, middle, wdi_scale(direction, survey->reach));
        if (hits[i].found) {
            *(meets_back(survey, &hits[i]) ? &site->backs : &site->fronts) += 1;
            site->above += direction.y > 0.0f;
        }
    }
    site->sealed = site->fronts + site->backs == WDI_SURVEY_RAYS && is_convex(hits);

    const wd_vec3 below = {middle.x, site->feet.y - 0.5f * body->height, middle.z};
    site->raised =
        wdi_sight(survey->world, body, below, wdi_vec3(0.0f, -survey->reach, 0.0f)).found;

    for (int i = 0; i < WAYS; i++) {
        const wd_vec3 direction = wdi_heading(2.0f * WD_PI * (float)i / WAYS);
        site->ways +=
            wdi_way_is_open(survey->world, body, site->feet, direction, WAY_LENGTH * body->radius);
    }
}

/// `u` and `v` go along the triangle's two edges from its first corner.
static bool try_point(const wdi_survey *survey, uint32_t index, float u, float v, wdi_site *site)
{
    const wd_triangle *triangle = &survey->triangles[index];
    wd_vec3 point = wdi_add_scaled(triangle->a, wdi_sub(triangle->b, triangle->a), u);
    point = wdi_add_scaled(point, wdi_sub(triangle->c, triangle->a), v);

    *site = (wdi_site){.triangle_area = level_area(triangle, wd_cos(survey->body->slope_limit))};
    if (site->triangle_area == 0.0f || !stand_at(survey, point, &site->feet)) {
        return false;
    }
    look_around(survey, site);
    return true;
}

bool wdi_survey_draw(const wdi_survey *survey, wd_random *random, wdi_site *site)
{
    const double area = wd_random_unit(random) * wdi_survey_area(survey);
    uint32_t low = 0;
    uint32_t high = survey->triangle_count - 1;
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        if (survey->running_area[middle] > area) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    const float u = wd_random_range(random, 0.0f, 1.0f);
    const float v = wd_random_range(random, 0.0f, 1.0f);
    return u + v <= 1.0f ? try_point(survey, low, u, v, site)
                         : try_point(survey, low, 1.0f - u, 1.0f - v, site);
}

bool wdi_survey_triangle(const wdi_survey *survey, uint32_t triangle, wdi_site *site)
{
    return try_point(survey, triangle, 1.0f / 3.0f, 1.0f / 3.0f, site);
}
