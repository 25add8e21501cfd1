// Tracers, blasts, splinters and captions. They are for show, and touch nothing.
import * as THREE from "three";
import type { AttackInfo } from "wishdir";
import { sign } from "../../draw/sign.ts";
import { discard } from "../../draw/stage.ts";
import { glow } from "./glow.ts";
import type { Cover } from "./level.ts";
import { vector } from "./plan.ts";

const { randFloat, randFloatSpread } = THREE.MathUtils;

interface Effect {
  object: THREE.Object3D;
  age: number;
  life: number;
  /** `share` of its life has passed. */
  animate(share: number): void;
}

export class Effects extends THREE.Group {
  #running: Effect[] = [];

  attack({ status, origin, thrown, ends, projectiles }: AttackInfo): void {
    const isBlast = status === "detonated";
    if (!isBlast && status !== "fired") return;
    const from = isBlast ? thrown.position : origin;
    this.#flash(from, isBlast ? 1.1 : 0.35, "#fff3c4", isBlast ? 0.35 : 0.1);
    if (isBlast) this.#flash(from, 2, "#ff8a2e", 0.55);
    for (const end of ends.slice(0, projectiles)) {
      this.#tracer(from, end, isBlast ? 0.6 : 0.35);
      this.#flash(end, 0.16, "#fff3c4", 0.45);
    }
  }

  /** Words that float up from a place. */
  caption(text: string, at: THREE.Vector3Like): void {
    const words = sign(text, at, 0.55);
    words.material.depthTest = false;
    this.#start(words, 1.2, (share) => words.position.setY(at.y + 0.8 * Math.sqrt(share)));
  }

  shatter({ position, size }: Cover, color: number): void {
    const life = 1.6;
    for (let count = 0; count < 14 * size[0]; count++) {
      const shape = new THREE.BoxGeometry(randFloat(0.3, 0.8), 0.05, 0.16);
      const plank = new THREE.Mesh(shape, new THREE.MeshStandardMaterial({ color }));
      const from = new THREE.Vector3(...position).add({
        x: randFloatSpread(size[0]),
        y: randFloat(0, size[1]),
        z: randFloatSpread(size[2]),
      });
      const speed = new THREE.Vector3(randFloatSpread(3), randFloat(1, 4), randFloatSpread(3));
      plank.castShadow = true;
      this.#start(plank, life, (share) => {
        const flown = Math.min(share * life, 0.9);
        plank.position.copy(from).addScaledVector(speed, flown);
        plank.position.y = Math.max(plank.position.y - 4.9 * flown ** 2, 0.03);
        plank.rotation.set(6 * speed.x * (0.9 - flown), 9 * speed.z, 6 * speed.z * (0.9 - flown));
        plank.scale.setScalar(Math.min(5 * (1 - share), 1));
      });
    }
  }

  update(seconds: number): void {
    for (const effect of this.#running) {
      effect.age += seconds;
      if (effect.age < effect.life) effect.animate(effect.age / effect.life);
      else discard(effect.object);
    }
    this.#running = this.#running.filter(({ age, life }) => age < life);
  }

  #tracer(from: THREE.Vector3Like, to: THREE.Vector3Like, life: number): void {
    const shape = new THREE.CylinderGeometry(0.025, 0.008, 1, 5).rotateX(Math.PI / 2);
    const streak = new THREE.Mesh(shape, glow("#ffc94d", 1));
    streak.position.lerpVectors(from, to, 0.5);
    streak.lookAt(vector(to));
    streak.scale.z = vector(to).distanceTo(from);
    this.#start(streak, life, (share) => {
      streak.material.opacity = 1 - share ** 2;
    });
  }

  #flash(at: THREE.Vector3Like, radius: number, colour: string, life: number): void {
    const ball = new THREE.Mesh(new THREE.IcosahedronGeometry(radius, 2), glow(colour, 1));
    ball.position.copy(at);
    this.#start(ball, life, (share) => {
      ball.scale.setScalar(0.3 + 0.7 * Math.sqrt(share));
      ball.material.opacity = 0.8 * (1 - share);
    });
  }

  #start(object: THREE.Object3D, life: number, animate: Effect["animate"]): void {
    animate(0);
    this.add(object);
    this.#running.push({ object, age: 0, life, animate });
  }
}
