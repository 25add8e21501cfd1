// The friction table: a puck under Coulomb friction beside one under drag, on a table that tilts.
import "./style.css";
import { MathUtils } from "three";
import { element, setText } from "../../hud/dom.ts";
import { Choices, card } from "../../hud/widgets.ts";
import type { Take } from "../../play/takes.ts";
import { type Buttons, MOVEMENT, numberKeys } from "../../shell/controls.ts";
import type { Look } from "../../shell/input.ts";
import type { Page, PageDef, Shell } from "../../shell/page.ts";
import { Plot } from "./plot.ts";
import { Puck } from "./puck.ts";
import {
  type Coefficients,
  LANES,
  type Lane,
  MOST_TILT,
  type Motion,
  pushOf,
  sceneOf,
} from "./rig.ts";
import { Table } from "./table.ts";

const TICK_RATE = 60;

// In degrees.
const TILT_PER_TICK = 0.2;
const TILT_PER_COUNT = 0.1;

const EXPERIMENTS = [
  { name: "Slide", tilt: 0, x: 0, speed: 7, tip: "Friction stops dead. Drag only fades." },
  { name: "Hold", tilt: 15, x: 1, speed: 0, tip: "Friction holds. Tilt on until it slips." },
  { name: "Climb", tilt: -12, x: 0, speed: 9, tip: "Both halt, and only one stays there." },
] as const;

class Bench implements Page {
  readonly #shell: Shell;
  readonly #pucks = LANES.map((lane) => new Puck(lane));
  readonly #table: Table;
  readonly #plot = new Plot();
  readonly #tip = element("p", "faint roomy");
  readonly #choices = new Choices(
    EXPERIMENTS.map(({ name }) => name),
    (index) => this.#begin(index),
  );
  readonly #coefficients: Coefficients = { static: 0.4, kinetic: 0.3, drag: 0.75 };
  readonly #forces = { tilt: 0, push: 0 };
  /** What the keys give: a steady push in m/s², and a shove in m/s. */
  readonly #hand = { push: 5, shove: 3 };
  #take: Take;
  #experiment = 0;
  #ticks = 0;
  /** While a coefficient's slider is held, time waits, so its every value does not leave a take. */
  #isWaiting = false;

  constructor(shell: Shell) {
    this.#shell = shell;
    this.#take = this.#begin(0);
    this.#table = new Table(shell.stage, this.#take, this.#pucks);
    shell.hud.left.append(card("Experiments", this.#choices.element, this.#tip));
    const cards = this.#pucks.map((puck) => puck.card);
    shell.hud.bottom.append(element("div", "bench", ...cards, this.#plot.element));
    this.#fillPanel();
  }

  look({ y }: Look): void {
    this.#tiltBy(y * TILT_PER_COUNT);
  }

  tick(buttons: Buttons): void {
    const chosen = buttons.choice(this.#experiment, EXPERIMENTS.length);
    if (chosen !== undefined || buttons.pressed("restart")) this.#begin(chosen ?? this.#experiment);
    if (this.#isWaiting) return;
    this.#tiltBy((buttons.axis("forward", "back") - buttons.stick.y) * TILT_PER_TICK);
    const lean = MathUtils.clamp(buttons.axis("left", "right") + buttons.stick.x, -1, 1);
    if (lean * this.#hand.push !== this.#forces.push) {
      this.#forces.push = lean * this.#hand.push;
      this.#predict();
    }
    const shove = Number(buttons.pressed("jump")) - Number(buttons.pressed("crouch"));
    this.#step(shove * this.#hand.shove);
  }

  draw(blend: number): void {
    this.#table.show(this.#forces.tilt, this.#coefficients.static, this.#isWaiting ? 1 : blend);
    this.#plot.show(this.#pucks, this.#ticks / TICK_RATE);
    for (const puck of this.#pucks) puck.showFigures();
  }

  inspect(): unknown {
    const pucks = this.#pucks.map(({ lane, now, forecast }) => [
      lane.name,
      { ...now, mark: forecast.mark },
    ]);
    return { tilt: this.#forces.tilt, ...Object.fromEntries(pucks) };
  }

  /** A shove is a push that lasts one tick. */
  #step(shove: number): void {
    const { tilt, push } = this.#forces;
    const input = { push: pushOf({ tilt, push: push + shove * TICK_RATE }) };
    const actorOf = ({ lane }: Puck) => this.#take.scene.actor(lane.name);
    for (const puck of this.#pucks) actorOf(puck).setInput(input);
    this.#take.step();
    this.#ticks++;
    for (const puck of this.#pucks) {
      puck.record(actorOf(puck), this.#ticks / TICK_RATE);
      if (shove !== 0 || puck.hasMetAnEnd()) puck.predict(this.#coefficients, this.#forces);
    }
  }

  #start(motionOf: (lane: Lane) => Motion): Take {
    const players = LANES.map(({ name }) => name);
    this.#take = this.#shell.takes.start(sceneOf(this.#coefficients, motionOf), { players });
    return this.#take;
  }

  #begin(index: number): Take {
    const { tilt, x, speed, tip } = EXPERIMENTS[index] ?? EXPERIMENTS[0];
    this.#experiment = index;
    this.#ticks = 0;
    this.#forces.tilt = tilt;
    for (const puck of this.#pucks) puck.past = [{ time: 0, x, speed }];
    this.#predict();
    this.#choices.show(index);
    setText(this.#tip, tip);
    return this.#start(() => ({ x, speed }));
  }

  #predict(): void {
    for (const puck of this.#pucks) puck.predict(this.#coefficients, this.#forces);
    for (const widget of this.#shell.gui.controllersRecursive()) widget.updateDisplay();
  }

  #tiltBy(degrees: number): void {
    if (degrees === 0) return;
    // Rounded, so that the way back ends exactly level.
    const tilt = Math.round(10 * (this.#forces.tilt + degrees)) / 10;
    this.#forces.tilt = MathUtils.clamp(tilt, -MOST_TILT, MOST_TILT);
    this.#predict();
  }

  #changeCoefficient(name: string): void {
    const now = this.#coefficients;
    // Static friction is never below kinetic, so the other gives way.
    if (name === "static") now.kinetic = Math.min(now.kinetic, now.static);
    now.static = Math.max(now.static, now.kinetic);
    this.#isWaiting = true;
    this.#predict();
  }

  #fillPanel(): void {
    const { gui } = this.#shell;
    const tilt = gui.add(this.#forces, "tilt", -MOST_TILT, MOST_TILT, 0.1).name("tilt, °");
    tilt.onChange(() => this.#predict());
    const sliders = [
      gui.add(this.#coefficients, "static", 0, 1, 0.01).name("static friction"),
      gui.add(this.#coefficients, "kinetic", 0, 1, 0.01).name("kinetic friction"),
      gui.add(this.#coefficients, "drag", 0, 5, 0.01).name("drag, 1/s"),
    ];
    for (const slider of sliders) {
      slider.onChange(() => this.#changeCoefficient(slider.property));
      slider.onFinishChange(() => {
        this.#isWaiting = false;
        this.#start((lane) => (this.#pucks[LANES.indexOf(lane)] as Puck).now);
      });
    }
    gui.add(this.#hand, "push", 0, 10, 0.1).name("push, m/s²");
    gui.add(this.#hand, "shove", 0, 10, 0.1).name("shove, m/s");
  }
}

export const friction: PageDef = {
  id: "friction",
  title: "Friction table",
  tickRate: TICK_RATE,
  pointer: "drag",
  controls: { ...MOVEMENT, ...numberKeys(EXPERIMENTS.length) },
  hints: [
    ["Drag, W S", "tilt"],
    ["A D", "push"],
    ["Space", "shove right"],
    ["C", "shove left"],
    ["R", "again"],
  ],
  open: (shell) => new Bench(shell),
};
