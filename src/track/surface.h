// Gathers triangles into a road's mesh, and shares the vertices that are the same in every way.
#ifndef WDI_TRACK_SURFACE_H
#define WDI_TRACK_SURFACE_H

#include "track/strip.h"

typedef struct wdi_corner {
    wd_dvec3 position;
    wd_dvec3 normal;
    double u, v;
} wdi_corner;

typedef struct wdi_surface {
    const wdi_road_job *job;
    wd_vec3 *vertices;
    wd_vec3 *normals;
    wd_uv *uvs;
    uint32_t *indices;
    size_t vertex_count, triangle_count;
    size_t vertex_room, triangle_room;
    uint32_t *slots; ///< A hash table, twice `vertex_room` in size, of vertex numbers from 1.
    bool out_of_memory;
} wdi_surface;

/// Counter-clockwise from the front. A triangle that floats cannot tell from a line is left out.
void wdi_surface_add(wdi_surface *surface, const wdi_corner *a, const wdi_corner *b,
                     const wdi_corner *c);

/// The two triangles between an inner and an outer pair of corners, each in order along the road.
void wdi_surface_add_quad(wdi_surface *surface, wdi_side side, const wdi_corner inner[2],
                          const wdi_corner outer[2]);

/// Hands the arrays to `road`, even if they are unfinished.
void wdi_surface_finish(wdi_surface *surface, wd_road *road);

/// The corners of a cell on the spine and at its tips, with their U. V is the share of the reach.
void wdi_cell_corners(const wdi_spine *spine, wdi_side side, const wdi_cell *cell,
                      wdi_corner inner[2], wdi_corner outer[2]);

/// A corner at `position`, with the texture and normal of the leg that `cell` is on.
wdi_corner wdi_corner_on_leg(const wdi_spine *spine, const wdi_cell *cell, wd_dvec3 position);

/// The position and texture `t` of the way from `a` to `b`, and exactly theirs at 0 and 1.
wdi_corner wdi_corner_between(const wdi_corner *a, const wdi_corner *b, double t);

/// Builds the profile of one side onto the cells of the deck.
void wdi_add_profile(wdi_surface *surface, const wdi_spine *deck, wdi_side side,
                     const wdi_cells *cells);

#endif
