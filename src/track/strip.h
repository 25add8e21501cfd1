// A strip is the surface on one side of a spine of sections: half of the deck beside the centre
// line, or a profile beside the deck's edge. It starts as ribs, has its folds trimmed, and ends as
// cells that cover it once.
#ifndef WDI_TRACK_STRIP_H
#define WDI_TRACK_STRIP_H

#include "track/section.h"

/// A closed spine does not repeat its first section, and indices past the end wrap round.
typedef struct wdi_spine {
    const wdi_road_job *job;
    wdi_section *sections;
    size_t count;
    bool closed;
    bool on_path; ///< Whether it is the centre line.
} wdi_spine;

static inline const wdi_section *wdi_spine_section(const wdi_spine *spine, size_t index)
{
    // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): a spine has at least two sections.
    return &spine->sections[index < spine->count ? index : index % spine->count];
}

/// Past an open end, the last piece.
wdi_piece wdi_piece_after(const wdi_spine *spine, size_t section);

/// Before an open start, the first piece.
static inline wdi_piece wdi_piece_before(const wdi_spine *spine, size_t section)
{
    const size_t wrapped = spine->closed ? spine->count - 1 : 0;
    return wdi_piece_after(spine, section > 0 ? section - 1 : wrapped);
}

// ---- Cells -------------------------------------------------------------------------------------

/// What the outer corner of a cell is.
typedef enum wdi_tip_kind {
    WDI_TIP_RIB,  ///< The end of its section's only rib, so that it is in line with the other side.
    WDI_TIP_EDGE, ///< The end of any other rib.
    WDI_TIP_MOUTH, ///< Where the edge before a fold meets the edge after it.
    WDI_TIP_HUB,   ///< Inside the road, between the two legs of a fold.
} wdi_tip_kind;

typedef struct wdi_tip {
    wd_dvec3 position;
    uint32_t section; ///< That it is joined to.
    wdi_tip_kind kind;
} wdi_tip;

/// Two tips and their sections, which are the same one or neighbours.
typedef struct wdi_cell {
    wdi_tip tips[2];
} wdi_cell;

typedef struct wdi_cells {
    wdi_cell *items; ///< In order along the spine. On a closed one they may start anywhere.
    size_t count;
} wdi_cells;

static inline bool wdi_is_on_edge(const wdi_cell *cell)
{
    return cell->tips[0].kind != WDI_TIP_HUB && cell->tips[1].kind != WDI_TIP_HUB;
}

/// False if there is no memory.
bool wdi_cells_add(const wd_allocator *allocator, wdi_cells *cells, wdi_cell cell);

/// False if there is no memory. Either way the caller releases the cells' items.
bool wdi_strip_build(wdi_spine *spine, wdi_side side, wdi_cells *cells);

// ---- Ribs, and trimming them -------------------------------------------------------------------

typedef struct wdi_rib {
    wdi_tip tip;
    double travel; ///< Along the spine.
    bool folds;    ///< The edge runs backwards from here to the next rib.
} wdi_rib;

/// Edge i runs from the tip of rib i to that of the next. On an open spine the first and last ribs
/// point to the other side, so that the first and last edges are the ends of the road.
typedef struct wdi_strip {
    wdi_spine *spine;
    wdi_side side;
    wdi_rib *ribs;
    size_t rib_count;
    double travel; ///< Of the whole spine.
    bool out_of_memory;
} wdi_strip;

/// On a closed strip, indices of ribs and of sections count on through further laps.
static inline wdi_rib *wdi_strip_rib(const wdi_strip *strip, size_t index)
{
    return &strip->ribs[index % strip->rib_count];
}

static inline wd_dvec3 wdi_rib_tip(const wdi_strip *strip, size_t index)
{
    return wdi_strip_rib(strip, index)->tip.position;
}

static inline bool wdi_is_open_end(const wdi_strip *strip, size_t edge)
{
    return !strip->spine->closed && (edge == 0 || edge + 2 == strip->rib_count);
}

static inline size_t wdi_rib_section(const wdi_strip *strip, size_t index)
{
    return wdi_strip_rib(strip, index)->tip.section +
           index / strip->rib_count * strip->spine->count;
}

/// A trimmed road may fall short of a rib that was dropped by this share of its length.
#define WDI_SHORTFALL 0.02

/// A road that is tilted further than this cosine, about 72 degrees, has no useful plan.
#define WDI_LEAST_UPRIGHT 0.3

bool wdi_is_tilted(const wdi_section *section);

/// No pocket joins legs that differ in height by more than this times their gap.
#define WDI_STEEPEST_JOIN 2.0

/// The inside of a fold: the polygon of the sections `first` to `last`, closed by the mouth.
typedef struct wdi_pocket {
    size_t entry, exit;     ///< The edges on which the mouth lies.
    double entry_t, exit_t; ///< How far along them.
    size_t first, last;
    wd_dvec3 mouth;
    bool has_edge; ///< False if the pocket takes the whole strip, and the mouth is inside the road.
} wdi_pocket;

/// Allocates the pockets, in order, and returns their number.
size_t wdi_find_pockets(wdi_strip *strip, wdi_pocket **pockets);

/// Adds the cells that cover a pocket, or with `cells` NULL only tells whether there are such: the
/// polygon must not cross itself, and must be road all over.
bool wdi_fill_pocket(wdi_strip *strip, const wdi_pocket *pocket, wdi_cells *cells);

/// Whether the road still covers what the edges between `entry` and `exit` did.
bool wdi_pocket_keeps_width(const wdi_strip *strip, const wdi_pocket *pocket);

void wdi_add_cell(wdi_strip *strip, wdi_cells *cells, wdi_tip from, wdi_tip to);

#endif
