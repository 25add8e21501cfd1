import * as THREE from "three";
import { marking, sign } from "../../draw/sign.ts";
import { toStage, toStageYaw } from "../../play/goldsrc.ts";
import { GAPS, HOP_LANE, laneOf, PADS, SURF_FINISH, SURF_LANE } from "./level.ts";

/** The signs and markings. */
export function scenery(): THREE.Group {
  const at = (x: number, y: number, z: number) => toStage({ x, y, z });
  const group = new THREE.Group();
  for (const gap of GAPS) {
    const y = laneOf(gap);
    group.add(sign(String(gap), at(gap + 400, y, 110), 1.1));
    group.add(marking(String(gap), at(-150, y, 0), toStageYaw(0), 1.6, "#4a5668"));
  }
  const [finish] = SURF_FINISH;
  return group.add(
    sign("Finish", at(Math.max(...PADS) + 192, HOP_LANE, 170), 1.6),
    sign("Finish", at(finish + 1500, SURF_LANE, 800), 6),
  );
}
