// The card on a jump: its figures, its path beside any ghost's, and the coach's advice.
import type { Jump, JumpRecord } from "wishdir";
import { element } from "./dom.ts";
import { card, INK, Readout, readouts, sketchpad, table } from "./widgets.ts";

/** Seen from above, with the gain of speed in the frame that led there. */
export interface PathPoint {
  x: number;
  y: number;
  gain: number;
}

export interface Verdict {
  jump: Jump;
  /** Such as "long jump". */
  kind: string;
  /** It fell short, and is measured as if there had been a floor. */
  isMiss: boolean;
  path: PathPoint[];
  advice: string[];
}

const WIDTH = 256;
const HEIGHT = 52;
const MARGIN = 4;

/** A jump weaves by a few units in 200, which would not show at one scale. */
const SIDEWAYS_SCALE = 2.5;

const MOST_STRAFES_LISTED = 12;

const KEY_NAMES: Record<number, string> = { 8: "W", 16: "S", 512: "A", 1024: "D" };

/** Of a jump's flight. */
export function pathOf({ frames, takeoffIndex }: JumpRecord): PathPoint[] {
  return frames
    .slice(takeoffIndex - 1)
    .map(({ state: { origin }, events }) => ({ x: origin.x, y: origin.y, gain: events.gain }));
}

export function inkOfGain(gain: number): string {
  return gain > 0.001 ? INK.good : gain < -0.001 ? INK.bad : INK.faint;
}

/** Turned and moved, so that it starts at the origin and ends on the +x axis. */
function straighten(path: readonly PathPoint[]): PathPoint[] {
  const [first, last] = [path[0], path.at(-1)];
  if (!first || !last) return [];
  const heading = Math.atan2(last.y - first.y, last.x - first.x);
  const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
  return path.map(({ x, y, gain }) => ({
    x: cos * (x - first.x) + sin * (y - first.y),
    y: cos * (y - first.y) - sin * (x - first.x),
    gain,
  }));
}

function drawPaths(own: PathPoint[], ghost: PathPoint[]): HTMLElement {
  const pen = sketchpad(WIDTH, HEIGHT, "The jump from above");
  const points = [...own, ...ghost];
  const along = (WIDTH - 2 * MARGIN) / Math.max(...points.map(({ x }) => x), 1);
  const widest = Math.max(...points.map(({ y }) => Math.abs(y)), 1);
  const across = Math.min(SIDEWAYS_SCALE * along, (HEIGHT / 2 - MARGIN) / widest);
  const trace = (path: PathPoint[], size: number, inkOf: (gain: number) => string) => {
    for (const { x, y, gain } of path) {
      pen.fillStyle = inkOf(gain);
      pen.beginPath();
      pen.arc(MARGIN + along * x, HEIGHT / 2 - across * y, size, 0, 2 * Math.PI);
      pen.fill();
    }
  };
  trace(ghost, 0.8, () => INK.ghost);
  trace(own, 1.7, inkOfGain);
  return pen.canvas;
}

function strafeTable({ strafeList }: Jump): HTMLElement {
  const rows = strafeList
    .slice(0, MOST_STRAFES_LISTED)
    .map((strafe, index) => [
      `${index + 1} ${KEY_NAMES[strafe.key] ?? ""}`,
      String(strafe.frames),
      strafe.gain.toFixed(1),
      strafe.loss.toFixed(1),
      `${strafe.sync}%`,
    ]);
  const list = table(["Strafe", "Frames", "Gain", "Loss", "Sync"], rows);
  list.className = "roomy";
  list.hidden = rows.length === 0;
  return list;
}

function outcomeOf({ jump, isMiss }: Verdict): HTMLElement {
  if (isMiss) return element("span", "bad", "fell short");
  const text = jump.block > 0 ? `block ${jump.block}, edge ${jump.edge.toFixed(1)}` : "";
  return element("span", "good", text);
}

export function jumpCard(verdict: Verdict, ghostPath: readonly PathPoint[] = []): HTMLElement {
  const { jump, kind, path, advice } = verdict;
  const made = card(
    kind,
    element("div", "distance", element("b", "", jump.distance.toFixed(2)), outcomeOf(verdict)),
    readouts(
      new Readout("prestrafe", jump.prestrafe.toFixed(1)),
      new Readout("top speed", jump.maxspeed.toFixed(1)),
      new Readout("strafes", String(jump.strafes)),
      new Readout("sync", `${jump.sync}%`),
    ),
    drawPaths(straighten(path), straighten(ghostPath)),
    element("ul", "advice", ...advice.map((line) => element("li", "", line))),
    strafeTable(jump),
  );
  made.classList.add("jump");
  return made;
}
