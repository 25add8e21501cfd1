// Counter-Strike 1.6 and Half-Life demos, in the game's units and degrees, with Z up.
import { Resource } from "./arena.js";
import { c } from "./call.js";
import { flag } from "./check.js";
import { onlyFields } from "./configurable.js";
import { errorSlot, succeed } from "./error.js";
import type * as T from "./generated/types.js";
import type { JumpTracker } from "./jump.js";
import { wasm } from "./module.js";
import type { Options } from "./options.js";
import type { Pointer } from "./pointer.js";
import { Sink, utf8 } from "./sink.js";
import { type DemoText, type FileInput, hearing, openSource } from "./source.js";
import { asWorld, type World } from "./world.js";

/** The part of a frame that is needed to show its player. */
export interface DemoPose
  extends Pick<T.DemoFrame, "time">,
    Pick<T.StrafeCommand, "pitch" | "yaw" | "buttons">,
    Pick<T.StrafeState, "origin" | "velocity" | "viewHeight" | "onGround" | "ducked"> {}

/** A .dem file, read a frame at a time: `for (const frame of demo)`. */
export class Demo extends Resource {
  readonly $: Pointer<"wd_demo">;
  /** Of damage in what has been read so far. */
  readonly warnings: string[] = [];
  /** What the server and its plugins have printed so far, such as jump statistics. */
  readonly texts: DemoText[] = [];

  constructor(file: FileInput) {
    super("Demo");
    this.$ = this.build((arena) => {
      const address = hearing(this, () => c.wd_demo_open(openSource(file, arena)));
      return arena.adopt("wd_demo", address, wasm.wd_demo_close);
    });
    wasm.listen_to_demo(this.$.at);
  }

  /** Its counts are of what has been read so far. */
  describe(): T.DemoInfo {
    return c.wd_demo_describe(this);
  }

  /** The latest who has been in a slot, or null. Personal data: show it only when asked. */
  userIn(slot: number): T.DemoUser | null {
    return this.$.readAt("wd_demo_user", c.wd_demo_user_in(this, slot));
  }

  /** Null at the end. */
  nextFrame(): T.DemoFrame | null {
    return this.$.readAt(
      "wd_demo_frame",
      hearing(this, () => c.wd_demo_next(this)),
    );
  }

  /** One for each frame that is left, in a fraction of the time that whole frames take. */
  *poses(): Generator<DemoPose> {
    const next = () => hearing(this, () => c.wd_demo_next(this));
    for (let address = next(); address !== 0; address = next()) {
      const frame = this.$.to("wd_demo_frame", address);
      const command = frame.field("command", "wd_strafe_command");
      const state = frame.field("player", "wd_demo_player").field("state", "wd_strafe_state");
      yield {
        time: frame.get("time"),
        pitch: command.get("pitch"),
        yaw: command.get("yaw"),
        buttons: command.get("buttons"),
        origin: state.get("origin"),
        velocity: state.get("velocity"),
        viewHeight: state.get("viewHeight"),
        onGround: state.get("onGround"),
        ducked: state.get("ducked"),
      };
    }
  }

  *[Symbol.iterator](): Generator<T.DemoFrame> {
    for (let frame = this.nextFrame(); frame !== null; frame = this.nextFrame()) yield frame;
  }
}

export interface ReplayOptions extends Omit<Options<T.ReplayDef>, "level" | "sampleCapacity"> {
  /** The demo's map. Without it there are no walls, and the result is approximate. */
  world?: World;
  /** Whether to keep a CSV row for each frame that `nextFrame()` gives. Default false. */
  trace?: boolean;
}

/** Simulates a demo's player from the commands alone, and tells where that parts from the demo. */
export class Replay extends Resource {
  readonly $: Pointer<"wd_replay">;
  readonly #demo: Demo;
  readonly #trace: Sink | undefined;

  /** It reads `demo` from where that stands. */
  constructor(demo: Demo, options: ReplayOptions = {}) {
    onlyFields(options, "Replay", "wd_replay_def", "world", "trace");
    const { world, trace = false, ...settings } = options;
    const level = world === undefined ? undefined : asWorld(world).hullCollider;
    const isTraced = flag(trace, "Replay.trace");
    super("Replay");
    this.need("wd_demo", demo, "demo");
    if (level !== undefined) this.need("wd_hull_collider", level, "world");
    this.#demo = demo;
    this.$ = this.build((arena) => {
      const address = hearing(demo, () => c.wd_replay_create({ ...settings, level }, demo));
      return arena.adopt("wd_replay", address, wasm.wd_replay_destroy);
    });
    this.#trace = isTraced ? new Sink(this.arena) : undefined;
    if (this.#trace) succeed(wasm.wd_replay_trace_begin(this.#trace.address(), errorSlot()));
  }

  /** Null at the end. */
  nextFrame(): T.ReplayFrame | null {
    const address = hearing(this.#demo, () => c.wd_replay_next(this));
    if (this.#trace && address !== 0)
      succeed(wasm.wd_replay_trace_frame(this.$.at, this.#trace.address(), errorSlot()));
    return this.$.readAt("wd_replay_frame", address);
  }

  *[Symbol.iterator](): Generator<T.ReplayFrame> {
    for (let frame = this.nextFrame(); frame !== null; frame = this.nextFrame()) yield frame;
  }

  /** Replays until a jump lands, or gives null at the end. Give the same tracker each time. */
  nextJump(tracker: JumpTracker): T.JumpRecord | null {
    return this.$.readAt(
      "wd_jump_record",
      hearing(this.#demo, () => c.wd_replay_next_jump(this, tracker)),
    );
  }

  /** Of the frames so far. */
  describe(): T.ReplayInfo {
    return c.wd_replay_describe(this);
  }

  /** The CSV table so far. */
  trace(): string {
    if (this.#trace === undefined) throw new Error("This Replay was not made with `trace: true`");
    return utf8(this.#trace.bytes());
  }
}
