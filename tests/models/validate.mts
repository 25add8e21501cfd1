// Has Khronos's validator and Assimp read every kind of model that `wishdir track` writes.
// usage: node validate.mjs WISHDIR SCRATCH_FOLDER [PATH_FILE]...
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

interface Validator {
  validateBytes(bytes: Uint8Array): Promise<{
    issues: { numErrors: number; numWarnings: number; messages: unknown[] };
    info: { totalTriangleCount: number };
  }>;
}

const validator: Validator = createRequire(import.meta.url)("gltf-validator");
const [wishdir = "", folder = "", ...otherPaths] = process.argv.slice(2);
const own = "tests/data/paths";

const cases = [
  [`${own}/square.yy`],
  [`${own}/square.yy`, "--simple", "--nearest", "--texture", `${own}/arrow.png`],
  [`${own}/hook_old.yy`, "--texture", `${own}/arrow.jpg`, "--scale", "0.01"],
  [`${own}/triangle.path.gmx`, "--texture", `${own}/arrow_linear.png`],
  [`${own}/stadium.svg`, "--columns", "4", "--restart-repeats", "8"],
  [`${own}/hook_old.yy`, "--width", "300", "--profile", "0,4,4,4"], // A weld.
  [`${own}/equator.geojson`],
  [`${own}/block.csv`, "--piece", "0.008"], // Indices of 32 bits.
  [`${own}/bridge.csv`, "--curve", "catmull_rom", "--bank-speed", "20", "--profile", "0,1,1,1"],
  ...otherPaths.map((path) => [path]),
];

/** The corners of an OBJ file's triangles, as x, y and z in turn. */
function readCorners(path: string): number[] {
  const lines = readFileSync(path, "utf8")
    .split("\n")
    .map((line) => line.trim().split(/\s+/));
  const vertices = lines.filter(([word]) => word === "v").map((line) => line.slice(1, 4));
  return lines
    .filter(([word]) => word === "f")
    .flatMap((face) => face.slice(1))
    .flatMap((corner) => vertices[Number.parseInt(corner, 10) - 1] ?? [])
    .map((number) => Math.fround(Number(number)));
}

function assertAssimpReads(model: string, expected: number[]): void {
  const copy = `${folder}/assimp.obj`;
  execFileSync("assimp", ["export", model, copy], { stdio: "pipe" });
  const actual = readCorners(copy);
  assert.equal(actual.length, expected.length);
  // Assimp's own reader of decimals is good to a few places of a float.
  const slack = model.endsWith(".obj") ? 3e-7 : 0;
  const wrong = expected.findIndex(
    (x, i) => !(Math.abs((actual[i] ?? 0) - x) <= slack * Math.abs(x)),
  );
  assert.equal(wrong, -1, `${model}: ${actual[wrong]} is not ${expected[wrong]}`);
}

for (const options of cases) {
  const [glb, obj] = [`${folder}/road.glb`, `${folder}/road.obj`];
  execFileSync(wishdir, ["track", ...options, "-o", obj]);
  const summary = execFileSync(wishdir, ["track", ...options, "-o", glb, "--json"]);
  const { triangles } = JSON.parse(summary.toString());

  const { issues, info } = await validator.validateBytes(new Uint8Array(readFileSync(glb)));
  assert.equal(issues.numErrors + issues.numWarnings, 0, JSON.stringify(issues.messages, null, 1));
  assert.equal(info.totalTriangleCount, triangles);

  const corners = readCorners(obj);
  assert.equal(corners.length, 9 * triangles);
  assertAssimpReads(glb, corners);
  assertAssimpReads(obj, corners);
  console.log(`Valid, and the same in Assimp: ${options.join(" ")}`);
}
