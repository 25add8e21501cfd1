// The entities that the recording player could see. Each packet brings a set of them, in full or as
// changes to an earlier set, so the latest sets are kept in a ring.
#include "formats/dem_server.h"

#define FLOAT(name, member)                                                                        \
    {                                                                                              \
        name, WDI_DELTA_FLOAT, offsetof(wd_demo_entity, member)                                    \
    }
#define INTEGER(name, member)                                                                      \
    {                                                                                              \
        name, WDI_DELTA_INTEGER, offsetof(wd_demo_entity, member)                                  \
    }

const wdi_delta_binding wdi_dem_entity_bindings[] = {
    FLOAT("origin[0]", origin.x),
    FLOAT("origin[1]", origin.y),
    FLOAT("origin[2]", origin.z),
    FLOAT("angles[0]", angles.x),
    FLOAT("angles[1]", angles.y),
    FLOAT("angles[2]", angles.z),
    FLOAT("mins[0]", bounds.min.x),
    FLOAT("mins[1]", bounds.min.y),
    FLOAT("mins[2]", bounds.min.z),
    FLOAT("maxs[0]", bounds.max.x),
    FLOAT("maxs[1]", bounds.max.y),
    FLOAT("maxs[2]", bounds.max.z),
    FLOAT("basevelocity[0]", base_velocity.x),
    FLOAT("basevelocity[1]", base_velocity.y),
    FLOAT("basevelocity[2]", base_velocity.z),
    FLOAT("gravity", gravity),
    FLOAT("friction", friction),
    INTEGER("modelindex", model_index),
    INTEGER("solid", solid),
    INTEGER("movetype", move_type),
    {0},
};

enum {
    END_OF_BASELINES = WDI_DEM_ENTITY_NUMBERS - 1,
};

static bool read_entity(wdi_dem_server *server, wdi_bits *bits, uint32_t number, bool is_custom,
                        wd_demo_entity *entity)
{
    const bool is_player = number >= 1 && number <= server->max_players;
    const wdi_dem_table usual = is_player ? WDI_TABLE_PLAYER : WDI_TABLE_ENTITY;
    const bool is_valid =
        wdi_delta_read(bits, &server->tables[is_custom ? WDI_TABLE_CUSTOM : usual], entity);
    entity->number = number;
    entity->is_player = is_player;
    entity->first_origin = server->entities.baselines[number].origin;
    entity->brush_model =
        server->entities.brush_models[(uint32_t)entity->model_index % WDI_DEM_MODELS];
    return is_valid;
}

bool wdi_dem_read_baselines(wdi_dem_server *server, wdi_bits *bits)
{
    wdi_dem_entities *entities = &server->entities;
    for (;;) {
        const uint32_t number = wdi_bits_read(bits, 11);
        if (number == END_OF_BASELINES) {
            break;
        }
        const bool is_custom = (wdi_bits_read(bits, 2) & 1U) == 0;
        entities->baselines[number] = (wd_demo_entity){0};
        if (!read_entity(server, bits, number, is_custom, &entities->baselines[number]) ||
            wdi_bits_overran(bits)) {
            return false;
        }
    }
    wdi_bits_skip(bits, 5);
    entities->shared_count = wdi_bits_read(bits, 6);
    for (uint32_t i = 0; i < entities->shared_count; i++) {
        entities->shared[i] = (wd_demo_entity){0};
        if (!read_entity(server, bits, 0, false, &entities->shared[i])) {
            return false;
        }
    }
    return true;
}

// ---- Sets --------------------------------------------------------------------------------------

/// A set that is being made by merging a message into the old one. Numbers rise in all three.
typedef struct merge {
    const wd_demo_entity *old, *old_end;
    wd_demo_entity *made;
    uint32_t count;
    uint32_t number; ///< Of the latest entry.
    bool is_full;    ///< The message has every entity, and no old set.
} merge;

/// Leaves room in one piece for the largest set.
static wd_demo_entity *make_room(wdi_dem_entities *entities)
{
    const uint64_t left = WDI_DEM_ENTITY_POOL - entities->pool_end % WDI_DEM_ENTITY_POOL;
    entities->pool_end += left < WDI_DEM_ENTITY_NUMBERS ? left : 0;
    return &entities->pool[entities->pool_end % WDI_DEM_ENTITY_POOL];
}

static void keep_old_below(merge *set, uint32_t number)
{
    for (; set->old < set->old_end && set->old->number < number; set->old++) {
        set->made[set->count++] = *set->old;
    }
}

/// Returns the entity that the entry's delta changes, or NULL if it names none.
static const wd_demo_entity *read_base(const wdi_dem_entities *entities, wdi_bits *bits,
                                       const merge *set, const wd_demo_entity *old)
{
    if (entities->shared_count > 0 && wdi_bits_flag(bits)) {
        return &entities->shared[wdi_bits_read(bits, 6)];
    }
    const uint32_t back = set->is_full && wdi_bits_flag(bits) ? wdi_bits_read(bits, 6) : 0;
    if (back > 0) {
        return back <= set->count ? &set->made[set->count - back] : NULL;
    }
    return old != NULL ? old : &entities->baselines[set->number];
}

static bool read_entry(wdi_dem_server *server, wdi_bits *bits, merge *set)
{
    const bool flag = wdi_bits_flag(bits);
    if (set->is_full && flag) {
        set->number++;
    } else {
        set->number =
            wdi_bits_flag(bits) ? wdi_bits_read(bits, 11) : set->number + wdi_bits_read(bits, 6);
    }
    if (set->number >= WDI_DEM_ENTITY_NUMBERS ||
        (set->count > 0 && set->number <= set->made[set->count - 1].number)) {
        return false;
    }
    keep_old_below(set, set->number);
    const bool was_there = set->old < set->old_end && set->old->number == set->number;
    const wd_demo_entity *old = was_there ? set->old++ : NULL;
    if (!set->is_full && flag) {
        return true; // It is removed.
    }

    const bool is_custom = wdi_bits_flag(bits);
    const wd_demo_entity *base = read_base(&server->entities, bits, set, old);
    if (base == NULL) {
        return false;
    }
    wd_demo_entity *entity = &set->made[set->count++];
    *entity = *base;
    return read_entity(server, bits, set->number, is_custom, entity);
}

static bool ends_here(wdi_bits *bits)
{
    wdi_bits ahead = *bits;
    if (wdi_bits_read(&ahead, 16) != 0) {
        return false;
    }
    *bits = ahead;
    return true;
}

/// A set whose base is not known is read all the same, to find where its message ends.
static bool read_set(wdi_dem_server *server, wdi_bits *bits, bool is_full)
{
    wdi_dem_entities *entities = &server->entities;
    const uint32_t count = wdi_bits_read(bits, 16);
    merge set = {.made = make_room(entities), .is_full = is_full};
    set.old = set.old_end = entities->pool;
    bool is_known = true;
    if (!is_full) {
        const wdi_dem_entity_set *base = &entities->sets[wdi_bits_read(bits, 8)];
        is_known = base->is_known && server->packet - base->packet < WDI_DEM_HISTORY &&
                   entities->pool_end + WDI_DEM_ENTITY_NUMBERS <= base->start + WDI_DEM_ENTITY_POOL;
        set.old = wdi_dem_set_entities(entities, base);
        set.old_end = set.old + (is_known ? base->count : 0);
    }

    bool is_valid = true;
    while (is_valid && !ends_here(bits)) {
        is_valid = read_entry(server, bits, &set);
    }
    keep_old_below(&set, WDI_DEM_ENTITY_NUMBERS);
    is_known &= is_valid && !wdi_bits_overran(bits) && set.count == count;
    entities->latest =
        (wdi_dem_entity_set){is_known, server->packet, is_known ? count : 0, entities->pool_end};
    entities->sets[server->packet % WDI_DEM_HISTORY] = entities->latest;
    entities->pool_end += entities->latest.count;
    return is_valid;
}

bool wdi_dem_read_all_entities(wdi_dem_server *server, wdi_bits *bits)
{
    return read_set(server, bits, true);
}

bool wdi_dem_read_changed_entities(wdi_dem_server *server, wdi_bits *bits)
{
    return read_set(server, bits, false);
}
