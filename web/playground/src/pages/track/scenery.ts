// The grass, and what stands round the road for show: trees, piers and the start's gantry.
import * as THREE from "three";
import { sign } from "../../draw/sign.ts";
import { discard } from "../../draw/stage.ts";
import { FINISHES, gridMaterial } from "../../draw/surface.ts";
import type { Layout } from "./layout.ts";

const GRASS_SIDE = 40_000;

const FEWEST_TREES = 170;
const MOST_TREES = 700;
/** The least from a trunk to the road's edge, in metres. */
const VERGE = 5;

const PIER_SPACING = 9;
const MOST_PIERS = 300;

/** Between 0 and 1, and the same for the same arguments. */
function chance(index: number, purpose: number): number {
  return THREE.MathUtils.euclideanModulo(Math.sin(12.99 * index + 78.23 * purpose) * 43758.5, 1);
}

function copies(geometry: THREE.BufferGeometry, color: number, most: number): THREE.InstancedMesh {
  const paint = new THREE.MeshLambertMaterial({ color, flatShading: true });
  const mesh = new THREE.InstancedMesh(geometry, paint, most);
  return Object.assign(mesh, { castShadow: true, receiveShadow: true, frustumCulled: false });
}

function arrange(mesh: THREE.InstancedMesh, places: readonly THREE.Matrix4[]): void {
  for (const [index, place] of places.entries()) mesh.setMatrixAt(index, place);
  mesh.count = places.length;
  mesh.instanceMatrix.needsUpdate = true;
}

/** Of height 1, standing on the origin. */
function column(top: number, bottom: number, sides: number): THREE.BufferGeometry {
  return new THREE.CylinderGeometry(top, bottom, 1, sides).translate(0, 0.5, 0);
}

function gantry({ path, ground, design }: Layout): THREE.Group {
  const { point, forward } = path.frameAt(0);
  const half = Math.max(point.left, point.right, design.width / 2) + 1.2;
  const top = point.position.y - ground + 5;
  const paint = new THREE.MeshStandardMaterial({ color: FINISHES.orange.colour });
  const bar = (x: number, y: number, across: number, up: number) => {
    const geometry = new THREE.BoxGeometry(across, up, 0.4).translate(x, y, 0);
    return Object.assign(new THREE.Mesh(geometry, paint), { castShadow: true });
  };
  const group = new THREE.Group().add(
    bar(-half, top / 2, 0.4, top),
    bar(half, top / 2, 0.4, top),
    bar(0, top + 0.3, 2 * half + 1, 0.6),
    sign("Start", { x: 0, y: top + 1.9, z: 0 }, 1.8),
  );
  group.position.copy(point.position).setY(ground);
  group.rotation.y = Math.atan2(forward.x, forward.z);
  return group;
}

function piers({ path, ground, crossings, road }: Layout): THREE.Matrix4[] {
  const count = Math.min(Math.floor(path.length / PIER_SPACING), MOST_PIERS);
  return Array.from({ length: count }).flatMap((_, index) => {
    const { x, y, z } = path.pointAt(((index + 0.5) * path.length) / count).position;
    const isOnRoad = crossings.some(
      ({ position }) => Math.hypot(position.x - x, position.z - z) < road.width,
    );
    if (isOnRoad || y - ground < 1) return [];
    return new THREE.Matrix4().makeScale(1, y - ground - 0.4, 1).setPosition(x, ground, z);
  });
}

export class Scenery extends THREE.Group {
  readonly grass = new THREE.Mesh(
    new THREE.PlaneGeometry(GRASS_SIDE, GRASS_SIDE, 40, 40).rotateX(-Math.PI / 2),
    gridMaterial(FINISHES.grass, 10),
  );
  readonly #crowns = copies(column(0, 0.3, 7).translate(0, 0.2, 0), 0xffffff, MOST_TREES);
  readonly #trunks = copies(column(0.04, 0.05, 5).scale(1, 0.2, 1), 0x6e4f38, MOST_TREES);
  readonly #piers = copies(column(0.55, 0.7, 10), FINISHES.stone.colour, MOST_PIERS);
  #gantry = new THREE.Group();
  #trees: { x: number; z: number; height: number; colour: THREE.Color }[] = [];

  constructor() {
    super();
    this.grass.receiveShadow = true;
    this.add(this.grass, this.#crowns, this.#trunks, this.#piers);
  }

  /** Scatters trees round a new track. They stay put as it is edited. */
  plant({ path }: Layout): void {
    const count = THREE.MathUtils.clamp(Math.round(path.length / 4), FEWEST_TREES, MOST_TREES);
    this.#trees = Array.from({ length: count }, (_, index) => {
      const { x, z } = path.pointAt(chance(index, 0) * path.length).position;
      const [away, angle] = [15 + 75 * chance(index, 1), 2 * Math.PI * chance(index, 2)];
      const shade = chance(index, 3);
      return {
        x: x + away * Math.cos(angle),
        z: z + away * Math.sin(angle),
        height: 3.5 + 4 * chance(index, 4),
        colour: new THREE.Color().setHSL(0.38 - 0.12 * shade, 0.55, 0.09 + 0.08 * shade),
      };
    });
  }

  show(layout: Layout): void {
    this.grass.position.y = layout.ground;
    discard(this.#gantry);
    this.#gantry = gantry(layout);
    this.add(this.#gantry);
    arrange(this.#piers, piers(layout));
    this.#showTrees(layout);
  }

  #showTrees({ path, road, ground }: Layout): void {
    const standing = this.#trees.filter(({ x, z }) => {
      const { position } = path.nearest([x, ground, z]);
      return Math.hypot(position.x - x, position.z - z) > road.width + VERGE;
    });
    const places = standing.map(({ x, z, height }) =>
      new THREE.Matrix4().makeScale(height, height, height).setPosition(x, ground, z),
    );
    for (const [index, { colour }] of standing.entries()) this.#crowns.setColorAt(index, colour);
    if (this.#crowns.instanceColor) this.#crowns.instanceColor.needsUpdate = true;
    arrange(this.#crowns, places);
    arrange(this.#trunks, places);
  }
}
