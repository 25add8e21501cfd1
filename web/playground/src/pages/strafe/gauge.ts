// The gain of speed against the angle u, with a needle where the player is.
import { element, setText } from "../../hud/dom.ts";
import { INK, Readout, sketchpad } from "../../hud/widgets.ts";

/** Angles are in degrees, for a strafe to either side. */
export interface Reading {
  speed: number;
  onGround: boolean;
  /** Undefined with no key down, or at rest. */
  u: number | undefined;
  gain: number;
  best: { u: number; gain: number };
  gainAt(u: number): number;
  fault: string;
}

const WIDTH = 300;
const HEIGHT = 62;
const BASELINE = 30;
const PEAK = 24;
const BAR = 4;

/** What the scale spans. The window of gain is a few degrees wide in the air, and tens on foot. */
const AIR_SCALE = { from: 70, to: 110, step: 10 };
const GROUND_SCALE = { from: 0, to: 80, step: 20 };

const IDLE = "Speed gained at each angle";

function verdictOf({ u, gain, best, onGround }: Reading): string {
  if (u === undefined) return onGround ? IDLE : "Hold A or D, and turn";
  if (gain > 0.001) return "Gaining";
  if (u < best.u) return onGround ? "Add A or D to prestrafe" : "Turn faster";
  return "Turn slower";
}

export class Gauge {
  readonly #pen = sketchpad(WIDTH, HEIGHT, "The gain of speed at each angle u");
  readonly #speed = new Readout("units/s");
  readonly #u = new Readout("angle u");
  readonly #verdict = element("p");
  readonly element = element(
    "section",
    "card gauge",
    this.#speed.element,
    element("div", "", this.#pen.canvas, this.#verdict),
    this.#u.element,
  );

  show(reading: Reading): void {
    this.#speed.set(reading.speed.toFixed(0));
    this.#u.set(reading.u === undefined ? "–" : `${reading.u.toFixed(0)}°`);
    setText(this.#verdict, reading.fault || verdictOf(reading));
    this.#verdict.className = reading.fault ? "bad" : reading.gain > 0.001 ? "good" : "faint";
    this.#pen.globalAlpha = reading.u === undefined ? 0.35 : 1;
    this.#pen.clearRect(0, 0, WIDTH, HEIGHT);
    this.#draw(reading, reading.onGround ? GROUND_SCALE : AIR_SCALE);
  }

  #draw(reading: Reading, { from, to, step }: typeof AIR_SCALE): void {
    const pen = this.#pen;
    const place = (u: number) => (WIDTH * (u - from)) / (to - from);
    const fullGain = Math.max(reading.best.gain, 1);
    for (let x = 0; x < WIDTH; x += BAR) {
      const gain = reading.gainAt(from + ((to - from) * (x + BAR / 2)) / WIDTH);
      const height = PEAK * Math.max(Math.min(gain / fullGain, 1), -0.7);
      pen.fillStyle = gain > 0.001 ? INK.good : gain < -0.001 ? INK.bad : INK.faint;
      pen.fillRect(x, BASELINE - Math.max(height, 0), BAR - 1, Math.max(Math.abs(height), 1));
    }
    pen.globalAlpha = 1;
    Object.assign(pen, { fillStyle: INK.faint, font: "10px system-ui", textAlign: "center" });
    for (let u = from + step; u < to; u += step) pen.fillText(`${u}°`, place(u), HEIGHT - 2);
    if (reading.u === undefined) return;
    pen.fillStyle = INK.text;
    pen.fillRect(Math.max(Math.min(place(reading.u) - 1.5, WIDTH - 3), 0), 0, 3, HEIGHT - 12);
  }
}
