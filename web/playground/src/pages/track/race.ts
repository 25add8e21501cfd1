// A run on the track, beside a pacer that the library steers.
import { interpolateCharacter } from "wishdir";
import { Figure } from "../../draw/figure.ts";
import { discard, type Stage } from "../../draw/stage.ts";
import { element } from "../../hud/dom.ts";
import { INK, Readout, readouts } from "../../hud/widgets.ts";
import type { ActorJson } from "../../play/scene-json.ts";
import type { Take } from "../../play/takes.ts";
import { Walker } from "../../play/walker.ts";
import type { Buttons } from "../../shell/controls.ts";
import type { Layout } from "./layout.ts";
import { Plan } from "./plan.ts";

const SETTINGS = { preset: "adventure", speed: 14 };

export const RUNNERS: ActorJson[] = [
  { name: "hero", follow: true, settings: SETTINGS },
  { name: "pacer", follow: { speed: 12 }, blocks: false, settings: SETTINGS },
];

/** The pacer is drawn only this many metres beyond the player or more, so it hides nothing. */
const LEAST_LEAD = 0.3;

export class Race {
  readonly walker: Walker;
  /** The seconds that each lap took. */
  readonly laps: number[] = [];
  readonly #stage: Stage;
  readonly #plan: Plan;
  readonly #figure = new Figure(0x7fd8ff, 0.55);
  readonly #readouts = {
    laps: new Readout("laps"),
    time: new Readout("this lap, s"),
    best: new Readout("best, s"),
    speed: new Readout("speed, m/s"),
  };
  readonly #card = element("section", "card", readouts(...Object.values(this.#readouts)));
  readonly #pacer;
  #pacerBefore;
  #lapStart = 0;

  /** `take` has the RUNNERS, and has not been stepped. */
  constructor(
    stage: Stage,
    regions: { left: Element; bottom: Element },
    take: Take,
    layout: Layout,
  ) {
    Object.assign(stage.camera, { near: 0.2, far: 1000 });
    Object.assign(stage.fog, { near: 40, far: 420 });
    this.#stage = stage;
    this.walker = new Walker(stage, take, "hero");
    this.#pacer = take.scene.actor("pacer");
    this.#pacerBefore = this.#pacer.state.character.copy();
    this.#plan = new Plan(layout);
    stage.root.add(this.#figure);
    regions.left.append(this.#plan.element);
    regions.bottom.append(this.#card);
  }

  tick(buttons: Buttons): void {
    this.#pacerBefore = this.#pacer.state.character.copy();
    this.walker.tick(buttons);
    if (this.walker.actor.info().laps <= this.laps.length) return;
    this.laps.push(this.#lapSeconds());
    this.#lapStart = this.walker.take.ticks;
  }

  draw(blend: number, seconds: number): void {
    this.walker.draw(blend, seconds);
    const hero = this.walker.actor.info();
    const { velocity, onGround, radius, height } = this.#pacer.info();
    const pose = interpolateCharacter(this.#pacerBefore, this.#pacer.state.character, blend);
    const pace = Math.hypot(velocity.x, velocity.z);
    this.#figure.pose({ ...pose, pace, isFlying: !onGround, radius, height }, seconds);
    const eye = this.#stage.camera.position;
    this.#figure.visible =
      eye.distanceTo(pose.position) > eye.distanceTo(hero.position) + LEAST_LEAD;
    this.#plan.show([
      [pose.position, INK.ghost],
      [hero.position, INK.accent],
    ]);

    const { laps, time, best, speed } = this.#readouts;
    laps.set(String(hero.laps));
    time.set(this.#lapSeconds().toFixed(1));
    best.set(this.laps.length > 0 ? Math.min(...this.laps).toFixed(2) : "–");
    speed.set(Math.hypot(hero.velocity.x, hero.velocity.z).toFixed(1));
  }

  remove(): void {
    this.walker.remove();
    discard(this.#figure);
    this.#plan.element.remove();
    this.#card.remove();
  }

  #lapSeconds(): number {
    const { ticks, scene } = this.walker.take;
    return (ticks - this.#lapStart) * scene.dt;
  }
}
