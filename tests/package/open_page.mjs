// usage: open_page.mjs FOLDER build|dev EXPECTED
// Serves a Vite project with no configuration, opens it in Chromium, and compares what it logs.
import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { build, createServer, preview } from "vite";

const [root, mode, expected] = process.argv.slice(2);
const local = { host: "127.0.0.1", port: 0 };
const settings = { root, configFile: false, logLevel: "warn", server: local, preview: local };
if (mode === "build") await build(settings);
const server =
  mode === "build" ? await preview(settings) : await (await createServer(settings)).listen();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
try {
  const page = await browser.newPage();
  const logged = new Promise((resolve, reject) => {
    page.on("console", (message) => message.type() === "log" && resolve(message.text()));
    page.on("pageerror", reject);
    setTimeout(() => reject(new Error("The page logged nothing")), 120000).unref();
  });
  const [text] = await Promise.all([logged, page.goto(server.resolvedUrls.local[0])]);
  assert.equal(text, expected);
} finally {
  await browser.close();
  await server.close();
}
