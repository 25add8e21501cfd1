// The player movement of Counter-Strike 1.6 and Half-Life, in the game's own terms: units, degrees
// and milliseconds, with Z up.
import { temporarily } from "./arena.js";
import { c, HASH_START, hex } from "./call.js";
import { Configurable, onlyFields } from "./configurable.js";
import { errorSlot, succeed } from "./error.js";
import { UNIT_SIZE } from "./generated/constants.js";
import type * as T from "./generated/types.js";
import {
  LiveJumpFrame,
  LiveStrafeCommand,
  type LiveStrafeEvents,
  LiveStrafeKeys,
  LiveStrafeState,
} from "./generated/views.js";
import { wasm } from "./module.js";
import type { Options, Vec3Like } from "./options.js";
import { asWorld, type World } from "./world.js";

export interface StrafePlayerOptions extends Options<T.StrafeDef> {
  /** The centre of its hull, which is 36 units above the feet. Default (0, 0, 36). */
  origin?: Vec3Like;
}

/**
 * A GoldSrc player, exact to the bit, quirks included. It is in units, degrees and milliseconds,
 * with Z up. Yaw 0 faces +x and yaw 90 faces +y.
 */
export class StrafePlayer extends Configurable<"wd_strafe_def"> {
  readonly world: World;
  /** The last command and what came of it. Its `number` counts the steps from 1. */
  readonly frame = new LiveJumpFrame(this.arena.make("wd_jump_frame"));
  /** The state before the last command. */
  readonly before = new LiveStrafeState(this.arena.make("wd_strafe_state"));
  /** Any field may be set between steps. */
  readonly state: LiveStrafeState = this.frame.state;
  readonly events: LiveStrafeEvents = this.frame.events;
  readonly #keys = new LiveStrafeKeys(this.arena.make("wd_strafe_keys"));
  readonly #fromKeys = new LiveStrafeCommand(this.arena.make("wd_strafe_command"));
  readonly #collider: number;

  constructor(world: World, options: StrafePlayerOptions = {}) {
    onlyFields(options, "StrafePlayer", "wd_strafe_def", "origin");
    const { origin = [0, 0, 36], ...settings } = options;
    const { hullCollider } = asWorld(world);
    super("StrafePlayer", "wd_strafe_def", settings, c.wd_strafe_check);
    this.world = world;
    this.#collider = this.need("wd_hull_collider", hullCollider, "world").at;
    this.build(() => this.spawn(origin));
  }

  /** Stands it at rest, with the centre of its hull at `origin`. */
  spawn(origin: Vec3Like): void {
    this.state.set(c.wd_strafe_spawn(this.def, origin));
  }

  /** Runs one command, and then the triggers that it touches. It creates no garbage. */
  step(command: Options<T.StrafeCommand>): LiveStrafeEvents {
    const { frame, state, events } = this;
    frame.command.replace(command);
    this.before.$.copyFrom(state.$);
    succeed(
      wasm.wd_strafe_step(
        this.def.at,
        state.$.at,
        frame.command.$.at,
        this.#collider,
        events.$.at,
        errorSlot(),
      ),
    );
    frame.number++;
    return events;
  }

  /** The command that the game's client sends for these keys. The next call overwrites it. */
  commandFromKeys(keys: Options<T.StrafeKeys>): LiveStrafeCommand {
    this.#keys.replace(keys);
    succeed(
      wasm.wd_strafe_command_from_keys(
        this.def.at,
        this.#keys.$.at,
        this.#fromKeys.$.at,
        errorSlot(),
      ),
    );
    return this.#fromKeys;
  }

  /** The hull that it has now. */
  hull(): T.Hull {
    return c.wd_strafe_hull(this.state);
  }

  /** Of its whole state, as 16 hexadecimal digits. */
  hash(): string {
    return hex(c.wd_strafe_hash(HASH_START, this.state));
  }
}

/** The command that the game's client sends for these keys, under these settings. */
export function commandFromKeys(
  keys: Options<T.StrafeKeys>,
  settings: Options<T.StrafeDef> = {},
): T.StrafeCommand {
  return c.wd_strafe_command_from_keys(settings, keys);
}

/** A command as the network rounds it on the way to the server. */
export function roundCommand(command: Options<T.StrafeCommand>): T.StrafeCommand {
  return temporarily((arena) => {
    const rounded = arena.make("wd_strafe_command").fill(command, "command");
    c.wd_strafe_round_command(rounded);
    return rounded.read();
  });
}

/** Between the library's metres with Y up, and the game's units with Z up. */
export const goldsrc = {
  fromMetres: (metres: Vec3Like, unitSize = UNIT_SIZE): T.Vec3 =>
    c.wd_goldsrc_from_metres(metres, unitSize),
  toMetres: (units: Vec3Like, unitSize = UNIT_SIZE): T.Vec3 =>
    c.wd_goldsrc_to_metres(units, unitSize),
  halfExtents: (hull: T.Hull): T.Vec3 => c.wd_hull_half_extents(hull),
};

/** The theory of strafing: what one frame adds to the speed, by the angle u from velocity to wish. */
export const gain = {
  /** Of a lone strafe key: 250 in Counter-Strike, but 200 in the frame that presses it. */
  wishSpeed: (firstFrame = false, settings: Options<T.StrafeDef> = {}): number =>
    c.wd_gain_wish_speed(settings, firstFrame),
  /** What the frame does at `u` degrees. */
  at: (frame: Options<T.GainFrame>, u: number, settings: Options<T.StrafeDef> = {}): T.Gain =>
    c.wd_gain_at(settings, frame, u),
  /** The angles at which it gains, and the best. */
  window: (frame: Options<T.GainFrame>, settings: Options<T.StrafeDef> = {}): T.GainWindow =>
    c.wd_gain_find_window(settings, frame),
  /** The speed at which the best angle on the ground only just makes up for friction. */
  ceiling(
    frame: Options<T.GainFrame>,
    settings: Options<T.StrafeDef> = {},
  ): { speed: number; best: T.Gain } {
    const [speed, best] = c.wd_gain_find_ceiling(settings, frame);
    return { speed, best };
  },
};
