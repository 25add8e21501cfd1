// The fight, as takes. A scene's attacks are fixed when it is made, so each new one is written into
// the take's JSON at the present time, and the take is played again up to there.
import type { AttackInfo, Combat, Scene, TargetInfo } from "wishdir";
import { materialsOf, type SceneJson, type Triple } from "../../play/scene-json.ts";
import type { Take, Takes } from "../../play/takes.ts";
import { COVER, GAS, HIT_POINTS, LEVEL, SHOOTER, TARGETS } from "./level.ts";
import type { Settings } from "./settings.ts";

// Past either, the next attack begins a new take, so that playing one again stays quick.
const MOST_ATTACKS = 20;
const MOST_TICKS = 7200;

/** Enough to outlast any number of their own grenades. */
const SHOOTER_HIT_POINTS = 1e9;

/** Rough, so that a grenade stays near to where it lands. */
const MATERIALS = { ...materialsOf(LEVEL), floor: { static: 1, kinetic: 0.9 } };

/** An entry of a scene file's `shots` or `throws`, without its time and who makes it. */
export interface Order {
  list: "shots" | "throws";
  entry: object;
}

type BattleJson = SceneJson & Record<Order["list"], object[]>;

export function withOrder(json: BattleJson, { list, entry }: Order, time: number): BattleJson {
  return { ...json, [list]: [...json[list], { time, from: SHOOTER.name, ...entry }] };
}

export class Battle {
  /** Of the shooter's feet. moveTo() changes it. */
  position: Triple = SHOOTER.position;
  /** Goes up whenever the scene is another, or something in it is struck. */
  version = 0;
  /** Those in the air or on the ground, by their number among the take's throws. */
  readonly grenades = new Map<number, AttackInfo>();
  readonly #takes: Takes;
  readonly #settings: Settings;
  #take: Take;
  #json: BattleJson;
  /** By name. One who is not here is unharmed. */
  readonly #hitPoints = new Map<string, number>();
  /** By the target's name. */
  readonly #lines = new Map<string, ReturnType<Scene["aim"]>>();
  #seed = 1;
  #order: Order | undefined;
  #isOutdated = false;

  constructor(takes: Takes, settings: Settings) {
    this.#takes = takes;
    this.#settings = settings;
    this.#json = this.asItStands();
    this.#take = takes.start(this.#json);
  }

  get scene(): Scene {
    return this.#take.scene;
  }

  /** Whether the scene has the settings and the position, and no attack is waiting for its tick. */
  get isReady(): boolean {
    return !this.#isOutdated && !this.#order;
  }

  hitPoints({ name, hitPoints = HIT_POINTS }: { name: string; hitPoints?: number }): number {
    return this.#hitPoints.get(name) ?? hitPoints;
  }

  /** The shot at a target's centre. It is kept, since the scene reads its grid anew for each. */
  aim(target: string): ReturnType<Scene["aim"]> {
    const line = this.#lines.get(target) ?? this.scene.aim(SHOOTER.name, target);
    this.#lines.set(target, line);
    return { ...line, shot: { ...line.shot } };
  }

  /** A scene of those who are left, with no attacks. */
  asItStands(): BattleJson {
    const { skill, stance, focus, crouch, evasion } = this.#settings;
    const size = [0.6, crouch ? 1 : 1.8, 0.6];
    const shooter = {
      name: SHOOTER.name,
      controller: "combatant",
      position: this.position,
      settings: { skill, stance, focus, size, hit_points: SHOOTER_HIT_POINTS },
    };
    const targets = TARGETS.filter((each) => this.hitPoints(each) > 0).map((target) => ({
      name: target.name,
      controller: "combatant",
      position: target.position,
      facing: 180,
      settings: { evasion, hit_points: this.hitPoints(target) },
    }));
    const obstacles = COVER.filter((each) => this.hitPoints(each) > 0).map((cover) => {
      const { name, position, facing, size } = cover;
      const [x, y, z] = size;
      const box = { min: [-x / 2, 0, -z / 2], max: [x / 2, y, z / 2] };
      return { name, box, position, facing, hit_points: this.hitPoints(cover) };
    });
    return {
      wishdir: 1,
      seed: this.#seed,
      materials: MATERIALS,
      level: LEVEL,
      actors: [shooter, ...targets],
      obstacles,
      volumes: [GAS],
      shots: [],
      throws: [],
    };
  }

  /** The settings or the position are new. They act as soon as no grenade is live. */
  changed(): void {
    this.#isOutdated = true;
  }

  /** Puts the shooter on whatever is under `feet`. */
  moveTo([x, y, z]: Triple): void {
    const floor = this.scene.world.cast({ origin: [x, y + 0.5, z], motion: [0, -10, 0] });
    const place: Triple = [x, Number((floor?.point.y ?? y).toFixed(2)), z];
    if (place.every((part, axis) => part === this.position[axis])) return;
    this.position = place;
    this.changed();
  }

  restart(): void {
    this.#hitPoints.clear();
    this.grenades.clear();
    this.position = SHOOTER.position;
    this.#beginTake();
  }

  /** It is made in the coming tick. */
  attack(order: Order): void {
    const isLong = this.#attackCount() >= MOST_ATTACKS || this.#take.ticks >= MOST_TICKS;
    if (isLong && this.grenades.size === 0) this.#beginTake();
    const { ticks } = this.#take;
    const json = withOrder(this.#json, order, Number((ticks * this.scene.dt).toFixed(3)));
    this.#take = this.#takes.replace(json);
    this.#json = json;
    while (this.#take.ticks < ticks) this.#take.step();
    this.#order = order;
    this.#seed++;
    this.#advanceVersion();
  }

  /** Runs a tick, and returns the attacks that ended in it. */
  step(): AttackInfo[] {
    if (this.#isOutdated && !this.#order && this.grenades.size === 0) this.#beginTake();
    this.#take.step();
    if (!this.#order && this.grenades.size === 0) return [];
    const combat = this.scene.combat();
    const ended = this.#follow(combat);
    if (ended.length > 0) this.#noteDamage([...combat.actors, ...combat.obstacles]);
    return ended;
  }

  #follow({ attacks }: Combat): AttackInfo[] {
    // A scene lists its shots before its throws.
    const shots = this.#json.shots.length;
    const ended = this.#order?.list === "shots" ? attacks.slice(shots - 1, shots) : [];
    const newest = this.#order?.list === "throws" ? this.#json.throws.length - 1 : undefined;
    for (const [number, attack] of attacks.slice(shots).entries()) {
      const isLive = attack.status === "thrown" && attack.thrown.phase !== "lost";
      if (isLive) this.grenades.set(number, attack);
      else if (this.grenades.delete(number) || number === newest) ended.push(attack);
    }
    this.#order = undefined;
    return ended;
  }

  #noteDamage(struck: readonly TargetInfo[]): void {
    for (const { name, hitPoints } of struck) this.#hitPoints.set(name, hitPoints);
    // The shooter may have stood on what broke.
    this.moveTo(this.position);
    this.#advanceVersion();
  }

  #advanceVersion(): void {
    this.version++;
    this.#lines.clear();
  }

  #attackCount(): number {
    return this.#json.shots.length + this.#json.throws.length;
  }

  #beginTake(): void {
    const json = this.asItStands();
    // A take in which nothing happened is not kept, or a slider would push out those that matter.
    this.#take = this.#attackCount() > 0 ? this.#takes.start(json) : this.#takes.replace(json);
    this.#json = json;
    this.#order = undefined;
    this.#isOutdated = false;
    this.#advanceVersion();
  }
}
