// Between the game's units, with Z up, and the stage's metres.
import * as THREE from "three";

/** Metres in one unit. */
export const UNIT = 0.0254;

export function toStage({ x, y, z }: THREE.Vector3Like, out = new THREE.Vector3()): THREE.Vector3 {
  return out.set(x, z, -y).multiplyScalar(UNIT);
}

/** The game's yaw starts from +x, and the stage's from +z. */
export function toStageYaw(degrees: number): number {
  return THREE.MathUtils.degToRad(degrees + 90);
}
