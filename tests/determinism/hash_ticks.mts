// usage: hash_ticks.mjs node|chromium TICKS SCENE...
// Prints what hash_ticks.c prints, from the npm package.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { chromium } from "playwright-core";

interface Job {
  module: string;
  ticks: number;
  scenes: string[];
  files: Record<string, number[]>;
}

/** It is sent to the browser as text, so it uses nothing from outside itself. */
async function hashTicks({ module, ticks, scenes, files }: Job): Promise<string> {
  const { init, Scene }: typeof import("wishdir/io") = await import(module);
  await init();
  const neighbours = (path: string) => Uint8Array.from(files[path] ?? []);
  const lines: string[] = [];
  for (const name of scenes) {
    const scene = new Scene({ file: { name, data: neighbours(name), neighbours } });
    lines.push(`simd ${scene.world.describe().simd}`);
    for (let tick = 1; tick <= ticks; tick++) {
      scene.step();
      lines.push(`${name} ${tick} ${scene.hash()}`);
    }
    scene.dispose();
  }
  return lines.join("\n");
}

async function inChromium(job: Job): Promise<string> {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  try {
    const page = await browser.newPage();
    // Every request is answered from disk, so no server runs.
    await page.route("**/*", (route) => {
      const { pathname } = new URL(route.request().url());
      if (pathname === "/") return route.fulfill({ contentType: "text/html", body: "" });
      return route.fulfill({ path: join("web/package/dist", pathname) });
    });
    await page.goto("http://localhost/");
    return await page.evaluate(hashTicks, { ...job, module: "/io.js" });
  } finally {
    await browser.close();
  }
}

const [host, ticks, ...scenes] = process.argv.slice(2);
const files: Job["files"] = {};
for (const folder of new Set(scenes.map((scene) => dirname(scene)))) {
  for (const name of readdirSync(folder)) {
    files[join(folder, name)] = [...readFileSync(join(folder, name))];
  }
}
const job = { module: "wishdir/io", ticks: Number(ticks), scenes, files };
console.log(await (host === "chromium" ? inChromium(job) : hashTicks(job)));
