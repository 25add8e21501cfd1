// Takes the triangles of three.js objects. They are known by their shape, so nothing is imported.
import { wrongType } from "./check.js";

/** What is used of a BufferAttribute or an InterleavedBufferAttribute. */
export interface ThreeAttribute {
  readonly count: number;
  getX(index: number): number;
  getY(index: number): number;
  getZ(index: number): number;
}

/** What is used of a BufferGeometry. */
export interface ThreeGeometry {
  readonly attributes: { readonly position?: ThreeAttribute };
  readonly index: ThreeAttribute | null;
  readonly drawRange?: { readonly start: number; readonly count: number };
}

/** What is used of an Object3D. */
export interface ThreeObject {
  readonly id: number;
  readonly name: string;
  readonly children: readonly ThreeObject[];
  readonly matrixWorld: { readonly elements: ArrayLike<number> };
  updateWorldMatrix(parents: boolean, children: boolean): void;
}

interface ThreeMesh extends ThreeObject {
  readonly isMesh?: boolean;
  readonly isBatchedMesh?: boolean;
  readonly geometry: ThreeGeometry;
  readonly instanceMatrix?: { readonly array: Float32Array };
  readonly count?: number;
}

interface Triangles {
  vertices: Float32Array;
  indices: Uint32Array;
}

export function isThree(value: unknown): value is ThreeGeometry | ThreeObject {
  return (
    typeof value === "object" && value !== null && ("attributes" in value || "matrixWorld" in value)
  );
}

/** Column by column, as three.js stores it. */
function transform(point: Float64Array, matrix: ArrayLike<number>): void {
  const [x = 0, y = 0, z = 0] = point;
  for (let row = 0; row < 3; row++) {
    const at = (column: number) => matrix[4 * column + row] ?? 0;
    point[row] = at(0) * x + at(1) * y + at(2) * z + at(3);
  }
}

function trianglesOf(
  geometry: ThreeGeometry,
  matrices: ArrayLike<number>[],
  label: string,
): Triangles {
  const { position } = geometry.attributes;
  if (position === undefined) throw new TypeError(`${label} has no position attribute`);
  const vertices = new Float32Array(3 * position.count);
  const point = new Float64Array(3);
  for (let index = 0; index < position.count; index++) {
    point[0] = position.getX(index);
    point[1] = position.getY(index);
    point[2] = position.getZ(index);
    for (const matrix of matrices) transform(point, matrix);
    vertices.set(point, 3 * index);
  }
  const { index, drawRange: { start, count } = { start: 0, count: Number.POSITIVE_INFINITY } } =
    geometry;
  const corners = Math.max(0, Math.min(count, (index ?? position).count - start));
  const indices = new Uint32Array(corners - (corners % 3));
  for (let corner = 0; corner < indices.length; corner++) {
    indices[corner] = index ? index.getX(start + corner) : start + corner;
  }
  return { vertices, indices };
}

function meshesUnder(object: ThreeObject): { mesh: Triangles; userId: number }[] {
  const below = object.children.flatMap(meshesUnder);
  const { isMesh, isBatchedMesh, geometry, instanceMatrix, count = 0 } = object as ThreeMesh;
  if (!isMesh || geometry.attributes.position === undefined) return below;
  const label = `The mesh "${object.name}"`;
  if (isBatchedMesh)
    throw new TypeError(`${label} is a BatchedMesh; give the meshes that it was made from`);
  const world = object.matrixWorld.elements;
  const placings = instanceMatrix
    ? Array.from({ length: count }, (_, i) => [
        instanceMatrix.array.subarray(16 * i, 16 * i + 16),
        world,
      ])
    : [[world]];
  const own = placings.map((matrices) => ({
    mesh: trianglesOf(geometry, matrices, label),
    userId: object.id,
  }));
  return [...own, ...below];
}

/** A geometry as it is, or every mesh under an object, where it stands in the world. */
export function threeSolids(
  level: ThreeGeometry | ThreeObject,
): { mesh: Triangles; userId?: number }[] {
  if (!isThree(level)) return wrongType(level, "level", "a BufferGeometry or an Object3D");
  if ("attributes" in level) return [{ mesh: trianglesOf(level, [], "The geometry") }];
  level.updateWorldMatrix(true, true);
  const solids = meshesUnder(level);
  if (solids.length === 0) throw new TypeError(`The object "${level.name}" holds no mesh`);
  return solids;
}
