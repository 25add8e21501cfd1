// A third-person character under the player's control: its input, its figure and its camera.
import * as THREE from "three";
import { Camera, type CharacterState, interpolateCharacter, type SceneActor } from "wishdir";
import { Figure } from "../draw/figure.ts";
import { discard, type Stage } from "../draw/stage.ts";
import type { Buttons, Hint } from "../shell/controls.ts";
import type { Look } from "../shell/input.ts";
import type { Place } from "./scene-json.ts";
import type { Take } from "./takes.ts";

export const WALKER_HINTS: readonly Hint[] = [
  ["W A S D", "run"],
  ["Space", "jump"],
  ["Shift", "crouch"],
  ["Drag", "look"],
  ["R", "restart"],
];

const RADIANS_PER_COUNT = 0.004;

/** With a shorter arm than this, in metres, the camera would be inside the figure. */
const CLOSEST_VIEW = 0.7;

/** It needs the controls of MOVEMENT. A new take needs a new walker. */
export class Walker {
  readonly take: Take;
  readonly actor: SceneActor;
  /** It is freed with the take's scene. */
  readonly camera: Camera;
  readonly #stage: Stage;
  readonly #figure: Figure;
  #previous: CharacterState;
  #turn: Look = { x: 0, y: 0 };

  /** `name` is one of the take's players. The figure of a `last` walker passes to this one. */
  constructor(stage: Stage, take: Take, name: string, last?: Walker) {
    this.#stage = stage;
    this.take = take;
    this.actor = take.scene.actor(name);
    const { tank, mover } = this.actor.definition().character;
    this.camera = new Camera(take.scene.world, {
      followFacing: tank,
      pivotHeight: 0.85 * mover.height,
      distance: 5.5,
      startPitch: 0.26,
    });
    this.#previous = this.actor.state.character.copy();
    this.#figure = last ? last.#figure : new Figure();
    stage.root.add(this.#figure);
    this.draw(1, 0);
  }

  /** The keys of an actor that starts as this one is now. */
  whereabouts(): Place {
    const { position: p, velocity: v, facing } = this.actor.info();
    return {
      position: [p.x, p.y, p.z],
      velocity: [v.x, v.y, v.z],
      facing: THREE.MathUtils.radToDeg(facing),
    };
  }

  look({ x, y }: Look): void {
    this.#turn.x += x;
    this.#turn.y += y;
  }

  /** Steps the take. */
  tick(buttons: Buttons): void {
    const clamp = (value: number) => THREE.MathUtils.clamp(value, -1, 1);
    this.actor.setInput({
      character: {
        stickX: clamp(buttons.axis("left", "right") + buttons.stick.x),
        stickY: clamp(buttons.axis("back", "forward") + buttons.stick.y),
        cameraYaw: this.camera.state.yaw,
        jump: buttons.held("jump"),
        crouch: buttons.held("crouch"),
      },
    });
    const { respawns } = this.actor.info();
    this.#previous = this.actor.state.character.copy();
    this.take.step();
    if (this.actor.info().respawns !== respawns) {
      this.#previous = this.actor.state.character.copy();
      this.camera.state.started = false;
    }
  }

  draw(blend: number, seconds: number): void {
    const target = interpolateCharacter(this.#previous, this.actor.state.character, blend);
    const turnYaw = -this.#turn.x * RADIANS_PER_COUNT;
    const turnPitch = this.#turn.y * RADIANS_PER_COUNT;
    this.#turn = { x: 0, y: 0 };
    const view = this.camera.step({ target, turnYaw, turnPitch }, seconds);
    this.#stage.camera.position.copy(view.position);
    this.#stage.camera.rotation.set(-view.pitch, view.yaw + Math.PI, 0, "YXZ");

    const position = new THREE.Vector3().copy(target.position);
    this.#stage.focus(position.clone().addScaledVector(view.forward, 14).setY(position.y));
    position.y += target.stepOffset;
    const { onGround, radius, height } = this.actor.info();
    const { mover, onLadder, swimming } = this.actor.state.character;
    const { x, y, z } = mover.velocity;
    const pace = onLadder ? Math.abs(y) : Math.hypot(x, z);
    const isFlying = !onGround && !onLadder && !swimming;
    this.#figure.pose({ position, facing: target.facing, pace, isFlying, radius, height }, seconds);
    this.#figure.visible = view.arm > CLOSEST_VIEW;
  }

  /** Takes the figure off the stage, when no walker follows this one. */
  remove(): void {
    discard(this.#figure);
  }
}
