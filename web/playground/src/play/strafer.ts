// A GoldSrc player in the first person: its commands, and the view from its eye.
import * as THREE from "three";
import * as wishdir from "wishdir";
import type { Stage } from "../draw/stage.ts";
import { type Buttons, type Controls, type Hint, MOVEMENT } from "../shell/controls.ts";
import type { Look } from "../shell/input.ts";
import { toStage, toStageYaw } from "./goldsrc.ts";
import type { Place } from "./scene-json.ts";
import type { Take } from "./takes.ts";

/** A command to a tick, so its scene's `dt` must be 1 over this. */
export const STRAFER_TICK_RATE = 100;
export const COMMAND_MSEC = 1000 / STRAFER_TICK_RATE;

export const STRAFER_CONTROLS: Controls = {
  ...MOVEMENT,
  jump: { ...MOVEMENT.jump, keys: ["Space", "Wheel"] },
};

export const STRAFER_HINTS: readonly Hint[] = [
  ["W A S D", "move"],
  ["Space or wheel", "jump"],
  ["Shift", "duck"],
  ["R", "restart"],
  ["Esc", "free the mouse"],
];

/** How the player's hands become commands. It may change at any time. */
export interface Handling {
  /** As the games have it, so a player's own figure feels the same. */
  sensitivity: number;
  /** The jump key, when held, is pressed anew at each landing. */
  holdToHop: boolean;
}

const DEGREES_PER_COUNT = 0.022;
const STEEPEST_PITCH = 89;

/** The games' 90 degrees across a 4:3 screen, measured upwards. */
const FIELD_OF_VIEW = 73.74;

/** A stick that is tilted this far is a held key. */
const STICK_THRESHOLD = 0.5;

function keysOf(buttons: Buttons): number {
  const { x, y } = buttons.stick;
  const bit = (value: number, name: string, tilt = 0) =>
    buttons.held(name) || tilt > STICK_THRESHOLD ? value : 0;
  return (
    bit(wishdir.BUTTON_FORWARD, "forward", y) |
    bit(wishdir.BUTTON_BACK, "back", -y) |
    bit(wishdir.BUTTON_LEFT, "left", -x) |
    bit(wishdir.BUTTON_RIGHT, "right", x) |
    bit(wishdir.BUTTON_JUMP, "jump") |
    bit(wishdir.BUTTON_DUCK, "crouch")
  );
}

function eyeOf({ origin, viewHeight }: wishdir.StrafeState): THREE.Vector3 {
  return toStage({ x: origin.x, y: origin.y, z: origin.z + viewHeight });
}

/** The game's view. `pitch` and `yaw` are its own, in degrees. */
export function lookFromEye(stage: Stage, eye: THREE.Vector3, pitch: number, yaw: number): void {
  const { camera } = stage;
  camera.fov = FIELD_OF_VIEW;
  camera.position.copy(eye);
  camera.rotation.set(-THREE.MathUtils.degToRad(pitch), toStageYaw(yaw) + Math.PI, 0);
  const ahead = camera.getWorldDirection(new THREE.Vector3()).setY(0).multiplyScalar(22);
  stage.focus(ahead.add(eye), 40);
}

/** It needs STRAFER_CONTROLS. A new take needs a new strafer. */
export class Strafer {
  readonly take: Take;
  readonly actor: wishdir.SceneActor;
  readonly settings: wishdir.StrafeDef;
  /** Before and after the last command. */
  before: wishdir.StrafeState;
  state: wishdir.StrafeState;
  /** Of the view, in degrees. The yaw is not wrapped. */
  yaw: number;
  pitch = 0;
  readonly #stage: Stage;
  readonly #handling: Handling;
  #yawAtFrameStart: number;
  #held = 0;
  #isCut = false;

  /** `name` is one of the take's players. */
  constructor(stage: Stage, take: Take, name: string, handling: Handling) {
    this.#stage = stage;
    this.#handling = handling;
    this.take = take;
    this.actor = take.scene.actor(name);
    this.settings = this.actor.definition().strafe;
    this.state = this.actor.state.strafe.copy();
    this.before = this.state;
    this.yaw = this.state.yaw;
    this.#yawAtFrameStart = this.yaw;
  }

  /** The keys of an actor that starts as this one is now, but standing. */
  whereabouts(): Place {
    const { origin: p, velocity: v, ducked } = this.state;
    const rise = ducked ? 18 : 0;
    return { position: [p.x, p.y, p.z + rise], velocity: [v.x, v.y, v.z], facing: this.yaw % 360 };
  }

  look({ x, y }: Look): void {
    const degrees = DEGREES_PER_COUNT * this.#handling.sensitivity;
    this.#yawAtFrameStart = this.yaw;
    this.yaw -= x * degrees;
    this.pitch = THREE.MathUtils.clamp(this.pitch + y * degrees, -STEEPEST_PITCH, STEEPEST_PITCH);
  }

  /** Steps the take, and returns the command that it ran. */
  tick(buttons: Buttons, share: number): wishdir.StrafeCommand {
    const command = this.#commandOf(buttons, share);
    const { respawns } = this.actor.info();
    this.actor.setInput({ command });
    this.take.step();
    this.before = this.state;
    this.state = this.actor.state.strafe.copy();
    this.#isCut =
      this.state.teleports !== this.before.teleports || this.actor.info().respawns !== respawns;
    if (this.#isCut) {
      ({ yaw: this.yaw, pitch: this.pitch } = this.state);
      this.#yawAtFrameStart = this.yaw;
    }
    return command;
  }

  draw(blend: number): void {
    const eye = eyeOf(this.before).lerp(eyeOf(this.state), this.#isCut ? 1 : blend);
    lookFromEye(this.#stage, eye, this.pitch, this.yaw);
  }

  #commandOf(buttons: Buttons, share: number): wishdir.StrafeCommand {
    const heldBefore = this.#held;
    const { onGround, waterLevel, onLadder } = this.state;
    const isAirborne = !onGround && !onLadder && waterLevel === 0;
    const unheld = this.#handling.holdToHop && isAirborne ? wishdir.BUTTON_JUMP : 0;
    this.#held = keysOf(buttons) & ~unheld;
    // A frame's turn is shared among its ticks. Given to the first alone, it would leave the others
    // with no turn, and so with no gain, on any screen that is slower than the ticks.
    const yaw = THREE.MathUtils.lerp(this.#yawAtFrameStart, this.yaw, share) % 360;
    const keys = { msec: COMMAND_MSEC, pitch: this.pitch, yaw, held: this.#held, heldBefore };
    return wishdir.commandFromKeys(keys, this.settings);
  }
}
