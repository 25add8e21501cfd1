// What the cover, the gas, the gun and the surroundings look like.
import * as THREE from "three";
import { marking } from "../../draw/sign.ts";
import { FINISHES } from "../../draw/surface.ts";
import type { Triple } from "../../play/scene-json.ts";
import { glow } from "./glow.ts";
import { type Cover, GAS, SHOOTER } from "./level.ts";

const { seededRandom, degToRad } = THREE.MathUtils;

export const TIMBER = FINISHES.wood.colour;

function shaded(geometry: THREE.BufferGeometry, color: number, at: Triple): THREE.Mesh {
  const paint = new THREE.MeshStandardMaterial({ color, roughness: 0.85, flatShading: true });
  const mesh = new THREE.Mesh(geometry, paint);
  mesh.position.set(...at);
  mesh.castShadow = true;
  mesh.receiveShadow = true;
  return mesh;
}

function block(size: Triple, colour: number, at: Triple): THREE.Mesh {
  return shaded(new THREE.BoxGeometry(...size), colour, at);
}

/** Boards in a frame, with a brace across the front and the back. It fills the cover's box. */
export function coverModel({ size, position, facing }: Cover): THREE.Group {
  const [x, y, z] = size;
  const beam = Math.min(0.11, z / 2);
  const frame = 0x8d6036;
  const model = new THREE.Group().add(block([x - 0.08, y - 0.08, z - 0.08], TIMBER, [0, y / 2, 0]));
  for (const a of [-0.5, 0.5]) {
    for (const b of [-0.5, 0.5]) {
      model.add(
        block([x, beam, beam], frame, [0, y / 2 + a * (y - beam), b * (z - beam)]),
        block([beam, y, beam], frame, [a * (x - beam), y / 2, b * (z - beam)]),
        block([beam, beam, z], frame, [a * (x - beam), y / 2 + b * (y - beam), 0]),
      );
    }
    const brace = block([Math.hypot(x, y) - 0.2, beam, 0.04], frame, [0, y / 2, a * (z - 0.06)]);
    model.add(brace.rotateZ(Math.atan2(y, x) * Math.sign(a)));
  }
  model.position.set(...position);
  return model.rotateY(degToRad(facing));
}

/** On the shoulder, with its barrel along +z. */
export function gunModel(): THREE.Group {
  const barrel = new THREE.CylinderGeometry(0.035, 0.035, 0.6, 10).rotateX(Math.PI / 2);
  const gun = new THREE.Group().add(
    block([0.13, 0.16, 0.6], 0x232c3b, [0, 0, 0.05]),
    block([0.07, 0.06, 0.25], SHOOTER.colour, [0, 0.11, 0.1]),
    shaded(barrel, 0x4a5668, [0, 0.02, 0.6]),
  );
  gun.position.set(-0.36, 1.26, 0.1);
  return gun;
}

export function grenadeModel(): THREE.Mesh {
  return shaded(new THREE.IcosahedronGeometry(0.12, 1), 0xd8342a, [0, 0, 0]);
}

function puffTexture(): THREE.DataTexture {
  const side = 32;
  const texels = new Uint8Array(4 * side * side).map((_, index) => {
    const texel = index >> 2;
    const out = Math.hypot(
      (texel % side) + 0.5 - side / 2,
      Math.floor(texel / side) + 0.5 - side / 2,
    );
    return index % 4 < 3 ? 255 : 255 * (1 - THREE.MathUtils.smoothstep(out, 0, side / 2));
  });
  const texture = new THREE.DataTexture(texels, side, side);
  return Object.assign(texture, { magFilter: THREE.LinearFilter, needsUpdate: true });
}

/** Puffs that drift inside the outline of the volume. */
export class GasCloud extends THREE.Group {
  readonly #paint = new THREE.SpriteMaterial({ map: puffTexture(), depthWrite: false });
  readonly #puffs: { puff: THREE.Sprite; home: THREE.Vector3 }[] = [];
  #time = 0;
  #stir = 0;

  constructor() {
    super();
    const [min, max] = [new THREE.Vector3(...GAS.box.min), new THREE.Vector3(...GAS.box.max)];
    const inside = new THREE.Box3(min, max).clone().expandByScalar(-0.5);
    for (let count = 0; count < 36; count++) {
      // Steps that share no period fill the box evenly.
      const share = new THREE.Vector3(...[0.819, 0.671, 0.55].map((step) => (count * step) % 1));
      const home = inside.getSize(new THREE.Vector3()).multiply(share).add(inside.min);
      const puff = new THREE.Sprite(this.#paint);
      puff.scale.setScalar(1.7 + 0.25 * (count % 3));
      this.#puffs.push({ puff, home });
      this.add(puff);
    }
    this.add(new THREE.Box3Helper(new THREE.Box3(min, max), 0x8fd13c));
  }

  /** Something has passed through it. */
  stir(): void {
    this.#stir = 1;
  }

  update(seconds: number): void {
    this.#time += seconds * (0.5 + 4 * this.#stir);
    this.#stir = THREE.MathUtils.damp(this.#stir, 0, 2.5, seconds);
    this.#paint.color.set(0xbfe67a).lerp(new THREE.Color(0xffe45c), this.#stir);
    this.#paint.opacity = 0.24 + 0.25 * this.#stir;
    for (const [index, { puff, home }] of this.#puffs.entries()) {
      const phase = this.#time + 2.4 * index;
      puff.position.set(Math.sin(phase), 0.5 * Math.sin(1.3 * phase), Math.cos(0.7 * phase));
      puff.position.multiplyScalar(0.2).add(home);
    }
  }
}

function tree(x: number, z: number, height: number, colour: number): THREE.Group {
  const group = new THREE.Group().add(block([0.07, 0.3, 0.07], 0x6e4f38, [0, 0.15, 0]));
  for (const tier of [0, 1, 2]) {
    const crown = new THREE.ConeGeometry(0.28 - 0.06 * tier, 0.42, 7);
    group.add(shaded(crown, colour, [0, 0.38 + 0.2 * tier, 0]));
  }
  group.position.set(x, -0.2, z);
  group.scale.setScalar(height);
  return group;
}

/** The distances on the floor, the boards on the backstop, and trees outside the walls. */
export function scenery(): THREE.Group {
  const group = new THREE.Group();
  for (const metres of [5, 10]) {
    const z = SHOOTER.position[2] + metres;
    const line = new THREE.Mesh(new THREE.PlaneGeometry(19, 0.07), glow("#ffffff", 0.55));
    line.rotateX(-Math.PI / 2).position.set(0.5, 0.01, z);
    group.add(line, marking(`${metres} m`, { x: 2.8, y: 0, z: z - 0.6 }, 0, 1));
  }
  for (const x of [-6.5, 0.5, 7.5]) {
    for (const [ring, radius] of [1, 0.75, 0.5, 0.25].entries()) {
      const disc = new THREE.CircleGeometry(radius, 40).rotateY(Math.PI);
      group.add(shaded(disc, ring % 2 ? 0xdc5f52 : 0x4a5668, [x, 3.2, 21.99 - 0.01 * ring]));
    }
  }
  seededRandom(3);
  for (let count = 0; count < 44; count++) {
    const turn = Math.PI * (-0.1 + (1.2 * count) / 44);
    const out = 1 + 0.5 * seededRandom();
    const [x, z] = [0.5 + 18 * out * Math.cos(turn), 12 + 19 * out * Math.sin(turn)];
    group.add(tree(x, z, 4.5 + 4 * seededRandom(), count % 3 ? 0x3f8f5f : 0x5aa562));
  }
  return group;
}
