// The third-person character, and the camera that follows it.
import { c, HASH_START, hex } from "./call.js";
import { number } from "./check.js";
import { Configurable, onlyFields } from "./configurable.js";
import { errorSlot, succeed } from "./error.js";
import type * as T from "./generated/types.js";
import {
  LiveCameraInput,
  LiveCameraState,
  LiveCharacterEvents,
  LiveCharacterInput,
  LiveCharacterPose,
  LiveCharacterState,
  type LiveVec3,
} from "./generated/views.js";
import { wasm } from "./module.js";
import type { Options, Vec3Like } from "./options.js";
import type { Pointer } from "./pointer.js";
import { asWorld, type World } from "./world.js";

export interface CharacterOptions extends Options<T.CharacterDef> {
  /** Of the feet, in metres. Default the origin. */
  position?: Vec3Like;
  /** A yaw, in radians. Default 0, which faces +z. */
  facing?: number;
  /** Metres that a jump rises. If given, it sets `jumpSpeed`. */
  jumpHeight?: number;
}

/** A mover with gravity, smoothed running and turning, and a forgiving jump. */
export class Character extends Configurable<"wd_character_def"> {
  readonly state: LiveCharacterState;
  /** Of the last step. */
  readonly events: LiveCharacterEvents;
  /** Of the feet, in metres. */
  readonly position: LiveVec3;
  /** In m/s. */
  readonly velocity: LiveVec3;
  readonly #collider: number;
  readonly #input: LiveCharacterInput;
  readonly #previous: Pointer<"wd_character_state">;
  readonly #pose: LiveCharacterPose;

  constructor(world: World, options: CharacterOptions = {}) {
    onlyFields(options, "Character", "wd_character_def", "position", "facing", "jumpHeight");
    const { position = [0, 0, 0], facing = 0, jumpHeight, ...settings } = options;
    const { collider } = asWorld(world);
    super("Character", "wd_character_def", settings, c.wd_character_check);
    this.#collider = this.need("wd_collider", collider, "world").at;
    this.state = new LiveCharacterState(this.arena.make("wd_character_state"));
    this.events = new LiveCharacterEvents(this.arena.make("wd_character_events"));
    this.#input = new LiveCharacterInput(this.arena.make("wd_character_input"));
    this.#previous = this.arena.make("wd_character_state");
    this.#pose = new LiveCharacterPose(this.arena.make("wd_character_pose"));
    this.position = this.state.mover.position;
    this.velocity = this.state.mover.velocity;
    this.build(() => {
      if (jumpHeight !== undefined) this.setJumpHeight(jumpHeight);
      // A teleport checks the place, but a start is not counted as one.
      this.teleport(position, facing);
      this.state.teleports = 0;
      this.#previous.copyFrom(this.state.$);
    });
  }

  get onGround(): boolean {
    return this.state.mover.onGround;
  }

  /** Advances by `dt` seconds, 0 to 1. What `input` leaves out is zero. It creates no garbage. */
  step(input: Options<T.CharacterInput>, dt: number): LiveCharacterEvents {
    const { def, state, events } = this;
    this.#input.replace(input);
    this.#previous.copyFrom(state.$);
    succeed(
      wasm.wd_character_step(
        def.at,
        state.$.at,
        this.#input.$.at,
        this.#collider,
        number(dt, "dt"),
        events.$.at,
        errorSlot(),
      ),
    );
    return events;
  }

  /** Where to draw it: before its last step at a `blend` of 0, and now at 1. The next call overwrites it. */
  pose(blend = 1): LiveCharacterPose {
    wasm.wd_character_interpolate(
      this.#pose.$.address,
      this.#previous.at,
      this.state.$.at,
      number(blend, "blend"),
    );
    return this.#pose;
  }

  /** Puts the feet at `position`, at rest and with the yaw `facing`. The next step finds the ground. */
  teleport(position: Vec3Like, facing = this.state.facing): void {
    c.wd_character_teleport(this.state, position, facing);
  }

  /** Sets `jumpSpeed` so that a jump rises `height` metres under the gravity that it has now. */
  setJumpHeight(height: number): void {
    c.wd_character_set_jump_height(this.def, height);
  }

  /** Sets `gravity` and `jumpSpeed` so that a jump rises `height` metres in `timeToApex` seconds. */
  setJumpArc(height: number, timeToApex: number): void {
    c.wd_character_set_jump_arc(this.def, height, timeToApex);
  }

  /** The capsule that it has now, which is shorter while it is crouched. */
  mover(): T.MoverDef {
    return c.wd_character_mover(this.def, this.state);
  }

  /** Of its whole state, as 16 hexadecimal digits. */
  hash(): string {
    return hex(c.wd_character_hash(HASH_START, this.state));
  }
}

/** The pose between two saved states, the short way round. Across a teleport it is `current`'s. */
export function interpolateCharacter(
  previous: Options<T.CharacterState>,
  current: Options<T.CharacterState>,
  blend: number,
): T.CharacterPose {
  return c.wd_character_interpolate(previous, current, blend);
}

/** Orbits and follows a character, and keeps out of walls. Step it once for each drawn frame. */
export class Camera extends Configurable<"wd_camera_def"> {
  /** Draw from its `position` along its `forward`, with +y up. */
  readonly state: LiveCameraState;
  readonly #collider: number;
  readonly #input: LiveCameraInput;

  constructor(world: World, options: Options<T.CameraDef> = {}) {
    const { collider } = asWorld(world);
    super("Camera", "wd_camera_def", options, c.wd_camera_check);
    this.#collider = this.need("wd_collider", collider, "world").at;
    this.state = new LiveCameraState(this.arena.make("wd_camera_state"));
    this.#input = new LiveCameraInput(this.arena.make("wd_camera_input"));
  }

  /** Advances by `dt` seconds. At 0 it still turns, as in a paused game. It creates no garbage. */
  step(input: Options<T.CameraInput>, dt: number): LiveCameraState {
    this.#input.replace(input);
    succeed(
      wasm.wd_camera_step(
        this.def.at,
        this.state.$.at,
        this.#input.$.at,
        this.#collider,
        number(dt, "dt"),
        errorSlot(),
      ),
    );
    return this.state;
  }
}
