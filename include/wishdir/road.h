// Roads: a textured mesh along a path, to draw and to walk on.
//
//     wd_road_def def = wd_road_default();
//     def.width = 8;
//     wd_road road;
//     if (wd_road_build(path, &def, &road, &error) != WD_OK) ...
//     wd_solid solid = wd_solid_mesh(road.mesh);
//     ... wd_world_create() ...
//     wd_road_release(&road);
//
// Lengths are in the path's units, after its scale. docs/tracks.md explains the method.
#ifndef WISHDIR_ROAD_H
#define WISHDIR_ROAD_H

#include "wishdir/path.h"
#include "wishdir/world.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Of the pieces, times the strips that lie side by side in each (columns and profile points).
#define WD_MAX_ROAD_PIECES 20000000
#define WD_MAX_ROAD_COLUMNS 64
#define WD_MAX_PROFILE_POINTS 32

/// A point of a kerb, verge or wall, seen in cross-section and measured from the road's edge.
typedef struct wd_profile_point {
    double out; ///< Away from the road, and no less than that of the point before.
    double up;
} wd_profile_point;

/// What is built onto one edge: a strip from the edge to the first point, from there to the next,
/// and so on. {{0, 0.1}, {0.5, 0.1}, {0.5, 1}} is a kerb with a wall behind it.
typedef struct wd_profile {
    const wd_profile_point *points;
    uint32_t point_count;
} wd_profile;

/// Start from wd_road_default().
typedef struct wd_road_def {
    uint32_t stamp; ///< Set by wd_road_default(); leave it alone.
    /// Default false. If true, the road of the GameMaker tutorial: equal pieces of two triangles,
    /// each section square to the chord that leaves it, and U = distance / repeat_length. It folds
    /// in tight corners. It needs a `piece_length`, and takes no columns or profile.
    bool simple;
    double width;         ///< Edge to edge, > 0. Default 8.
    bool use_path_widths; ///< Whether a path's own widths take the place of `width`. Default true.
    /// If > 0, there are floor(length / piece_length) pieces, equal between sharp corners, and a
    /// few more or less in the tightest bends. Default 0: pieces are as long as `tolerance` allows.
    double piece_length;
    /// How far the road may stray from the true surface, > 0. Default 0: width / 500.
    double tolerance;
    /// The distance along the path of one repeat of the texture. Default 0: the mean width.
    double repeat_length;
    /// Whether a closed road stretches that a little, to hold a whole number. Default true.
    bool whole_repeats;
    /// If > 0, U drops back by this many repeats each time that it passes them, which keeps it
    /// precise on a long road at the cost of a few vertices. Default 0.
    uint32_t restart_repeats;
    /// An outer corner whose point would lie more than this many half widths from the centre line
    /// is rounded instead. 1 to 10. Default 2, which is a turn of 120 degrees.
    double mitre_limit;
    /// Banks each bend so that at this speed nothing slides sideways. It adds to the points' own
    /// bank. Units a second. Default 0, for none.
    double bank_speed;
    double bank_gravity; ///< The gravity that `bank_speed` assumes, > 0. Default 9.8.
    double max_bank;     ///< The most that `bank_speed` adds. Radians, below pi/2. Default pi/6.
    uint32_t columns;    ///< Strips across the road: 1 or an even number. Default 1.
    wd_profile left_profile, right_profile; ///< Default none.
    wd_allocator allocator;                 ///< Default malloc and free.
} wd_road_def;

WD_API wd_road_def wd_road_default(void);

typedef struct wd_uv {
    float u; ///< Along the road, in repeats of the texture.
    float v; ///< 0 on the left edge and 1 on the right. It runs on past them over a profile.
} wd_uv;

/// A stretch of the path, by distance. On a closed path `to` is the less if it spans the start.
typedef struct wd_stretch {
    double from, to;
} wd_stretch;

typedef struct wd_road {
    /// Indexed, and counter-clockwise seen from above. Neighbouring triangles share vertices,
    /// except where the texture or the normal has a break, as at the join of a closed road.
    wd_mesh mesh;
    const wd_vec3 *normals; ///< One for each vertex, of length 1.
    const wd_uv *uvs;       ///< One for each vertex.
    /// The road between its edges comes first in the mesh, and the profiles after it.
    uint32_t deck_triangle_count;
    uint32_t piece_count;
    double width;   ///< The mean, edge to edge.
    double repeats; ///< Of the texture over the whole length.
    /// Where the inside of a corner was trimmed so that it does not fold, in order.
    const wd_stretch *trims;
    uint32_t trim_count;
    /// Corners that were left whole, because one leg is on a level above the other or the road is
    /// on its side. No triangle there is turned over, but some lie over others.
    const wd_stretch *overlaps;
    uint32_t overlap_count;
    wd_allocator allocator; ///< That the arrays came from.
} wd_road;

/// Too many pieces are refused with WD_ERROR_LIMIT before any memory is taken. On failure `*road`
/// is zeroed and nothing is left allocated. The road does not need the path afterwards.
WD_API wd_status wd_road_build(const wd_path *path, const wd_road_def *def, wd_road *road,
                               wd_error *error);

/// Zeroes `road`, which may be zeroed already.
WD_API void wd_road_release(wd_road *road);

/// Where two distant parts of a road cover the same ground, seen from above.
typedef struct wd_crossing {
    double first, second; ///< The distances along the path where they are closest; first < second.
    wd_dvec3 position;    ///< Of the path at `first`.
    /// How far the centre line at `second` is above that at `first`. Near 0 it is a junction, and
    /// otherwise a bridge: over if positive, under if negative.
    double clearance;
    bool centres_cross; ///< If false, the two only overlap at their sides.
} wd_crossing;

/// Writes the first `capacity` crossings in order of `first`, and the number that there are in all.
/// It takes working memory from the allocator of `def`.
WD_API wd_status wd_road_find_crossings(const wd_path *path, const wd_road_def *def,
                                        wd_crossing *crossings, uint32_t capacity, uint32_t *count,
                                        wd_error *error);

#ifdef __cplusplus
}
#endif

#endif
