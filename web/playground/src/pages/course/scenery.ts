import * as THREE from "three";
import { marking, sign } from "../../draw/sign.ts";
import { STATIONS } from "./level.ts";

/** The signs and markings. */
export function scenery(): THREE.Group {
  const group = new THREE.Group();
  for (const [index, { name, site, markings }] of STATIONS.entries()) {
    // Each pair hangs higher than the last, so that all can be read from the entrance.
    const height = 3.2 + 2.2 * Math.floor(index / 2);
    group.add(sign(`${index + 1}  ${name}`, new THREE.Vector3(...site.point([0, height, 2])), 0.9));
    const yaw = THREE.MathUtils.degToRad(site.facing);
    for (const [text, at] of markings) {
      group.add(marking(text, new THREE.Vector3(...site.point(at)), yaw, 0.9));
    }
  }
  return group;
}
