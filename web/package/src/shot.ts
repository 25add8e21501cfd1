// Shots that fly straight: aiming, what a projectile ends in, and the exact odds before firing.
import { Resource, temporarily } from "./arena.js";
import { c, HASH_START, hex } from "./call.js";
import { list, unsigned } from "./check.js";
import type * as T from "./generated/types.js";
import { LiveCombatant, LiveObstacle, LiveShotVolume } from "./generated/views.js";
import type { Random } from "./math.js";
import { wasm } from "./module.js";
import type { Options, Vec3Like } from "./options.js";
import { Pointer } from "./pointer.js";

/** What one pull of the trigger, or one explosion, sent. */
export type Fired = Pick<T.Volley, "refused" | "projectiles" | "passages">;

export interface ShotOdds extends T.Odds {
  /** For every combatant, the target included. */
  each: T.CombatantOdds[];
}

/** The attack and defence ratings of a shot over `distance` metres, and the cone that they give. */
export function rateShot(
  shooter: Options<T.Combatant>,
  target: Options<T.Combatant>,
  distance: number,
  weights: Options<T.AimDef> = {},
): T.Ratings {
  return c.wd_aim_rate(weights, shooter, target, distance);
}

/** A combatant's full box. */
export function combatantBox(combatant: Options<T.Combatant>): T.Bounds {
  return c.wd_combatant_box(combatant);
}

/** Of every result in a volley, as 16 hexadecimal digits. */
export function volleyHash(volley: Fired): string {
  return hex(c.wd_volley_hash(HASH_START, volley));
}

/**
 * All that a projectile can meet. No hit chance is rolled: skill narrows a cone, a shot is drawn
 * within it, and geometry decides. Its obstacles are in the world until it is disposed.
 */
export class Battlefield extends Resource {
  readonly $: Pointer<"wd_battlefield">;
  /** These may be changed at any time. */
  readonly combatants: readonly LiveCombatant[];
  readonly volumes: readonly LiveShotVolume[];
  /** Call `update()` after changing their hit points. */
  readonly obstacles: readonly LiveObstacle[];

  constructor(options: Options<T.Battlefield> | Pointer<"wd_battlefield">) {
    super("Battlefield");
    const field = this.build((arena) =>
      options instanceof Pointer
        ? arena.borrow(options)
        : arena.make("wd_battlefield").fill(options),
    );
    const items = <K extends string>(name: keyof T.Battlefield, type: K) =>
      field.target(name, type).parts(type, 0, field.lengthOf(name));
    this.$ = field;
    this.combatants = items("combatants", "wd_combatant").map((item) => new LiveCombatant(item));
    this.volumes = items("volumes", "wd_shot_volume").map((item) => new LiveShotVolume(item));
    this.obstacles = items("obstacles", "wd_obstacle").map((item) => new LiveObstacle(item));
    if (options instanceof Pointer) return;
    this.arena.defer(() => {
      for (const obstacle of this.obstacles) obstacle.hitPoints = 0;
      wasm.wd_battlefield_update(field.at, 0);
    });
    this.build(() => this.update());
  }

  /** Puts the obstacles that have hit points into the world and the grid, and takes out the rest. */
  update(): void {
    c.wd_battlefield_update(this);
  }

  /** Lines up a shot by one combatant at another, with the cone that their ratings give. */
  aim(shooter: number, target: number, weights: Options<T.AimDef> = {}): T.Shot {
    return c.wd_shot_aim(weights, this, shooter, target);
  }

  /** The contact check. A shot that fails it is refused. */
  canFire(shot: Options<T.Shot>): boolean {
    return c.wd_shot_can_fire(this, shot);
  }

  /** What `fire` would do, worked out from the geometry with no random numbers. */
  odds(
    shot: Options<T.Shot>,
    weapon: Options<T.WeaponDef> = {},
    settings: Options<T.OddsDef> = {},
  ): ShotOdds {
    return temporarily((arena) => {
      const count = this.$.lengthOf("combatants");
      const [odds, each] = [arena.make("wd_odds"), arena.make("wd_combatant_odds", count)];
      c.wd_shot_odds(
        settings,
        weapon,
        this,
        shot,
        arena.block(c.wd_odds_scratch_size()),
        odds,
        each,
      );
      return { ...odds.read(), each: each.readMany(count) };
    });
  }

  /** Pulls the trigger once. Nothing is damaged until the result is given to `apply`. */
  fire(shot: Options<T.Shot>, random: Random, weapon: Options<T.WeaponDef> = {}): Fired {
    c.wd_weapon_check(weapon);
    const count = (weapon.rounds ?? 1) * (weapon.pellets ?? 1);
    return this.#volley(count, (volley) =>
      c.wd_shot_fire(weapon, this, shot, Pointer.of("wd_random", random, "random"), volley),
    );
  }

  /** The same for directions that you drew yourself. */
  fireAlong(
    shot: Options<T.Shot>,
    directions: readonly Vec3Like[],
    weapon: Options<T.WeaponDef> = {},
  ): Fired {
    const count = list(directions, "directions").length;
    return this.#volley(count, (volley) =>
      c.wd_shot_fire_along(weapon, this, shot, directions, volley),
    );
  }

  /** Sends `count` fragments from `origin`, uniformly over the sphere. Everyone is a bystander. */
  explode(
    origin: Vec3Like,
    count: number,
    random: Random,
    weapon: Options<T.WeaponDef> = {},
  ): Fired {
    return this.#volley(unsigned(count, "count"), (volley) =>
      c.wd_shot_explode(
        weapon,
        this,
        origin,
        count,
        Pointer.of("wd_random", random, "random"),
        volley,
      ),
    );
  }

  /** Takes the damage off the obstacles that were struck. What happens to combatants is up to you. */
  apply(volley: Fired): void {
    c.wd_volley_apply(volley, this);
  }

  #volley(capacity: number, send: (volley: Pointer<"wd_volley">) => void): Fired {
    return temporarily((arena) => {
      const passageCapacity = capacity * this.$.lengthOf("volumes");
      const volley = arena.make("wd_volley").write({ capacity, passageCapacity });
      volley.aim("projectiles", arena.make("wd_projectile", capacity));
      volley.aim("passages", arena.make("wd_passage", passageCapacity));
      send(volley);
      const { refused, projectiles, passages } = volley.read();
      return { refused, projectiles, passages };
    });
  }
}
