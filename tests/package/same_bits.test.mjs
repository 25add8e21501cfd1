// Only the core module goes through wasm-opt, and only the other is in the determinism matrix.
import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { Worker } from "node:worker_threads";

/** In a thread of its own, since a thread loads one module. */
async function play(entry) {
  const worker = new Worker(new URL("every_controller.mjs", import.meta.url), {
    workerData: entry,
  });
  const [played] = await once(worker, "message");
  return played;
}

test("both modules give the same hash at every tick, with every controller", async () => {
  const [core, io] = await Promise.all(["wishdir", "wishdir/io"].map(play));
  assert.deepEqual([core.readsFiles, io.readsFiles], [false, true]);
  assert.deepEqual(core.idle, [], "every actor moves, or is hit");
  assert.equal(new Set(core.hashes).size, 600);
  for (const [tick, hash] of core.hashes.entries()) {
    assert.equal(hash, io.hashes[tick], `tick ${tick + 1}`);
  }
});
