// A worker that plays a busy scene with the entry point that it is given, and posts its hashes.
import { parentPort, workerData } from "node:worker_threads";

const wd = await import(workerData);
await wd.init();

const box = (min, max) => ({ box: { min, max } });

/** A walled yard, with a flight of steps and a pool. */
function buildYard() {
  const ring = [
    [-8, 0.1, -8],
    [8, 1, -8],
    [8, 0.1, 8],
    [-8, 0.5, 8],
  ];
  const path = new wd.Path({ points: ring, closed: true, kind: "catmull_rom" });
  const solids = [
    box([-15, -1, -15], [15, 0, 15]),
    ...[-15, 14].flatMap((at) => [
      box([at, 0, -15], [at + 1, 4, 15]),
      box([-15, 0, at], [15, 4, at + 1]),
    ]),
    ...[1, 2, 3].map((step) => box([1 + step, 0, -3], [5, 0.2 * step, -1])),
    { ...box([-5, 0, -5], [-2, 2, -2]), contents: "water" },
    { mesh: path.road({ width: 3 }).mesh },
  ];
  return { world: new wd.World({ solids }), path };
}

function buildScene() {
  const { world, path } = buildYard();
  const model = world.addModel([box([-1, 0, -1], [1, 0.2, 1])]);
  const wanderers = [
    { controller: "mover", position: [-3, 1, 0] },
    { controller: "character", position: [0, 1, 0], character: wd.presets.adventure() },
    // In the game's units, with Z up.
    { controller: "cs16", position: [120, -40, 80] },
    { controller: "hl", position: [0, 120, 80] },
  ].map((actor) => ({ ...actor, driver: "wander", blocks: true }));
  const actors = [
    { controller: "combatant", position: [-4, 0, 4] },
    { controller: "combatant", position: [4, 0, 4], hitPoints: 10_000 },
    { controller: "follower", follow: { path, speed: 5 } },
    { controller: "body", position: [0, 1, 2], velocity: [6, 2, -9] },
    ...wanderers,
  ];
  const attacks = [1, 2, 3, 4].flatMap((time) => [
    { kind: "shot", time, from: 0, target: 1 },
    { kind: "throw", time, from: 1, target: 0, speed: 12, fragments: 50 },
  ]);
  const platforms = [{ model, points: [{}, { offset: [0, 2, 0] }], spin: 1 }];
  return new wd.Scene({ world, actors, platforms, combat: { attacks } });
}

function readsFiles() {
  try {
    return Boolean(wd.readMesh({ name: "a.obj", data: "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n" }));
  } catch {
    return false;
  }
}

const scene = buildScene();
const accountOf = (actor) =>
  JSON.stringify([actor.info().position.x, scene.combat().actors[actor.index].hitPoints]);
const before = scene.actors().map(accountOf);
const hashes = Array.from({ length: 600 }, () => {
  scene.step();
  return scene.hash();
});
const idle = scene.actors().filter((actor) => accountOf(actor) === before[actor.index]);
parentPort.postMessage({ hashes, idle: idle.map(({ name }) => name), readsFiles: readsFiles() });
