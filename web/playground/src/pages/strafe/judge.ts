// Hands the player's commands to the library's jump tracker and coach, and collects what they say.
import {
  coachJump,
  gain,
  type JumpRecord,
  JumpTracker,
  type StrafeCommand,
  StrafePlayer,
  World,
  words,
} from "wishdir";
import { pathOf, type Verdict } from "../../hud/jump-card.ts";
import { STANDING } from "../../play/goldsrc.ts";
import { COMMAND_MSEC, type Strafer } from "../../play/strafer.ts";
import type { Reading } from "./gauge.ts";

/** Anything shorter is a hop on the spot, and not worth the last jump's place on the screen. */
const SHORTEST_REPORTED = 100;

/** A fault often lasts a frame or two, which is too brief to read. */
const FAULT_SHOWN_TICKS = 40;

function verdictOf(record: JumpRecord, isMiss: boolean): Verdict | undefined {
  const { jump } = record;
  if (jump.distance < SHORTEST_REPORTED) return undefined;
  const advice = coachJump(record).advice.lines;
  return { jump, kind: words.jumpType(jump.type), isMiss, path: pathOf(record), advice };
}

/** Runs each of the player's commands again in some world, from where the player was. */
class Double {
  readonly player: StrafePlayer;
  readonly tracker = new JumpTracker();

  constructor(world: World, original: Strafer) {
    this.player = new StrafePlayer(world, original.settings);
  }

  repeat(original: Strafer, command: StrafeCommand): JumpRecord | null {
    this.player.state.set(original.before);
    // A number out of turn, after commands that were left out, ends a flight unreported.
    this.player.frame.number = original.take.ticks - 1;
    this.player.step(command);
    return this.tracker.track(this.player);
  }
}

/** It serves one strafer, and so one take. */
export class Judge {
  readonly #strafer: Strafer;
  readonly #floor = new World({
    solids: [{ box: { min: [-16000, -16000, -64], max: [16000, 16000, 0] }, units: "goldsrc" }],
  });
  readonly #inLevel: Double;
  // A tracker reports only a jump that lands as high as it began, but it is a miss that needs
  // coaching. So a second one sees each command as it would have gone over an endless floor.
  readonly #overFloor: Double;
  #fault = { text: "", until: 0 };

  constructor(strafer: Strafer) {
    this.#strafer = strafer;
    this.#inLevel = new Double(strafer.take.scene.world, strafer);
    this.#overFloor = new Double(this.#floor, strafer);
  }

  /** Takes in the command that the strafer has just run, and tells of a jump that it ended. */
  watch(command: StrafeCommand): Verdict | undefined {
    const { origin, ducked } = this.#strafer.before;
    const isAboveFloor = origin.z >= Math.floor(ducked ? STANDING / 2 : STANDING);
    const landed = this.#inLevel.repeat(this.#strafer, command);
    const missed = isAboveFloor ? this.#overFloor.repeat(this.#strafer, command) : null;
    this.#noteFaults();
    const record = landed ?? missed;
    return record ? verdictOf(record, !landed) : undefined;
  }

  reading(): Reading {
    const { settings, before, state, take } = this.#strafer;
    const { events } = this.#inLevel.player;
    const frame = {
      speed: Math.hypot(before.velocity.x, before.velocity.y),
      wishSpeed: gain.wishSpeed(false, settings),
      msec: COMMAND_MSEC,
      onGround: before.onGround || state.onGround,
    };
    const { svAiraccelerate } = settings;
    return {
      speed: Math.hypot(state.velocity.x, state.velocity.y),
      onGround: frame.onGround,
      u: events.wishSpeed > 0 && frame.speed > 0 ? Math.abs(events.u) : undefined,
      gain: events.gain,
      best: gain.window(frame, settings).best,
      gainAt: (u) => gain.at(frame, u, { svAiraccelerate }).gain,
      fault: take.ticks < this.#fault.until ? this.#fault.text : "",
    };
  }

  dispose(): void {
    for (const each of [this.#inLevel.tracker, this.#overFloor.tracker, this.#floor])
      each.dispose();
  }

  #noteFaults(): void {
    // Every runner who stops shows the prestrafe's fault, so that one waits for the coach.
    const kind = this.#inLevel.tracker.faults().find((each) => each !== "prestrafe");
    if (!kind) return;
    const text = words.fault(kind).replace(/^./, (first) => first.toUpperCase());
    this.#fault = { text, until: this.#strafer.take.ticks + FAULT_SHOWN_TICKS };
  }
}
