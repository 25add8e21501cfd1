// Enter and leave events for trigger volumes.
import { Resource } from "./arena.js";
import { errorSlot, succeed } from "./error.js";
import type * as T from "./generated/types.js";
import { LiveTriggerEvents, LiveTriggerState, LiveTriggerSweep } from "./generated/views.js";
import { wasm } from "./module.js";
import type { Options } from "./options.js";
import { asWorld, type World } from "./world.js";

/** Follows one shape through the solids whose contents are "trigger". A scene's actors need none. */
export class TriggerWatch extends Resource {
  /** The triggers that it is in. */
  readonly state = new LiveTriggerState(this.arena.make("wd_trigger_state"));
  readonly #events = new LiveTriggerEvents(this.arena.make("wd_trigger_events"));
  readonly #sweep = new LiveTriggerSweep(this.arena.make("wd_trigger_sweep"));
  readonly #collider: number;

  constructor(world: World) {
    const { collider } = asWorld(world);
    super("TriggerWatch");
    this.#collider = this.need("wd_collider", collider, "world").at;
  }

  /** Reports what the shape entered and left in one straight move. It creates no garbage. */
  step(sweep: Options<T.TriggerSweep>): LiveTriggerEvents {
    this.#sweep.replace(sweep);
    succeed(
      wasm.wd_trigger_step(
        this.state.$.at,
        this.#sweep.$.at,
        this.#collider,
        this.#events.$.at,
        errorSlot(),
      ),
    );
    return this.#events;
  }
}
