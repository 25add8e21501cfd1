// Thrown things, and the throws that reach a target.
import { temporarily } from "./arena.js";
import { c, HASH_START, hex } from "./call.js";
import { number, unsigned } from "./check.js";
import { Configurable, onlyFields } from "./configurable.js";
import { errorSlot, succeed } from "./error.js";
import type * as T from "./generated/types.js";
import { LiveThrowEvents, LiveThrowState } from "./generated/views.js";
import { wasm } from "./module.js";
import type { Options, Vec3Like } from "./options.js";
import { asWorld, type World } from "./world.js";

export interface ThrownOptions extends Options<T.ThrowDef> {
  /** Of its centre, in metres. Default the origin. */
  position?: Vec3Like;
  /** At launch, in m/s. Default 0. */
  velocity?: Vec3Like;
}

/** A grenade, knife, stone or arrow. It flies under gravity, drag and wind, bounces and goes off. */
export class Thrown extends Configurable<"wd_throw_def"> {
  readonly state = new LiveThrowState(this.arena.make("wd_throw_state"));
  /** Of the last step. */
  readonly events = new LiveThrowEvents(this.arena.make("wd_throw_events"));
  readonly #world: World | null;
  readonly #collider: number;

  /** A `world` of null is open air. */
  constructor(world: World | null, options: ThrownOptions = {}) {
    onlyFields(options, "Thrown", "wd_throw_def", "position", "velocity");
    const { position, velocity, ...settings } = options;
    const collider = world === null ? null : asWorld(world).collider;
    super("Thrown", "wd_throw_def", settings, c.wd_throw_check);
    this.#world = world;
    this.#collider = collider === null ? 0 : this.need("wd_collider", collider, "world").at;
    this.build(() => this.state.$.write({ position, velocity }, "Thrown"));
  }

  /** Moves on by `dt` seconds, 0 to 1. It passes through nothing, and creates no garbage. */
  step(dt: number): LiveThrowEvents {
    succeed(
      wasm.wd_throw_step(
        this.def.address,
        this.state.$.at,
        this.#collider,
        number(dt, "dt"),
        this.events.$.at,
        errorSlot(),
      ),
    );
    return this.events;
  }

  /** Where steps of `dt` will take it, bounces included, until it stops or the points run out. */
  preview(dt: number, maxPoints = 1024): Pick<T.ThrowTrail, "points" | "end"> {
    return temporarily((arena) => {
      const path = arena
        .make("wd_throw_trail")
        .write({ capacity: unsigned(maxPoints, "maxPoints") });
      path.aim("points", arena.make("wd_vec3", maxPoints));
      c.wd_throw_preview(this.def, this.state, this.#world?.collider ?? null, dt, path);
      return { points: path.get("points"), end: path.get("end") };
    });
  }

  /** Of its whole state, as 16 hexadecimal digits. */
  hash(): string {
    return hex(c.wd_throw_hash(HASH_START, this.state));
  }
}

export interface ThrowTarget extends Omit<Options<T.ThrowQuery>, "collider"> {
  /** The level to clear. Default none: open air. */
  world?: World;
  /** In place of `speed`: the seconds that the one arc is to take. */
  time?: number;
}

/**
 * The arcs that meet a target: those at `speed`, the one that takes `time`, or with neither, the one
 * that needs the least speed. Out of reach is an answer with no arcs, not an error.
 */
export function solveThrow(target: ThrowTarget, settings: Options<T.ThrowDef> = {}): T.Arcs {
  onlyFields(target, "solveThrow", "wd_throw_query", "world", "time");
  const { world, time, ...rest } = target;
  const query = { ...rest, collider: world && asWorld(world).collider };
  if (time === undefined)
    return (rest.speed === undefined ? c.wd_throw_solve_gentlest : c.wd_throw_solve)(
      settings,
      query,
    );
  if (rest.speed !== undefined) throw new TypeError("solveThrow takes a speed or a time, not both");
  return c.wd_throw_solve_timed(settings, query, time);
}
