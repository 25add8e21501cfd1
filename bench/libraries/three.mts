// Builds the ribbon of the track case with three.js, and prints its cost and its work figures.
// usage: node three.mjs MODE PIECES PASSES PROBES WIDTH X Y Z [X Y Z]...
import { BufferAttribute, BufferGeometry, CatmullRomCurve3, Vector3 } from "three";

const [mode, ...words] = process.argv.slice(2);
const [pieces = 0, passes = 0, probes = 0, width = 0, ...coordinates] = words.map(Number);
const points = Array.from({ length: coordinates.length / 3 }, (_, i) =>
  new Vector3().fromArray(coordinates, 3 * i),
);

// With the default of 200 in all, the pieces would be far from equal.
const divisionsPerPoint = 64;
const up = new Vector3(0, 1, 0);

function build(): { geometry: BufferGeometry; length: number } {
  const curve = new CatmullRomCurve3(points, true, "centripetal");
  curve.arcLengthDivisions = divisionsPerPoint * points.length;
  const length = curve.getLength();
  const repeats = Math.round(length / width);

  const positions = new Float32Array(6 * (pieces + 1));
  const normals = new Float32Array(6 * (pieces + 1));
  const uvs = new Float32Array(4 * (pieces + 1));
  let [before, centre, after] = [new Vector3(), new Vector3(), new Vector3()];
  const [forward, right, normal, edge] = [up.clone(), up.clone(), up.clone(), up.clone()];
  curve.getPointAt(1 - 1 / pieces, centre);
  curve.getPointAt(0, after);
  for (let i = 0; i <= pieces; i++) {
    if (mode === "tangents") {
      curve.getPointAt(i / pieces, centre);
      curve.getTangentAt(i / pieces, forward);
    } else {
      const spare = before;
      before = centre;
      centre = after;
      after = curve.getPointAt(((i + 1) % pieces) / pieces, spare);
      forward.subVectors(after, before).normalize();
    }
    right.crossVectors(forward, up).normalize();
    normal.crossVectors(right, forward);
    for (let side = 0; side < 2; side++) {
      const vertex = 2 * i + side;
      edge.copy(centre).addScaledVector(right, (side - 0.5) * width);
      edge.toArray(positions, 3 * vertex);
      normal.toArray(normals, 3 * vertex);
      uvs[2 * vertex] = (repeats * i) / pieces;
      uvs[2 * vertex + 1] = side;
    }
  }

  const indices = new Uint32Array(6 * pieces);
  for (let i = 0; i < pieces; i++) {
    indices[6 * i] = 2 * i;
    indices[6 * i + 1] = indices[6 * i + 4] = 2 * i + 1;
    indices[6 * i + 2] = indices[6 * i + 3] = 2 * i + 2;
    indices[6 * i + 5] = 2 * i + 3;
  }
  const geometry = new BufferGeometry()
    .setAttribute("position", new BufferAttribute(positions, 3))
    .setAttribute("normal", new BufferAttribute(normals, 3))
    .setAttribute("uv", new BufferAttribute(uvs, 2))
    .setIndex(new BufferAttribute(indices, 1));
  return { geometry, length };
}

/** Processor time counts V8's helper threads, and the clock counts waiting, so the less is taken. */
function timeBuild(): number {
  const [start, usage] = [performance.now(), process.cpuUsage()];
  build();
  const { user, system } = process.cpuUsage(usage);
  return Math.min(performance.now() - start, (user + system) / 1000);
}

// This first build also warms the compiler.
const { geometry, length } = build();
const milliseconds = Math.min(...Array.from({ length: passes }, timeBuild));

const index = geometry.getIndex()?.array ?? [];
const figures = [milliseconds, index.length / 3, length];
for (let probe = 0; probe < probes; probe++) {
  const vertex = index[Math.floor(((index.length - 1) * probe) / (probes - 1))] ?? 0;
  for (const name of ["position", "normal", "uv"]) {
    const { array, itemSize } = geometry.getAttribute(name);
    figures.push(...array.subarray(itemSize * vertex, itemSize * (vertex + 1)));
  }
}
console.log(figures.join(" "));
