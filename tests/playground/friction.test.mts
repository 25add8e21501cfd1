// Expected values are the textbook's closed forms, worked out here and not by the library.
import assert from "node:assert/strict";
import { assertNear, checkPage } from "./harness.mjs";

interface Puck {
  time: number;
  x: number;
  speed: number;
  mark?: number;
}

interface Bench {
  tilt: number;
  coulomb: Puck;
  drag: Puck;
}

const G = 9.8;
// As the page starts.
const [STATIC, KINETIC, DRAG] = [0.4, 0.3, 0.75];

const radians = (degrees: number) => (degrees * Math.PI) / 180;

await checkPage<Bench>("friction", {
  async "friction stops on its mark, and drag only nears its own"(player, page) {
    const stop = 7 ** 2 / (2 * KINETIC * G);
    const early = await player.step(59);
    assertNear(early.coulomb.mark ?? 0, stop, 1e-4);
    assertNear(early.drag.mark ?? 0, 7 / DRAG, 1e-4);
    assertNear(early.coulomb.speed, 7 - KINETIC * G, 1e-3);
    assertNear(early.drag.speed, 7 * Math.exp(-DRAG), 1e-3);
    await player.picture("friction");

    const { coulomb, drag } = await player.until((now) => now.coulomb.speed === 0);
    assertNear(coulomb.time, 7 / (KINETIC * G), 1 / 60);
    assertNear(coulomb.x, stop, 1e-3);
    assertNear(drag.x, (7 / DRAG) * (1 - Math.exp(-DRAG * drag.time)), 1e-3);
    const card = page.getByRole("region", { name: "Coulomb friction" });
    assert.match(await card.innerText(), /8\.333[\s\S]*8\.333[\s\S]*Stops dead at 2\.38 s/);

    // A shove of 3 m/s, of which friction takes a little in the tick that it lasts.
    const shoved = await player.tap("KeyC");
    assertNear(shoved.coulomb.mark ?? 0, stop - 3 ** 2 / (2 * KINETIC * G), 0.03);
    assertNear((await player.step(90)).coulomb.x, shoved.coulomb.mark ?? 0, 1e-3);
    const pushed = await player.hold(["KeyA"], 30);
    assertNear(pushed.coulomb.speed, -(5 - KINETIC * G) / 2, 1e-3);
    const [run] = await player.replay();
    assertNear(run?.actors[0]?.position[0] ?? 0, pushed.coulomb.x, 1e-4);
  },

  async "it holds up to the angle of repose, and then slips"(player, { mouse, keyboard }) {
    await player.tap("Digit2");
    const held = await player.step(58);
    assert.equal(held.coulomb.x, 1);
    const terminal = (G * Math.sin(radians(15))) / DRAG;
    assertNear(held.drag.speed, terminal * (1 - Math.exp(-DRAG)), 1e-3);

    await mouse.move(560, 250);
    await mouse.down();
    await mouse.move(560, 300);
    await mouse.up();
    const dragged = await player.step(30);
    assert.deepEqual([dragged.tilt, dragged.coulomb.x], [20, 1]);

    await keyboard.down("KeyS");
    const { tilt, coulomb } = await player.until((now) => now.coulomb.speed > 0);
    await keyboard.up("KeyS");
    assertNear(radians(tilt), Math.atan(STATIC), radians(0.21));
    const gain = G * (Math.sin(radians(tilt)) - KINETIC * Math.cos(radians(tilt)));
    assertNear((await player.step(60)).coulomb.speed - coulomb.speed, gain, 1e-3);
    await player.picture("friction-tilted");
    const end = await player.step(240);
    for (const puck of [end.coulomb, end.drag]) assertNear(puck.x, 10.4, 0.01);
    await player.replay();
  },

  async "a coefficient acts at once, in the middle of a climb"(player, page) {
    await player.tap("Digit3");
    const before = await player.step(20);
    await player.set("kinetic friction", 0.8);
    await player.set("drag, 1/s", 2);
    assert.equal(await (await player.setting("static friction")).inputValue(), "0.8");
    const [pull, load] = [G * Math.sin(radians(12)), G * Math.cos(radians(12))];
    const stop = before.coulomb.x + before.coulomb.speed ** 2 / (2 * (pull + 0.8 * load));
    assertNear((await player.state()).coulomb.mark ?? 0, stop, 1e-3);
    const { coulomb, drag } = await player.step(240);
    assertNear(coulomb.x, stop, 1e-3);
    assertNear(drag.speed, -pull / 2, 0.01);
    assert.equal((await player.replay()).length, 3);

    // Sent into the upper end, it starts down from there at rest, and the forecast does too.
    await player.set("drag, 1/s", 0);
    await player.tap("KeyR");
    await player.until((now) => now.drag.speed < 0);
    assert.match(await page.getByRole("region", { name: "Drag" }).innerText(), /Slides on/);
    assertNear((await player.step(60)).drag.speed, -pull, pull / 60);
  },
});
