// The character course: six stations, and the character's settings to change while it runs.
import { LevelView } from "../../draw/level.ts";
import { element, setText } from "../../hud/dom.ts";
import { Choices, card, Readout, readouts } from "../../hud/widgets.ts";
import type { Place, SceneJson } from "../../play/scene-json.ts";
import { WALKER_HINTS, Walker } from "../../play/walker.ts";
import { type Buttons, MOVEMENT, numberKeys } from "../../shell/controls.ts";
import { download } from "../../shell/download.ts";
import type { Look } from "../../shell/input.ts";
import type { Page, PageDef, Shell } from "../../shell/page.ts";
import { COURSE, PLATFORMS, STATIONS } from "./level.ts";
import { Panel } from "./panel.ts";
import { scenery } from "./scenery.ts";
import { type Settings, toC, toJson, toSceneSettings, valuesOf } from "./settings.ts";

const TICK_RATE = 60;

const ENTRANCE: Place = { position: [0, 0, -5], facing: 0 };
const WELCOME = "Run down the avenue, or pick a station. Try the presets, and change any setting.";

class Course implements Page {
  readonly #shell: Shell;
  readonly #level: LevelView;
  readonly #panel: Panel;
  readonly #choices: Choices;
  readonly #tip = element("p", "faint roomy", WELCOME);
  readonly #speed = new Readout("speed, m/s");
  readonly #rise = new Readout("last rise, m");
  readonly #footing = new Readout("footing");
  #walker: Walker;
  #settings: Settings = { preset: "adventure", changes: {} };
  /** -1 is the entrance. */
  #station = -1;
  #ticks = 0;
  #flight = { from: 0, rise: 0 };

  constructor(shell: Shell) {
    this.#shell = shell;
    this.#walker = this.#start(this.#settings, ENTRANCE);
    this.#level = new LevelView(this.#walker.take.scene, COURSE);
    shell.stage.root.add(this.#level, scenery());

    this.#choices = new Choices(
      STATIONS.map(({ name }) => name),
      (station) => this.#goTo(station),
    );
    const figures = readouts(this.#speed, this.#rise, this.#footing);
    shell.hud.left.append(card("Stations", this.#choices.element, this.#tip));
    shell.hud.bottom.append(element("section", "card", figures));
    this.#panel = new Panel(shell.gui, this.#settings, this.#values(), {
      change: (settings) => this.#change(settings),
      saveJson: () => download("course.json", toJson(this.#settings, COURSE)),
      saveC: () => download("hero.c", toC(this.#settings)),
    });
  }

  look(turn: Look): void {
    this.#walker.look(turn);
  }

  tick(buttons: Buttons): void {
    const chosen = buttons.choice(this.#station, STATIONS.length);
    if (chosen !== undefined || buttons.pressed("restart")) this.#goTo(chosen ?? this.#station);
    const wasFlying = this.#footingNow() === "air";
    const height = this.#walker.actor.info().position.y;
    this.#walker.tick(buttons);
    this.#ticks++;
    if (this.#footingNow() !== "air") return;
    if (!wasFlying) this.#flight = { from: height, rise: 0 };
    const rise = this.#walker.actor.info().position.y - this.#flight.from;
    this.#flight.rise = Math.max(this.#flight.rise, rise);
  }

  draw(blend: number, seconds: number): void {
    this.#walker.draw(blend, seconds);
    this.#level.update(this.#walker.take.scene, blend);
    const { x, z } = this.#walker.actor.info().velocity;
    this.#speed.set(Math.hypot(x, z).toFixed(1));
    this.#rise.set(this.#flight.rise.toFixed(2));
    this.#footing.set(this.#footingNow());
  }

  inspect(): unknown {
    const { position, velocity, height } = this.#walker.actor.info().copy();
    const cameraYaw = this.#walker.camera.state.yaw;
    return { position, velocity, height, footing: this.#footingNow(), cameraYaw };
  }

  #footingNow(): string {
    const { mover, onLadder, swimming } = this.#walker.actor.state.character;
    return onLadder ? "ladder" : swimming ? "water" : mover.onGround ? "ground" : "air";
  }

  #values() {
    return valuesOf(this.#walker.actor.definition().character);
  }

  #start(settings: Settings, place: Place, last?: Walker): Walker {
    const json: SceneJson = {
      ...COURSE,
      // They carry on from where the last take left them.
      platforms: PLATFORMS.map((platform) => ({ ...platform, phase: this.#ticks / TICK_RATE })),
      actors: [{ name: "hero", ...place, settings: toSceneSettings(settings) }],
    };
    const take = this.#shell.takes.start(json, { players: ["hero"] });
    return new Walker(this.#shell.stage, take, "hero", last);
  }

  #goTo(index: number): void {
    const station = STATIONS[index];
    const place = station && {
      position: station.site.point([0, 0, -1]),
      facing: station.site.facing,
    };
    this.#walker = this.#start(this.#settings, place ?? ENTRANCE, this.#walker);
    this.#station = index;
    this.#choices.show(index);
    setText(this.#tip, station?.tip ?? WELCOME);
  }

  #change(settings: Settings): void {
    this.#shell.hud.attempt(() => {
      const view = this.#walker.camera.state.copy();
      this.#walker = this.#start(settings, this.#walker.whereabouts(), this.#walker);
      this.#walker.camera.state.set(view);
      this.#settings = settings;
    });
    this.#panel.show(this.#settings, this.#values());
  }
}

export const course: PageDef = {
  id: "course",
  title: "Character course",
  tickRate: TICK_RATE,
  pointer: "drag",
  controls: { ...MOVEMENT, ...numberKeys(STATIONS.length) },
  hints: WALKER_HINTS,
  open: (shell) => new Course(shell),
};
