// The fixed-rate clock.
import { temporarily } from "./arena.js";
import { c } from "./call.js";
import { number, unsigned } from "./check.js";
import { Configurable } from "./configurable.js";
import { errorSlot, succeed } from "./error.js";
import type * as T from "./generated/types.js";
import { LiveClockState, LiveTick } from "./generated/views.js";
import { wasm } from "./module.js";
import type { Options } from "./options.js";

/**
 * Turns frames of any length into ticks of one length, so that a game plays the same on every
 * screen. It reads no time itself, and creates no garbage.
 */
export class Clock extends Configurable<"wd_clock_def"> {
  readonly state = new LiveClockState(this.arena.make("wd_clock_state"));
  readonly #tick = new LiveTick(this.arena.make("wd_tick"));

  constructor(options: Options<T.ClockDef> = {}) {
    super("Clock", "wd_clock_def", options, (def) =>
      temporarily((arena) => c.wd_clock_advance(def, arena.make("wd_clock_state"), 0)),
    );
  }

  /**
   * Says which buttons are held now, one bit each, with meanings of the game's choosing. A tap
   * between two ticks is held for one tick and then let go.
   */
  setButtons(held: number): void {
    wasm.wd_clock_set_buttons(this.state.$.address, unsigned(held, "held"));
  }

  /** Adds a frame of so many seconds. */
  advance(seconds: number): void {
    succeed(
      wasm.wd_clock_advance(
        this.def.address,
        this.state.$.at,
        number(seconds, "seconds"),
        errorSlot(),
      ),
    );
  }

  /** Takes a tick that is due, which the next call overwrites, or gives null. */
  nextTick(): LiveTick | null {
    return wasm.wd_clock_next_tick(this.def.address, this.state.$.at, this.#tick.$.at)
      ? this.#tick
      : null;
  }

  /** How much of the next tick has passed, 0 to 1: the blend between the last two states. */
  get blend(): number {
    return wasm.wd_clock_blend(this.state.$.address);
  }
}
