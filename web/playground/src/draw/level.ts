// Draws a level from the library's own triangles, so what is seen is what is collided with.
import * as THREE from "three";
import type { LevelTriangles, Scene } from "wishdir";
import type { SceneJson } from "../play/scene-json.ts";
import { finishOf, solidMesh } from "./surface.ts";
import { volumeMeshes } from "./volumes.ts";

/** A mesh for each material, with that material's name. `cell` is the grid's, in metres. */
export function triangleMeshes(
  { positions, materials }: LevelTriangles,
  json: Pick<SceneJson, "materials">,
  cell = 1,
): THREE.Group {
  // Material 0 is the default one, and the named ones follow it.
  const names = ["", ...Object.keys(json.materials ?? {})];
  const group = new THREE.Group();
  for (const material of new Set(materials)) {
    const corners = positions.filter((_, index) => materials[Math.floor(index / 9)] === material);
    const geometry = new THREE.BufferGeometry();
    geometry.setAttribute("position", new THREE.BufferAttribute(corners, 3));
    const mesh = solidMesh(geometry, finishOf(names[material]), cell);
    mesh.name = names[material] ?? "";
    group.add(mesh);
  }
  return group;
}

/** A scene's level and platforms. It serves every later scene that has the same ones. */
export class LevelView extends THREE.Group {
  readonly #platforms: THREE.Group[];

  constructor(scene: Scene, json: SceneJson, cell = 1) {
    super();
    this.#platforms = scene.platforms().map((each) => triangleMeshes(each.triangles(), json, cell));
    this.add(triangleMeshes(scene.world.triangles(), json, cell), ...this.#platforms);
    if (json.units !== "goldsrc") this.add(volumeMeshes(json.level));
  }

  /** Puts the platforms where they are between the last two ticks. */
  update(scene: Scene, blend: number): void {
    for (const [index, mesh] of this.#platforms.entries()) {
      const { previous, pose } = scene.platform(index).info();
      const turn = ({ x, y, z, w }: THREE.QuaternionLike) => new THREE.Quaternion(x, y, z, w);
      mesh.position.copy(previous.position).lerp(pose.position, blend);
      mesh.quaternion.slerpQuaternions(turn(previous.rotation), turn(pose.rotation), blend);
    }
  }
}
