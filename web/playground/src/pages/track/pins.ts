// The marks over the picture by which points are dragged.
import type { Vector3 } from "three";
import type { Stage } from "../../draw/stage.ts";
import { element } from "../../hud/dom.ts";
import { type Design, handlesOf, vectorOf } from "./design.ts";
import type { Span } from "./edits.ts";

export interface Pin {
  span: Span;
  /** Of a Bézier handle: 0 is the one before its point. */
  side?: 0 | 1;
  position: Vector3;
  /** In the window. */
  x: number;
  y: number;
}

/** On a track with more points, pins are thinned out, and each stands for those round it too. */
const MOST_UNTHINNED = 60;

// In CSS pixels.
const SPACING = 44;
const GRAB_RADIUS = 14;

export class Pins {
  readonly element = element("div", "pins");
  readonly #stage: Stage;
  #pins: Pin[] = [];

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** The nearest within reach of the mouse. */
  under({ clientX, clientY }: MouseEvent): Pin | undefined {
    const gap = ({ x, y }: Pin) => Math.hypot(x - clientX, y - clientY);
    return this.#pins.filter((pin) => gap(pin) < GRAB_RADIUS).sort((a, b) => gap(a) - gap(b))[0];
  }

  show(design: Design, chosen: Span | undefined): void {
    this.#pins = this.#ofPoints(design, chosen);
    const owner = this.#pins.find(({ span }) => span.index === chosen?.index);
    if (owner && design.curve === "bezier") {
      const handles = handlesOf(design, owner.span.index);
      for (const side of [0, 1] as const) {
        const position = handles[side];
        this.#pins.push({ span: owner.span, side, position, ...this.#stage.toScreen(position) });
      }
    }
    this.#draw(owner);
  }

  #ofPoints({ points, closed }: Design, chosen: Span | undefined): Pin[] {
    const { camera, canvas } = this.#stage;
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const spacing = points.length > MOST_UNTHINNED ? SPACING : 0;
    camera.updateMatrixWorld();
    const kept: (Omit<Pin, "span"> & { index: number; isInView: boolean })[] = [];
    const isCrowded = ({ x, y }: Pick<Pin, "x" | "y">, last = kept.at(-1)) =>
      last !== undefined && Math.hypot(x - last.x, y - last.y) < spacing;
    const makeRoom = (place: Pick<Pin, "x" | "y">) => {
      if (kept.length > 1 && isCrowded(place) && kept.at(-1)?.index !== chosen?.index) kept.pop();
    };
    for (const [index, point] of points.entries()) {
      const position = vectorOf(point.position);
      const seen = position.clone().project(camera);
      const [x, y] = [left + ((seen.x + 1) * width) / 2, top + ((1 - seen.y) * height) / 2];
      const isNeeded = index === chosen?.index || (!closed && index === points.length - 1);
      if (isNeeded) makeRoom({ x, y });
      else if (isCrowded({ x, y })) continue;
      const isInView = seen.toArray().every((part) => Math.abs(part) <= 1);
      kept.push({ index, position, x, y, isInView });
    }
    if (closed && kept[0]) makeRoom(kept[0]);
    return kept.flatMap(({ index, isInView, ...place }, order) => {
      const toEnd = points.length - (kept.at(-1)?.index ?? 0);
      const before = order > 0 ? index - (kept[order - 1]?.index ?? 0) : toEnd;
      const after = (kept[order + 1]?.index ?? points.length) - index;
      return isInView ? [{ span: { index, before, after }, ...place }] : [];
    });
  }

  #draw(owner: Pin | undefined): void {
    const { left, top } = this.#stage.canvas.getBoundingClientRect();
    const marks = this.element.children as HTMLCollectionOf<HTMLElement>;
    while (marks.length > this.#pins.length) this.element.lastChild?.remove();
    for (const [index, pin] of this.#pins.entries()) {
      const mark = marks[index] ?? this.element.appendChild(element("i"));
      mark.className = pin === owner ? "chosen" : pin.side === undefined ? "" : "handle";
      mark.style.translate = `${pin.x - left}px ${pin.y - top}px`;
      if (!owner || pin.side === undefined) continue;
      const [across, down] = [owner.x - pin.x, owner.y - pin.y];
      mark.style.setProperty("--reach", `${Math.hypot(across, down)}px`);
      mark.style.setProperty("--turn", `${Math.atan2(down, across)}rad`);
    }
  }
}
