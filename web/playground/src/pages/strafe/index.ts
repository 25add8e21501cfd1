// The strafe trainer: Counter-Strike's movement in the first person, with a gauge and a coach.
import "./style.css";
import { planJump } from "wishdir";
import { LevelView } from "../../draw/level.ts";
import { discard } from "../../draw/stage.ts";
import { element } from "../../hud/dom.ts";
import { jumpCard, pathOf, type Verdict } from "../../hud/jump-card.ts";
import { Choices, card, Readout, readouts } from "../../hud/widgets.ts";
import { GRID, UNIT } from "../../play/goldsrc.ts";
import type { Place, SceneJson } from "../../play/scene-json.ts";
import { STRAFER_CONTROLS, STRAFER_HINTS, STRAFER_TICK_RATE, Strafer } from "../../play/strafer.ts";
import { type Buttons, numberKeys } from "../../shell/controls.ts";
import type { Look } from "../../shell/input.ts";
import type { Page, PageDef, Shell } from "../../shell/page.ts";
import { Gauge } from "./gauge.ts";
import { Ghost } from "./ghost.ts";
import { Judge } from "./judge.ts";
import { FLOOR, GAPS, LEVEL } from "./level.ts";
import { scenery } from "./scenery.ts";
import { LONG_JUMP, STATIONS } from "./stations.ts";

/** Someone who has fallen is taken back after this long on the floor. */
const FALLEN_TICKS = 40;

/** Degrees downwards, so that the edge stays in sight. */
const START_PITCH = 12;

class Trainer implements Page {
  readonly #shell: Shell;
  readonly #options = {
    sensitivity: 2.5,
    holdToHop: false,
    returnAfterFall: true,
    gap: GAPS[0] as number,
    airAccelerate: 10,
    showGhost: true,
    ghostStrafes: 6,
  };
  readonly #gauge = new Gauge();
  readonly #choices = new Choices(
    STATIONS.map(({ name }) => name),
    (index) => this.#choose(index),
  );
  readonly #lesson = element("div");
  readonly #longest = new Readout("your longest", "–");
  readonly #ghostDistance = new Readout("the ghost");
  #strafer: Strafer;
  #judge: Judge;
  #ghost: Ghost;
  #station = LONG_JUMP;
  #verdict: Verdict | undefined;
  #record = 0;
  #ticksOnFloor = 0;

  constructor(shell: Shell) {
    this.#shell = shell;
    this.#strafer = this.#makeStrafer({});
    this.#judge = new Judge(this.#strafer);
    this.#ghost = this.#makeGhost();
    const { scene, json } = this.#strafer.take;
    shell.stage.root.add(new LevelView(scene, json, GRID), scenery());
    Object.assign(shell.stage.fog, { near: 40, far: 330 });

    const records = readouts(this.#longest, this.#ghostDistance);
    shell.hud.left.append(card("Practise", this.#choices.element, records), this.#lesson);
    shell.hud.centre.append(element("div", "crosshair"));
    shell.hud.bottom.append(this.#gauge.element);
    this.#addSettings();
    this.#choose(0);
  }

  look(turn: Look): void {
    this.#strafer.look(turn);
  }

  tick(buttons: Buttons, share: number): void {
    const chosen = buttons.choice(STATIONS.indexOf(this.#station), STATIONS.length);
    if (chosen !== undefined) this.#choose(chosen);
    if (buttons.pressed("restart") || this.#ticksOnFloor > FALLEN_TICKS) this.#restart();

    const strafer = this.#strafer;
    const verdict = this.#judge.watch(strafer.tick(buttons, share));
    if (verdict) this.#report(verdict);
    const { onGround, position } = strafer.actor.info();
    const hasFallen = onGround && position.y < (FLOOR + 1) * UNIT;
    this.#ticksOnFloor = hasFallen && this.#options.returnAfterFall ? this.#ticksOnFloor + 1 : 0;

    // It sets off with the player, who can then follow its line.
    const { x, y } = strafer.before.velocity;
    if (x === 0 && y === 0 && buttons.pressed("forward")) this.#ghost.restart();
    this.#ghost.tick();
  }

  draw(blend: number, seconds: number): void {
    this.#strafer.draw(blend);
    this.#ghost.visible = this.#options.showGhost;
    this.#ghost.moveTo(LONG_JUMP.start(this.#options.gap)[1]);
    this.#ghost.draw(this.#shell.stage.camera.position, blend, seconds);
    this.#gauge.show(this.#judge.reading());
  }

  inspect(): unknown {
    const { state, yaw, pitch } = this.#strafer;
    const { origin, velocity, onGround, ducked } = state;
    const speed = Math.hypot(velocity.x, velocity.y);
    return { origin, velocity, speed, onGround, ducked, yaw, pitch, jump: this.#verdict?.jump };
  }

  close(): void {
    this.#judge.dispose();
  }

  #addSettings(): void {
    const { gui } = this.#shell;
    const options = this.#options;
    gui.add(options, "sensitivity", 0.1, 10, 0.05);
    gui
      .add(options, "gap", [...GAPS])
      .name("block")
      .onChange(() => this.#choose(0));
    gui
      .add(options, "airAccelerate", 1, 150, 1)
      .name("sv_airaccelerate")
      .onFinishChange(() => this.#retune());
    gui.add(options, "holdToHop").name("hold to hop");
    gui.add(options, "returnAfterFall").name("return after a fall");
    gui.add(options, "showGhost").name("ghost");
    gui
      .add(options, "ghostStrafes", 1, 12, 1)
      .name("ghost's strafes")
      .onFinishChange(() => {
        discard(this.#ghost);
        this.#ghost = this.#makeGhost();
      });
  }

  #makeGhost(): Ghost {
    const ghost = new Ghost(planJump({ strafes: this.#options.ghostStrafes }).record);
    this.#ghostDistance.set(ghost.record.jump.distance.toFixed(2));
    this.#shell.stage.root.add(ghost);
    return ghost;
  }

  #makeStrafer(place: Place): Strafer {
    const settings = { sv_airaccelerate: this.#options.airAccelerate };
    const json: SceneJson = {
      wishdir: 1,
      units: "goldsrc",
      dt: 1 / STRAFER_TICK_RATE,
      ...LEVEL,
      actors: [{ name: "player", controller: "cs16", ...place, settings }],
    };
    const take = this.#shell.takes.start(json, { players: ["player"] });
    return new Strafer(this.#shell.stage, take, "player", this.#options);
  }

  #start(place: Place): void {
    this.#strafer = this.#makeStrafer(place);
    this.#judge.dispose();
    this.#judge = new Judge(this.#strafer);
    this.#ticksOnFloor = 0;
  }

  #restart(): void {
    this.#start({ position: this.#station.start(this.#options.gap) });
    this.#strafer.pitch = START_PITCH;
  }

  #retune(): void {
    const { pitch } = this.#strafer;
    this.#start(this.#strafer.whereabouts());
    this.#strafer.pitch = pitch;
  }

  #choose(index: number): void {
    const station = STATIONS[index] ?? LONG_JUMP;
    if (station !== this.#station) {
      this.#options.airAccelerate = station.airAccelerate;
      this.#options.holdToHop = station.holdToHop;
      for (const widget of this.#shell.gui.controllers) widget.updateDisplay();
    }
    this.#station = station;
    this.#choices.show(index);
    const steps = station.steps.map((step) => element("li", "", step));
    this.#lesson.replaceChildren(card("How", element("ol", "advice", ...steps)));
    this.#restart();
  }

  #report(verdict: Verdict): void {
    this.#verdict = verdict;
    this.#lesson.replaceChildren(jumpCard(verdict, pathOf(this.#ghost.record)));
    if (verdict.isMiss || verdict.jump.distance <= this.#record) return;
    this.#record = verdict.jump.distance;
    this.#longest.set(this.#record.toFixed(2));
  }
}

export const strafe: PageDef = {
  id: "strafe",
  title: "Strafe trainer",
  tickRate: STRAFER_TICK_RATE,
  pointer: "lock",
  controls: { ...STRAFER_CONTROLS, ...numberKeys(STATIONS.length) },
  hints: STRAFER_HINTS,
  open: (shell) => new Trainer(shell),
};
