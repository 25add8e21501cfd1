// The built-in world behind the hull collider interface.
#include "collide/hull/collider.h"

#include "base/float_mode.h"
#include "collide/hull/mesh.h"
#include "collide/hull/nearby.h"

// ---- The pieces that hold a hull ---------------------------------------------------------------

/// Goes through the pieces of one role, in the whole world, that are not empty at a probe.
typedef struct holders {
    wd_hull_probe probe;
    wd_map_role role;
    wd_vec3 origin;   ///< In the current target's coordinates.
    int32_t contents; ///< Of the current piece, there.
    wdi_target_walk targets;
    wdi_piece_walk pieces;
} holders;

WDI_INLINE void enter_target(holders *search)
{
    search->origin = wdi_point_in_target(&search->targets, search->probe.origin);
    // A hull meets an instance's solids by their faces, which leaves only their insides.
    const wdi_target *target = &search->targets.target;
    const bool by_faces = target->frame != NULL && search->role == WD_MAP_ROLE_SOLID;
    const wd_hull_sweep still = {by_faces ? WD_HULL_POINT : search->probe.hull, search->origin,
                                 search->origin, search->probe.filter};
    wdi_start_pieces(&search->pieces, target, search->role, &still);
}

WDI_INLINE void start_holders(holders *search, const wd_world *world, wd_map_role role,
                              const wd_hull_probe *probe)
{
    search->probe = *probe;
    search->role = role;
    wdi_start_targets(&search->targets, world,
                      &(wd_hull_sweep){probe->hull, probe->origin, probe->origin, probe->filter});
    enter_target(search);
}

WDI_INLINE const wdi_piece *next_holder(holders *search)
{
    for (;;) {
        for (const wdi_piece *piece; (piece = wdi_next_piece(&search->pieces)) != NULL;) {
            search->contents = wdi_piece_contents(&search->pieces.view, search->origin);
            if (search->contents != WD_MAP_EMPTY) {
                return piece;
            }
        }
        if (!wdi_next_target(&search->targets)) {
            return NULL;
        }
        enter_target(search);
    }
}

static wd_surface surface_of(const wdi_target *target, const wdi_piece *piece)
{
    return wdi_target_surface(target, piece->solid, piece->index);
}

/// The first of the pieces that hold a probe, in the level's order.
typedef struct holder {
    const wdi_piece *piece; ///< NULL if there is none.
    wdi_target target;
    wd_vec3 origin;
} holder;

static holder first_holder(const wd_world *world, wd_map_role role, const wd_hull_probe *probe)
{
    holder first = {0};
    wd_surface earliest = {0};
    holders search;
    start_holders(&search, world, role, probe);
    for (const wdi_piece *piece; (piece = next_holder(&search)) != NULL;) {
        const wd_surface surface = surface_of(&search.targets.target, piece);
        if (first.piece == NULL || wdi_surface_precedes(&surface, &earliest)) {
            first = (holder){piece, search.targets.target, search.origin};
            earliest = surface;
        }
    }
    return first;
}

// ---- Traces ------------------------------------------------------------------------------------

/// A cosine. A way out of a narrower crease than this would lead along the face, and not off it.
static const float least_lift = 0.1f;

/// The smallest fraction below 1 wins, and of equal ones the earlier solid.
static bool offer(wd_hull_trace *best, const wdi_hull_hit *hit, wd_surface surface)
{
    if (hit->fraction < best->fraction ||
        (hit->fraction == best->fraction && wdi_surface_precedes(&surface, &best->surface))) {
        *best = (wd_hull_trace){.fraction = hit->fraction,
                                .normal = wdi_unsign_zeros(hit->normal),
                                .start_solid = hit->start_solid,
                                .all_solid = hit->all_solid,
                                .surface = surface};
        return true;
    }
    return false;
}

static void trace_pieces(const wd_world *world, const wd_hull_sweep *sweep, wd_hull_trace *best)
{
    const wdi_target level = {.model = &world->level};
    wdi_piece_walk pieces;
    wdi_start_pieces(&pieces, &level, WD_MAP_ROLE_SOLID, sweep);
    for (const wdi_piece *piece; (piece = wdi_next_piece(&pieces)) != NULL;) {
        const wdi_hull_hit hit = wdi_piece_trace(&pieces.view, sweep->start, sweep->end);
        if (hit.fraction < 1.0f) {
            offer(best, &hit, surface_of(&level, piece));
        }
    }
}

/// A hull that is wholly within an instance's box or brush touches none of its faces.
static void trace_from_within_instances(const wd_world *world, const wd_hull_sweep *sweep,
                                        wd_hull_trace *best)
{
    holders search;
    start_holders(&search, world, WD_MAP_ROLE_SOLID,
                  &(wd_hull_probe){WD_HULL_POINT, sweep->start, sweep->filter});
    for (const wdi_piece *piece; (piece = next_holder(&search)) != NULL;) {
        const wdi_target *target = &search.targets.target;
        if (target->frame != NULL) {
            const wd_vec3 end = wdi_point_in_target(&search.targets, sweep->end);
            const int32_t contents = wdi_piece_contents(&search.pieces.view, end);
            const wdi_hull_hit hit = {.start_solid = true, .all_solid = contents == WD_MAP_SOLID};
            offer(best, &hit, surface_of(target, piece));
        }
    }
}

/// Returns how far the hull starts below the face that it hits: only a triangle lets it.
static float trace_line(const wd_world *world, const wd_hull_sweep *sweep, wd_hull_trace *trace)
{
    *trace = (wd_hull_trace){.fraction = 1.0f};
    trace_pieces(world, sweep, trace);
    if (world->instance_count > 0) {
        trace_from_within_instances(world, sweep, trace);
    }
    float sunk = 0.0f;
    if (wdi_has_hull_triangles(world)) {
        wdi_mesh_contact contact;
        const wdi_hull_hit hit = wdi_mesh_trace(world, sweep, &contact);
        if (hit.fraction < 1.0f && offer(trace, &hit, contact.surface)) {
            sunk = contact.sunk;
        }
    }
    const wd_vec3 motion = wdi_sub(sweep->end, sweep->start);
    trace->end =
        trace->fraction < 1.0f ? wdi_add_scaled(sweep->start, motion, trace->fraction) : sweep->end;
    return sunk;
}

/// The rounding of each move along a face can sink a hull a little, and adds up. So a hit puts such
/// a hull back at the stand-off: straight out, or else out of the crease that is in the way.
static WDI_NOINLINE void lift(const wd_world *world, const wd_hull_sweep *sweep, float sunk,
                              wd_hull_trace *trace)
{
    wd_hull_sweep out = *sweep;
    wd_vec3 way = trace->normal;
    for (int attempt = 0; attempt < 2; attempt++) {
        out.end = wdi_add_scaled(sweep->start, way, sunk + WD_HULL_STAND_OFF);
        wd_hull_trace check;
        trace_line(world, &out, &check);
        if (check.fraction == 1.0f) {
            trace->end = out.end;
            trace->fraction = FLT_EPSILON; // The movement does not take an end at fraction 0.
            return;
        }
        way = wdi_normalize(wdi_add(way, check.normal));
        if (wdi_dot(way, trace->normal) < least_lift) {
            return;
        }
    }
}

static WDI_NOINLINE void trace_world(void *context, const wd_hull_sweep *sweep,
                                     wd_hull_trace *trace)
{
    const float sunk = trace_line(context, sweep, trace);
    if (sunk > 0.0f) {
        lift(context, sweep, sunk, trace);
    }
}

// ---- Standing still ----------------------------------------------------------------------------

static bool is_in_solid(void *context, const wd_hull_probe *probe)
{
    const wd_world *world = context;
    holders search;
    start_holders(&search, world, WD_MAP_ROLE_SOLID, probe);
    while (next_holder(&search) != NULL) {
        if (search.contents == WD_MAP_SOLID) {
            return true;
        }
    }
    return wdi_has_hull_triangles(world) && wdi_mesh_holds(world, probe);
}

static wd_liquid find_liquid(void *context, wd_vec3 point, wd_filter filter)
{
    const wd_world *world = context;
    const wd_liquid none = {.kind = WD_LIQUID_NONE};
    if (!world->level.pieces.has_liquid && world->instance_count == 0) {
        return none;
    }
    const wd_hull_probe probe = {WD_HULL_POINT, point, filter};
    int32_t contents = WD_MAP_EMPTY;
    holders search;
    start_holders(&search, world, WD_MAP_ROLE_SOLID, &probe);
    while (next_holder(&search) != NULL) {
        if (search.contents == WD_MAP_SOLID) {
            return none;
        }
        contents = search.contents;
    }
    const wdi_piece *pool = first_holder(world, WD_MAP_ROLE_LIQUID, &probe).piece;
    return wdi_bsp_liquid(pool != NULL ? pool->part.contents : contents);
}

static bool find_ladder(void *context, const wd_hull_probe *probe, wd_vec3 *normal)
{
    const wd_world *world = context;
    *normal = wdi_splat3(0.0f);
    if (world->level.pieces.groups[WD_MAP_ROLE_LADDER].count == 0 && world->instance_count == 0) {
        return false;
    }
    const holder ladder = first_holder(world, WD_MAP_ROLE_LADDER, probe);
    if (ladder.piece == NULL) {
        return false;
    }
    const wd_vec3 centre = wdi_add(ladder.piece->part.centre, ladder.piece->part.origin);
    const wdi_piece_view view =
        wdi_view_piece(&ladder.target.model->pieces, ladder.piece, WD_HULL_POINT);
    const wdi_hull_hit hit = wdi_piece_trace(&view, ladder.origin, centre);
    if (!hit.start_solid) {
        const wdi_frame *frame = ladder.target.frame;
        *normal = wdi_unsign_zeros(
            frame != NULL ? wdi_z_up(wdi_frame_turn(frame, wdi_y_up(hit.normal))) : hit.normal);
    }
    return true;
}

/// Only the static level has triggers, and its pieces lie in its order.
static const wdi_piece *next_trigger(const wd_world *world, const wd_hull_probe *probe,
                                     const wdi_piece *last)
{
    const wdi_piece *next = NULL;
    holders search;
    start_holders(&search, world, WD_MAP_ROLE_TRIGGER, probe);
    for (const wdi_piece *piece; (piece = next_holder(&search)) != NULL;) {
        if (search.contents == WD_MAP_SOLID && (last == NULL || piece > last) &&
            (next == NULL || piece < next)) {
            next = piece;
        }
    }
    return next;
}

static uint32_t find_triggers(void *context, const wd_hull_probe *probe, wd_hull_trigger *triggers,
                              uint32_t capacity)
{
    uint32_t count = 0;
    const wdi_piece *piece = NULL;
    while (count < capacity && (piece = next_trigger(context, probe, piece)) != NULL) {
        triggers[count++] = piece->part.trigger;
    }
    return count;
}

wd_contents wdi_map_contents(const wd_world *world, wd_vec3 point, wd_filter filter)
{
    static const wd_contents by_role[] = {[WD_MAP_ROLE_SOLID] = WD_CONTENTS_SOLID,
                                          [WD_MAP_ROLE_LIQUID] = WD_CONTENTS_WATER,
                                          [WD_MAP_ROLE_LADDER] = WD_CONTENTS_LADDER};
    const wd_hull_probe probe = {WD_HULL_POINT, wdi_to_units(point, world->unit_size), filter};
    wd_contents found = WD_CONTENTS_EMPTY;
    for (unsigned role = 0; role < WDI_COUNT_OF(by_role) && found == WD_CONTENTS_EMPTY; role++) {
        holders search;
        start_holders(&search, world, (wd_map_role)role, &probe);
        for (const wdi_piece *piece; (piece = next_holder(&search)) != NULL;) {
            if (piece->face_count > 0) {
                continue;
            }
            if (role != WD_MAP_ROLE_SOLID || search.contents == WD_MAP_SOLID) {
                return by_role[role];
            }
            if (wdi_bsp_liquid(search.contents).kind != WD_LIQUID_NONE) {
                found = WD_CONTENTS_WATER;
            }
        }
    }
    return found;
}

// ---- The public calls --------------------------------------------------------------------------

wd_hull_collider wd_world_hull_collider(const wd_world *world)
{
    if (world == NULL) {
        return (wd_hull_collider){0};
    }
    const bool has_triggers = world->level.pieces.groups[WD_MAP_ROLE_TRIGGER].count > 0;
    // The context is not const because a host's may change; these calls only read theirs.
    return (wd_hull_collider){.context = (void *)world,
                              .trace = trace_world,
                              .in_solid = is_in_solid,
                              .liquid = find_liquid,
                              .ladder = find_ladder,
                              .triggers = has_triggers ? find_triggers : NULL};
}

wd_status wd_world_trace_hull(const wd_world *world, const wd_hull_sweep *sweep,
                              wd_hull_trace *trace, wd_error *error)
{
    WDI_TRY(wdi_check_given(trace, "trace", error));
    *trace = (wd_hull_trace){0};
    WDI_TRY(wdi_check_given(world, "world", error));
    WDI_TRY(wdi_check_given(sweep, "sweep", error));
    if ((unsigned)sweep->hull >= WD_HULL_COUNT) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "hull must be point, standing or ducked");
    }
    WDI_TRY(wdi_check_vec3(sweep->start, WDI_BSP_FARTHEST, "start", error));
    WDI_TRY(wdi_check_vec3(sweep->end, WDI_BSP_FARTHEST, "end", error));
    const wdi_float_mode host = wdi_float_mode_enter();
    trace_world((void *)world, sweep, trace);
    wdi_float_mode_leave(host);
    return WD_OK;
}
