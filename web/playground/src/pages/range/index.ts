// The firing range: the cone and the exact odds under the cursor, cover, gas and grenades.
import "./style.css";
import * as THREE from "three";
import type { AttackInfo, Voxel } from "wishdir";
import { LevelView } from "../../draw/level.ts";
import { Choices, card } from "../../hud/widgets.ts";
import { type Buttons, MOVEMENT, numberKeys, PAD } from "../../shell/controls.ts";
import type { Look } from "../../shell/input.ts";
import type { Page, PageDef, Shell } from "../../shell/page.ts";
import { Battle } from "./battle.ts";
import { BattleView } from "./battle-view.ts";
import { OddsCard, ResultCard } from "./cards.ts";
import { Cursor } from "./cursor.ts";
import { COVER, TARGETS } from "./level.ts";
import { type Plan, type Pointed, planAttack, pointAt } from "./plan.ts";
import { PlanView } from "./plan-view.ts";
import { scenery } from "./props.ts";
import { addSettings, Settings, WEAPONS } from "./settings.ts";
import { Shooter } from "./shooter.ts";
import { feetIn, Voxels } from "./voxels.ts";

const TICK_RATE = 60;

/** Metres that the point under the cursor must move by to be worked out again. */
const NOTICEABLE = 0.005;

/** Of the view, a metre from the camera. */
const HALF_HEIGHT = Math.tan(THREE.MathUtils.degToRad(45 / 2));

/** In a narrower window the view is made taller, so that it still holds every target. */
const LEAST_ASPECT = 1.05;

/** CSS pixels that the tag needs to the right of the cursor. */
const TAG_ROOM = 170;

class Range implements Page {
  readonly #shell: Shell;
  readonly #settings = new Settings();
  readonly #battle: Battle;
  readonly #cursor: Cursor;
  readonly #shooter = new Shooter();
  readonly #view = new BattleView();
  readonly #planView = new PlanView();
  readonly #voxels = new Voxels();
  readonly #odds = new OddsCard();
  readonly #result = new ResultCard();
  readonly #weapons = new Choices(WEAPONS, (index) => this.#arm(index));
  #pointed: Pointed = { point: new THREE.Vector3() };
  #plan: Plan | undefined;
  #route: Voxel[] = [];
  /** The battle's version that the plan and the route are for. */
  #planned: number | undefined;
  #last: AttackInfo | undefined;

  constructor(shell: Shell) {
    const { stage, hud, gui, takes, signal } = shell;
    this.#shell = shell;
    this.#battle = new Battle(takes, this.#settings);
    this.#cursor = new Cursor(stage, signal, (factor) => this.#shooter.zoom(factor));
    stage.root.add(new LevelView(this.#battle.scene, this.#battle.asItStands()), scenery());
    stage.root.add(this.#view, this.#shooter, this.#planView, this.#voxels);
    stage.focus({ x: 0, y: 0, z: 11 }, 24);
    this.#frame(0);

    hud.left.append(
      card("Weapon", this.#weapons.element),
      this.#odds.element,
      this.#result.element,
    );
    hud.centre.append(this.#odds.tag);
    addSettings(gui, this.#settings);
    gui.onChange(({ property }) => this.#changed(property));
    this.#arm(0);
  }

  look(turn: Look): void {
    this.#cursor.nudge(turn);
  }

  tick(buttons: Buttons): void {
    const chosen = buttons.choice(WEAPONS.indexOf(this.#settings.weapon), WEAPONS.length);
    if (chosen !== undefined) this.#arm(chosen);
    if (buttons.pressed("restart")) this.#restart();
    for (const name of ["crouch", "voxels"] as const) {
      if (!buttons.pressed(name)) continue;
      this.#settings[name] = !this.#settings[name];
      this.#changed(name);
    }
    const right = buttons.axis("left", "right") + buttons.stick.x;
    const up = buttons.axis("back", "forward") + buttons.stick.y;
    this.#shooter.turnView(right, up, 1 / TICK_RATE);

    const click = this.#cursor.takeClick();
    if (click === "left" || buttons.pressed("fire")) this.#fire();
    if (click === "right" || buttons.pressed("walk")) this.#walk();
    for (const attack of this.#battle.step()) {
      this.#last = attack;
      this.#view.attack(attack);
      this.#result.show(attack);
    }
  }

  draw(blend: number, seconds: number): void {
    this.#frame(seconds);
    this.#view.update(this.#battle, blend, seconds);
    this.#refreshPlan();
    const { height } = this.#battle.scene.actor(0).info();
    if (!this.#shooter.isWalking) this.#shooter.put(this.#battle.position);
    this.#shooter.draw(this.#pointed.point, height, seconds);
    this.#planView.visible = this.#canAct();
    const { x, y } = this.#cursor.place();
    Object.assign(this.#odds.tag.style, { left: `${x}px`, top: `${y}px` });
    this.#odds.tag.classList.toggle("leftward", x > innerWidth - TAG_ROOM);
  }

  inspect(): unknown {
    const plan = this.#plan;
    const named = [...TARGETS, ...COVER].map((each) => [each.name, this.#battle.hitPoints(each)]);
    return {
      position: this.#battle.position,
      isWalking: this.#shooter.isWalking,
      hitPoints: Object.fromEntries(named),
      shot: plan?.kind === "shot" ? { ...plan.shot, ...plan.odds, target: plan.target } : undefined,
      arc: plan?.kind === "throw" ? plan.path : undefined,
      grenades: this.#battle.grenades.size,
      last: this.#last,
      sight: this.#voxels.sight,
      route: this.#route,
    };
  }

  close(): void {
    this.#voxels.close();
  }

  #frame(seconds: number): void {
    const { stage } = this.#shell;
    const { clientWidth: width, clientHeight: height } = stage.canvas;
    const half = Math.atan(HALF_HEIGHT * Math.max(1, (LEAST_ASPECT * height) / Math.max(width, 1)));
    stage.camera.fov = THREE.MathUtils.radToDeg(2 * half);
    stage.fit();
    this.#shooter.follow(stage.camera, seconds);
  }

  #canAct(): boolean {
    return this.#battle.isReady && !this.#shooter.isWalking;
  }

  #arm(index: number): void {
    this.#settings.weapon = WEAPONS[index] ?? "Rifle";
    this.#weapons.show(index);
    this.#planned = undefined;
  }

  #changed(setting: string): void {
    if (["skill", "stance", "focus", "crouch", "evasion"].includes(setting)) this.#battle.changed();
    this.#planned = undefined;
  }

  #refreshPlan(): void {
    const battle = this.#battle;
    const pointed = pointAt(battle, this.#cursor.ray());
    const isSame = pointed.point.distanceTo(this.#pointed.point) < NOTICEABLE;
    if (isSame && this.#planned === battle.version) return;
    this.#pointed = pointed;
    this.#planned = battle.version;
    this.#plan = planAttack(battle, pointed, this.#settings);
    this.#planView.show(this.#plan);
    this.#odds.show(this.#plan);
    this.#voxels.visible = this.#settings.voxels;
    this.#route = this.#settings.voxels ? this.#voxels.route(battle, pointed.point) : [];
    this.#voxels.showRoute(this.#route);
  }

  #fire(): void {
    if (!this.#canAct()) return;
    this.#refreshPlan();
    if (this.#plan) this.#battle.attack(this.#plan.order);
    else this.#shell.hud.toast("Every target is down. R sets them up again.");
  }

  #walk(): void {
    if (!this.#canAct()) return;
    this.#refreshPlan();
    const way = this.#voxels.route(this.#battle, this.#pointed.point).map(feetIn);
    const end = way.at(-1);
    if (!end) {
      this.#shell.hud.toast("There is no way to there.");
      return;
    }
    this.#battle.moveTo(end.toArray());
    this.#shooter.walk(way.slice(1));
  }

  #restart(): void {
    this.#battle.restart();
    this.#shooter.put(this.#battle.position);
    this.#result.clear();
  }
}

const { forward, back, left, right, restart } = MOVEMENT;

export const range: PageDef = {
  id: "range",
  title: "Firing range",
  tickRate: TICK_RATE,
  pointer: "free",
  controls: {
    forward,
    back,
    left,
    right,
    restart,
    fire: { keys: ["Space"], pad: [PAD.rightTrigger] },
    walk: { keys: ["KeyE"], pad: [PAD.a] },
    crouch: { keys: ["KeyC"], pad: [PAD.b] },
    voxels: { keys: ["KeyV"], pad: [PAD.leftBumper] },
    ...numberKeys(WEAPONS.length),
  },
  hints: [
    ["Click", "fire"],
    ["Right click", "walk"],
    ["WASD", "view"],
    ["Wheel", "zoom"],
    ["C", "crouch"],
    ["V", "voxels"],
    ["R", "restart"],
  ],
  open: (shell) => new Range(shell),
};
