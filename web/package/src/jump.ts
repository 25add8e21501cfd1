// Jump statistics, the coach and the optimiser, in the game's units and degrees.
import { Resource, temporarily } from "./arena.js";
import { c } from "./call.js";
import { errorSlot, succeed } from "./error.js";
import { enums } from "./generated/tables.js";
import type * as T from "./generated/types.js";
import { wasm } from "./module.js";
import type { Options } from "./options.js";
import { utf8 } from "./sink.js";
import type { StrafePlayer } from "./strafe.js";

const faultsIn = (flags: number) =>
  Object.entries(enums.wd_fault_kind ?? {}).flatMap(([kind, bit]) =>
    flags & (1 << bit) ? [kind as T.FaultKind] : [],
  );

/** Finds and measures one player's jumps as kreedz servers do, a command at a time. */
export class JumpTracker extends Resource {
  readonly $ = this.arena.make("wd_jump_tracker");
  readonly #watch = this.arena.make("wd_fault_watch");
  readonly #landed = this.arena.block(4);
  readonly #flags = this.arena.block(4);

  constructor() {
    super("JumpTracker");
  }

  /**
   * Takes in the player's last step, and returns the jump that it ended, if any. Call it after
   * every step. It creates no garbage until a jump lands.
   */
  track(player: StrafePlayer): T.JumpRecord | null {
    const { def, before, frame, world } = player;
    const landed = this.#landed;
    succeed(
      wasm.wd_jump_tracker_step(
        this.$.address,
        def.address,
        before.$.at,
        frame.$.at,
        world.hullCollider.at,
        landed.at,
        errorSlot(),
      ),
    );
    succeed(
      wasm.wd_coach_watch(
        this.#watch.at,
        def.at,
        before.$.at,
        frame.$.at,
        this.#flags.at,
        errorSlot(),
      ),
    );
    return this.$.readAt("wd_jump_record", landed.memory().getUint32(landed.at, true));
  }

  /** The faults that the coach sees in the step that was last tracked. */
  faults(): T.FaultKind[] {
    return faultsIn(this.#flags.memory().getUint32(this.#flags.at, true));
  }

  /** The figures so far of the jump that the player is in, as if it ended here, or null. */
  inFlight(): T.Jump | null {
    return this.$.readAt("wd_jump", c.wd_jump_in_flight(this));
  }

  /** Forgets everything, as after a respawn. */
  reset(): void {
    c.wd_jump_tracker_reset(this);
    this.#watch.zero();
  }
}

/** Finds a jump's faults, puts a cost on each by playing it again, and words the advice. */
export function coachJump(record: T.JumpRecord): T.Coaching & { advice: T.Advice } {
  const coaching = c.wd_coach_jump(record);
  return { ...coaching, advice: c.wd_coach_advise(coaching) };
}

export interface PlannedJump extends T.JumpPlan {
  /** The jump as a tracker sees it. Its frames are numbered as `commands` are. */
  record: T.JumpRecord;
}

/** The longest long jump for a number of strafes, as commands that the real movement plays. */
export function planJump(options: Options<T.JumpPlanDef> = {}): PlannedJump {
  return temporarily((arena) => {
    const def = arena.make("wd_jump_plan_def").fill(options, "planJump");
    const plan = arena.make("wd_jump_plan");
    c.wd_jump_plan_make(def, arena.block(c.wd_jump_plan_scratch_size()), plan);
    const record = c.wd_jump_plan_play(def, plan, arena.make("wd_jump_tracker"));
    return { ...plan.read(), record: plan.to("wd_jump_record", record).read() };
  });
}

/** A plan as a scene and its inputs, which `Scene` and `wishdir run` play to the same distance. */
export function planToFile(planned: PlannedJump): {
  name: string;
  data: string;
  neighbours: Record<string, string>;
} {
  const { record, ...plan } = planned;
  const def = { settings: record.settings, strafes: plan.strafes, msec: plan.commands[0]?.msec };
  return {
    name: "jump.json",
    data: utf8(c.wd_jump_plan_write_scene(def, plan, "jump.csv")),
    neighbours: { "jump.csv": utf8(c.wd_jump_plan_write_inputs(plan)) },
  };
}
