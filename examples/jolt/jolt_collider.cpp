#include "jolt_collider.h"

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/ShapeCast.h>

#include <algorithm>

using namespace JPH;

namespace
{

/// Metres. How far a piece may stand out of a nearer contact's plane and still be a seam.
constexpr float flush = WD_MOVER_SKIN / 8;

// ---- Bodies ------------------------------------------------------------------------------------

const PhysicsSystem &physics_of(void *context)
{
    return *static_cast<JoltLevel *>(context)->physics;
}

const Body *find_body(void *context, BodyID id)
{
    return physics_of(context).GetBodyLockInterfaceNoLock().TryGetBody(id);
}

wd_instance_id instance_of(const Body &body)
{
    return body.IsStatic() ? 0 : body.GetID().GetIndexAndSequenceNumber() + 1;
}

wd_surface surface_of(const Body &body, SubShapeID part)
{
    return {instance_of(body), body.GetID().GetIndex(), part.GetValue(), 0,
            uint32_t(body.GetUserData())};
}

bool is_moving(const Body &body)
{
    return body.GetLinearVelocity() != Vec3::sZero() || body.GetAngularVelocity() != Vec3::sZero();
}

struct Filter final : BodyFilter {
    wd_filter filter;

    explicit Filter(wd_filter wanted) : filter(wanted)
    {
    }

    bool ShouldCollideLocked(const Body &body) const override
    {
        const wd_instance_id instance = instance_of(body);
        const bool is_in_scope = filter.scope == WD_SCOPE_LEVEL   ? instance == 0
                                 : filter.scope == WD_SCOPE_STILL ? !is_moving(body)
                                 : filter.scope == WD_SCOPE_ONE
                                     ? instance != 0 && instance == filter.only_instance
                                     : true;
        return is_in_scope && !body.IsSensor() &&
               (body.GetObjectLayer() & ~filter.ignore_layers) != 0 &&
               (instance == 0 || instance != filter.ignore_instance);
    }
};

// ---- Touches -----------------------------------------------------------------------------------

/// Lives on the stack. Jolt's capsule needs some height, so a sphere gets a micrometre.
struct Capsule {
    CapsuleShape shape;

    Capsule(wd_shape of, float shrink)
        : shape(std::max(of.half_extents.y - of.half_extents.x, 1e-6f), of.half_extents.x - shrink)
    {
        shape.SetEmbedded();
    }
};

Vec3 normal_of(const CollideShapeResult &touch)
{
    return -touch.mPenetrationAxis.NormalizedOr(-Vec3::sAxisY());
}

Vec3 face_at(const Body &body, SubShapeID part, Vec3 point, Vec3 side)
{
    const Vec3 face = body.GetWorldSpaceSurfaceNormal(part, point);
    return face.Dot(side) < 0 ? -face : face;
}

/// Of two faces at one point, the one that is touched flat, or else the more upward.
bool is_better_face(Vec3 face, Vec3 than, Vec3 normal)
{
    const float flat = 0.9999f;
    return than.Dot(normal) < flat && (face.Dot(normal) >= flat || face.GetY() > than.GetY());
}

/// Jolt's results are relative to `origin`, which keeps them exact far from the world's.
wd_contact contact_of(void *context, const CollideShapeResult &touch, Vec3 origin)
{
    const Body &body = *find_body(context, touch.mBodyID2);
    const Vec3 normal = normal_of(touch);
    const Vec3 point = origin + touch.mContactPointOn2;
    // At a box's edge, a little way in leads to its top, and a little way down to its side.
    const Vec3 rise(0, normal.GetY(), 0);
    const Vec3 top = face_at(body, touch.mSubShapeID2, point - 0.01f * (normal - rise), normal);
    const Vec3 side = face_at(body, touch.mSubShapeID2, point - 0.01f * rise, normal);
    return {-touch.mPenetrationDepth, from_jolt(point), from_jolt(normal),
            from_jolt(is_better_face(side, top, normal) ? side : top),
            surface_of(body, touch.mSubShapeID2)};
}

// ---- cast --------------------------------------------------------------------------------------

void cast_ray(void *context, const wd_cast &cast, wd_hit &hit)
{
    const RRayCast ray(to_jolt(cast.origin), to_jolt(cast.motion));
    RayCastSettings settings;
    settings.SetBackFaceMode(EBackFaceMode::CollideWithBackFaces);
    settings.mTreatConvexAsSolid = false;
    ClosestHitCollisionCollector<CastRayCollector> first;
    physics_of(context).GetNarrowPhaseQueryNoLock().CastRay(ray, settings, first, {}, {},
                                                            Filter(cast.filter));
    if (first.HadHit()) {
        const Body &body = *find_body(context, first.mHit.mBodyID);
        const SubShapeID part = first.mHit.mSubShapeID2;
        const Vec3 point = ray.GetPointOnRay(first.mHit.mFraction);
        const wd_vec3 normal = from_jolt(face_at(body, part, point, -ray.mDirection));
        hit = {true,   first.mHit.mFraction,  0, from_jolt(point), normal,
               normal, surface_of(body, part)};
    }
}

/// Everything that the shape, made smaller by `shrink`, meets on its way.
void sweep(void *context, const wd_cast &cast, float shrink,
           AllHitCollisionCollector<CastShapeCollector> &hits)
{
    const Capsule capsule(cast.shape, shrink);
    const Vec3 origin = to_jolt(cast.origin);
    ShapeCastSettings settings;
    settings.SetBackFaceMode(EBackFaceMode::CollideWithBackFaces);
    settings.mActiveEdgeMode = EActiveEdgeMode::CollideWithAll;
    settings.mUseShrunkenShapeAndConvexRadius = true;
    settings.mReturnDeepestPoint = true;
    physics_of(context).GetNarrowPhaseQueryNoLock().CastShape(
        {&capsule.shape, Vec3::sOne(), RMat44::sTranslation(origin), to_jolt(cast.motion)},
        settings, origin, hits, {}, {}, Filter(cast.filter));
}

/// Jolt has no graze. A slimmer shape finds what blocks, and the whole one where it first touches.
void cast_capsule(void *context, const wd_cast &cast, wd_hit &hit)
{
    const Vec3 motion = to_jolt(cast.motion);
    AllHitCollisionCollector<CastShapeCollector> blockers;
    sweep(context, cast, std::min(cast.graze, cast.shape.half_extents.x / 2), blockers);
    const auto is_blocker = [&](const ShapeCastResult &touch) {
        return std::any_of(blockers.mHits.begin(), blockers.mHits.end(), [&](const auto &blocker) {
            const bool goes_deeper = -normal_of(blocker).Dot(motion) > 0.001f * motion.Length();
            return blocker.mBodyID2 == touch.mBodyID2 &&
                   blocker.mSubShapeID2 == touch.mSubShapeID2 &&
                   (blocker.mFraction > 0 || goes_deeper);
        });
    };
    if (!blockers.HadHit()) {
        return;
    }
    AllHitCollisionCollector<CastShapeCollector> touches;
    sweep(context, cast, 0, touches);
    touches.Sort();
    const auto first = std::find_if(touches.mHits.begin(), touches.mHits.end(), is_blocker);
    if (first != touches.mHits.end()) {
        const wd_contact at = contact_of(context, *first, to_jolt(cast.origin));
        hit = {true, first->mFraction, 0, at.point, at.normal, at.face_normal, at.surface};
    }
}

bool cast(void *context, const wd_cast *cast, wd_hit *hit)
{
    *hit = {};
    hit->fraction = 1;
    (cast->shape.kind == WD_SHAPE_POINT ? cast_ray : cast_capsule)(context, *cast, *hit);
    hit->distance = hit->fraction * to_jolt(cast->motion).Length();
    return hit->found;
}

// ---- contacts ----------------------------------------------------------------------------------

bool lies_behind(void *context, const CollideShapeResult &touch, const wd_contact &nearer)
{
    const Vec3 normal = to_jolt(nearer.normal);
    Shape::SupportingFace corners; // Empty for a round shape.
    find_body(context, touch.mBodyID2)
        ->GetTransformedShape()
        .GetSupportingFace(touch.mSubShapeID2, -normal, to_jolt(nearer.point), corners);
    return !corners.empty() && std::all_of(corners.begin(), corners.end(), [&](Vec3 corner) {
        return corner.Dot(normal) <= flush;
    });
}

uint32_t contacts(void *context, const wd_probe *probe, wd_contact *kept, uint32_t capacity)
{
    const Capsule capsule(probe->shape, 0);
    const Vec3 origin = to_jolt(probe->origin);
    CollideShapeSettings settings;
    settings.mMaxSeparationDistance = probe->margin;
    settings.mBackFaceMode = EBackFaceMode::CollideWithBackFaces;
    settings.mActiveEdgeMode = EActiveEdgeMode::CollideWithAll;
    AllHitCollisionCollector<CollideShapeCollector> touches;
    physics_of(context).GetNarrowPhaseQueryNoLock().CollideShape(
        &capsule.shape, Vec3::sOne(), RMat44::sTranslation(origin), settings, origin, touches, {},
        {}, Filter(probe->filter));
    touches.Sort();

    uint32_t count = 0;
    for (const CollideShapeResult &touch : touches.mHits) {
        const wd_contact contact = contact_of(context, touch, origin);
        wd_contact *cover = std::find_if(kept, kept + count, [&](const wd_contact &nearer) {
            return lies_behind(context, touch, nearer);
        });
        if (cover == kept + count) {
            if (count < capacity) {
                kept[count++] = contact;
            }
        } else if (to_jolt(cover->point).IsClose(to_jolt(contact.point), flush * flush) &&
                   is_better_face(to_jolt(contact.face_normal), to_jolt(cover->face_normal),
                                  to_jolt(cover->normal))) {
            // A riser and a tread share their edge, and the tread must speak for it.
            cover->face_normal = contact.face_normal;
            cover->surface = contact.surface;
        }
    }
    return count;
}

// ---- motion and moving -------------------------------------------------------------------------

bool motion(void *context, wd_instance_id instance, wd_motion *motion)
{
    const Body *body = find_body(context, jolt_body(instance));
    if (body != nullptr) {
        const Vec3 position = body->GetPosition();
        const Quat turn = body->GetRotation();
        *motion = {{from_jolt(position), {turn.GetX(), turn.GetY(), turn.GetZ(), turn.GetW()}},
                   from_jolt(body->GetPointVelocity(position)),
                   from_jolt(body->GetAngularVelocity()),
                   static_cast<JoltLevel *>(context)->dt};
    }
    return body != nullptr;
}

/// This looks at every body that is awake. With thousands, ask Jolt's broad phase first.
uint32_t moving(void *context, const wd_bounds *bounds, wd_instance_id *ids, uint32_t capacity)
{
    const float dt = static_cast<JoltLevel *>(context)->dt;
    BodyIDVector awake;
    physics_of(context).GetActiveBodies(EBodyType::RigidBody, awake);
    std::sort(awake.begin(), awake.end());
    uint32_t count = 0;
    for (const BodyID id : awake) {
        const Body &body = *find_body(context, id);
        AABox swept = body.GetWorldSpaceBounds();
        const float turned = body.GetAngularVelocity().Length() * dt * swept.GetSize().Length();
        swept.ExpandBy(body.GetLinearVelocity().Abs() * dt + Vec3::sReplicate(turned));
        if (count < capacity && is_moving(body) &&
            swept.Overlaps(AABox(to_jolt(bounds->min), to_jolt(bounds->max)))) {
            ids[count++] = instance_of(body);
        }
    }
    return count;
}

} // namespace

wd_collider jolt_collider(JoltLevel *level)
{
    wd_collider collider = {};
    collider.context = level;
    collider.cast = cast;
    collider.contacts = contacts;
    collider.motion = motion;
    collider.moving = moving;
    return collider;
}
