#include "track/surface.h"

#include "base/memory.h"

#include <string.h>

/// A triangle no higher than this many steps between floats has no direction to speak of.
#define FLAT 0.25

/// U counts too, since a mouth has a vertex for each piece that fans to it.
static size_t first_slot(const wdi_surface *surface, wd_vec3 position, float u)
{
    const float key[] = {position.x, position.y, position.z, u == 0.0f ? 0.0f : u};
    uint32_t bits[4];
    memcpy(bits, key, sizeof bits);
    const uint64_t odd = UINT64_C(0x9E3779B97F4A7C15);
    const uint64_t hash = ((((bits[0] * odd) ^ bits[1]) * odd ^ bits[2]) * odd ^ bits[3]) * odd;
    return (size_t)(hash >> 32) & (2 * surface->vertex_room - 1);
}

static size_t next_slot(const wdi_surface *surface, size_t slot)
{
    return (slot + 1) & (2 * surface->vertex_room - 1);
}

/// Returns `block` grown to `count` items, or as it was if there is no memory.
static void *grow(wdi_surface *surface, void *block, size_t count, size_t size)
{
    void *grown = wdi_reserve(surface->job->allocator, block, count, size);
    surface->out_of_memory = surface->out_of_memory || grown == NULL;
    return grown != NULL ? grown : block;
}

static void grow_vertices(wdi_surface *surface)
{
    const wd_allocator *allocator = surface->job->allocator;
    const size_t room = surface->vertex_room > 0 ? 2 * surface->vertex_room : 256;
    surface->vertices = grow(surface, surface->vertices, room, sizeof(wd_vec3));
    surface->normals = grow(surface, surface->normals, room, sizeof(wd_vec3));
    surface->uvs = grow(surface, surface->uvs, room, sizeof(wd_uv));
    wdi_release(allocator, surface->slots);
    surface->slots = wdi_allocate_zeroed(allocator, room, 2 * sizeof(uint32_t));
    surface->out_of_memory = surface->out_of_memory || surface->slots == NULL;
    surface->vertex_room = room;
    for (uint32_t i = 0; i < surface->vertex_count && !surface->out_of_memory; i++) {
        size_t slot = first_slot(surface, surface->vertices[i], surface->uvs[i].u);
        while (surface->slots[slot] != 0) {
            slot = next_slot(surface, slot);
        }
        surface->slots[slot] = i + 1;
    }
}

static bool make_room(wdi_surface *surface)
{
    if (!surface->out_of_memory && surface->vertex_count + 3 > surface->vertex_room) {
        grow_vertices(surface);
    }
    if (!surface->out_of_memory && surface->triangle_count == surface->triangle_room) {
        surface->triangle_room = 2 * surface->triangle_room + 256;
        surface->indices =
            grow(surface, surface->indices, surface->triangle_room, 3 * sizeof(uint32_t));
    }
    return !surface->out_of_memory;
}

static bool same(wd_vec3 a, wd_vec3 b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static uint32_t find_vertex(wdi_surface *surface, const wdi_corner *corner, double u_origin)
{
    const wd_vec3 position = wdi_unsign_zeros(wdi_round3(corner->position));
    const wd_vec3 normal = wdi_round3(corner->normal);
    const wd_uv uv = {(float)(corner->u - u_origin), (float)corner->v};
    size_t slot = first_slot(surface, position, uv.u);
    for (; surface->slots[slot] != 0; slot = next_slot(surface, slot)) {
        const uint32_t i = surface->slots[slot] - 1;
        if (same(surface->vertices[i], position) && same(surface->normals[i], normal) &&
            surface->uvs[i].u == uv.u && surface->uvs[i].v == uv.v) {
            return i;
        }
    }
    const uint32_t added = (uint32_t)surface->vertex_count++;
    surface->vertices[added] = position;
    surface->normals[added] = normal;
    surface->uvs[added] = uv;
    surface->slots[slot] = added + 1;
    return added;
}

static wd_dvec3 face_of(const wd_dvec3 corners[3])
{
    return wdi_dcross(wdi_from_to(corners[0], corners[1]), wdi_from_to(corners[0], corners[2]));
}

static bool is_flat(const wdi_road_job *job, const wd_dvec3 corners[3], wd_dvec3 normal)
{
    const wd_dvec3 face = face_of(corners);
    // Folds are trimmed in plan, so that is where an upright triangle is sure to face front.
    const double area = normal.y > WDI_LEAST_UPRIGHT ? face.y : wdi_ddot(face, normal);
    const double longest =
        wdi_dmax(wdi_gap(corners[0], corners[1]), wdi_gap(corners[0], corners[2]));
    return area <= FLAT * job->resolution * longest;
}

void wdi_surface_add(wdi_surface *surface, const wdi_corner *a, const wdi_corner *b,
                     const wdi_corner *c)
{
    const wd_road_def *def = surface->job->def;
    const wd_dvec3 exact[] = {a->position, b->position, c->position};
    const wd_dvec3 rounded[] = {wdi_widen(wdi_round3(exact[0])), wdi_widen(wdi_round3(exact[1])),
                                wdi_widen(wdi_round3(exact[2]))};
    const wd_dvec3 normal =
        wdi_dscale(wdi_dadd(wdi_dadd(a->normal, b->normal), c->normal), 1.0 / 3.0);
    // Rounding may give a line some width, as well as take it from a triangle.
    const bool is_line =
        is_flat(surface->job, exact, normal) || is_flat(surface->job, rounded, normal);
    if ((is_line && !def->simple) || !make_room(surface)) {
        return;
    }
    const double period = def->restart_repeats;
    const double least = wdi_dmin(wdi_dmin(a->u, b->u), c->u);
    const double u_origin = period > 0.0 ? floor(least / period) * period : 0.0;
    uint32_t *indices = &surface->indices[3 * surface->triangle_count++];
    const wd_dvec3 face = face_of(rounded);
    wdi_corner corners[] = {*a, *b, *c};
    for (size_t i = 0; i < 3; i++) {
        if (!def->simple && !wdi_normal_suits(corners[i].normal, face)) {
            corners[i].normal = wdi_unit_or(face, corners[i].normal);
        }
        indices[i] = find_vertex(surface, &corners[i], u_origin);
    }
}

void wdi_surface_add_quad(wdi_surface *surface, wdi_side side, const wdi_corner inner[2],
                          const wdi_corner outer[2])
{
    const wdi_corner *left = side == WDI_LEFT ? outer : inner;
    const wdi_corner *right = side == WDI_LEFT ? inner : outer;
    wdi_surface_add(surface, &left[0], &right[0], &left[1]);
    wdi_surface_add(surface, &left[1], &right[0], &right[1]);
}

void wdi_surface_finish(wdi_surface *surface, wd_road *road)
{
    wdi_release(surface->job->allocator, surface->slots);
    road->mesh = (wd_mesh){surface->vertices, (uint32_t)surface->vertex_count, surface->indices,
                           (uint32_t)surface->triangle_count};
    road->normals = surface->normals;
    road->uvs = surface->uvs;
}
