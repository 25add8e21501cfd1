// The yard as the library's grid: what is filled, what the shooter sees, and how they would walk.
import * as THREE from "three";
import { Grid, type Vec3, type Voxel, voxelAt } from "wishdir";
import { discard } from "../../draw/stage.ts";
import type { Battle } from "./battle.ts";
import { Beads, glow } from "./glow.ts";
import { PENETRABLE_LAYER, TARGETS, YARD } from "./level.ts";

const [WIDTH, DEPTH] = [YARD.max.x - YARD.min.x + 1, YARD.max.z - YARD.min.z + 1];
const BOUNDS = { min: { ...YARD.min, y: -1 }, max: YARD.max };

/** By how many of a standing person's two voxels are seen there. */
const SIGHT_INK = ["#1b2440", "#ffd84d", "#3fe08c"] as const;
const SEEN = 1;

export function feetIn({ x, y, z }: Voxel): THREE.Vector3 {
  return new THREE.Vector3(x + 0.5, y, z + 0.5);
}

export class Voxels extends THREE.Group {
  /** How many places to stand are hidden, half seen and wholly seen. */
  sight = [0, 0, 0];
  readonly #grid = new Grid({ penetrableLayers: PENETRABLE_LAYER });
  readonly #tiles = new Beads(WIDTH * DEPTH, new THREE.PlaneGeometry().rotateX(-Math.PI / 2), 0.42);
  readonly #steps = new Beads(4 * WIDTH * DEPTH);
  #solids = new THREE.Group();
  #version = -1;

  constructor() {
    super();
    this.#tiles.renderOrder = -0.5;
    this.add(this.#tiles, this.#steps);
  }

  /** Reads the world again, if the battle has changed. */
  update(battle: Battle): void {
    if (this.#version === battle.version) return;
    this.#version = battle.version;
    this.#grid.update(battle.scene.world, BOUNDS);
    for (const target of TARGETS.filter((each) => battle.hitPoints(each) > 0)) {
      // In the way of a walker, but not of sight.
      const min = voxelAt(target.position);
      this.#grid.setBox({ min, max: { ...min, y: min.y + 1 } }, "penetrable");
    }
    const [x, y, z] = battle.position;
    this.#drawSolids();
    this.#drawSight(voxelAt([x, y + battle.scene.actor(0).info().height - 0.5, z]));
  }

  /** The voxels of the shooter's way to a point, with their own. None if there is no way. */
  route(battle: Battle, point: Vec3): Voxel[] {
    this.update(battle);
    const { world } = battle.scene;
    const from = this.#grid.locateFeet(battle.position, world);
    const to = this.#grid.locateFeet(point, world);
    if (!from || !to) return [];
    const options = { maxVoxels: 4 * WIDTH * DEPTH };
    const { waypoints } = this.#grid.route(from, to, options);
    return waypoints.map(({ voxel }) => voxel);
  }

  showRoute(route: readonly Voxel[]): void {
    this.#steps.count = 0;
    const points = route.map((voxel) => feetIn(voxel).add({ x: 0, y: 0.12, z: 0 }));
    for (const [index, point] of points.entries()) {
      const next = points[index + 1];
      this.#steps.push(point, next ? 0.11 : 0.2, "#ffffff");
      if (next) this.#steps.push(next.clone().lerp(point, 0.5), 0.06, "#ffffff");
    }
  }

  close(): void {
    this.#grid.dispose();
  }

  #drawSolids(): void {
    discard(this.#solids);
    this.#solids = new THREE.Group();
    for (const { box, layers } of this.#grid.solids()) {
      const bounds = new THREE.Box3().set(box.min as THREE.Vector3, box.max as THREE.Vector3);
      if (bounds.max.y <= 0.1) continue;
      const size = bounds.expandByScalar(0.02).getSize(new THREE.Vector3());
      const color = layers & PENETRABLE_LAYER ? "#ff7ad9" : "#2fb8ff";
      const shape = new THREE.BoxGeometry(size.x, size.y, size.z);
      const mesh = new THREE.Mesh(shape, glow(color, 0.2));
      const ink = new THREE.LineBasicMaterial({ color, toneMapped: false });
      mesh.add(new THREE.LineSegments(new THREE.EdgesGeometry(shape), ink));
      bounds.getCenter(mesh.position);
      this.#solids.add(mesh);
    }
    this.add(this.#solids);
  }

  #drawSight(eye: Voxel): void {
    const view = this.#grid.view(eye, YARD, { range: WIDTH + DEPTH });
    this.#tiles.count = 0;
    this.sight = [0, 0, 0];
    for (let column = 0; column < WIDTH * DEPTH; column++) {
      const voxel = { ...YARD.min };
      voxel.x += column % WIDTH;
      voxel.z += Math.floor(column / WIDTH);
      while (this.#grid.get(voxel) === "solid") voxel.y++;
      const isSeen = (y: number) => Number(view[column + y * WIDTH * DEPTH] === SEEN);
      const seen = isSeen(voxel.y) + isSeen(voxel.y + 1);
      this.sight[seen] = (this.sight[seen] ?? 0) + 1;
      this.#tiles.push(feetIn(voxel).add({ x: 0, y: 0.03, z: 0 }), 0.88, SIGHT_INK[seen] ?? "");
    }
  }
}
