// Speed against time: what each puck did, and dashed ahead of it what the closed form expects.
import { element } from "../../hud/dom.ts";
import { INK, sketchpad } from "../../hud/widgets.ts";
import { MEMORY, type Puck } from "./puck.ts";

const WIDTH = 420;
const HEIGHT = 90;
const LEFT = 24;
const TOP = 16;
const BOTTOM = HEIGHT - 16;

/** Seconds of the forecast that are always in view, and between its samples. */
const LOOK_AHEAD = 1.5;
const STEP = 0.05;

type Curve = { time: number; speed: number }[];

function ahead({ forecast, now }: Puck, until: number): Curve {
  const curve: Curve = [];
  for (let time = now.time; time <= until; time += STEP) {
    const motion = forecast.at(time);
    if (!motion) break;
    curve.push({ time, speed: motion.speed });
  }
  return curve;
}

export class Plot {
  readonly #pen = sketchpad(WIDTH, HEIGHT, "The speed of each puck against time");
  readonly element = element("section", "card", this.#pen.canvas);

  show(pucks: readonly Puck[], now: number): void {
    const pen = this.#pen;
    const from = Math.max(now + LOOK_AHEAD - MEMORY, 0);
    const curves = pucks.flatMap((puck) => [
      { puck, dash: [], samples: puck.past.filter(({ time }) => time >= from) },
      { puck, dash: [2, 4], samples: ahead(puck, from + MEMORY) },
    ]);
    const speeds = curves.flatMap(({ samples }) => samples.map(({ speed }) => Math.abs(speed)));
    const most = 2 * Math.ceil(Math.max(...speeds, 1) / 2);
    const xOf = (time: number) => LEFT + ((WIDTH - LEFT - 10) * (time - from)) / MEMORY;
    const yOf = (speed: number) => BOTTOM - ((BOTTOM - TOP) * Math.abs(speed)) / most;

    pen.clearRect(0, 0, WIDTH, HEIGHT);
    Object.assign(pen, { fillStyle: INK.faint, font: "10px system-ui", textAlign: "right" });
    pen.fillText("speed in m/s; dashed is the closed form", WIDTH, 9);
    for (const speed of [0, most / 2, most]) {
      pen.fillText(String(speed), LEFT - 6, yOf(speed) + 3);
      pen.fillRect(LEFT, yOf(speed), WIDTH - LEFT, 0.25);
    }
    pen.textAlign = "center";
    for (let time = Math.ceil(from); time <= from + MEMORY; time++) {
      pen.fillText(`${time} s`, xOf(time), HEIGHT - 2);
    }
    for (const { puck, dash, samples } of curves) {
      Object.assign(pen, { strokeStyle: INK[puck.lane.colour], lineWidth: 2, lineJoin: "round" });
      pen.setLineDash(dash);
      pen.beginPath();
      for (const { time, speed } of samples) pen.lineTo(xOf(time), yOf(speed));
      pen.stroke();
    }
  }
}
