// What the closed forms say a puck will do, if nothing is changed.
import { type Options, type SlideDef, slide } from "wishdir";
import { type Motion, TRAVEL } from "./rig.ts";

/** Drag has used up all but 10⁻¹⁷ of a speed after this many of its time constants. */
const FOR_EVER = 40;

/** A puck that met an end in the last tick is within this many metres of it. */
const SLACK = 0.01;

export class Forecast {
  /** Where on the table it ends up, unless that is against an end. */
  readonly mark: number | undefined;
  readonly text: string;
  readonly #def: Options<SlideDef>;
  readonly #x: number;
  readonly #time: number;

  /** The puck is at `x` at `time` seconds, and `def` has its speed then. */
  constructor(def: Options<SlideDef>, x: number, time: number) {
    this.#def = def;
    this.#x = x;
    this.#time = time;
    const { distance, text } = this.#outcome();
    const isOnTable = distance !== undefined && isWithinTravel(x + distance);
    this.mark = isOnTable ? x + distance : undefined;
    this.text = isOnTable || distance === undefined ? text : "Reaches the end first.";
  }

  /** Undefined once it has met an end of the table. */
  at(time: number): Motion | undefined {
    const { distance, speed } = slide.at(this.#def, Math.max(time - this.#time, 0));
    return isWithinTravel(this.#x + distance) ? { x: this.#x + distance, speed } : undefined;
  }

  #outcome(): { distance?: number; text: string } {
    const { linearDrag = 0, slope, push, speed } = this.#def;
    const { halts, stays, time, distance } = slide.stop(this.#def);
    if (stays && speed === 0) return { distance, text: "Stays at rest." };
    if (stays) return { distance, text: `Stops dead at ${(this.#time + time).toFixed(2)} s.` };
    if (halts && time > 0) return { distance, text: "Turns, and slides back." };
    if (linearDrag === 0) return { text: "Slides on to the end." };
    const last = slide.at(this.#def, FOR_EVER / linearDrag);
    if (slope === 0 && push === 0) return { ...last, text: "Nears its mark, and never stops." };
    return { text: `Tends to ${Math.abs(last.speed).toFixed(2)} m/s.` };
  }
}

function isWithinTravel(x: number): boolean {
  return x > TRAVEL[0] - SLACK && x < TRAVEL[1] + SLACK;
}

export function isAtAnEnd(x: number): boolean {
  return TRAVEL.some((end) => Math.abs(x - end) < SLACK);
}
