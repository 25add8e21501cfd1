// The player's figure, and the camera behind it. In the scene a combatant stays where it is put, so
// a walk is only shown, and the shooter is put at its end.
import * as THREE from "three";
import { Figure } from "../../draw/figure.ts";
import type { Triple } from "../../play/scene-json.ts";
import { SHOOTER } from "./level.ts";
import { gunModel } from "./props.ts";

const { clamp, damp } = THREE.MathUtils;

/** m/s. */
const PACE = 6;
/** Of the camera, in radians a second. */
const TURN_RATE = 1.6;
/** Metres from the shooter to what the camera looks at. */
const LEAD = 6.8;
/** Metres that the camera is to the right, or the cone would be seen end on. */
const SHOULDER = 3;

export class Shooter extends THREE.Group {
  readonly #figure = new Figure(SHOOTER.colour).add(gunModel());
  readonly #feet = new THREE.Vector3(...SHOOTER.position);
  readonly #followed = this.#feet.clone();
  readonly #view = { yaw: 0, pitch: 0.38, distance: 16.2 };
  #way: THREE.Vector3[] = [];

  constructor() {
    super();
    this.add(this.#figure);
  }

  get isWalking(): boolean {
    return this.#way.length > 0;
  }

  walk(way: THREE.Vector3[]): void {
    this.#way = way;
  }

  put(position: Triple): void {
    this.#way = [];
    this.#feet.set(...position);
  }

  turnView(right: number, up: number, seconds: number): void {
    this.#view.yaw -= right * TURN_RATE * seconds;
    this.#view.pitch = clamp(this.#view.pitch + 0.5 * up * TURN_RATE * seconds, 0.12, 1.4);
  }

  zoom(factor: number): void {
    this.#view.distance = clamp(this.#view.distance * factor, 10, 36);
  }

  draw(aim: THREE.Vector3, height: number, seconds: number): void {
    const facing = (this.#way[0] ?? aim).clone().sub(this.#feet);
    for (let left = PACE * seconds, next = this.#way[0]; next && left > 0; next = this.#way[0]) {
      const gap = next.distanceTo(this.#feet);
      this.#feet.lerp(next, Math.min(left / gap, 1));
      if (gap <= left) this.#way.shift();
      left -= gap;
    }
    const pace = this.isWalking ? PACE : 0;
    const yaw = Math.atan2(facing.x, facing.z);
    const pose = { position: this.#feet, facing: yaw, pace, isFlying: false, radius: 0.3, height };
    this.#figure.pose(pose, seconds);
  }

  follow(camera: THREE.Camera, seconds: number): void {
    const { yaw, pitch, distance } = this.#view;
    this.#followed.lerp(this.#feet, damp(0, 1, 5, seconds));
    const pivot = new THREE.Vector3(Math.sin(yaw), 0, Math.cos(yaw)).multiplyScalar(LEAD);
    pivot.add(this.#followed).y += 0.5;
    camera.position.setFromSphericalCoords(distance, Math.PI / 2 - pitch, yaw + Math.PI).add(pivot);
    camera.position.add({ x: -SHOULDER * Math.cos(yaw), y: 0, z: SHOULDER * Math.sin(yaw) });
    camera.lookAt(pivot);
  }
}
