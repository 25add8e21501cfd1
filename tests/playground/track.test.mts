// Expected values are plane geometry, and the lengths that come with the real files.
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

type Triple = [number, number, number];

interface Editor {
  design: { name: string; points: { position: Triple }[] };
  length: number;
  crossings: { clearance: number }[];
  chosen?: number;
  hero: { position: Vector; onGround: boolean; laps: number; along: number };
  race?: { lapTimes: number[] };
}

const placesOf = ({ design }: Editor) => design.points.map(({ position }) => position);

function gap(a: readonly number[] = [], b: readonly number[] = []): number {
  return Math.hypot(...a.map((part, axis) => part - (b[axis] ?? Number.NaN)));
}

function legsOf(places: Triple[]): number {
  return places.slice(1).reduce((sum, place, index) => sum + gap(place, places[index]), 0);
}

function onScreen(player: Player<Editor>, [x, y, z]: Triple = [0, 0, 0]) {
  return player.toScreen({ x, y, z });
}

/** Leaves the button down. */
async function drag(player: Player<Editor>, from: Triple | undefined, to: Triple): Promise<Editor> {
  const [start, end] = [await onScreen(player, from), await onScreen(player, to)];
  await player.page.mouse.move(start.x, start.y);
  await player.page.mouse.down();
  await player.page.mouse.move(end.x, end.y, { steps: 2 });
  return player.step(1);
}

async function doubleClick(player: Player<Editor>, place: Triple): Promise<Editor> {
  const { x, y } = await onScreen(player, place);
  await player.page.mouse.dblclick(x, y);
  return player.step(1);
}

/** The corners of the box round the downloaded model, as its own header gives them. */
async function modelBounds(player: Player<Editor>): Promise<{ min: Triple; max: Triple }> {
  const glb = await player.download(await player.setting("Download GLB"));
  assert.equal(glb.toString("latin1", 0, 4), "glTF");
  const json = JSON.parse(glb.toString("utf8", 20, 20 + glb.readUInt32LE(12)));
  assert.equal(json.images.length, 1);
  return json.accessors[json.meshes[0].primitives[0].attributes.POSITION];
}

await checkPage<Editor>("track", {
  async "points are dragged, added and removed, and the road follows"(player, page) {
    await player.picture("track");
    const first = await player.state();
    assert.ok(Math.abs(first.crossings[0]?.clearance ?? 0) > 4, "it starts with a bridge");
    const held = await drag(player, placesOf(first)[5], [34, 4.5, 30]);
    assertNear(gap(placesOf(held)[5], [34, 4.5, 30]), 0, 0.3);
    assert.ok(held.length > first.length + 10, "the road is rebuilt before the button is let go");
    await page.mouse.up();
    await page.keyboard.down("Shift");
    const raised = await drag(player, placesOf(held)[5], [34, 9, 30]);
    await page.mouse.up();
    await page.keyboard.up("Shift");
    assertNear(gap(placesOf(raised)[5], [34, 9, 30]), 0, 0.3);

    const added = await doubleClick(player, [-24, 0, 28]);
    assertNear(gap(placesOf(added)[12], [-24, 1, 28]), 0, 0.3);
    assert.deepEqual(placesOf(await player.tap("Delete")), placesOf(raised));
    assert.equal(placesOf(await doubleClick(player, [16, 1.5, -17])).length, 11);
    assert.deepEqual(placesOf(await player.tap("KeyU")), placesOf(raised));

    await player.set("curve", "straight");
    const places = placesOf(raised);
    const ring = legsOf(places) + gap(places[0], places.at(-1));
    assertNear((await player.state()).length, ring, 1e-6);
    await player.set("curve", "smooth (GameMaker)");
    assert.ok((await player.state()).length < ring - 5, "it cuts the corners");
    await player.set("curve", "Bézier");
    const curved = await drag(player, places[5], places[5] as Triple);
    await page.mouse.up();
    assert.ok(curved.length > ring, "it passes through the points");
    // The handle lies a sixth of the way from the point before to the point after.
    const handle = places[5]?.map((part, axis) => part + ([-31, 2, 11][axis] ?? 0) / 6) as Triple;
    assert.ok((await drag(player, handle, [14, handle[1], 34])).length > curved.length + 2);
    await page.mouse.up();
    await player.picture("track-bezier");
    await player.set("curve", "straight");
    await player.set("closed", false);
    assertNear((await player.step(1)).length, legsOf(places), 1e-6);
    await player.replay();
  },

  async "the view turns, pans and zooms, and a look at another tab keeps the edits"(player, page) {
    const { mouse } = page;
    const places = placesOf(await player.state());
    const [west, east]: [Triple, Triple] = [
      [-30, 0, 0],
      [30, 0, 0],
    ];
    const view = async () => {
      await player.step(1);
      const [from, to] = [await onScreen(player, west), await onScreen(player, east)];
      return { ...from, width: to.x - from.x, rise: from.y - to.y };
    };
    const sweep = async (button: "left" | "right") => {
      await mouse.move(560, 520);
      await mouse.down({ button });
      await mouse.move(620, 520);
      await mouse.up({ button });
      return view();
    };
    const first = await view();
    const panned = await sweep("right");
    assertNear(panned.x - first.x, 60, 12);
    const turned = await sweep("left");
    assert.ok(turned.rise > panned.rise + 50, "the near side follows the mouse");
    await mouse.move(turned.x, turned.y);
    await player.scroll(-500);
    const zoomed = await view();
    // Each of the five notches takes 5% off the distance.
    assertNear(zoomed.width / turned.width, 0.95 ** -5, 0.12);
    assertNear(Math.hypot(zoomed.x - turned.x, zoomed.y - turned.y), 0, 3);
    assert.deepEqual(placesOf(await player.state()), places);

    const goal: Triple = [-20, places[0]?.[1] ?? 0, 0];
    const edited = await drag(player, places[0], goal);
    await mouse.up();
    assertNear(gap(placesOf(edited)[0], goal), 0, 0.3);
    await player.visit("demo");
    assert.deepEqual(placesOf(await player.visit("track")), placesOf(edited));
  },

  async "width and bank reach the model, and a lap is counted and replays"(player, page) {
    // A rectangle of 60 by 80 m, which starts northwards from its south-west corner.
    assertNear((await player.choose("Open", "tests/data/paths/block.csv")).length, 280, 1e-9);
    await player.set("edges", "none");
    const side = placesOf(await player.state())[1] as Triple;
    await drag(player, side, side);
    await page.mouse.up();
    await player.set("its width, m", 15.5);
    await player.set("its bank, °", 30);
    // That is twice the file's 3.25 to the left and 4.5 to the right.
    const { min, max } = await modelBounds(player);
    assertNear(max[1], side[1] + 6.5 * Math.sin(Math.PI / 6), 0.05);
    assertNear(min[1], side[1] - 9 * Math.sin(Math.PI / 6), 0.05);
    await player.set("width, m", 4);
    assertNear((await modelBounds(player)).max[0], 30 + (3.25 * 4) / 7.875, 0.05);

    await player.tap("Digit2");
    const legs: [string, (now: Editor) => boolean][] = [
      ["KeyW", (now) => now.hero.position.z < -38],
      ["KeyD", (now) => now.hero.position.x > 28],
      ["KeyS", (now) => now.hero.position.z > 38],
      ["KeyA", (now) => now.hero.position.x < -28],
      ["KeyW", (now) => now.hero.laps === 1],
    ];
    for (const [key, isDone] of legs) {
      await page.keyboard.down(key);
      await player.until(isDone);
      await page.keyboard.up(key);
    }
    assertNear((await player.state()).race?.lapTimes[0] ?? 0, 280 / 14, 1.5);
    assert.equal(await page.locator(".readout", { hasText: "laps" }).locator("b").innerText(), "1");
    assert.equal((await player.replay()).at(-1)?.actors[0]?.laps, 1);
  },

  async "it runs on the road, with a pacer that laps"(player, { keyboard }) {
    await player.tap("Digit2");
    const { hero } = await player.hold(["KeyW"], 30);
    assert.ok(hero.onGround && hero.along > 3 && hero.position.y > 0.5, "on the road");
    await player.picture("track-run");
    assert.match(await player.page.locator(".hints").innerText(), /jump/);
    const { length } = await player.step(1700);
    await keyboard.press("KeyR");
    assert.ok((await player.step(1)).hero.along < 0.1);
    const [run] = await player.replay();
    const { laps = 0, along = 0 } = run?.actors[1] ?? {};
    assertNear(laps * length + along, (12 * (run?.ticks ?? 0)) / 60, 0.1 * length);
  },

  async "each kind of path file gives its track, and a bad one keeps the last"(player) {
    const lengthOf = async (name: string) => (await player.drop(`tests/data/paths/${name}`)).length;
    assertNear(await lengthOf("stadium.svg"), 400 + 100 * Math.PI, 0.05);
    // Its sides are 300, 400 and 500 pixels, of which 8 make a metre.
    assertNear(await lengthOf("triangle.path.gmx"), 150, 1e-9);
    const { design } = await player.state();
    const faults = {
      "cut.svg": ["<svg>\n<g>", /^cut\.svg: bad XML/],
      "data.svg": ['<svg>\n<path d="M0 0L9 9"/>\n<path d="M0 0L9"/></svg>', /^data\.svg:3:1: /],
      "dot.csv": ["x,y\n1,1\n1,1\n", /^dot\.csv/],
    } as const;
    for (const [name, [text, message]] of Object.entries(faults)) {
      const folder = folderOf("bad-paths", { [name]: text });
      assert.deepEqual((await player.drop(`${folder}/${name}`)).design, design);
      assert.match(await player.dismissError(), message);
    }
  },

  async "real circuits keep their lengths, and are edited and run on"(player, page) {
    const shared = sharedFiles();
    if (!shared) return;
    const rows = readFileSync(`${shared}/tracks/expected.csv`, "utf8").trim().split("\n").slice(1);
    for (const [name, , length] of rows.map((row) => row.split(",")).reverse()) {
      const state = await player.drop(`${shared}/tracks/${name}`);
      assert.equal(state.design.name, name);
      assertNear(state.length, Number(length), 2e-4 * Number(length));
    }
    // Of Monza's thousand points few have a pin, and the others move with the nearest.
    const places = placesOf(await player.state());
    const [x, y, z] = places[0] as Triple;
    const moved = placesOf(await drag(player, places[0], [x - 150, y, z]));
    await page.mouse.up();
    const shifts = moved.map((place, index) => gap(place, places[index]));
    assertNear(shifts[0] ?? 0, 150, 10);
    assert.ok(shifts.every((shift, index) => Math.abs(shift - (shifts.at(index - 1) ?? 0)) < 15));
    assert.equal(shifts[500], 0);
    await player.tap("KeyU");
    await player.picture("track-circuit");
    await player.tap("Digit2");
    assert.ok((await player.hold(["KeyW"], 120)).hero.along > 20);
    await player.replay();
  },
});
