// Jolt's CharacterVirtual, with the settings of libraries/jolt.cpp. Only the package's build for
// threads has SIMD, so that is measured too, on one thread.
import type Jolt from "jolt-physics";
import loadPlain from "jolt-physics";
import loadSimd from "jolt-physics/wasm-compat-multithread";
import * as shared from "./workload.mjs";

type Module = typeof Jolt;

function createSystem(J: Module): Jolt.JoltInterface {
  const pairs = new J.ObjectLayerPairFilterTable(1);
  pairs.EnableCollision(0, 0);
  const layers = new J.BroadPhaseLayerInterfaceTable(1, 1);
  layers.MapObjectToBroadPhaseLayer(0, new J.BroadPhaseLayer(0));
  const settings = new J.JoltSettings();
  settings.mMaxWorkerThreads = 0;
  settings.mObjectLayerPairFilter = pairs;
  settings.mBroadPhaseLayerInterface = layers;
  settings.mObjectVsBroadPhaseLayerFilter = new J.ObjectVsBroadPhaseLayerFilterTable(
    layers,
    1,
    pairs,
    1,
  );
  return new J.JoltInterface(settings);
}

function createMesh(J: Module, { vertices, indices }: shared.Workload): Jolt.Shape {
  const [points, point] = [new J.VertexList(), new J.Float3(0, 0, 0)];
  for (let at = 0; at < vertices.length; at += 3) {
    [point.x = 0, point.y = 0, point.z = 0] = vertices.subarray(at, at + 3);
    points.push_back(point);
  }
  const [triangles, triangle] = [new J.IndexedTriangleList(), new J.IndexedTriangle(0, 0, 0, 0)];
  for (const [at, index] of indices.entries()) {
    triangle.set_mIdx(at % 3, index);
    if (at % 3 === 2) triangles.push_back(triangle);
  }
  const settings = new J.MeshShapeSettings(points, triangles, new J.PhysicsMaterialList());
  settings.mMaxTrianglesPerLeaf = 4;
  const shape = settings.Create().Get();
  shape.AddRef();
  for (const spent of [points, triangles, settings]) J.destroy(spent);
  return shape;
}

function crowdIn(J: Module, jolt: Jolt.JoltInterface, count: number): shared.Crowd {
  const settings = new J.CharacterVirtualSettings();
  settings.mShape = new J.CapsuleShape(shared.HALF_AXIS, shared.RADIUS);
  settings.mShapeOffset = new J.Vec3(0, shared.HALF_HEIGHT, 0);
  settings.mSupportingVolume = new J.Plane(new J.Vec3(0, 1, 0), -shared.RADIUS);
  settings.mMaxSlopeAngle = shared.SLOPE_LIMIT;
  const update = new J.ExtendedUpdateSettings();
  update.mStickToFloorStepDown = new J.Vec3(0, -shared.SNAP_DISTANCE, 0);
  update.mWalkStairsStepUp = new J.Vec3(0, 0.3, 0);
  update.mWalkStairsMinStepForward = 0.1;

  const [position, velocity] = [new J.RVec3(0, 0, 0), new J.Vec3(0, 0, 0)];
  const [upright, gravity] = [new J.Quat(0, 0, 0, 1), new J.Vec3(0, -shared.GRAVITY, 0)];
  const [broad, layer] = [new J.BroadPhaseLayerFilter(), new J.ObjectLayerFilter()];
  const [body, shape, scratch] = [new J.BodyFilter(), new J.ShapeFilter(), jolt.GetTempAllocator()];
  const characters = Array.from(
    { length: count },
    () => new J.CharacterVirtual(settings, position, upright, jolt.GetPhysicsSystem()),
  );
  const lift = shared.HALF_HEIGHT + settings.mCharacterPadding;
  return {
    place(index, { centre: { x, y, z } }) {
      position.Set(x, y - lift, z);
      characters[index]?.SetPosition(position);
    },
    move(walkers) {
      for (let i = 0; i < count; i++) {
        const character = characters[i] as Jolt.CharacterVirtual;
        const walker = walkers[i] as shared.Walker;
        velocity.Set(walker.velocity.x, walker.velocity.y, walker.velocity.z);
        character.SetLinearVelocity(velocity);
        character.ExtendedUpdate(shared.DT, gravity, update, broad, layer, body, shape, scratch);
        const feet = character.GetPosition();
        walker.centre.x = feet.GetX();
        walker.centre.y = feet.GetY() + lift;
        walker.centre.z = feet.GetZ();
        walker.grounded = character.GetGroundState() === J.EGroundState_OnGround;
      }
    },
    dispose() {
      for (const character of characters) J.destroy(character);
    },
  };
}

function libraryOf(name: string, J: Module): shared.Library {
  return {
    name,
    build(workload) {
      const jolt = createSystem(J);
      const mesh = createMesh(J, workload);
      const body = new J.BodyCreationSettings(
        mesh,
        new J.RVec3(0, 0, 0),
        new J.Quat(0, 0, 0, 1),
        J.EMotionType_Static,
        0,
      );
      jolt.GetPhysicsSystem().GetBodyInterface().CreateAndAddBody(body, J.EActivation_DontActivate);
      jolt.GetPhysicsSystem().OptimizeBroadPhase();
      J.destroy(body);
      mesh.Release();
      return { crowd: (count) => crowdIn(J, jolt, count), dispose: () => J.destroy(jolt) };
    },
  };
}

export const jolt = libraryOf("jolt", await loadPlain());
export const joltSimd = libraryOf("jolt-simd", await loadSimd());
