// A small map of the track, with the runners on it.
import { Vector3, type Vector3Like } from "three";
import { element } from "../../hud/dom.ts";
import { INK, sketchpad } from "../../hud/widgets.ts";
import type { Layout } from "./layout.ts";

const WIDTH = 256;
const HEIGHT = 130;
const BORDER = 6;

export class Plan {
  readonly #pen = sketchpad(WIDTH, HEIGHT, "The track from above, with the runners");
  readonly element = element("section", "card roomy", this.#pen.canvas);
  readonly #line = new Path2D();
  readonly #centre: Vector3;
  readonly #scale: number;

  constructor({ centreLine, bounds }: Layout) {
    const { x, z } = bounds.getSize(new Vector3());
    this.#centre = bounds.getCenter(new Vector3());
    this.#scale = Math.min((WIDTH - 2 * BORDER) / x, (HEIGHT - 2 * BORDER) / z);
    for (const point of centreLine) this.#line.lineTo(...this.#place(point));
  }

  show(runners: readonly [position: Vector3Like, colour: string][]): void {
    const pen = this.#pen;
    pen.clearRect(0, 0, WIDTH, HEIGHT);
    Object.assign(pen, { strokeStyle: INK.faint, lineWidth: 3, lineJoin: "round" });
    pen.stroke(this.#line);
    for (const [position, colour] of runners) {
      pen.fillStyle = colour;
      pen.beginPath();
      pen.arc(...this.#place(position), 5, 0, 2 * Math.PI);
      pen.fill();
    }
  }

  #place({ x, z }: Vector3Like): [number, number] {
    const [centre, scale] = [this.#centre, this.#scale];
    return [WIDTH / 2 + (x - centre.x) * scale, HEIGHT / 2 + (z - centre.z) * scale];
  }
}
