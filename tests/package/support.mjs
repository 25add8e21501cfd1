import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const floor = { box: { min: [-50, -1, -50], max: [50, 0, 50] } };
export const dt = 1 / 60;

export function near(actual, expected, tolerance = 1e-4) {
  assert.ok(
    Math.abs(actual - expected) <= tolerance,
    `${actual} is not ${expected} ± ${tolerance}`,
  );
}

export function nearVector({ x, y, z }, expected, tolerance) {
  for (const [axis, part] of [x, y, z].entries()) near(part, expected[axis], tolerance);
}

export function repeat(count, work) {
  for (let index = 0; index < count; index++) work(index);
}

export function file(name) {
  return { name, data: readFileSync(name), neighbours: readFileSync };
}

/** What the native command prints. */
export function native(...words) {
  const options = { encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] };
  return JSON.parse(
    execFileSync(process.env.WISHDIR ?? "build/wishdir", [...words, "--json"], options),
  );
}

/** Other people's files. Tests that need them are skipped without them. */
export const shared = join(process.env.WISHDIR_SHARED_DIR ?? "../shared", "data");
export const needsShared = { skip: !existsSync(shared) };

const folder = mkdtempSync(join(tmpdir(), "wishdir-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
export const scratch = (name) => join(folder, name);
