// Drives the one-file playground, opened from disk, as a player would. Time passes only when a
// check asks for ticks, so no outcome depends on how fast the machine is.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { chromium, type Locator, type Page } from "playwright-core";

export interface Vector {
  x: number;
  y: number;
  z: number;
}

declare const playground: {
  step(ticks: number): void;
  inspect(): { page: string; state: unknown };
  stage: { render(): void; toScreen(point: Vector): { x: number; y: number } };
};

/** What `wishdir run --json` prints. */
export interface Run {
  hash: string;
  ticks: number;
  actors: {
    name: string;
    position: [number, number, number];
    respawns: number;
    laps?: number;
    along?: number;
  }[];
  [key: string]: unknown;
}

const ADDRESS = pathToFileURL(resolve("build/playground.html")).href;
const COMMAND = resolve(process.env.WISHDIR ?? "build/wishdir");
const PICTURES = "build/playground-pictures";

/** Wide enough for the control panel to start open. Few frames are rendered, so it costs little. */
const VIEWPORT = { width: 1120, height: 630 };

/** Only a hang should reach it, even on a busy machine. */
const PATIENCE_MILLISECONDS = 180_000;

export function assertNear(actual: number, expected: number, tolerance: number): void {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not near ${expected}`);
}

type Files = Record<string, string | Uint8Array>;

function writeFiles(folder: string, files: Files): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

function inFolder<Result>(files: Files, work: (cwd: string) => Result): Result {
  const cwd = mkdtempSync(join(tmpdir(), "wishdir-"));
  try {
    writeFiles(cwd, files);
    return work(cwd);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** Writes `files` into a folder of that name, which lasts until the next run, and returns it. */
export function folderOf(name: string, files: Files): string {
  const folder = resolve("build/playground-checks", name);
  rmSync(folder, { recursive: true, force: true });
  writeFiles(folder, files);
  return folder;
}

/** The folder of real files, which are not the project's; or nothing, and says so. */
export function sharedFiles(): string | undefined {
  const folder = resolve(process.env.WISHDIR_SHARED_DIR ?? "../shared", "data");
  if (existsSync(folder)) return folder;
  console.log(`Skipped the checks on real files: ${folder} is missing.`);
  return undefined;
}

/** Runs the native command in a folder that holds `files`, and returns its JSON. */
export function wishdir<Result = Run>(words: string[], files: Files = {}): Result {
  const run = (cwd: string) => execFileSync(COMMAND, [...words, "--json"], { cwd });
  return JSON.parse(inFolder(files, run).toString());
}

/** Builds a program with the native libraries and any `more` flags, and returns what it prints. */
export function runC(source: string, ...more: string[]): string {
  const libraries = ["libwishdir_io.a", "libwishdir.a"].map((name) => join(dirname(COMMAND), name));
  const words = [
    "-Werror",
    `-I${resolve("include")}`,
    "main.c",
    ...more,
    ...libraries,
    "-lm",
    "-o",
    "main",
  ];
  return inFolder({ "main.c": source }, (cwd) => {
    execFileSync("cc", words, { cwd });
    return execFileSync(join(cwd, "main")).toString();
  });
}

/** `State` is what the page's inspect() returns. */
export class Player<State> {
  #visits = 0;

  constructor(readonly page: Page) {}

  /** Loads the playground anew, at the page `id`. Unless `paused`, it runs in real time. */
  async open(id: string, paused = true): Promise<void> {
    // The same address again would not be loaded.
    await this.page.goto(`${ADDRESS}?visit=${++this.#visits}${paused ? "&paused" : ""}#${id}`);
    await this.page.waitForFunction(() => "playground" in window);
    if (paused) await this.step(1);
  }

  /** Lets ticks pass, and returns the state after them. */
  step(ticks: number): Promise<State> {
    return this.page.evaluate((count) => {
      playground.step(count);
      return playground.inspect().state as State;
    }, ticks);
  }

  state(): Promise<State> {
    return this.step(0);
  }

  /** Steps until `isDone`, which runs in the browser and so sees only its arguments. */
  async until(isDone: (state: State, given: number) => unknown, given = 0): Promise<State> {
    const mostTicks = 3000;
    const state = await this.page.evaluate(`{
      const isDone = () => (${isDone})(playground.inspect().state, ${given});
      for (let tick = 0; tick < ${mostTicks} && !isDone(); tick++) playground.step(1);
      playground.inspect().state;
    }`);
    assert.ok(isDone(state as State, given), `Never ${isDone}: ${JSON.stringify(state)}`);
    return state as State;
  }

  /** Holds keys, such as "KeyW", for some ticks. */
  async hold(keys: string[], ticks: number): Promise<State> {
    for (const key of keys) await this.page.keyboard.down(key);
    const state = await this.step(ticks);
    for (const key of keys) await this.page.keyboard.up(key);
    return state;
  }

  /** Presses a key, and lets one tick see it go down and the next see it come up. */
  async tap(key: string): Promise<State> {
    await this.page.keyboard.press(key);
    return this.step(2);
  }

  /** Turns the wheel, and waits until the page has heard of it, which Playwright does not. */
  async scroll(pixels: number): Promise<void> {
    const heard = await this.page.evaluateHandle(() => ({
      notch: new Promise((resolve) => addEventListener("wheel", () => resolve(true))),
    }));
    await this.page.mouse.wheel(0, pixels);
    await heard.evaluate(({ notch }) => notch);
  }

  /** Clicks the tab of the page `id`. */
  async visit(id: string): Promise<State> {
    await this.page.locator(`nav a[href="#${id}"]`).click();
    await this.page.waitForFunction((wanted) => playground.inspect().page === wanted, id);
    return this.step(2);
  }

  /** A widget of the control panel, with the folders round it opened. */
  async setting(name: string): Promise<Locator> {
    const label = this.page.locator(".lil-name").getByText(name, { exact: true });
    const closed = this.page.locator(".lil-gui.lil-closed", { has: label });
    while ((await closed.count()) > 0) await closed.first().locator("> .lil-title").click();
    const row = this.page.locator(".lil-controller", { has: label });
    return row.locator("input, select, button").first();
  }

  /** Changes a setting, and gives the keyboard back to the game. */
  async set(name: string, value: string | number | boolean): Promise<void> {
    const widget = await this.setting(name);
    if (typeof value === "boolean") await widget.setChecked(value);
    else if (typeof value === "string") await widget.selectOption(value);
    else await widget.fill(String(value));
    await this.page.locator("main > canvas").focus();
  }

  /** Drags files or folders from the disk onto the window, and waits until they have been read. */
  async drop(...paths: string[]): Promise<State> {
    const browser = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: paths.map((path) => resolve(path)), dragOperationsMask: 1 };
    return this.#whenRead(async () => {
      for (const type of ["dragEnter", "dragOver", "dragOver", "drop"] as const) {
        await browser.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
      }
    });
  }

  /** The same by the file dialog that a button opens. */
  choose(button: string, ...paths: string[]): Promise<State> {
    return this.#whenRead(async () => {
      const click = () => this.page.getByRole("button", { name: button, exact: true }).click();
      const [dialog] = await Promise.all([this.page.waitForEvent("filechooser"), click()]);
      await dialog.setFiles(paths);
    });
  }

  /** Dismisses the error that is showing, and returns its text. */
  async dismissError(): Promise<string> {
    const text = await this.page.getByRole("alert").innerText();
    await this.page.getByRole("button", { name: "Dismiss" }).click();
    return text;
  }

  async #whenRead(give: () => Promise<void>): Promise<State> {
    await this.page.evaluate(() => document.body.removeAttribute("aria-busy"));
    await give();
    await this.page.waitForFunction(() => document.body.ariaBusy === "false");
    return this.step(1);
  }

  /** Where to put the mouse to point at a place in the world. */
  toScreen(point: Vector): Promise<{ x: number; y: number }> {
    return this.page.evaluate((at) => playground.stage.toScreen(at), point);
  }

  /** What Escape does. It is the browser's own key, and one that is sent to the page does not. */
  async freeMouse(): Promise<void> {
    await this.page.evaluate(() => document.exitPointerLock());
    await this.page.waitForFunction(() => document.pointerLockElement === null);
  }

  /** Clicks a button, and returns the file that it saves. */
  async download(button: Locator): Promise<Buffer> {
    await this.freeMouse();
    const [saved] = await Promise.all([this.page.waitForEvent("download"), button.click()]);
    return readFileSync(await saved.path());
  }

  /**
   * Downloads the run, and replays each take with the native command as its README says. Each must
   * give the hash that the README gives, and the last the one on the screen.
   */
  async replay(): Promise<Run[]> {
    const button = this.page.getByRole("button", { name: "Download run" });
    const files = unzipSync(await this.download(button));
    const readme = new TextDecoder().decode(files["README.txt"]);
    const runs = [...readme.matchAll(/^wishdir (.*?) +# (\w{16})/gm)].map(([, words, hash]) => {
      const run = wishdir(words?.split(" ") ?? [], files);
      assert.equal(run.hash, hash, `wishdir ${words}`);
      return run;
    });
    assert.equal(runs.at(-1)?.hash, await this.page.locator(".hash").innerText());
    return runs;
  }

  /** Renders a frame, which also shows up faulty shaders, and saves it for people to look at. */
  async picture(name: string): Promise<void> {
    await this.page.evaluate(() => playground.stage.render());
    await this.page.screenshot({ path: `${PICTURES}/${name}.png` });
  }
}

type Check<State> = (player: Player<State>, page: Page) => Promise<void>;

/** Returns a list that grows by each error in the console, and each request. */
function watchForFaults(page: Page): string[] {
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => {
    const address = request.url();
    if (!address.startsWith(ADDRESS) && !/^(data|blob):/.test(address)) faults.push(address);
  });
  return faults;
}

/** Undoes what a check may leave behind, and a new load would not. */
async function tidy(page: Page): Promise<void> {
  await page.keyboard.up("ShiftLeft");
  await page.setViewportSize(VIEWPORT);
  await page.mouse.move(0, 0);
}

/**
 * Runs each check on a newly loaded page, or those whose names hold the text in $ONLY. A check
 * fails on a console error, a request, or an error that it leaves on the screen.
 */
export async function checkPage<State>(
  id: string,
  checks: Record<string, Check<State>>,
): Promise<void> {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? "",
    args: ["--enable-unsafe-swiftshader"],
  });
  try {
    // One tab for all, since a new one costs more than most checks do.
    const page = await browser.newPage({ offline: true, viewport: VIEWPORT });
    page.setDefaultTimeout(PATIENCE_MILLISECONDS);
    const faults = watchForFaults(page);
    const player = new Player<State>(page);
    for (const [name, check] of Object.entries(checks)) {
      if (!name.includes(process.env.ONLY ?? "")) continue;
      await player.open(id);
      await check(player, page);
      assert.deepEqual([...faults, ...(await page.getByRole("alert").allInnerTexts())], []);
      await player.freeMouse();
      await tidy(page);
      console.log(`Playground, ${id}: ${name}`);
    }
  } finally {
    await browser.close();
  }
}
