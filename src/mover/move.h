// One step of a mover, as it passes from phase to phase.
//
// The gap to a convex piece is a convex function of position, so a move that does not oppose a
// contact's normal cannot approach that piece, however long it is. Each phase therefore clips its
// wish by the contacts, casts, and looks at the contacts where it ends. The gaps that matter:
//
//   skin / 4    a contact, which forbids approach
//   0           where a blocked cast stops, and where the capsule settles
//   -skin / 2   a cast is blocked only if it would pass this, so that seams do not catch
//   -skin * 3/4 recovery starts
//   -skin * .95 the core: a move that would end beyond it is undone
#ifndef WDI_MOVER_MOVE_H
#define WDI_MOVER_MOVE_H

#include "mover/planes.h"

#define WDI_SKIN WD_MOVER_SKIN
#define WDI_CONTACT_MARGIN (WDI_SKIN / 4.0f)
#define WDI_GRAZE (WDI_SKIN / 2.0f)
/// The skin, less a float step at the edge of the world: the centre is rounded from the feet.
#define WDI_CORE (0.95f * WDI_SKIN)

/// The least y of a normal that can carry the capsule. Below it an edge is only brushed.
#define WDI_LEAST_SUPPORT 0.05f

/// Of clip, cast and look, in one flight or one piece of a walk.
enum {
    WDI_MOST_ROUNDS = 8
};

typedef enum wdi_footing {
    WDI_IN_AIR = 0,
    WDI_STANDING, ///< On a contact whose normal is walkable.
    WDI_PERCHED,  ///< On the edge of a walkable face, with a normal that is too steep.
    WDI_WEDGED,   ///< Between steep contacts that together stop a fall, as in a pit.
} wdi_footing;

/// Where the capsule is, and what it touches there.
typedef struct wdi_spot {
    wd_vec3 feet;
    wdi_footing footing;
    uint32_t support; ///< The contact that holds it, unless in the air.
    wd_vec3 plane;    ///< The normal of the plane that a walk follows.
    uint32_t count;
    wd_contact contacts[WDI_MOST_CONTACTS];
} wdi_spot;

/// The part of a collider that the phases call.
typedef struct wdi_queries {
    void *context;
    bool (*cast)(void *context, const wd_cast *cast, wd_hit *hit);
    uint32_t (*contacts)(void *context, const wd_probe *probe, wd_contact *contacts,
                         uint32_t capacity);
} wdi_queries;

/// What moving things have done to the capsule in this step, before it moves itself.
typedef struct wdi_ride {
    wd_instance_id instance; ///< The driven instance that it began on, or 0.
    bool has_moved;          ///< That instance has, since the last step.
    wd_vec3 anchor;          ///< Its place there.
    wd_vec3 goal;            ///< Where the feet would be if nothing had held them back.
    wd_vec3 velocity;        ///< Of that instance, at the feet.
    wd_vec3 belt;            ///< The velocity of the conveyor that it began on.
    /// The pushes, as a velocity. It is taken off the wish, which makes the rest of the step a
    /// slide in the pusher's frame, and given back at the end.
    wd_vec3 lent;
} wdi_ride;

typedef struct wdi_move {
    const wd_mover_def *def;
    const wd_collider *level;
    wdi_queries collider; ///< The level, narrowed to the capsule's surroundings if it can be.
    wdi_queries unsided;  ///< With one-way platforms, what `collider` is laid over.
    void *scratch;        ///< For narrowing.
    wd_filter filter;
    bool is_dropping; ///< Through one-way platforms.
    bool is_beset;    ///< The last step ended crushed, or next to something that moves.
    wd_shape shape;
    float walkable; ///< The least y of a walkable normal.

    wd_vec3 wish;     ///< The velocity asked for.
    wd_vec3 velocity; ///< What is left of it.
    float time_left;
    float ground_height; ///< Of the last support. Steps and snaps are measured from it.
    wdi_spot spot;
    wdi_ride ride;
    wd_mover_events *events;
} wdi_move;

static inline bool wdi_is_walkable(const wdi_move *move, wd_vec3 normal)
{
    return normal.y >= move->walkable;
}

static inline wd_vec3 wdi_centre(const wdi_move *move)
{
    const wd_vec3 feet = move->spot.feet;
    return wdi_vec3(feet.x, feet.y + move->shape.half_extents.y, feet.z);
}

/// The gap of the deepest contact.
static inline float wdi_worst_gap(const wdi_spot *spot)
{
    return spot->count > 0 ? spot->contacts[0].gap : WDI_CONTACT_MARGIN;
}

/// The highest that the next support may be. Judging the point of contact, and not the capsule, is
/// what stops a round foot from climbing more than a step.
static inline float wdi_highest_ground(const wdi_move *move)
{
    return move->ground_height + move->def->step_height + WDI_SKIN / 8.0f;
}

/// Whether a contact is the edge of a walkable face, no higher than `highest`.
static inline bool wdi_is_foothold(const wdi_move *move, const wd_contact *contact, float highest)
{
    return contact->normal.y > WDI_LEAST_SUPPORT && wdi_is_walkable(move, contact->face_normal) &&
           contact->point.y <= highest;
}

/// Copies only the contacts in use.
static inline void wdi_copy_spot(wdi_spot *to, const wdi_spot *from)
{
    to->feet = from->feet;
    to->footing = from->footing;
    to->support = from->support;
    to->plane = from->plane;
    to->count = from->count;
    for (uint32_t i = 0; i < from->count; i++) {
        to->contacts[i] = from->contacts[i];
    }
}

/// Limits the queries that follow to a part of the level.
static inline void wdi_see(wdi_move *move, wd_scope scope, wd_instance_id only_instance)
{
    move->filter.scope = move->def->filter.scope == WD_SCOPE_ALL ? scope : WD_SCOPE_LEVEL;
    move->filter.only_instance = only_instance;
}

static inline bool wdi_motion_of(const wdi_move *move, wd_instance_id instance, wd_motion *motion)
{
    const wd_collider *level = move->level;
    return instance != 0 && level->motion != NULL &&
           level->motion(level->context, instance, motion);
}

/// The contacts as the planes of a cone.
static inline void wdi_list_planes(const wdi_spot *spot, wdi_planes *planes)
{
    planes->count = 0;
    for (uint32_t i = 0; i < spot->count; i++) {
        wdi_planes_add(planes, spot->contacts[i].normal, 0.0f);
    }
}

// advance.c: moving the capsule.

/// Narrows the collider to what a move by about `motion` may meet, with its steps and snaps.
void wdi_focus(wdi_move *move, wd_vec3 motion, bool on_ground);
/// Goes back to the whole level.
void wdi_unfocus(wdi_move *move);
/// Finds the contacts where the capsule is. Returns false if the core is touched.
bool wdi_look(wdi_move *move);
/// Moves as far as a cast allows, and returns the fraction. The contacts are stale afterwards.
float wdi_sweep_by(wdi_move *move, wd_vec3 motion, wd_hit *hit);
/// Sweeps, looks, and undoes a move that ends badly. Returns the fraction, or -1 if undone.
float wdi_advance(wdi_move *move, wd_vec3 motion);
/// How far the capsule can sink before it rests on one of its contacts. 0 if none is under it.
float wdi_room_below(const wdi_spot *spot);
/// Closes the small overlaps that grazing leaves, and on the ground the small gap under the feet.
void wdi_settle(wdi_move *move);

// ground.c: what holds the capsule up.

/// Sets the footing from the contacts. An edge is a perch only if it is no higher than `highest`.
bool wdi_find_ground(wdi_move *move, float highest);
/// Lowers the capsule by up to `distance`, and says whether it came to ground.
bool wdi_descend(wdi_move *move, float distance);
/// Follows ground that has dropped away, or else leaves the capsule in the air. Returns whether it
/// is then on or over a steep slope that will send it back against its wish.
bool wdi_snap_down(wdi_move *move);
/// The horizontal `wish` as walls leave it, in `level`, and then tilted onto the ground.
wd_vec3 wdi_along_ground(const wdi_move *move, wd_vec3 wish, wd_vec3 *level);

// one_way.c: platforms that hold the feet from above only.

/// Lays them over `move->collider`.
void wdi_add_one_way(wdi_move *move);
/// Whether `surface`, which holds up `feet`, is one.
bool wdi_is_one_way(const wdi_move *move, wd_vec3 feet, const wd_surface *surface);
/// Sinks the feet into the one that they stand on, so that it holds them no more.
void wdi_drop_through(wdi_move *move, const wd_mover_state *state);

// push.c: instances that run into the capsule.

/// Slides by `shift` along whatever is at rest.
void wdi_shove(wdi_move *move, wd_vec3 shift);
/// Returns false if the capsule is crushed.
bool wdi_yield_to_pushers(wdi_move *move, const wd_mover_state *state);
/// A digest of the moves that end near the capsule. 0 if there are none.
uint32_t wdi_moves_near(const wdi_move *move);
uint64_t wdi_hash_pose(uint64_t hash, const wd_pose *pose);

// ride.c: ground that moves.

/// Goes along with the ground that the last step ended on.
void wdi_ride_ground(wdi_move *move, const wd_mover_state *state);
/// Completes a state that is on the ground with that ground's motion.
void wdi_note_support(const wdi_move *move, wd_mover_state *state);
/// Makes the state's velocity relative to the ground if it is on one, and else to the world.
void wdi_hand_over(const wdi_move *move, wd_vec3 asked, bool was_on_ground, wd_mover_state *state);

// The phases.

/// Returns false if the capsule is inside geometry and cannot be moved out.
bool wdi_recover(wdi_move *move);
/// Until the time is up or the ground is lost.
void wdi_walk(wdi_move *move);
/// Until the time is up or it lands.
void wdi_fly(wdi_move *move);
/// Tries to step onto whatever has clipped the wish to `level`. Returns the time that it took, out
/// of `time`, or -1 if there is no step.
float wdi_step_up(wdi_move *move, wd_vec3 level, float time);

#endif
