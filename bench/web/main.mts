// usage: main.mjs PROGRAM [--rounds N] [--passes N] [--level-folder D] [LEVEL]...
// A character step of the npm package against its peers, in one process. PROGRAM is workload.c's.
import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { jolt, joltSimd } from "./jolt.mjs";
import { rapier } from "./rapier.mjs";
import { wishdir } from "./wishdir.mjs";
import { loadWorkload, type Pass, runPass, type Workload } from "./workload.mjs";

interface Result extends Pass {
  name: string;
  penetrating: number;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: "string" },
    passes: { type: "string" },
    "level-folder": { type: "string" },
  },
});
const [program = "", ...named] = positionals;
const folder = values["level-folder"] ?? ".";
const [rounds, passes] = [values.rounds, values.passes].map((count = "3") => {
  if (!/^[1-9]\d?$/.test(count)) throw new Error(`"${count}" is not a count from 1 to 99`);
  return Number(count);
}) as [number, number];

/** Of the rounds' fastest passes, the median. The libraries take turns. */
function measure(workload: Workload): Result[] {
  const entries = [wishdir, jolt, joltSimd, rapier].map((library) => ({
    name: library.name,
    level: library.build(workload),
    bests: [] as Pass[],
  }));
  const byCost = (a: Pass, b: Pass) => a.nanoseconds - b.nanoseconds;
  for (let round = 0; round < rounds; round++) {
    for (const { level, bests } of entries) {
      const all = Array.from({ length: passes }, () => runPass(workload, level.crowd));
      bests.push(...all.sort(byCost).slice(0, 1));
    }
  }
  return entries.map(({ name, level, bests }) => {
    const median = bests.sort(byCost)[Math.floor(rounds / 2)] as Pass;
    level.dispose();
    return { ...median, name, penetrating: workload.countPenetrating(median.centres) };
  });
}

/** The work checks that a result misses, which are all against Jolt. */
function misses(result: Result, reference: Result): string[] {
  const off = (key: "walked" | "groundedShare" | "respawns") =>
    Math.abs(result[key] - reference[key]);
  const checks = {
    walked: off("walked") <= 0.05 * reference.walked,
    grounded: off("groundedShare") <= 0.05,
    respawns: off("respawns") <= Math.max(15, 0.2 * reference.respawns),
    penetrating: result.penetrating <= reference.penetrating,
  };
  return Object.entries(checks).flatMap(([name, holds]) => (holds ? [] : [name]));
}

function printRow(name: string, cells: (string | number)[], note: string): void {
  console.log(name.padEnd(12) + cells.map((cell) => String(cell).padStart(12)).join(""), "", note);
}

// The terrain does not fit in the fixed memory of jolt-physics.
const standard = ["nav_test", "dungeon", "zdm2"].filter((name) => {
  const isThere = existsSync(`${folder}/${name}.obj`);
  if (!isThere && named.length === 0) console.log(`Skipped: ${name}, which is not in ${folder}`);
  return isThere;
});
console.log(`The npm package in node ${process.versions.node} on ${cpus()[0]?.model}`);
console.log(
  `A character step: the median of ${rounds} rounds, each the fastest of ${passes} passes`,
);
let isValid = true;
for (const level of named.length > 0 ? named : standard) {
  const results = measure(loadWorkload([program, folder, level]));
  const [ours, reference] = results as [Result, Result];
  console.log();
  printRow(
    level,
    ["ns", "ours/this", "walked", "grounded", "respawns", "penetrating"],
    "work checks",
  );
  for (const result of results) {
    const { name, nanoseconds, walked, groundedShare, respawns, penetrating } = result;
    const missed = misses(result, reference);
    const ratio = (ours.nanoseconds / nanoseconds).toFixed(3);
    const cells = [
      Math.round(nanoseconds),
      ratio,
      walked.toFixed(2),
      groundedShare.toFixed(3),
      respawns,
      penetrating,
    ];
    printRow(name, cells, missed.length === 0 ? "pass" : `missed: ${missed.join(", ")}`);
  }
  isValid &&= misses(ours, reference).length === 0;
}
// Jolt's idle threads would keep the process alive.
process.exit(isValid ? 0 : 1);
