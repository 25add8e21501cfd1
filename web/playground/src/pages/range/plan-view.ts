// Draws what a click would do: the cone and where its lines end, or a grenade's arc.
import * as THREE from "three";
import { INK } from "../../hud/widgets.ts";
import { Beads, glow } from "./glow.ts";
import { ODDS_INK, OUTCOME_INK } from "./palette.ts";
import { type Plan, SAMPLE_COUNT, type ShotPlan, type ThrowPlan, vector } from "./plan.ts";

/** Metres between the beads of an arc. */
const BEAD_SPACING = 0.3;

/** Its tip is at the origin, and its rim is the unit circle at z = 1. */
function cone(colour: string, opacity: number): THREE.Group {
  const side = new THREE.ConeGeometry(1, 1, 48, 1, true).rotateX(-Math.PI / 2).translate(0, 0, 0.5);
  const rim = new THREE.RingGeometry(0.95, 1, 48).translate(0, 0, 1);
  const outline = new THREE.Mesh(rim, glow(colour, 0.9));
  outline.material.depthTest = false;
  return new THREE.Group().add(new THREE.Mesh(side, glow(colour, opacity)), outline);
}

function wireBox(color: string): THREE.LineSegments {
  const edges = new THREE.EdgesGeometry(new THREE.BoxGeometry());
  const paint = { color, depthTest: false, transparent: true, toneMapped: false };
  return new THREE.LineSegments(edges, new THREE.LineBasicMaterial(paint));
}

function groundRing(colour: string, radius: number): THREE.Mesh {
  const ring = new THREE.RingGeometry(radius - 0.09, radius, 40).rotateX(-Math.PI / 2);
  return new THREE.Mesh(ring.translate(0, 0.03, 0), glow(colour, 0.95));
}

export class PlanView extends THREE.Group {
  readonly #tilt = cone(INK.accent, 0.2);
  readonly #spread = cone(INK.ghost, 0.12);
  readonly #refusal = cone(INK.bad, 0.2);
  readonly #fullBox = wireBox(ODDS_INK.graze);
  readonly #innerBox = wireBox(ODDS_INK.hit);
  readonly #beads = new Beads(SAMPLE_COUNT);
  readonly #aim = groundRing("#ffffff", 0.35);
  readonly #burst = groundRing("#ff4a3a", 0.8);

  constructor() {
    super();
    this.add(this.#tilt, this.#spread, this.#refusal, this.#fullBox, this.#innerBox);
    this.add(this.#beads, this.#aim, this.#burst);
  }

  show(plan: Plan | undefined): void {
    for (const part of this.children) part.visible = part === this.#beads;
    this.#beads.count = 0;
    if (plan?.kind === "shot") this.#showShot(plan);
    if (plan?.kind === "throw") this.#showThrow(plan);
  }

  #showShot({ shot, halfAngle, odds, box, innerScale, samples }: ShotPlan): void {
    const length = vector(shot.aim).distanceTo(shot.muzzle);
    const open = (part: THREE.Group, angle: number) => {
      part.visible = true;
      part.position.copy(shot.muzzle);
      part.lookAt(vector(shot.aim));
      part.scale.set(Math.tan(angle), Math.tan(angle), 1).multiplyScalar(length);
    };
    open(odds.canFire ? this.#tilt : this.#refusal, shot.maxTilt);
    if (odds.canFire && halfAngle > shot.maxTilt) open(this.#spread, halfAngle);

    for (const part of [this.#fullBox, this.#innerBox]) {
      part.visible = true;
      part.position.lerpVectors(box.min, box.max, 0.5);
      part.scale.subVectors(box.max, box.min);
    }
    this.#innerBox.scale.multiplyScalar(innerScale);
    for (const { outcome, point } of samples) {
      if (outcome === "spent") continue;
      // The grey of a miss would be lost on the floor.
      this.#beads.push(point, 0.022, outcome === "obstacle" ? "#ffffff" : OUTCOME_INK[outcome]);
    }
  }

  #showThrow({ aim, path }: ThrowPlan): void {
    this.#aim.visible = true;
    this.#aim.position.copy(aim);
    let last: THREE.Vector3 | undefined;
    for (const point of path) {
      if (last && last.distanceTo(point) < BEAD_SPACING) continue;
      last = vector(point);
      this.#beads.push(point, 0.06, "#ff7a2e");
    }
    const end = path.at(-1);
    this.#burst.visible = end !== undefined;
    if (end) this.#burst.position.copy(end);
  }
}
