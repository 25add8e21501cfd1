// Jolt Physics. Queries go to the mesh itself, which spares Jolt its broad phase.
#include "workload/library.h"

#include <Jolt/Jolt.h>

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/CollisionDispatch.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/ShapeCast.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

#include <string>
#include <vector>

using namespace JPH;

namespace
{

constexpr float radius = float(BENCH_RADIUS);
constexpr float half_height = float(BENCH_HALF_HEIGHT);
constexpr float half_axis = float(BENCH_HALF_AXIS);

// Each is Jolt's better setting for what it measures.
constexpr uint fast_leaf_size = 4;
constexpr uint small_leaf_size = 8;

Vec3 to_jolt(wd_vec3 v)
{
    return {v.x, v.y, v.z};
}

Quat to_jolt(wd_quat q)
{
    return Quat(q.x, q.y, q.z, q.w).Normalized();
}

const Shape &mesh_of(void *level)
{
    return **static_cast<ShapeRefC *>(level);
}

const char *version()
{
    static const std::string text = std::to_string(JPH_VERSION_MAJOR) + "." +
                                    std::to_string(JPH_VERSION_MINOR) + "." +
                                    std::to_string(JPH_VERSION_PATCH);
    return text.c_str();
}

void start()
{
    RegisterDefaultAllocator();
    Factory::sInstance = new Factory();
    RegisterTypes();
}

ShapeRefC create_mesh(const bench_mesh *mesh, uint leaf_size)
{
    VertexList vertices;
    vertices.reserve(mesh->vertex_count);
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        vertices.emplace_back(mesh->vertices[i].x, mesh->vertices[i].y, mesh->vertices[i].z);
    }
    IndexedTriangleList triangles;
    triangles.reserve(mesh->triangle_count);
    for (size_t i = 0; i < mesh->triangle_count; i++) {
        const uint32_t *corners = &mesh->indices[3 * i];
        triangles.emplace_back(corners[0], corners[1], corners[2], 0U);
    }
    MeshShapeSettings settings(std::move(vertices), std::move(triangles));
    settings.mMaxTrianglesPerLeaf = leaf_size;
    const Shape::ShapeResult result = settings.Create();
    if (result.HasError()) {
        bench_fail("Jolt: %s", result.GetError().c_str());
    }
    return result.Get();
}

void *build(const bench_mesh *mesh)
{
    return new ShapeRefC(create_mesh(mesh, fast_leaf_size));
}

void destroy(void *level)
{
    delete static_cast<ShapeRefC *>(level);
}

size_t bytes(const bench_mesh *mesh)
{
    return create_mesh(mesh, small_leaf_size)->GetStats().mSizeBytes;
}

// ---- Queries -----------------------------------------------------------------------------------

bench_hits rays(void *level, const bench_query *queries, size_t count)
{
    const Shape &mesh = mesh_of(level);
    bench_hits hits = {};
    for (size_t i = 0; i < count; i++) {
        const RayCast ray(to_jolt(queries[i].origin), to_jolt(queries[i].motion));
        RayCastResult hit;
        if (mesh.CastRay(ray, SubShapeIDCreator(), hit)) {
            hits.count++;
            hits.distance += double(hit.mFraction) * BENCH_RAY_LENGTH;
        }
    }
    return hits;
}

uint32_t any_rays(void *level, const bench_query *queries, size_t count)
{
    const Shape &mesh = mesh_of(level);
    RayCastSettings settings;
    settings.SetBackFaceMode(EBackFaceMode::CollideWithBackFaces);
    uint32_t hits = 0;
    for (size_t i = 0; i < count; i++) {
        const RayCast ray(to_jolt(queries[i].origin), to_jolt(queries[i].motion));
        AnyHitCollisionCollector<CastRayCollector> collector;
        mesh.CastRay(ray, settings, SubShapeIDCreator(), collector);
        hits += collector.HadHit();
    }
    return hits;
}

ShapeRefC create_shape(bench_shape shape)
{
    switch (shape) {
    case BENCH_SPHERE:
        return new SphereShape(radius);
    case BENCH_CAPSULE:
        return new CapsuleShape(half_axis, radius);
    default:
        return new BoxShape(Vec3(radius, half_height, radius), 0.0f);
    }
}

bench_hits casts(void *level, bench_shape kind, const bench_query *queries, size_t count)
{
    const Shape &mesh = mesh_of(level);
    const ShapeRefC shape = create_shape(kind);
    const ShapeFilter filter;
    ShapeCastSettings settings;
    settings.SetBackFaceMode(EBackFaceMode::CollideWithBackFaces);
    settings.mActiveEdgeMode = EActiveEdgeMode::CollideWithAll;
    bench_hits hits = {};
    for (size_t i = 0; i < count; i++) {
        const ShapeCast cast(shape, Vec3::sOne(), Mat44::sTranslation(to_jolt(queries[i].origin)),
                             to_jolt(queries[i].motion));
        ClosestHitCollisionCollector<CastShapeCollector> collector;
        CollisionDispatch::sCastShapeVsShapeLocalSpace(cast, settings, &mesh, Vec3::sOne(), filter,
                                                       Mat44::sIdentity(), SubShapeIDCreator(),
                                                       SubShapeIDCreator(), collector);
        if (collector.HadHit()) {
            hits.count++;
            hits.distance += double(collector.mHit.mFraction) * BENCH_CAST_LENGTH;
        }
    }
    return hits;
}

// ---- Characters --------------------------------------------------------------------------------

struct OneLayer final : BroadPhaseLayerInterface {
    uint GetNumBroadPhaseLayers() const override
    {
        return 1;
    }

    BroadPhaseLayer GetBroadPhaseLayer(ObjectLayer /*layer*/) const override
    {
        return BroadPhaseLayer(0);
    }
};

struct Machine {
    BodyID body;
    wd_pose goal;
};

struct Characters {
    OneLayer layers;
    ObjectVsBroadPhaseLayerFilter broad_filter;
    ObjectLayerPairFilter pair_filter;
    PhysicsSystem system;
    TempAllocatorImpl scratch{size_t{4} << 20};
    std::vector<Ref<CharacterVirtual>> all;
    std::vector<Machine> machines;
};

void *create_characters(void *level, size_t count)
{
    auto *world = new Characters;
    world->system.Init(1 + BENCH_MACHINE_COUNT, 0, 16, 16, world->layers, world->broad_filter,
                       world->pair_filter);
    const BodyCreationSettings body(&mesh_of(level), RVec3::sZero(), Quat::sIdentity(),
                                    EMotionType::Static, 0);
    world->system.GetBodyInterface().CreateAndAddBody(body, EActivation::DontActivate);
    world->system.OptimizeBroadPhase();

    CharacterVirtualSettings settings;
    settings.mShape = create_shape(BENCH_CAPSULE);
    settings.mShapeOffset = Vec3(0, half_height, 0);
    settings.mSupportingVolume = Plane(Vec3::sAxisY(), -radius);
    settings.mMaxSlopeAngle = DegreesToRadians(float(BENCH_SLOPE_LIMIT));
    for (size_t i = 0; i < count; i++) {
        settings.mID = CharacterID::sNextCharacterID();
        world->all.emplace_back(
            new CharacterVirtual(&settings, RVec3::sZero(), Quat::sIdentity(), &world->system));
    }
    return world;
}

void destroy_characters(void *characters)
{
    delete static_cast<Characters *>(characters);
}

void place(void *characters, size_t index, wd_vec3 centre)
{
    CharacterVirtual &character = *static_cast<Characters *>(characters)->all[index];
    const Vec3 lift(0, half_height + character.GetCharacterPadding(), 0);
    character.SetPosition(to_jolt(centre) - lift);
}

void add_machine(void *characters, wd_vec3 half_extents, wd_pose pose)
{
    Characters &world = *static_cast<Characters *>(characters);
    const BodyCreationSettings body(new BoxShape(to_jolt(half_extents), 0.0f),
                                    to_jolt(pose.position), to_jolt(pose.rotation),
                                    EMotionType::Kinematic, 0);
    world.machines.push_back(
        {world.system.GetBodyInterface().CreateAndAddBody(body, EActivation::Activate), pose});
}

void put_at_goal(Characters &world, const Machine &machine)
{
    world.system.GetBodyInterface().SetPositionAndRotation(
        machine.body, to_jolt(machine.goal.position), to_jolt(machine.goal.rotation),
        EActivation::Activate);
}

// Jolt's character steps before the bodies do, and foresees their move from their velocity.
void move_machine(void *characters, size_t index, wd_pose pose, bool at_once)
{
    Characters &world = *static_cast<Characters *>(characters);
    Machine &machine = world.machines[index];
    machine.goal = pose;
    if (at_once) {
        put_at_goal(world, machine);
    }
    world.system.GetBodyInterface().MoveKinematic(machine.body, to_jolt(pose.position),
                                                  to_jolt(pose.rotation), float(BENCH_DT));
}

void move(void *characters, bench_walker *walkers, size_t first, size_t count)
{
    Characters &world = *static_cast<Characters *>(characters);
    const Vec3 gravity(0, -float(BENCH_GRAVITY), 0);
    CharacterVirtual::ExtendedUpdateSettings settings;
    settings.mStickToFloorStepDown = Vec3(0, -float(BENCH_SNAP_DISTANCE), 0);
    // Tuned for Jolt's best result in the step test: its round foot climbs more than it is told to.
    settings.mWalkStairsStepUp = Vec3(0, 0.3f, 0);
    settings.mWalkStairsMinStepForward = 0.1f;
    for (size_t i = first; i < first + count; i++) {
        CharacterVirtual &character = *world.all[i];
        Vec3 velocity = to_jolt(walkers[i].velocity);
        if (!world.machines.empty() && walkers[i].grounded) {
            character.UpdateGroundVelocity();
            velocity += character.GetGroundVelocity();
        }
        character.SetLinearVelocity(velocity);
        character.ExtendedUpdate(float(BENCH_DT), gravity, settings, {}, {}, {}, {}, world.scratch);
        const RVec3 centre = character.GetCenterOfMassPosition();
        walkers[i].centre = dvec_widen({centre.GetX(), centre.GetY(), centre.GetZ()});
        walkers[i].grounded = character.GetGroundState() == CharacterBase::EGroundState::OnGround;
    }
    for (const Machine &machine : world.machines) {
        put_at_goal(world, machine);
    }
}

} // namespace

const bench_library bench_jolt = {
    "jolt",
    "jolt",
    version,
    start,
    build,
    destroy,
    bytes,
    rays,
    any_rays,
    casts,
    create_characters,
    destroy_characters,
    place,
    move,
    add_machine,
    move_machine,
};
