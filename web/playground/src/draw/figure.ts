// The little robot that stands for an actor. Its animation is for show, and moves nothing.
import * as THREE from "three";

export interface FigurePose {
  /** Of the feet. */
  position: THREE.Vector3Like;
  /** Radians; 0 faces +z. */
  facing: number;
  /** How fast its limbs carry it, in m/s. */
  pace: number;
  isFlying: boolean;
  radius: number;
  height: number;
}

// It is modelled at this size, and scaled to the actor's.
const RADIUS = 0.3;
const HEIGHT = 1.8;

/** Metres covered in two steps. */
const STRIDE = 2.6;
/** The speed at which the limbs swing fully, in m/s. */
const FULL_PACE = 5;
/** How quickly it takes up a new posture, in 1/s. */
const EASING = 16;

type Triple = [number, number, number];

function part(geometry: THREE.BufferGeometry, paint: THREE.Material, at: Triple): THREE.Mesh {
  const mesh = new THREE.Mesh(geometry, paint);
  mesh.position.set(...at);
  mesh.castShadow = !paint.transparent;
  return mesh;
}

function capsule(radius: number, length: number): THREE.BufferGeometry {
  return new THREE.CapsuleGeometry(radius, length, 6, 16);
}

function ball(x: number, y = x, z = x): THREE.BufferGeometry {
  return new THREE.SphereGeometry(1, 20, 14).scale(x, y, z);
}

function joint(at: Triple, ...parts: THREE.Object3D[]): THREE.Group {
  const group = new THREE.Group().add(...parts);
  group.position.set(...at);
  return group;
}

export class Figure extends THREE.Group {
  readonly #body: THREE.Group;
  readonly #arms: THREE.Group[];
  readonly #legs: THREE.Group[];
  #phase = 0;
  #pace = 0;
  #flight = 0;

  /** With an `opacity` below 1 it is a ghost, all of one colour. */
  constructor(colour = 0xff8a3d, opacity = 1) {
    super();
    const isGhost = opacity < 1;
    const paint = (color: number, roughness: number, emissive = 0) =>
      new THREE.MeshStandardMaterial({ color, roughness, emissive, opacity, transparent: isGhost });
    const suit = paint(colour, 0.5, isGhost ? colour : 0);
    const shell = isGhost ? suit : paint(0xf7f4ee, 0.4);
    const dark = isGhost ? suit : paint(0x232c3b, 0.3);
    const glow = paint(0x9ff3ff, 1, 0x6fe3ff);

    this.#arms = [-1, 1].map((side) =>
      joint(
        [side * 0.29, 1.12, 0],
        part(capsule(0.06, 0.3), shell, [0, -0.18, 0]),
        part(ball(0.085), dark, [0, -0.42, 0]),
      ),
    );
    this.#legs = [-1, 1].map((side) =>
      joint(
        [side * 0.12, 0.62, 0],
        part(capsule(0.08, 0.38), shell, [0, -0.26, 0]),
        part(ball(0.1, 0.08, 0.16), dark, [0, -0.54, 0.04]),
      ),
    );
    this.#body = joint(
      [0, 0, 0],
      part(capsule(0.24, 0.26), suit, [0, 0.9, 0]),
      part(capsule(0.13, 0.16).scale(1.25, 1, 0.8), dark, [0, 0.98, -0.23]),
      part(ball(0.29, 0.25, 0.27), shell, [0, 1.49, 0]),
      part(ball(0.23, 0.15, 0.17), dark, [0, 1.49, 0.13]),
      part(ball(0.03, 0.05, 0.02), glow, [-0.08, 1.5, 0.285]),
      part(ball(0.03, 0.05, 0.02), glow, [0.08, 1.5, 0.285]),
      part(ball(0.05, 0.09, 0.09), suit, [-0.28, 1.49, 0]),
      part(ball(0.05, 0.09, 0.09), suit, [0.28, 1.49, 0]),
      part(ball(0.045), suit, [0, 1.76, 0]),
      ...this.#arms,
      ...this.#legs,
    );
    this.add(this.#body);
  }

  /** Call it in each frame, with the frame's length. */
  pose(pose: FigurePose, seconds: number): void {
    const ease = (from: number, to: number) => THREE.MathUtils.damp(from, to, EASING, seconds);
    this.#pace = ease(this.#pace, Math.min(pose.pace / FULL_PACE, 1));
    this.#flight = ease(this.#flight, Number(pose.isFlying));
    this.#phase += (2 * Math.PI * Math.min(pose.pace, 2 * FULL_PACE) * seconds) / STRIDE;

    this.position.copy(pose.position);
    this.rotation.y = pose.facing;
    const girth = pose.radius / RADIUS;
    const tallness = pose.height / HEIGHT;
    this.scale.set(girth, seconds > 0 ? ease(this.scale.y, tallness) : tallness, girth);
    this.#swingLimbs();
  }

  #swingLimbs(): void {
    const running = this.#pace * (1 - this.#flight);
    const swing = Math.sin(this.#phase) * running;
    this.#body.rotation.x = 0.13 * this.#pace;
    this.#body.position.y = 0.05 * Math.abs(Math.cos(this.#phase)) * running;
    for (const [index, side] of [-1, 1].entries()) {
      this.#legs[index]?.rotation.set(side * (0.85 * swing + 0.45 * this.#flight), 0, 0);
      this.#arms[index]?.rotation.set(-side * 0.9 * swing, 0, side * (0.14 + 1.1 * this.#flight));
    }
  }
}
