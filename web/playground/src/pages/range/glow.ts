// Unlit paint, for what is drawn over the world and is no part of it.
import * as THREE from "three";

export function glow(color: THREE.ColorRepresentation, opacity: number): THREE.MeshBasicMaterial {
  const flat = { transparent: true, depthWrite: false, toneMapped: false, side: THREE.DoubleSide };
  return new THREE.MeshBasicMaterial({ color, opacity, ...flat });
}

/** Copies of a shape, each of its own size and colour. Set `count` to 0 to start anew. */
export class Beads extends THREE.InstancedMesh {
  readonly #place = new THREE.Matrix4();
  readonly #colour = new THREE.Color();

  constructor(
    capacity: number,
    shape: THREE.BufferGeometry = new THREE.IcosahedronGeometry(1, 1),
    opacity = 1,
  ) {
    super(shape, glow("#ffffff", opacity), capacity);
    this.setColorAt(0, this.#colour);
    this.frustumCulled = false;
    this.count = 0;
  }

  /** Those past its capacity are left out. */
  push({ x, y, z }: THREE.Vector3Like, size: number, colour: string): void {
    if (this.count === this.instanceMatrix.count) return;
    this.setMatrixAt(this.count, this.#place.makeScale(size, size, size).setPosition(x, y, z));
    this.setColorAt(this.count++, this.#colour.set(colour));
    this.instanceMatrix.needsUpdate = true;
    if (this.instanceColor) this.instanceColor.needsUpdate = true;
  }
}
