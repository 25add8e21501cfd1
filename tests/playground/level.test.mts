import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  assertNear,
  checkPage,
  folderOf,
  type Player,
  sharedFiles,
  type Vector,
} from "./harness.mjs";

interface Level {
  name: string;
  controller: string;
  scale: number;
  size: Vector;
  position: Vector;
  onGround: boolean;
  respawns: number;
}

const ROOM = "tests/data/room.obj";
const MAP = "fuzz/seeds/bsp/room.bsp";

function distance(a: Vector, b: Vector): number {
  return Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
}

/** It stands where it starts, moves at a key, and the native command comes to the same hash. */
async function walk(player: Player<Level>): Promise<void> {
  const start = await player.until((now) => now.onGround);
  const { position, respawns } = await player.hold(["KeyW"], 30);
  assert.ok(distance(position, start.position) > 0.3, `${start.name}: it is stuck`);
  assert.equal(respawns, 0);
  await player.replay();
}

await checkPage<Level>("level", {
  async "an OBJ is walked in by both players, at any scale"(player, page) {
    await player.picture("level-welcome");
    assert.deepEqual((await player.choose("Open", ROOM)).size, { x: 6, y: 2.5, z: 6 });
    await walk(player);
    await player.set("scale, m a unit", 3);
    assert.deepEqual((await player.step(1)).size, { x: 18, y: 7.5, z: 18 });
    await player.picture("level");

    await player.set("scale, m a unit", 0);
    assert.match(await player.dismissError(), /scale/);
    assert.equal((await player.step(1)).scale, 3);

    await player.set("walk as", "cs16");
    await player.until((now) => now.onGround);
    await player.hold(["KeyW"], 70);
    assert.equal(await page.locator(".bottom b").innerText(), "250", "the game's running speed");
    assert.equal((await player.replay()).length, 3);
  },

  async "a slope with Z up is turned, and a hull does not start inside it"(player, page) {
    const slope = "v 0 0 0\nv 0 40 0\nv 40 40 24\nv 40 0 24\nf 1 2 3 4\n";
    await player.drop(`${folderOf("slope", { "slope.obj": slope })}/slope.obj`);
    assert.match(await page.locator(".notes").innerText(), /no floor/);
    await player.set("up", "z");
    await player.set("ground under it", false);
    await player.set("walk as", "cs16");
    const { position } = await player.step(1);
    assert.ok(distance((await player.tap("KeyN")).position, position) > 1, "N leads elsewhere");
    await walk(player);
  },

  async "a map is entered at its spawn point, as cs16"(player) {
    const { controller, position } = await player.drop(MAP);
    assert.equal(controller, "cs16");
    assertNear(position.x, -200 * 0.0254, 1e-4);
    await walk(player);
    await player.set("walk as", "character");
    await walk(player);

    // A key's first command asks for 200 units a second, and in the air it gets sv_airaccelerate
    // hundredths of that, up to 30.
    const steer = async () => {
      await player.until((now) => now.onGround);
      await player.tap("Space");
      await player.hold(["KeyA"], 1);
      return player.page.locator(".bottom b").innerText();
    };
    const maps = folderOf("surf", { "maps/surf_room.bsp": readFileSync(MAP) });
    await player.drop(maps);
    assert.equal(await steer(), "30");
    await player.set("sv_airaccelerate", 2);
    assert.equal(await steer(), "4");
  },

  async "a GLB, voxels, and a .gltf that needs its .bin"(player) {
    assert.deepEqual((await player.drop("tests/data/shelf.glb")).size, { x: 10, y: 4, z: 4 });
    await walk(player);
    assert.deepEqual((await player.drop("fuzz/seeds/vox/model.vox")).size, { x: 3, y: 2, z: 3 });
    await walk(player);

    const [before = "", data = "", after = ""] = readFileSync(
      "tests/data/shelf.gltf",
      "utf8",
    ).split(/data:.*base64,([^"]*)/);
    const folder = folderOf("model", {
      "<b>shelf.gltf": `${before}parts/my%20shelf.bin${after}`,
      "parts/my shelf.bin": Buffer.from(data, "base64"),
    });
    assert.equal((await player.drop(`${folder}/<b>shelf.gltf`)).name, "model.vox");
    assert.match(await player.dismissError(), /my shelf\.bin/);
    await player.drop(`${folder}/<b>shelf.gltf`, `${folder}/parts/my shelf.bin`);
    assert.equal(await player.page.locator(".file-name").innerText(), "<b>shelf.gltf");
    await walk(player);
    assert.equal((await player.drop(folder)).size.x, 10);
    await walk(player);
  },

  async "on any page, a bad file shows its error and keeps the scene"(player, page) {
    const faults = {
      "face.obj": ["v 0 0 0\nf 1 2 3\n", /face\.obj.*2/],
      "points.obj": ["v 0 0 0\n", /points\.obj/],
      "cut.bsp": [readFileSync(MAP).subarray(0, 500), /cut\.bsp/],
      "cut.dem": [readFileSync("fuzz/seeds/dem/listen.dem").subarray(0, 100), /cut\.dem/],
      "empty.glb": ["", /empty\.glb.*empty/],
      "<img src=x>.txt": ["Dear diary", /<img src=x>\.txt/],
    } as const;
    await player.open("course");
    await player.hold(["KeyW"], 30);
    for (const [name, [content, error]] of Object.entries(faults)) {
      const { position } = await player.drop(`${folderOf("bad", { [name]: content })}/${name}`);
      assert.match(await player.dismissError(), error);
      assert.ok(page.url().endsWith("#course") && position.z > -5, name);
    }
    assert.equal((await player.replay()).length, 1);
    assert.equal((await player.drop(ROOM)).name, "room.obj");
    assert.ok(page.url().endsWith("#level"));
  },

  async "real levels are walked in"(player) {
    const shared = sharedFiles();
    for (const name of shared
      ? ["levels/dungeon.obj", "models/chr_knight.vox", "goldsrc/de_dust2.bsp"]
      : []) {
      await player.drop(`${shared}/${name}`);
      await walk(player);
    }
  },
});
