// The optimiser's long jump, played over and over in the player's lane.
import * as THREE from "three";
import type { JumpRecord } from "wishdir";
import { Figure } from "../../draw/figure.ts";
import { INK } from "../../hud/widgets.ts";
import { feetOf, toStage, toStageYaw, UNIT } from "../../play/goldsrc.ts";

/** It stands this long where it has landed. */
const REST_TICKS = 120;

/** Units past the edge at which it takes off. At 16 its hull would be off the block. */
const OVERHANG = 15;

/** Nearer than this to the eye, in metres, it would only be in the way. */
const CLOSEST_VIEW = 1.4;

const DOT_RADIUS = 0.022;

export class Ghost extends THREE.Group {
  readonly record: JumpRecord;
  readonly #figure = new Figure(0x35b6f0, 0.55);
  readonly #feet: THREE.Vector3[];
  #ticks = 0;

  constructor(record: JumpRecord) {
    super();
    this.record = record;
    this.#feet = record.frames.map(({ state }) => feetOf(state));
    const dots = new THREE.InstancedMesh(
      new THREE.SphereGeometry(DOT_RADIUS, 8, 6),
      new THREE.MeshBasicMaterial({ color: new THREE.Color(INK.ghost).multiplyScalar(0.6) }),
      this.#feet.length,
    );
    for (const [index, feet] of this.#feet.entries()) {
      dots.setMatrixAt(index, new THREE.Matrix4().makeTranslation(feet));
    }
    this.add(this.#figure, dots);
  }

  /** `y` is the middle of the lane. */
  moveTo(y: number): void {
    toStage({ x: OVERHANG, y, z: 0 }, this.position);
  }

  restart(): void {
    this.#ticks = 0;
  }

  tick(): void {
    this.#ticks = (this.#ticks + 1) % (this.#feet.length + REST_TICKS);
  }

  draw(eye: THREE.Vector3, blend: number, seconds: number): void {
    const last = this.#feet.length - 1;
    const index = Math.min(this.#ticks, last);
    const [from, to] = [this.#feet[index], this.#feet[Math.min(index + 1, last)]];
    const state = this.record.frames[index]?.state;
    if (!from || !to || !state) return;
    const position = from.clone().lerp(to, blend);
    const pose = {
      position,
      facing: toStageYaw(state.yaw),
      pace: index < last ? UNIT * Math.hypot(state.velocity.x, state.velocity.y) : 0,
      isFlying: !state.onGround,
      radius: 0.3,
      height: state.ducked && index < last ? 1.2 : 1.7,
    };
    this.#figure.pose(pose, seconds);
    const offset = position.add(this.position).sub(eye);
    this.#figure.visible = Math.hypot(offset.x, offset.z) > CLOSEST_VIEW;
  }
}
