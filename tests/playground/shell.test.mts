// What every page shares, tried on the character course.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { assertNear, checkPage, type Vector } from "./harness.mjs";

interface Course {
  position: Vector;
  velocity: Vector;
  footing: string;
  cameraYaw: number;
}

declare const playground: { inspect(): { state: Course } };

function tabsFit(page: Page): Promise<boolean> {
  return page.locator("nav").evaluate((nav) => nav.scrollWidth <= nav.clientWidth);
}

await checkPage<Course>("course", {
  async "in real time, a held key moves the character"(player, page) {
    await page.setViewportSize({ width: 320, height: 240 });
    await player.open("course", false);
    await page.keyboard.down("KeyW");
    await page.waitForFunction(() => playground.inspect().state.position.z > 1);
  },

  async "dragging turns the view, and keys are let go with the focus"(player, page) {
    await page.mouse.move(600, 400);
    await page.mouse.down();
    await page.mouse.move(500, 400);
    await page.mouse.up();
    const { cameraYaw } = await player.step(1);
    assert.ok(cameraYaw > 0.2, "it looks to the left");
    await page.keyboard.down("KeyW");
    const { velocity } = await player.step(40);
    assertNear(Math.atan2(velocity.x, velocity.z), cameraYaw, 0.01);
    // A headless page never loses the focus by itself.
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    assertNear((await player.step(120)).velocity.z, 0, 0.01);
  },

  async "after a click on a button, Space jumps"(player, page) {
    await page.getByRole("button", { name: "Slopes" }).click();
    await player.step(1);
    assert.equal((await player.tap("Space")).footing, "air");
  },

  async "a gamepad runs, jumps and looks"(player, page) {
    // Chromium has no way to be sent a gamepad's events.
    const tilt = (axes: number[], pressed: boolean) =>
      page.evaluate(
        (pad) => Object.assign(navigator, { getGamepads: () => [null, pad] }) && undefined,
        { mapping: "standard", axes, buttons: [{ pressed }] },
      );
    await tilt([0.1, -0.1, 0, 0], false);
    assert.equal((await player.step(30)).velocity.z, 0, "a stick at rest is not quite centred");
    await tilt([0, -1, 0, 0], false);
    assert.ok((await player.step(30)).velocity.z > 2);
    await tilt([0, 0, 1, 0], true);
    const { footing, cameraYaw } = await player.step(5);
    assert.ok(footing === "air" && cameraYaw < -0.1);
    await player.replay();
  },

  async "every tab opens, and fits a phone"(player, page) {
    // Each is the narrowest window with its layout of the bar.
    for (const width of [1181, 841]) {
      await page.setViewportSize({ width, height: 300 });
      assert.ok(await tabsFit(page), `at ${width}`);
    }
    await page.setViewportSize({ width: 380, height: 680 });
    for (const tab of (await page.locator("nav a").all()).reverse()) {
      const id = (await tab.getAttribute("href"))?.slice(1) ?? "";
      await player.visit(id);
      await player.picture(`${id}-phone`);
      assert.equal(await page.getByRole("alert").count(), 0);
      assert.ok(await tabsFit(page), id);
      for (const part of await page.locator("header, .overlay > :not(:empty)").all()) {
        const box = await part.boundingBox();
        assert.ok(
          !box || (box.x >= 0 && box.x + box.width <= 380 && box.y + box.height <= 680),
          id,
        );
      }
    }
  },
});
