// Expected values are the course's geometry, and closed forms of the settings.
import assert from "node:assert/strict";
import { assertNear, checkPage, type Player, runC, type Vector, wishdir } from "./harness.mjs";

interface Course {
  position: Vector;
  velocity: Vector;
  height: number;
  footing: "ground" | "air" | "ladder" | "water";
  cameraYaw: number;
}

const speedOf = ({ velocity }: Course) => Math.hypot(velocity.x, velocity.z);

/** Goes to a station, and sidesteps to the lane that lies `u` metres to the right. */
async function enter(player: Player<Course>, station: number, u = 0): Promise<void> {
  const { position } = await player.tap(`Digit${station}`);
  if (u === 0) return;
  const key = u > 0 ? "KeyD" : "KeyA";
  const z = position.z + Math.sign(position.x) * u;
  await player.page.keyboard.down(key);
  await player.until((now, goal) => Math.abs(now.position.z - goal) < 0.6, z);
  await player.page.keyboard.up(key);
  await player.step(40);
}

await checkPage<Course>("course", {
  async "it climbs stairs and slopes within its limits, and replays"(player, { keyboard }) {
    await player.picture("course");
    await enter(player, 1);
    await keyboard.down("KeyW");
    assertNear((await player.until((now) => now.position.x > 12)).position.y, 1.8, 0.02);
    await keyboard.up("KeyW");
    await enter(player, 1, 3.4);
    assertNear((await player.hold(["KeyW"], 150)).position.y, 0, 0.02);

    await enter(player, 2);
    await keyboard.down("KeyW");
    assertNear((await player.until((now) => now.position.x < -13.5)).position.y, 2.4, 0.02);
    await keyboard.up("KeyW");
    await enter(player, 2, 3.4);
    const { position } = await player.hold(["KeyW"], 240);
    assert.ok(position.x < -10 && position.y < 0.5, "55 degrees is a wall");

    const runs = await player.replay();
    assert.equal(runs.length, 5);
    assertNear(runs[4]?.actors[0]?.position[0] ?? 0, position.x, 1e-4);
  },

  async "it slides on ice, rides the lift, climbs the ladder and swims"(player, { keyboard }) {
    await enter(player, 3);
    await keyboard.down("KeyW");
    const fast = await player.until((now) => now.position.x > 8);
    await keyboard.up("KeyW");
    const later = await player.step(30);
    assert.ok(speedOf(later) > 0.5 * speedOf(fast), "on stone it would have stopped");

    // The lift is down for 1.5 s in every 6.8, starting with the page.
    await player.open("course");
    await enter(player, 4);
    await keyboard.down("KeyW");
    await player.until((now) => now.position.x < -6.5);
    await keyboard.up("KeyW");
    assert.equal((await player.until((now) => now.position.y > 2.99)).footing, "ground");
    await player.picture("course-platforms");

    await enter(player, 5);
    await keyboard.down("KeyW");
    await player.until((now) => now.footing === "ladder");
    const top = await player.until((now) => now.footing === "ground" && now.position.y > 1);
    assertNear(top.position.y, 5, 0.05);

    await enter(player, 6);
    await player.until((now) => now.footing === "water");
    await keyboard.up("KeyW");
    const afloat = await player.step(240);
    assertNear(afloat.position.y, -0.3 - 0.75 * afloat.height, 0.1);
    await player.picture("course-water");
    assert.ok((await player.hold(["ShiftLeft"], 40)).position.y < afloat.position.y - 0.5);
    await player.replay();
  },

  async "the conveyor, the pad, the tunnel and the two walls do their parts"(player, { keyboard }) {
    await enter(player, 3, 4.5);
    await player.hold(["KeyW"], 70);
    const carried = await player.step(30);
    assertNear((await player.step(10)).position.x - carried.position.x, 3 / 6, 0.03);
    await player.until((now) => now.position.y > 4);

    await enter(player, 5, -3.6);
    assertNear((await player.hold(["KeyW"], 120)).position.x, 7.5 - 0.3, 0.15);
    await player.hold(["KeyW", "ShiftLeft"], 90);
    assert.ok((await player.step(10)).height < 1.4, "it has no room to stand up");

    await player.set("preset", "platformer");
    await enter(player, 5, 3.2);
    await keyboard.down("KeyW");
    await player.until((now) => now.position.x > 9.7);
    await keyboard.up("KeyW");
    await player.step(20);
    let highest = 0;
    for (const key of ["KeyD", "KeyA", "KeyD", "KeyA"]) {
      highest = Math.max(highest, (await player.hold([key, "Space"], 24)).position.y);
      await player.step(1);
    }
    assert.ok(highest > 4.5, `two jumps alone do not reach so high: ${highest}`);
    await player.replay();
  },

  async "settings act at once, a bad one is refused, and they export"(player, page) {
    await player.set("preset", "default");
    await page.keyboard.down("KeyW");
    const before = await player.step(60);
    assertNear(speedOf(before), 5, 0.01);
    await player.set("speed", 8);
    assertNear((await player.step(1)).position.z, before.position.z + 5 / 60, 0.03);
    assertNear(speedOf(await player.step(60)), 8, 0.01);
    await page.keyboard.up("KeyW");

    await player.set("jump_speed", 7);
    await player.tap("Space");
    const apex = await player.until((now) => now.velocity.y <= 0);
    assertNear(apex.position.y, 7 ** 2 / (2 * 9.8), 0.02);

    await player.set("height", 1);
    await player.set("radius", 0.8);
    assert.match(await page.getByRole("alert").innerText(), /height/);
    assert.equal(await (await player.setting("radius")).inputValue(), "0.3");
    await player.set("slope_limit", 60);
    await player.step(5);
    await player.replay();

    const json = await player.download(await player.setting("Export as scene JSON"));
    const settings = { preset: "default", speed: 8, jump_speed: 7, height: 1, slope_limit: 60 };
    assert.deepEqual(JSON.parse(json.toString()).actors[0].settings, settings);
    const files = { "course.json": json, "run.csv": "repeat,wish_z\n120,1\n" };
    const run = wishdir(["run", "course.json", "--inputs", "run.csv"], files);
    assertNear(run.actors[0]?.position[2] ?? 0, 8 * (2 - 0.06), 0.1);

    const code = await player.download(await player.setting("Export as C"));
    const shown = "d.speed, d.jump_speed, d.mover.height, wd_degrees(d.mover.slope_limit)";
    const main = `wd_character_def d = hero_def(); printf("%g %g %g %g", ${shown});`;
    assert.equal(runC(`${code}\n#include <stdio.h>\nint main(void) { ${main} }\n`), "8 7 1 60");
  },
});
