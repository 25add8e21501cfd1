// From dropped files to a scene that a player can be put in.
import * as THREE from "three";
import { type Bounds, type FileKind, readMesh, readVox, Scene, type UpAxis } from "wishdir";
import { messageOf } from "../../hud/dom.ts";
import { originAt } from "../../play/goldsrc.ts";
import { box, type Piece, type SceneJson } from "../../play/scene-json.ts";
import { STRAFER_TICK_RATE } from "../../play/strafer.ts";
import type { Files } from "../../shell/download.ts";
import type { DroppedFile } from "../../shell/drop.ts";
import { type Start, startsIn } from "./starts.ts";

export const LEVEL_KINDS: readonly FileKind[] = ["obj", "gltf", "glb", "bsp", "vox"];

/** How a mesh or voxels are set in the scene. A map has its own units and axes. */
export interface Fit {
  scale: number;
  up: UpAxis;
  /** A floor under it, for a model that has none. */
  ground: boolean;
}

export interface Source {
  name: string;
  kind: FileKind;
  /** In `files`. */
  path: string;
  data: Uint8Array;
  files: Files;
  /** A guess, from its size. */
  fit: Fit;
}

/** A source as it is fitted. */
export interface Site {
  /** It has no actors. */
  json: SceneJson;
  /** Of the file's own triangles, without the ground. */
  positions: Float32Array;
  bounds: THREE.Box3;
  ground: THREE.Box3 | undefined;
  starts: [Start, ...Start[]];
  warnings: string[];
}

/** The files are kept apart from the takes in a download, whatever they are called. */
const FOLDER = "level/";

// A level whose longest side is outside these, in metres, is unlikely to be in metres.
const SMALLEST = 4;
const LARGEST = 2000;

/** Whoever falls this far below the level starts again, in metres. */
const DEEPEST_FALL = 15;

function guessScale({ min, max }: Bounds): number {
  const side = Math.max(max.x - min.x, max.y - min.y, max.z - min.z);
  if (side > 0 && side < SMALLEST) return Number(`1e${Math.ceil(Math.log10(SMALLEST / side))}`);
  return side > LARGEST ? Math.min(0.01, Number(`1e${Math.floor(Math.log10(LARGEST / side))}`)) : 1;
}

/** By its name alone if need be, since files that are dropped one by one lose their folders. */
function findAmong(files: readonly DroppedFile[], wanted: string): DroppedFile | undefined {
  // A path that leads out of the folder could not go into the download.
  if (/^(\.\.\/|\/|\w:)/.test(wanted)) return undefined;
  const namesakes = files.filter(({ name }) => name === wanted.split("/").at(-1));
  return namesakes.find(({ path }) => path === wanted) ?? namesakes[0];
}

/** Adds the files that a mesh names to `files`. The reader cannot wait, so it starts again for each. */
async function readWithNeighbours(
  file: { name: string; data: Uint8Array },
  others: readonly DroppedFile[],
  files: Files,
): Promise<Bounds> {
  for (;;) {
    const wanted: string[] = [];
    const neighbours = (path: string) => {
      if (!files[FOLDER + path]) wanted.push(path);
      return files[FOLDER + path];
    };
    try {
      return readMesh({ ...file, neighbours }).bounds;
    } catch (error) {
      const [found] = wanted.flatMap((path) => {
        const other = findAmong(others, path);
        return other ? [{ path, other }] : [];
      });
      if (!found) throw error;
      files[FOLDER + found.path] = (await found.other.read()).data;
    }
  }
}

/** `others` may hold the files that it names. */
export async function readSource(
  dropped: DroppedFile,
  others: readonly DroppedFile[],
): Promise<Source> {
  const { name, kind } = dropped;
  const file = await dropped.read();
  const path = FOLDER + dropped.path;
  const files = { [path]: file.data };
  const fit: Fit = { scale: 1, up: kind === "vox" ? "z" : "y", ground: kind === "vox" };
  if (kind !== "vox" && kind !== "bsp") {
    fit.scale = guessScale(await readWithNeighbours(file, others, files));
    fit.ground = fit.scale > 1;
  }
  return { name, kind, path, data: file.data, files, fit };
}

/** Nothing if the file has no colours of its own. */
export function colouredVoxels({ kind, name, data }: Source, { up }: Fit) {
  const vox = kind === "vox" ? readVox({ name, data }, up) : undefined;
  return vox?.hasPalette ? vox : undefined;
}

function pieceOf({ kind, path }: Source, { scale, up }: Fit): Piece {
  return kind === "bsp" ? { map: path } : { [kind === "vox" ? "voxels" : "mesh"]: path, scale, up };
}

/** The ground, and a start on it from which the whole model is seen. */
function groundUnder(bounds: THREE.Box3): { ground: THREE.Box3; start: Start } {
  const { x, y } = bounds.getSize(new THREE.Vector3());
  const away = Math.max(4, 2 * y);
  const ground = bounds.clone().expandByScalar(away + 200);
  [ground.min.y, ground.max.y] = [bounds.min.y - 1, bounds.min.y];
  const feet = new THREE.Vector3(bounds.min.x + x / 2, bounds.min.y, bounds.max.z + away);
  return { ground, start: { feet, origin: originAt(feet), facing: 180 } };
}

/** Throws what the library has against the file or its fit. */
export function survey(source: Source, fit: Fit): Site {
  const json: SceneJson = { wishdir: 1, dt: 1 / STRAFER_TICK_RATE, level: [pieceOf(source, fit)] };
  const file = { name: "scene.json", data: JSON.stringify(json), neighbours: source.files };
  const scene = new Scene({ file });
  try {
    const { positions } = scene.world.triangles();
    if (positions.length === 0) throw new Error(`${source.name} has nothing to walk on.`);
    const bounds = new THREE.Box3().setFromArray(positions);
    const under = fit.ground ? groundUnder(bounds) : undefined;
    if (under) json.level.push(box(under.ground.min.toArray(), under.ground.max.toArray()));
    json.kill_y = Math.floor(bounds.min.y - DEEPEST_FALL);
    const starts = (under ? [under.start] : startsIn(scene)) as Site["starts"];
    return { json, positions, bounds, ground: under?.ground, starts, warnings: scene.warnings };
  } finally {
    scene.dispose();
  }
}

/** A level that has no floor, as when the wrong axis is up, gets the ground so that it can be turned. */
export function firstSurvey(source: Source): Site {
  try {
    return survey(source, source.fit);
  } catch (error) {
    source.fit.ground = true;
    const site = survey(source, source.fit);
    return { ...site, warnings: [messageOf(error), ...site.warnings] };
  }
}
