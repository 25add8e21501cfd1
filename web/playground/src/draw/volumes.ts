// Ladders and water. They stop nothing, so the level's triangles do not show them.
import * as THREE from "three";
import type { Piece } from "../play/scene-json.ts";

const RUNG_SPACING = 0.3;
const BAR = 0.06;

function water(bounds: THREE.Box3): THREE.Object3D {
  const size = bounds.getSize(new THREE.Vector3());
  const surface = new THREE.Mesh(
    new THREE.PlaneGeometry(size.x, size.z).rotateX(-Math.PI / 2),
    new THREE.MeshStandardMaterial({
      color: 0x2f9fe0,
      roughness: 0.15,
      transparent: true,
      opacity: 0.62,
      side: THREE.DoubleSide,
    }),
  );
  bounds.getCenter(surface.position).y = bounds.max.y;
  surface.receiveShadow = true;
  return surface;
}

function ladder(bounds: THREE.Box3): THREE.Object3D {
  const size = bounds.getSize(new THREE.Vector3());
  const width = Math.max(size.x, size.z);
  const paint = new THREE.MeshStandardMaterial({ color: 0xf08a3c, roughness: 0.5 });
  const group = new THREE.Group();
  const addBar = (x: number, y: number, across: number, up: number) => {
    const bar = new THREE.Mesh(new THREE.BoxGeometry(across, up, BAR), paint);
    bar.position.set(x, y, 0);
    bar.castShadow = true;
    group.add(bar);
  };
  for (const side of [-1, 1]) addBar((side * width) / 2, size.y / 2, BAR, size.y);
  for (let y = RUNG_SPACING; y < size.y; y += RUNG_SPACING) addBar(0, y, width, BAR);
  bounds.getCenter(group.position).y = bounds.min.y;
  group.rotation.y = size.x < size.z ? Math.PI / 2 : 0;
  return group;
}

/** Those among the pieces of a level in metres that are boxes. */
export function volumeMeshes(pieces: readonly Piece[]): THREE.Group {
  const group = new THREE.Group();
  for (const { box, contents } of pieces) {
    if (!box) continue;
    const bounds = new THREE.Box3(new THREE.Vector3(...box.min), new THREE.Vector3(...box.max));
    if (contents === "water") group.add(water(bounds));
    if (contents === "ladder") group.add(ladder(bounds));
  }
  return group;
}
