// Expected values are the yard's geometry, and the closed forms of docs/shots.md.
import assert from "node:assert/strict";
import { assertNear, checkPage, type Player, type Run, type Vector } from "./harness.mjs";

interface Range {
  position: [number, number, number];
  isWalking: boolean;
  hitPoints: Record<string, number>;
  shot: {
    target: string;
    muzzle: Vector;
    maxTilt: number;
    difficulty: string;
    hit: number;
    graze: number;
    collateral: number;
    miss: number;
  };
  arc: Vector[];
  grenades: number;
  last: { status: string; projectiles: number; passages: number; thrown: { position: Vector } };
  sight: [hidden: number, half: number, whole: number];
  route: Vector[];
}

interface Fight extends Run {
  attacks: { status: string }[];
  obstacles: { name: string; broken: boolean }[];
  volumes: { hits: number }[];
}

async function pointAt(player: Player<Range>, x: number, y: number, z: number): Promise<Range> {
  const place = await player.toScreen({ x, y, z });
  await player.page.mouse.move(place.x, place.y);
  return player.step(2);
}

async function click(player: Player<Range>, button: "left" | "right" = "left"): Promise<Range> {
  await player.page.mouse.down({ button });
  await player.page.mouse.up({ button });
  return player.step(2);
}

/** With the default weights, at a target who stands still. */
function tiltOf(skill: number, stance: number, distance: number): number {
  const [attack, defence] = [(20 + skill) * stance, 20 + 2 * distance];
  return ((0.25 + (11.75 * defence ** 2) / (defence ** 2 + attack ** 2)) * Math.PI) / 180;
}

await checkPage<Range>("range", {
  async "the odds follow the cursor and the settings, and shots replay"(player, page) {
    await player.picture("range");
    // The guard's inner box shows a face 0.4 m by 1.2 m, from 10.8 m away.
    const { shot } = await pointAt(player, 0.5, 0.9, 11.5);
    const distance = Math.hypot(11, 0.6);
    assert.equal(shot.target, "guard");
    assertNear(shot.maxTilt, tiltOf(50, 1, distance), 1e-6);
    let hit = 0;
    for (let degrees = 0.5; degrees < 90; degrees++) {
      const turn = (degrees * Math.PI) / 180;
      const reach = Math.min(0.2 / Math.cos(turn), 0.6 / Math.sin(turn));
      hit += Math.min(Math.atan(reach / 10.8) / shot.maxTilt, 1) / 90;
    }
    assertNear(shot.hit, hit, 0.01);
    const card = await page.getByRole("region", { name: "Under the cursor" }).innerText();
    assert.match(
      card,
      new RegExp(`medium.*guard, 11.0 m.*hit\\s+${(100 * shot.hit).toFixed(1)}%`, "s"),
    );

    assert.ok((await pointAt(player, 3.5, 1.3, 17.5)).shot.collateral > 0.05);
    await player.set("skill", 150);
    await player.set("stance", "optics");
    const steady = (await pointAt(player, 0.5, 0.9, 11.5)).shot;
    assertNear(steady.maxTilt, tiltOf(150, 1.5, distance), 1e-6);
    assert.equal(steady.difficulty, "trivial");
    for (const left of [65, 30, 0]) assert.equal((await click(player)).hitPoints.guard, left);

    // Beside the lurker, the line to the floor runs through the gas.
    await pointAt(player, -3.5, 0, 9.8);
    assert.equal((await click(player)).last.passages, 1);
    await player.tap("Digit2");
    await pointAt(player, 5.5, 1, 7.5);
    const blast = await click(player);
    assert.equal(blast.last.projectiles, 8);
    assert.ok((blast.hitPoints.scout ?? 100) < 100);
    assert.equal((await player.tap("KeyC")).shot.muzzle.y, 0.5);

    const [fight, crouched] = (await player.replay()) as Fight[];
    assert.equal(fight?.attacks.length, 5);
    assert.equal(fight?.volumes[0]?.hits, 1);
    assert.ok(crouched?.actors.every(({ name }) => name !== "guard"));
  },

  async "a phone shows every target, and a finger aims until it is lifted"(player, page) {
    await page.setViewportSize({ width: 380, height: 680 });
    await player.set("skill", 150);
    await page.getByText("Settings", { exact: true }).click();
    await player.step(1);
    const places = [
      { x: 6.5, y: 1, z: 15.5 },
      { x: -5.5, y: 1, z: 12.5 },
      { x: 5.5, y: 1, z: 7.5 },
    ];
    const browser = await page.context().newCDPSession(page);
    for (const [index, place] of places.entries()) {
      const point = await player.toScreen(place);
      assert.ok(point.x > 10 && point.x < 370, `${point.x} is off the screen`);
      const type = index === 0 ? "touchStart" : "touchMove";
      await browser.send("Input.dispatchTouchEvent", { type, touchPoints: [point] });
      assert.equal((await player.step(2)).last, undefined);
      const tag = await page.locator(".tag").boundingBox();
      assert.ok(tag && tag.x >= 0 && tag.x + tag.width <= 380);
    }
    await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    assert.equal((await player.step(2)).hitPoints.scout, 65);
  },

  async "a grenade follows its arc, and broken cover leaves the grid"(player, page) {
    await player.set("skill", 150);
    await player.tap("KeyV");
    const covered = await pointAt(player, 6.5, 1.6, 15.5);
    assert.deepEqual([covered.shot.target, covered.shot.difficulty], ["sentry", "blocked"]);
    assert.equal((await click(player)).last.status, "blocked");

    await player.tap("Digit3");
    await player.set("grenade's impact", "stick");
    const { arc } = await pointAt(player, 4.6, 0, 11.3);
    assert.equal((await click(player)).grenades, 1);
    const after = await player.until((now) => now.grenades === 0);
    assert.deepEqual(after.last.thrown.position, arc.at(-1));
    assert.equal(after.last.projectiles, 200);
    assert.equal(after.hitPoints.barricade, 0);
    assert.ok(after.sight[0] < covered.sight[0]);
    await player.step(8);
    await player.picture("range-grenade");
    await player.tap("Digit1");
    assert.ok((await pointAt(player, 6.5, 0.9, 15.5)).shot.hit > 0.5);

    // Twelve moves, four of them diagonal, lead through where the barricade was.
    const { route } = await pointAt(player, 4.5, 0, 12.5);
    assert.deepEqual([route.length, route.at(-1)], [13, { x: 4, y: 0, z: 12 }]);
    assert.ok((await click(player, "right")).isWalking);
    await player.until((now) => !now.isWalking);
    assert.deepEqual((await player.step(1)).shot.muzzle, { x: 4.5, y: 1.5, z: 12.5 });

    // One who shoots away the crate under their feet is put on the floor.
    await player.tap("KeyR");
    await player.step(90);
    await pointAt(player, 0.5, 1, 9.5);
    await click(player, "right");
    assert.deepEqual((await player.until((now) => !now.isWalking)).position, [0.5, 1, 9.5]);
    await player.step(90);
    await pointAt(player, 0.5, 1, 9.2);
    await click(player);
    assert.deepEqual((await click(player)).position, [0.5, 0, 9.5]);

    const restarted = await player.tap("KeyR");
    assert.deepEqual([restarted.hitPoints.barricade, restarted.sight], [100, covered.sight]);
    assert.ok(await page.getByText("No chance is rolled").isVisible());
    const [fight] = (await player.replay()) as Fight[];
    assert.deepEqual(
      fight?.attacks.map(({ status }) => status),
      ["blocked", "detonated"],
    );
    assert.ok(fight?.obstacles.find(({ name }) => name === "barricade")?.broken);
  },
});
