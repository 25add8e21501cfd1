// wishdir, through the package's public interface.
import { init, Mover, World } from "wishdir";
import * as shared from "./workload.mjs";

await init();

const settings = {
  radius: shared.RADIUS,
  height: 2 * shared.HALF_HEIGHT,
  stepHeight: shared.STEP_HEIGHT,
  slopeLimit: shared.SLOPE_LIMIT,
  snapDistance: shared.SNAP_DISTANCE,
};

function crowdIn(world: World, count: number): shared.Crowd {
  const movers = Array.from({ length: count }, () => new Mover(world, settings));
  return {
    place(index, { centre: { x, y, z } }) {
      movers[index]?.teleport([x, y - shared.HALF_HEIGHT, z]);
    },
    move(walkers) {
      for (let i = 0; i < count; i++) {
        const mover = movers[i] as Mover;
        const walker = walkers[i] as shared.Walker;
        mover.step(walker.velocity, shared.DT);
        walker.centre.x = mover.position.x;
        walker.centre.y = mover.position.y + shared.HALF_HEIGHT;
        walker.centre.z = mover.position.z;
        walker.grounded = mover.onGround;
      }
    },
    dispose() {
      for (const mover of movers) mover.dispose();
    },
  };
}

export const wishdir: shared.Library = {
  name: "wishdir",
  build({ vertices, indices }) {
    const world = new World({ solids: [{ mesh: { vertices, indices } }] });
    return { crowd: (count) => crowdIn(world, count), dispose: () => world.dispose() };
  },
};
