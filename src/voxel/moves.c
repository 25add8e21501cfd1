// A move to the side has three legs: up in the walker's own column, across, and down to the first
// floor. Walking, stepping up, dropping and vaulting a low wall are all that one move.
#include "voxel/moves.h"

#include <math.h>

enum {
    WALKER_STAMP = 0x57414C4B,
    MOST_HEIGHT = 16,
    MOST_DROP = 64,
    STRAIGHT_COST = 1000,
    DIAGONAL_COST = 1414,
};

wd_walker_def wd_walker_default(void)
{
    return (wd_walker_def){.stamp = WALKER_STAMP,
                           .height = 2,
                           .crouch_height = 1,
                           .max_climb = 1,
                           .max_drop = 3,
                           .diagonals = true,
                           .crouch_cost = 1.0f,
                           .climb_cost = 1.0f,
                           .drop_cost = 0.5f};
}

static wd_status take_count(uint32_t value, int32_t low, int32_t high, const char *name,
                            int32_t *count, wd_error *error)
{
    WDI_TRY(wdi_check_range((float)value, (float)low, (float)high, name, error));
    *count = (int32_t)value;
    return WD_OK;
}

static wd_status take_cost(float metres, const char *name, uint32_t *cost, wd_error *error)
{
    WDI_TRY(wdi_check_range(metres, 0.0f, 100.0f, name, error));
    *cost = (uint32_t)floorf(metres * STRAIGHT_COST + 0.5f);
    return WD_OK;
}

wd_status wdi_walker_start(wdi_walker *walker, const wd_grid *grid, const wd_walker_def *def,
                           wd_error *error)
{
    WDI_TRY(wdi_check_given(def, "walker", error));
    WDI_TRY(wdi_check_stamp(def->stamp, WALKER_STAMP, "wd_walker_default()", error));
    *walker = (wdi_walker){.reader = wdi_grid_reader_of(grid), .diagonals = def->diagonals};
    WDI_TRY(take_count(def->height, 1, MOST_HEIGHT, "height", &walker->height, error));
    WDI_TRY(take_count(def->crouch_height, 1, walker->height, "crouch_height",
                       &walker->crouch_height, error));
    WDI_TRY(take_count(def->max_climb, 0, WDI_MOST_CLIMB, "max_climb", &walker->max_climb, error));
    WDI_TRY(take_count(def->max_drop, 0, MOST_DROP, "max_drop", &walker->max_drop, error));
    WDI_TRY(take_cost(def->crouch_cost, "crouch_cost", &walker->crouch_cost, error));
    WDI_TRY(take_cost(def->climb_cost, "climb_cost", &walker->climb_cost, error));
    return take_cost(def->drop_cost, "drop_cost", &walker->drop_cost, error);
}

// ---- Room --------------------------------------------------------------------------------------

static wd_voxel raised(wd_voxel voxel, int32_t by)
{
    return wdi_voxel_moved(voxel, WDI_AXIS_Y, by);
}

static bool is_open(wdi_grid_reader *reader, wd_voxel voxel, int slot)
{
    return wdi_read_slot(reader, voxel, slot) == WD_FILL_OPEN;
}

static bool has_floor(wdi_grid_reader *reader, wd_voxel voxel)
{
    return !is_open(reader, voxel, WDI_SLOT_FACE + WDI_AXIS_Y) ||
           !is_open(reader, raised(voxel, -1), WDI_SLOT_CORE);
}

/// How many voxels from `voxel` up, to `most`, have `slot` open and `divider` open between them.
static int32_t open_stack(wdi_grid_reader *reader, wd_voxel voxel, int slot, int divider,
                          int32_t most)
{
    int32_t count = 0;
    while (count < most && is_open(reader, raised(voxel, count), slot) &&
           (count == 0 || is_open(reader, raised(voxel, count), divider))) {
        count++;
    }
    return count;
}

static int32_t open_column(wdi_grid_reader *reader, wd_voxel voxel, int32_t most)
{
    return open_stack(reader, voxel, WDI_SLOT_CORE, WDI_SLOT_FACE + WDI_AXIS_Y, most);
}

/// The tallest walker, to `most`, that passes from `from` into `to` beside it. A rail between two
/// faces splits an opening.
static int32_t open_passage(wdi_grid_reader *reader, wd_voxel from, wd_voxel to, int32_t most)
{
    const int across = from.x != to.x ? WDI_AXIS_X : WDI_AXIS_Z;
    const int along = from.x != to.x ? WDI_AXIS_Z : WDI_AXIS_X;
    return open_stack(reader, wdi_voxel_max(from, to), WDI_SLOT_FACE + across,
                      WDI_SLOT_EDGE + along, open_column(reader, to, most));
}

uint32_t wd_grid_headroom(const wd_grid *grid, wd_voxel voxel, uint32_t most)
{
    wdi_grid_reader reader = wdi_grid_reader_of(grid);
    if (grid == NULL || !wdi_voxel_is_valid(voxel) || !has_floor(&reader, voxel)) {
        return 0;
    }
    const uint32_t tallest = 2 * WD_MAX_VOXEL;
    return (uint32_t)open_column(&reader, voxel, (int32_t)(most < tallest ? most : tallest));
}

// ---- Moves -------------------------------------------------------------------------------------

typedef struct move_list {
    wdi_walker *walker;
    wd_voxel from;
    int32_t room; ///< Above `from`, as far as any move needs.
    wdi_grid_move *moves;
    uint32_t count;
} move_list;

/// `room` is the least on the way.
static void offer(move_list *list, wd_voxel to, int32_t room, uint32_t cost)
{
    const wdi_walker *walker = list->walker;
    if (room >= walker->crouch_height && wdi_voxel_is_valid(to)) {
        const bool crouched = room < walker->height;
        list->moves[list->count++] =
            (wdi_grid_move){to, cost + (crouched ? walker->crouch_cost : 0), crouched};
    }
}

static void offer_sideways(move_list *list, wd_voxel beside)
{
    wdi_walker *walker = list->walker;
    for (int32_t climb = 0; climb <= walker->max_climb; climb++) {
        const int32_t above = list->room - climb;
        const wd_voxel over = raised(beside, climb);
        const int32_t room = open_passage(&walker->reader, raised(list->from, climb), over,
                                          above < walker->height ? above : walker->height);
        for (int32_t drop = 0; room > 0 && drop <= walker->max_drop; drop++) {
            if (has_floor(&walker->reader, raised(over, -drop))) {
                offer(list, raised(over, -drop), room,
                      STRAIGHT_COST + (uint32_t)climb * walker->climb_cost +
                          (uint32_t)drop * walker->drop_cost);
                break;
            }
        }
    }
}

/// Both ways round must be level floor, with no post between them.
static void offer_diagonal(move_list *list, wd_voxel to)
{
    wdi_grid_reader *reader = &list->walker->reader;
    const wd_voxel from = list->from;
    const wd_voxel sides[] = {{to.x, from.y, from.z}, {from.x, from.y, to.z}};
    if (!has_floor(reader, to) || !has_floor(reader, sides[0]) || !has_floor(reader, sides[1])) {
        return;
    }
    const int slot = WDI_SLOT_EDGE + WDI_AXIS_Y;
    int32_t room = list->room < list->walker->height ? list->room : list->walker->height;
    room = open_stack(reader, wdi_voxel_max(from, to), slot, slot, room);
    for (size_t i = 0; i < WDI_COUNT_OF(sides); i++) {
        room = open_passage(reader, sides[i], to, open_passage(reader, from, sides[i], room));
    }
    offer(list, to, room, DIAGONAL_COST);
}

uint32_t wdi_walker_moves(wdi_walker *walker, wd_voxel from, wdi_grid_move moves[WDI_MOST_MOVES])
{
    const int32_t room = open_column(&walker->reader, from, walker->height + walker->max_climb);
    move_list list = {walker, from, room, moves, 0};
    for (int32_t step = -1; step <= 1; step += 2) {
        offer_sideways(&list, wdi_voxel_moved(from, WDI_AXIS_X, step));
        offer_sideways(&list, wdi_voxel_moved(from, WDI_AXIS_Z, step));
        if (walker->diagonals) {
            offer_diagonal(&list, wdi_voxel_add(from, (wd_voxel){step, 0, -1}));
            offer_diagonal(&list, wdi_voxel_add(from, (wd_voxel){step, 0, 1}));
        }
    }
    return list.count;
}

static uint64_t span_between(int32_t a, int32_t b)
{
    return (uint64_t)(a < b ? b - a : a - b);
}

uint64_t wdi_walker_estimate(const wdi_walker *walker, wd_voxel from, wd_voxel to)
{
    const uint64_t x = span_between(from.x, to.x);
    const uint64_t y = span_between(from.y, to.y);
    const uint64_t z = span_between(from.z, to.z);
    const uint64_t shorter = x < z ? x : z;
    const uint64_t saved = walker->diagonals ? shorter * (2 * STRAIGHT_COST - DIAGONAL_COST) : 0;
    return (x + z) * STRAIGHT_COST - saved +
           y * (to.y > from.y ? walker->climb_cost : walker->drop_cost);
}
