// The character workload, as workload.c prints it, and one pass of a library through it.
import { execFileSync } from "node:child_process";

// The sizes that all libraries share, as in workload/library.h.
export const RADIUS = 0.35;
export const HALF_HEIGHT = 0.9;
export const HALF_AXIS = 0.55;
export const STEP_HEIGHT = 0.4;
export const SLOPE_LIMIT = (50 * Math.PI) / 180;
export const SNAP_DISTANCE = 0.5;
export const GRAVITY = 9.81;
export const DT = 1 / 60;
const JUMP_SPEED = 5;
const FALL_LIMIT = 50;
const SETTLE_TICKS = 30;

export interface Workload {
  vertices: Float32Array;
  indices: Uint32Array;
  spawns: Float32Array;
  /** For each tick and character: x, z, and 1 for a jump. */
  wishes: Float32Array;
  ticks: number;
  respawnHeight: number;
  countPenetrating(centres: Float64Array): number;
}

/** The harness sets the velocity. The library sets the centre and `grounded`. */
export class Walker {
  readonly velocity = { x: 0.5, y: 0.5, z: 0.5 };
  readonly centre = { x: 0.5, y: 0.5, z: 0.5 };
  grounded = false;
}

export interface Crowd {
  /** Puts a character at its walker's centre. */
  place(index: number, walker: Walker): void;
  /** Steps each character once. */
  move(walkers: Walker[]): void;
  dispose(): void;
}

export interface Library {
  name: string;
  build(workload: Workload): { crowd(count: number): Crowd; dispose(): void };
}

/** `command` is workload.c's program, the folder of the standard levels, and a level. */
export function loadWorkload([program = "", ...words]: string[]): Workload {
  const { buffer } = new Uint8Array(
    execFileSync(program, ["write", ...words], { maxBuffer: 1 << 30 }),
  );
  const [vertexCount = 0, triangleCount = 0, characters = 0, ticks = 0] = new Uint32Array(
    buffer,
    0,
    4,
  );
  let at = 24;
  const triples = (count: number) => {
    at += 12 * count;
    return buffer.slice(at - 12 * count, at);
  };
  return {
    vertices: new Float32Array(triples(vertexCount)),
    indices: new Uint32Array(triples(triangleCount)),
    spawns: new Float32Array(triples(characters)),
    wishes: new Float32Array(triples(characters * ticks)),
    ticks,
    respawnHeight: new DataView(buffer).getFloat64(16, true),
    countPenetrating: (input) => Number(execFileSync(program, ["judge", ...words], { input })),
  };
}

export interface Pass {
  nanoseconds: number;
  /** Metres for each character. */
  walked: number;
  groundedShare: number;
  respawns: number;
  /** After each timed step. */
  centres: Float64Array;
}

function steer({ velocity, grounded }: Walker, wishes: Float32Array, at: number): void {
  if (grounded && velocity.y <= 0) velocity.y = wishes[at + 2] ? JUMP_SPEED : 0;
  velocity.y = Math.max(Math.fround(velocity.y - Math.fround(GRAVITY * DT)), -FALL_LIMIT);
  velocity.x = wishes[at] ?? 0;
  velocity.z = wishes[at + 1] ?? 0;
}

export function runPass(workload: Workload, createCrowd: (count: number) => Crowd): Pass {
  const { spawns, wishes, ticks, respawnHeight } = workload;
  const count = spawns.length / 3;
  const crowd = createCrowd(count);
  const walkers = Array.from({ length: count }, () => new Walker());
  const spawn = (walker: Walker, index: number) => {
    const [x, y, z] = spawns.subarray(3 * index);
    Object.assign(walker.centre, { x, y, z });
    walker.velocity.y = 0;
    walker.grounded = false;
    crowd.place(index, walker);
  };
  const centres = new Float64Array(3 * count * ticks);
  const before = new Float64Array(2 * count);
  const sums = { walked: 0, grounded: 0, respawns: 0 };

  const step = (inputs: Float32Array, start: number) => {
    for (let i = 0; i < count; i++) {
      const walker = walkers[i] as Walker;
      steer(walker, inputs, start + 3 * i);
      before[2 * i] = walker.centre.x;
      before[2 * i + 1] = walker.centre.z;
    }
    crowd.move(walkers);
    for (let i = 0; i < count; i++) {
      const walker = walkers[i] as Walker;
      const { x, y, z } = walker.centre;
      centres[start + 3 * i] = x;
      centres[start + 3 * i + 1] = y;
      centres[start + 3 * i + 2] = z;
      sums.walked += Math.sqrt(
        (x - (before[2 * i] ?? 0)) ** 2 + (z - (before[2 * i + 1] ?? 0)) ** 2,
      );
      if (walker.grounded) sums.grounded++;
      if (y >= respawnHeight) continue;
      sums.respawns++;
      spawn(walker, i);
    }
  };

  walkers.forEach(spawn);
  const rest = new Float32Array(3 * count);
  for (let tick = 0; tick < SETTLE_TICKS; tick++) step(rest, 0);
  Object.assign(sums, { walked: 0, grounded: 0, respawns: 0 });

  // Processor time counts V8's helper threads, and the clock counts waiting, so the less is taken.
  const [started, usage] = [performance.now(), process.cpuUsage()];
  for (let tick = 0; tick < ticks; tick++) step(wishes, 3 * count * tick);
  const { user, system } = process.cpuUsage(usage);
  const milliseconds = Math.min(performance.now() - started, (user + system) / 1000);
  crowd.dispose();
  return {
    nanoseconds: (1e6 * milliseconds) / (count * ticks),
    walked: sums.walked / count,
    groundedShare: sums.grounded / (count * ticks),
    respawns: sums.respawns,
    centres,
  };
}
