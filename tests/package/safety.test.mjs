// Mistakes, lifetimes, the growth of memory, and garbage.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import * as wd from "wishdir/io";
import { wasm } from "wishdir/raw";
import { dt, file, floor, near, repeat } from "./support.mjs";

assert.throws(() => new wd.World(), /await init\(\)/);
await assert.rejects(wd.init(new Uint8Array(4)), WebAssembly.CompileError);
await wd.init();
const flat = new wd.World({ solids: [floor] });

test("the library's refusal is an exception with its message, and changes nothing", () => {
  const hero = new wd.Character(flat);
  const refusal = { name: "WishdirError", kind: "argument", message: /gravity is -1; it must be/ };
  assert.throws(() => hero.configure({ speed: 1, gravity: -1 }), refusal);
  assert.equal(hero.settings().speed, 5);
  assert.throws(() => hero.step({ stickX: Number.NaN }, dt), wd.WishdirError);
  const mesh = { vertices: new Float32Array(9), indices: [0, 1, 3] };
  assert.throws(() => new wd.World({ solids: [floor, { mesh }] }), /solids?\W+1/);
});

test("a misspelt option or a wrong type is named", () => {
  const hero = new wd.Character(flat);
  const mistakes = [
    [() => new wd.Character(flat, { sped: 1 }), /no option "sped"; did you mean "speed"/],
    [
      () => new wd.Character(flat, { mover: { step_height: 1 } }),
      /Character\.mover .* "stepHeight"/,
    ],
    [() => new wd.Character(flat, { speed: "5" }), /Character\.speed must be a number, not "5"/],
    [() => new wd.Character(flat, { position: [1, 2] }), /position must be .*, not an array of 2/],
    [() => new wd.Character({ speed: 1 }), /world must be a World/],
    [() => hero.step({ jmp: true }, dt), /did you mean "jump"/],
    [() => hero.step({ jump: 1 }, dt), /jump must be true or false/],
    [() => hero.step({ wish: { x: 1, z: 0 } }, dt), /y must be a number, not undefined/],
    [() => hero.step({}), /dt must be a number/],
    [() => hero.step(dt), /must be an object/],
    [() => Object.assign(hero.state, { yew: 1 }), /yew/],
    [() => new wd.World({ solids: [{ ...floor, contents: "Water" }] }), /one of .*"water"/],
    [() => new wd.World({ solids: [{ ...floor, material: -1 }] }), /solids\[0\]\.material/],
    [() => new wd.World({ solids: [{}] }), /exactly one of/],
    [
      () =>
        new wd.World({
          solids: [{ mesh: { vertices: new Float32Array(9), indices: [0, 1, 1.5] } }],
        }),
      /indices\[2\]/,
    ],
    [() => new wd.Scene({ world: hero }), /Scene\.world must be a World/],
    [() => new wd.Scene({ file: { name: "a.json", text: "{}" } }), /no option "text"/],
  ];
  for (const [mistake, message] of mistakes) assert.throws(mistake, { name: "TypeError", message });
});

test("use after dispose is an error, also of what went with it", () => {
  const world = new wd.World({ solids: [floor] });
  const hero = new wd.Character(world);
  const scene = new wd.Scene({ world, actors: [{}] });
  const [position, actor] = [hero.position, scene.actor(0)];
  world.dispose();
  world.dispose();
  assert.throws(() => world.cast({}), /This World has been disposed/);
  assert.throws(() => new wd.Mover(world), /This World has been disposed/);
  for (const use of [
    () => hero.step({}, dt),
    () => position.x,
    () => scene.step(),
    () => actor.state.mover.onGround,
  ]) {
    assert.throws(use, /was disposed along with its World/);
  }
});

test("making and disposing, or failing to make, takes no memory for good", () => {
  const course = file("examples/scenes/course.json");
  const cycle = () => {
    const scene = new wd.Scene({ file: course });
    new wd.Character(scene.world).step({}, dt);
    scene.actor(0).trace();
    scene.dispose();
    assert.throws(() => new wd.Scene({ file: course, dt: -1 }));
    assert.throws(() => new wd.StrafePlayer(flat, { origin: "here" }));
  };
  // A leak would sooner or later move the place of a large block.
  const place = () => {
    const address = wasm.calloc(1, 1 << 22);
    wasm.free(address);
    return address;
  };
  repeat(10, cycle);
  const before = place();
  repeat(40, cycle);
  assert.equal(place(), before);
});

test("views and arrays outlast the growth of memory", () => {
  const hero = new wd.Character(flat, { position: [1, 2, 3] });
  const [position, triangles, buffer] = [hero.position, flat.triangles(), wasm.memory.buffer];
  new wd.World({ instanceCapacity: 500000 }).dispose();
  assert.equal(buffer.byteLength, 0, "the memory did not grow");
  assert.deepEqual(position.copy(), { x: 1, y: 2, z: 3 });
  position.x = 7;
  repeat(60, () => hero.step({}, dt));
  near(position.y, 0);
  assert.equal(hero.state.copy().mover.position.x, 7);
  assert.equal(Math.max(...triangles.positions), 50);
});

test("a step creates no garbage", () => {
  const flags = [
    "--expose-gc",
    "--min-semi-space-size=64",
    "--max-semi-space-size=64",
    "--no-concurrent-recompilation",
  ];
  const output = execFileSync(process.execPath, [...flags, "tests/package/garbage.mjs"]);
  const { control, ...steps } = JSON.parse(output);
  assert.ok(control > 16, `the measure sees ${control} bytes in a step that does allocate`);
  for (const [name, bytes] of Object.entries(steps))
    assert.ok(bytes < 1, `${name}: ${bytes} bytes a step`);
});
