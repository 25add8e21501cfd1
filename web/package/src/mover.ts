// The capsule mover.
import { c, HASH_START, hex } from "./call.js";
import { number } from "./check.js";
import { Configurable, onlyFields } from "./configurable.js";
import { errorSlot, succeed } from "./error.js";
import type * as T from "./generated/types.js";
import { LiveMoverEvents, LiveMoverState, LiveVec3 } from "./generated/views.js";
import { wasm } from "./module.js";
import type { Options, Vec3Like } from "./options.js";
import { asWorld, type World } from "./world.js";

export interface MoverOptions extends Options<T.MoverDef> {
  /** Of the feet, in metres. Default the origin. */
  position?: Vec3Like;
}

/**
 * An upright capsule that goes where it is told and slides along what is in the way. It climbs
 * steps, follows the ground, and never passes through anything. It has no gravity or inertia: add
 * your own, or use a `Character`.
 */
export class Mover extends Configurable<"wd_mover_def"> {
  readonly state: LiveMoverState;
  /** Of the last step. */
  readonly events: LiveMoverEvents;
  /** Of the feet, in metres. */
  readonly position: LiveVec3;
  readonly #collider: number;
  readonly #velocity: LiveVec3;

  constructor(world: World, options: MoverOptions = {}) {
    onlyFields(options, "Mover", "wd_mover_def", "position");
    const { position = [0, 0, 0], ...settings } = options;
    const { collider } = asWorld(world);
    super("Mover", "wd_mover_def", settings, c.wd_mover_check);
    this.#collider = this.need("wd_collider", collider, "world").at;
    this.state = new LiveMoverState(this.arena.make("wd_mover_state"));
    this.events = new LiveMoverEvents(this.arena.make("wd_mover_events"));
    this.#velocity = new LiveVec3(this.arena.make("wd_vec3"));
    this.position = this.state.position;
    this.build(() => this.teleport(position));
  }

  get onGround(): boolean {
    return this.state.onGround;
  }

  /**
   * Moves at `velocity`, in m/s, for `dt` seconds. On the ground a downward part is dropped; an
   * upward part leaves the ground. It creates no garbage.
   */
  step(velocity: Vec3Like, dt: number): LiveMoverEvents {
    this.#velocity.set(velocity);
    const { def, state, events } = this;
    succeed(
      wasm.wd_mover_step(
        def.at,
        state.$.at,
        this.#velocity.$.at,
        this.#collider,
        number(dt, "dt"),
        events.$.at,
        errorSlot(),
      ),
    );
    return events;
  }

  /** Puts the feet at `position`, at rest. The next step finds the ground. */
  teleport(position: Vec3Like): void {
    this.#velocity.set(position);
    this.state.$.zero();
    this.position.set(this.#velocity);
  }

  /** Of its whole state, as 16 hexadecimal digits. */
  hash(): string {
    return hex(c.wd_mover_hash(HASH_START, this.state));
  }
}
