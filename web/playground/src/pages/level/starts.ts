// Where a player is put in a level, and which way it faces.
import * as THREE from "three";
import type { Scene, World } from "wishdir";
import { SUN_DIRECTION } from "../../draw/sky.ts";
import { originAt, STANDING, toStage } from "../../play/goldsrc.ts";

export interface Start {
  /** Of a character, in metres. */
  feet: THREE.Vector3Like;
  /** Of a GoldSrc player, in the game's units. */
  origin: THREE.Vector3Like;
  /** The stage's yaw, in degrees. */
  facing: number;
}

const FOUND_STARTS = 8;

/** Behind a character, in metres. */
const CAMERA_ROOM = 6;

/** Of a view, in metres. */
const FARTHEST = 1000;

/** A capsule that is as wide as a hull is from corner to corner. */
const ROOMY = { radius: 0.58, height: 1.9 };

/** A hull is a box, so on a slope or a stair it stands higher than a capsule: by up to these units. */
const LIFTS = [1, 8, 16, 32];

function settle(world: World, origin: THREE.Vector3): THREE.Vector3Like {
  const falls = LIFTS.map((lift) =>
    world.traceHull({ hull: "standing", start: origin.clone().setZ(origin.z + lift), end: origin }),
  );
  return falls.find(({ startSolid }) => !startSolid)?.end ?? origin;
}

/** The metres from head height above `feet` to what is that way, if anything is. */
function sight(world: World, feet: THREE.Vector3Like, way: THREE.Vector3): number | undefined {
  const origin = new THREE.Vector3(0, 1.5, 0).add(feet);
  const hit = world.cast({ origin, motion: way.clone().multiplyScalar(FARTHEST) });
  return hit ? hit.fraction * FARTHEST : undefined;
}

/** On floor that the library finds. The best has a long view, and room for the camera. */
function foundStarts(world: World): Start[] {
  const best = world.findFloor(FOUND_STARTS, { mover: ROOMY }).map((feet) => {
    const views = Array.from({ length: 16 }, (_, index) => {
      const way = new THREE.Vector3().setFromCylindricalCoords(1, (index * Math.PI) / 8, 0);
      const ahead = sight(world, feet, way) ?? 1;
      const behind = Math.min(sight(world, feet, way.negate()) ?? CAMERA_ROOM, CAMERA_ROOM);
      const merit = Math.sqrt(ahead) * behind ** 2;
      return { facing: 22.5 * index, merit };
    });
    const view = views.reduce((a, b) => (b.merit > a.merit ? b : a));
    return { feet, origin: settle(world, originAt(feet)), ...view };
  });
  return best.sort((a, b) => b.merit - a.merit);
}

/** A map's own spawn points, and first those in the sun. */
export function startsIn({ spawns, world }: Scene): Start[] {
  if (spawns.length === 0) return foundStarts(world);
  const isShaded = ({ feet }: Start) => Number(sight(world, feet, SUN_DIRECTION) !== undefined);
  return spawns
    .map(({ origin, angles }) => ({
      feet: toStage({ ...origin, z: origin.z - STANDING }),
      origin,
      facing: angles.y + 90,
    }))
    .sort((a, b) => isShaded(a) - isShaded(b));
}
