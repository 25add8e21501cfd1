import assert from "node:assert/strict";
import { strFromU8, unzipSync } from "fflate";
import { assertNear, checkPage, type Player, type Vector } from "./harness.mjs";

interface Trainer {
  origin: Vector;
  velocity: Vector;
  speed: number;
  onGround: boolean;
  yaw: number;
  jump?: { type: string; distance: number; strafes: number; sync: number; block: number };
}

/** The origin of a player who stands on the blocks. */
const STANDING = 36.03125;

/** The games' degrees for a count of the mouse, at the page's first sensitivity. */
const DEGREES_PER_COUNT = 0.022 * 2.5;

/** Captures the mouse, and returns a function that ticks it by so many counts to the right. */
async function capture({ page }: Player<Trainer>): Promise<(counts: number) => Promise<void>> {
  let x = 560;
  await page.mouse.click(x, 300);
  await page.waitForFunction(() => document.pointerLockElement !== null);
  return async (counts) => {
    x += Math.round(counts);
    await page.mouse.move(x, 300);
  };
}

/** Runs up, and jumps at the edge by a notch of the wheel. */
async function takeOff(player: Player<Trainer>): Promise<void> {
  const { page } = player;
  await page.keyboard.down("KeyW");
  await player.until((now) => now.origin.x > 12);
  await page.keyboard.up("KeyW");
  await player.scroll(100);
  assert.equal((await player.step(1)).onGround, false);
}

await checkPage<Trainer>("strafe", {
  async "strafes with keys and mouse clear the 225 block, and replay"(player, page) {
    await player.set("block", "225");
    await player.step(1);
    await player.picture("strafe");
    const turn = await capture(player);
    await takeOff(player);

    // In each tick the mouse keeps the angle u at 89 degrees.
    let now = await player.state();
    for (const [key, side, ticks] of [
      ["KeyA", 1, 10],
      ["KeyD", -1, 20],
      ["KeyA", 1, 20],
      ["KeyD", -1, 18],
    ] as const) {
      await page.keyboard.down(key);
      for (let tick = 0; tick < ticks; tick++) {
        const heading = (Math.atan2(now.velocity.y, now.velocity.x) * 180) / Math.PI;
        await turn((now.yaw - heading + side) / DEGREES_PER_COUNT);
        now = await player.step(1);
      }
      assert.equal(await page.locator(".gauge p").innerText(), "Gaining");
      if (ticks === 10) await player.picture("strafe-flight");
      await page.keyboard.up(key);
    }
    await page.keyboard.down("ShiftLeft");
    const { jump, origin } = await player.until((state) => state.onGround);
    assert.ok(jump && origin.z > 0, "it stands on the block");
    assert.deepEqual([jump.type, jump.block, jump.strafes], ["long", 225, 4]);
    assert.ok(jump.distance > 225 && jump.sync > 90);
    assert.match(await page.locator(".jump").innerText(), /block 225.*Strafe \d was your best/s);
    await player.picture("strafe-landed");

    const run = (await player.replay()).at(-1);
    assertNear(run?.actors[0]?.position[0] ?? 0, origin.x, 1e-3);
  },

  async "a jump with no strafes falls short, is measured, and starts again"(player, page) {
    await capture(player);
    await takeOff(player);
    const { jump } = await player.until((now) => now.jump);
    // In the air for 2 v / g at 250 units a second, plus the hull's width.
    assertNear(jump?.distance ?? 0, (250 * 2 * Math.sqrt(2 * 800 * 45)) / 800 + 32, 4);
    assert.match(await page.locator(".jump").innerText(), /fell short/);
    await player.until((now) => now.onGround && now.origin.z < 0);
    assertNear((await player.until((now) => now.origin.x < -100)).origin.z, STANDING, 0.1);
    assert.equal((await player.replay()).length, 2);
  },

  async "sensitivity is the games', and a held key hops"(player, page) {
    await player.set("sensitivity", 5);
    const turn = await capture(player);
    await turn(100);
    assertNear((await player.step(1)).yaw, -100 * 0.022 * 5, 1e-6);
    await player.tap("Digit2");
    await page.keyboard.down("KeyW");
    await player.step(60);
    await page.keyboard.down("Space");
    await player.until((now) => now.jump?.type === "bunny_hop");
    await player.replay();
  },

  async "a slow frame's turn is shared among its commands"(player, page) {
    const turn = await capture(player);
    await turn(-80);
    await page.evaluate("playground.step(1, 4)");
    const files = unzipSync(await player.download(page.getByText("Download run")));
    const [head = [], ...rows] = strFromU8(files["take1.csv"] ?? new Uint8Array())
      .trim()
      .split("\n")
      .map((line) => line.split(","));
    assert.equal(rows.length, 5);
    for (const [tick, row] of rows.entries()) {
      assertNear(Number(row[head.indexOf("yaw")]), tick * 20 * DEGREES_PER_COUNT, 1e-4);
    }
  },

  async "the surf ramp carries a player who holds towards it"(player, page) {
    await player.tap("Digit3");
    await page.keyboard.down("KeyW");
    await player.until((now) => !now.onGround);
    await page.keyboard.up("KeyW");
    await page.keyboard.down("KeyA");
    await player.until((now) => now.origin.x > 1500);
    await player.picture("strafe-surf");
    const end = await player.until((now) => now.onGround);
    assert.ok(end.origin.x > 6100 && end.speed > 800, "it comes down on the finish");
    assertNear(end.origin.z, STANDING, 0.1);
    await player.replay();
  },
});
