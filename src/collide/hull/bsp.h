// A point against one tree of a map, by the game's rules. The tree must have passed wd_map_check().
#ifndef WDI_COLLIDE_HULL_BSP_H
#define WDI_COLLIDE_HULL_BSP_H

#include "collide/hull/span.h"
#include "wishdir/map.h"

/// Units. Stands for no bound: a map's world is solid all round.
#define WDI_BSP_FARTHEST 1e9f

typedef struct wdi_bsp {
    const wd_map_node *nodes;
    int32_t root;
} wdi_bsp;

static inline float wdi_bsp_height(const wd_map_node *node, wd_vec3 point)
{
    return wdi_dot(node->plane.normal, point) - node->plane.distance;
}

/// What fills the leaf that holds `point`.
static inline int32_t wdi_bsp_contents(wdi_bsp tree, wd_vec3 point)
{
    int32_t at = tree.root;
    while (at >= 0) {
        const wd_map_node *node = &tree.nodes[at];
        at = wdi_bsp_height(node, point) >= 0.0f ? node->children[0] : node->children[1];
    }
    return at;
}

wdi_hull_hit wdi_bsp_trace(wdi_bsp tree, wd_vec3 start, wd_vec3 end);

wd_liquid wdi_bsp_liquid(int32_t contents);

typedef struct wdi_bsp_survey {
    wd_bounds bounds; ///< A sweep that stays out of them meets nothing but empty leaves.
    bool has_liquid;
} wdi_bsp_survey;

/// Adds `tree` to what `survey` holds already.
void wdi_bsp_add_to_survey(wdi_bsp tree, wdi_bsp_survey *survey);

#endif
