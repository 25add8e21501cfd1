// Rapier's kinematic character controller.
import RAPIER from "@dimforge/rapier3d-compat";
import * as shared from "./workload.mjs";

await RAPIER.init();

const SKIN = 0.02;
const LEAST_TREAD = 0.1;

// The world is not stepped again, so the characters stay out of its broad phase. They then neither
// meet one another nor cost a filter.
function crowdIn(world: RAPIER.World, count: number): shared.Crowd {
  const capsule = RAPIER.ColliderDesc.capsule(shared.HALF_AXIS, shared.RADIUS);
  const colliders = Array.from({ length: count }, () => world.createCollider(capsule));
  const controller = world.createCharacterController(SKIN);
  controller.setMaxSlopeClimbAngle(shared.SLOPE_LIMIT);
  controller.setMinSlopeSlideAngle(shared.SLOPE_LIMIT);
  controller.enableAutostep(shared.STEP_HEIGHT, LEAST_TREAD, false);
  controller.enableSnapToGround(shared.SNAP_DISTANCE);
  const wanted = new RAPIER.Vector3(0.5, 0.5, 0.5);
  return {
    place(index, { centre }) {
      colliders[index]?.setTranslation(centre);
    },
    move(walkers) {
      for (let i = 0; i < count; i++) {
        const collider = colliders[i] as RAPIER.Collider;
        const walker = walkers[i] as shared.Walker;
        const { velocity, centre } = walker;
        wanted.x = velocity.x * shared.DT;
        wanted.y = velocity.y * shared.DT;
        wanted.z = velocity.z * shared.DT;
        controller.computeColliderMovement(collider, wanted);
        const moved = controller.computedMovement();
        centre.x += moved.x;
        centre.y += moved.y;
        centre.z += moved.z;
        collider.setTranslation(centre);
        walker.grounded = controller.computedGrounded();
      }
    },
    dispose() {
      world.removeCharacterController(controller);
      for (const collider of colliders) world.removeCollider(collider, false);
    },
  };
}

export const rapier: shared.Library = {
  name: "rapier",
  build({ vertices, indices }) {
    const world = new RAPIER.World({ x: 0, y: -shared.GRAVITY, z: 0 });
    world.createCollider(RAPIER.ColliderDesc.trimesh(vertices, indices));
    world.step();
    return { crowd: (count) => crowdIn(world, count), dispose: () => world.free() };
  },
};
