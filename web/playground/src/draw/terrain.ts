// Draws levels that come from files, and so have no materials of the playground's.
import * as THREE from "three";
import type { VoxFile } from "wishdir";
import { solidMesh } from "./surface.ts";

/** Floors are tinted by their height, from the lowest to the highest, so storeys can be told apart. */
const FLOORS = [0x93a9bf, 0x9bbcb6, 0xbcc7a2, 0xdcc497].map((hex) => new THREE.Color(hex));
const SLOPE = new THREE.Color(0xeab07c);
// Two tones, since in the shade walls are lit alike whichever way they face.
const WALL_ALONG_X = new THREE.Color(0xebe4d6);
const WALL_ALONG_Z = new THREE.Color(0xd8cbb6);

// The upward part of a normal.
const LEAST_FLOOR = 0.94;
const LEAST_SLOPE = 0.35;

// Only the side from which it is seen tells a ceiling from a floor: files are wound either way.
// The glow stands for light that has bounced, without which every room would be gloomy.
const INDOORS = `
  if (inverseTransformDirection(normal, viewMatrix).y < -${LEAST_SLOPE}) {
    diffuseColor.rgb = vec3(0.8, 0.78, 0.74) * gridShade();
  }
  totalEmissiveRadiance += 0.2 * diffuseColor.rgb;`;

function lightIndoors(material: THREE.Material): void {
  const addGrid = material.onBeforeCompile;
  material.onBeforeCompile = (shader, renderer) => {
    addGrid(shader, renderer);
    const after = "#include <emissivemap_fragment>";
    shader.fragmentShader = shader.fragmentShader.replace(after, after + INDOORS);
  };
}

function paintedMesh(positions: Float32Array, colours: Float32Array, cell: number): THREE.Mesh {
  const geometry = new THREE.BufferGeometry();
  geometry.setAttribute("position", new THREE.BufferAttribute(positions, 3));
  geometry.setAttribute("color", new THREE.BufferAttribute(colours, 3));
  const mesh = solidMesh(geometry, { colour: 0xffffff }, cell);
  (mesh.material as THREE.Material).vertexColors = true;
  return mesh;
}

/** `share` is the height, from 0 at the level's bottom to 1 at its top. */
function colourOf({ x, y }: THREE.Vector3, share: number, out: THREE.Color): THREE.Color {
  if (Math.abs(y) < LEAST_SLOPE) return out.lerpColors(WALL_ALONG_X, WALL_ALONG_Z, x * x);
  if (Math.abs(y) < LEAST_FLOOR) return out.copy(SLOPE);
  const along = share * (FLOORS.length - 1);
  const [low = SLOPE, high = low] = FLOORS.slice(Math.floor(along));
  return out.lerpColors(low, high, along % 1);
}

/** `positions` has nine numbers for each triangle, and `cell` is the grid's, in metres. */
export function terrainMesh(positions: Float32Array, cell = 1): THREE.Mesh {
  const { min, max } = new THREE.Box3().setFromArray(positions);
  const colours = new Float32Array(positions.length);
  const [triangle, normal, colour] = [new THREE.Triangle(), new THREE.Vector3(), new THREE.Color()];
  const corners = [triangle.a, triangle.b, triangle.c];
  for (let at = 0; at < positions.length; at += 9) {
    for (const [index, corner] of corners.entries()) corner.fromArray(positions, at + 3 * index);
    triangle.getNormal(normal);
    for (const [index, { y }] of corners.entries()) {
      colourOf(normal, (y - min.y) / (max.y - min.y || 1), colour).toArray(colours, at + 3 * index);
    }
  }
  const mesh = paintedMesh(positions, colours, cell);
  lightIndoors(mesh.material as THREE.Material);
  return mesh;
}

/** Of two triangles over the unit square. */
const SQUARE = [0, 0, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1];

/** The faces that no other voxel covers, in the file's colours. A voxel is `size` metres wide. */
export function voxelMesh({ voxels, colours, palette, bounds }: VoxFile, size: number): THREE.Mesh {
  // With room for a neighbour on each side.
  const [wide, tall] = [bounds.max.x - bounds.min.x + 2, bounds.max.y - bounds.min.y + 2];
  const strides = [1, wide, wide * tall];
  const cellAt = (index: number) => [...voxels.subarray(3 * index, 3 * index + 3)];
  const keyOf = ([x = 0, y = 0, z = 0]: number[]) => x + wide * (y + tall * z);
  const filled = new Map(Array.from(colours, (_, index) => [keyOf(cellAt(index)), index]));
  const paints = palette.map(([r, g, b]) => new THREE.Color(`rgb(${r},${g},${b})`).toArray());

  const [corners, tints]: [number[], number[]] = [[], []];
  for (const [key, index] of filled) {
    for (const [axis, stride] of strides.entries()) {
      for (const side of [0, 1]) {
        if (filled.has(side ? key + stride : key - stride)) continue;
        const cell = cellAt(index);
        for (let at = 0; at < SQUARE.length; at += 2) {
          // The far side is wound the other way, so that both face outwards.
          const offset = [side, SQUARE[at + 1 - side], SQUARE[at + side]];
          corners.push(...cell.map((low, n) => size * (low + (offset[(n - axis + 3) % 3] ?? 0))));
          tints.push(...(paints[colours[index] ?? 0] ?? [1, 1, 1]));
        }
      }
    }
  }
  return paintedMesh(new Float32Array(corners), new Float32Array(tints), size);
}
