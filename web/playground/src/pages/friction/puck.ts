// One lane's puck: what it has done, what is forecast of it, and its figures.
import type { SceneActor } from "wishdir";
import { element, setText } from "../../hud/dom.ts";
import { card, INK, Readout, readouts } from "../../hud/widgets.ts";
import { Forecast, isAtAnEnd } from "./forecast.ts";
import { type Coefficients, type Forces, type Lane, type Motion, slideOf } from "./rig.ts";

export interface Sample extends Motion {
  /** Seconds since the experiment began. */
  time: number;
}

/** Seconds of the past that are kept. */
export const MEMORY = 6;

export class Puck {
  readonly card: HTMLElement;
  /** One for each tick, oldest first. */
  past: Sample[] = [];
  forecast = new Forecast({}, 0, 0);
  readonly #speed = new Readout("speed, m/s");
  readonly #place = new Readout("is at, m");
  readonly #mark = new Readout("its mark, m");
  readonly #verdict = element("p", "faint");

  constructor(readonly lane: Lane) {
    this.card = card(lane.title, readouts(this.#speed, this.#place, this.#mark), this.#verdict);
    this.card.querySelector("h2")?.style.setProperty("color", INK[lane.colour]);
  }

  get now(): Sample {
    return this.past.at(-1) ?? { time: 0, x: 0, speed: 0 };
  }

  record(actor: SceneActor, time: number): void {
    const { position, velocity } = actor.state.body;
    this.past.push({ time, x: position.x, speed: velocity.x });
    if (time - (this.past[0]?.time ?? 0) > MEMORY) this.past.shift();
  }

  /** It is called only when something changes, so the puck has a real forecast to live up to. */
  predict(coefficients: Coefficients, forces: Forces): void {
    const { x, speed, time } = this.now;
    this.forecast = new Forecast(slideOf(this.lane, coefficients, forces, speed), x, time);
  }

  /** Whether an end of the table has stopped it in the last tick, which no forecast knows of. */
  hasMetAnEnd(): boolean {
    return isAtAnEnd(this.now.x) && this.past.at(-2)?.speed !== 0;
  }

  showFigures(): void {
    const { x, speed, time } = this.now;
    const { mark, text } = this.forecast;
    const isHeld = speed === 0 && mark === undefined && !this.forecast.at(time + 1);
    this.#speed.set(speed === 0 ? "0" : Math.abs(speed).toFixed(3));
    this.#place.set(x.toFixed(3));
    this.#mark.set(mark?.toFixed(3) ?? "–");
    setText(this.#verdict, isHeld ? "Lies against the end." : text);
  }
}
