// Getting and setting parts by their public names.
#include "voxel/grid.h"

/// Where a part is kept: in the voxel at `offset` from the one that was named.
typedef struct address {
    wd_voxel offset;
    int slot;
} address;

static bool find_address(wd_part part, address *found)
{
    int sides = 0;
    int across = 0;
    int along = 0;
    found->offset = (wd_voxel){0, 0, 0};
    for (int axis = 0; axis < WDI_AXES; axis++) {
        const bool low = (part & (wd_part)WD_PART_LOW_X << (2 * axis)) != 0;
        const bool high = (part & (wd_part)WD_PART_HIGH_X << (2 * axis)) != 0;
        if (low && high) {
            return false;
        }
        if (low || high) {
            sides++;
            across = axis;
        } else {
            along = axis;
        }
        found->offset = wdi_voxel_moved(found->offset, axis, high);
    }
    const int slots[] = {WDI_SLOT_CORE, WDI_SLOT_FACE + across, WDI_SLOT_EDGE + along, WDI_SLOTS};
    found->slot = slots[sides];
    return found->slot < WDI_SLOTS && part < 2 * WD_PART_HIGH_Z;
}

wd_fill wd_grid_get(const wd_grid *grid, wd_voxel voxel, wd_part part)
{
    address kept;
    if (grid == NULL || !wdi_voxel_is_valid(voxel) || !find_address(part, &kept)) {
        return WD_FILL_OPEN;
    }
    wdi_grid_reader reader = wdi_grid_reader_of(grid);
    return wdi_read_slot(&reader, wdi_voxel_add(voxel, kept.offset), kept.slot);
}

static wd_status check_change(const wd_grid *grid, wd_part part, wd_fill fill, address *kept,
                              wd_error *error)
{
    WDI_TRY(wdi_check_given(grid, "grid", error));
    if (!find_address(part, kept)) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "part is %u; it must be WD_PART_CORE, one side, or two sides that meet",
                        (unsigned)part);
    }
    if ((unsigned)fill > WD_FILL_SOLID) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "fill is %d, which is no wd_fill", (int)fill);
    }
    return WD_OK;
}

static wd_status claim_blocks(wd_grid *grid, wd_voxel_box box, wd_error *error)
{
    const wd_voxel_box places = wdi_blocks_over(box);
    uint64_t missing = wdi_voxel_box_volume(places);
    if (missing <= grid->max_blocks) {
        WDI_EACH_VOXEL (place, places) {
            missing -= wdi_grid_find_block(grid, wdi_block_at(place)) != NULL;
        }
    }
    WDI_TRY(wdi_grid_reserve(grid, missing, error));
    WDI_EACH_VOXEL (place, places) {
        wdi_grid_claim_block(grid, wdi_block_at(place));
    }
    return WD_OK;
}

wd_status wd_grid_set_box(wd_grid *grid, wd_voxel_box box, wd_part part, wd_fill fill,
                          wd_error *error)
{
    address kept;
    WDI_TRY(check_change(grid, part, fill, &kept, error));
    WDI_TRY(wdi_check_voxel_box(box, error));
    if (wdi_voxel_box_is_empty(box)) {
        return WD_OK;
    }
    const wd_voxel_box keepers = {wdi_voxel_add(box.min, kept.offset),
                                  wdi_voxel_add(box.max, kept.offset)};
    if (fill != WD_FILL_OPEN) {
        WDI_TRY(claim_blocks(grid, keepers, error));
    }
    const wdi_parts mask = (wdi_parts)~wdi_parts_with(UINT16_MAX, kept.slot, WD_FILL_OPEN);
    wdi_grid_paint(grid, keepers, mask, wdi_parts_with(0, kept.slot, fill));
    return WD_OK;
}

wd_status wd_grid_set_voxels(wd_grid *grid, const wd_voxel *voxels, uint32_t count, wd_part part,
                             wd_fill fill, wd_error *error)
{
    address kept;
    WDI_TRY(check_change(grid, part, fill, &kept, error));
    if (count > 0) {
        WDI_TRY(wdi_check_given(voxels, "voxels", error));
    }
    // All that can fail comes first. It leaves open blocks behind, which change no part.
    for (uint32_t i = 0; i < count; i++) {
        WDI_TRY(wdi_check_voxel(voxels[i], "a voxel", error));
        const wd_voxel origin = wdi_block_origin(wdi_voxel_add(voxels[i], kept.offset));
        if (fill != WD_FILL_OPEN && wdi_grid_find_block(grid, origin) == NULL) {
            WDI_TRY(wdi_grid_reserve(grid, 1, error));
            wdi_grid_claim_block(grid, origin);
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        const wd_voxel keeper = wdi_voxel_add(voxels[i], kept.offset);
        wdi_block *block = wdi_grid_find_block(grid, wdi_block_origin(keeper));
        if (block != NULL) {
            wdi_parts *parts = &block->parts[wdi_block_index(keeper)];
            *parts = wdi_parts_with(*parts, kept.slot, fill);
        }
    }
    return WD_OK;
}

wd_status wd_grid_set(wd_grid *grid, wd_voxel voxel, wd_part part, wd_fill fill, wd_error *error)
{
    return wd_grid_set_voxels(grid, &voxel, 1, part, fill, error);
}
