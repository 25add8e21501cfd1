// Between the game's units, with Z up, and the stage's metres.
import * as THREE from "three";
import type { StrafeState } from "wishdir";

/** Metres in one unit. */
export const UNIT = 0.0254;

/** A square of the grid is a player's width, in metres. */
export const GRID = 32 * UNIT;

/** From a standing player's feet to the origin, with the gap that the game keeps under them. */
export const STANDING = 36.03125;

export function toStage({ x, y, z }: THREE.Vector3Like, out = new THREE.Vector3()): THREE.Vector3 {
  return out.set(x, z, -y).multiplyScalar(UNIT);
}

/** The origin of a player who stands with its feet there. */
export function originAt({ x, y, z }: THREE.Vector3Like): THREE.Vector3 {
  return new THREE.Vector3(x, -z, y).divideScalar(UNIT).add({ x: 0, y: 0, z: STANDING });
}

export function feetOf({ origin, ducked }: Pick<StrafeState, "origin" | "ducked">): THREE.Vector3 {
  return toStage({ ...origin, z: origin.z - (ducked ? STANDING / 2 : STANDING) });
}

/** The game's yaw starts from +x, and the stage's from +z. */
export function toStageYaw(degrees: number): number {
  return THREE.MathUtils.degToRad(degrees + 90);
}
