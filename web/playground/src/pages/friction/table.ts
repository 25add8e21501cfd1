// Draws the table on its trestle, with the pucks, their marks and their trails.
import * as THREE from "three";
import { triangleMeshes } from "../../draw/level.ts";
import { marking } from "../../draw/sign.ts";
import type { Stage } from "../../draw/stage.ts";
import { FINISHES, solidMesh } from "../../draw/surface.ts";
import type { Take } from "../../play/takes.ts";
import type { Puck } from "./puck.ts";
import { LENGTH, MOST_TILT, RADIUS } from "./rig.ts";

/** High enough that an end clears the floor at the steepest tilt, in metres. */
const PIVOT_HEIGHT = 3.5;

const DIAL_RADIUS = 1.7;

const COLOURS = { coulomb: 0xf2601a, drag: 0x1f78e0 };

/** A dot of the trail is left this many times a second, so the gaps show the speed. */
const DOT_RATE = 10;
const MOST_DOTS = 64;

function shaped(geometry: THREE.BufferGeometry, color: number, metalness = 0): THREE.Mesh {
  const paint = new THREE.MeshStandardMaterial({ color, metalness, roughness: 0.35 });
  return Object.assign(new THREE.Mesh(geometry, paint), { castShadow: true, receiveShadow: true });
}

/** A curling stone. */
function stone(colour: number): THREE.Group {
  const outline = Array.from({ length: 11 }, (_, step) => {
    const angle = (Math.PI * step) / 10;
    return new THREE.Vector2(RADIUS - 0.13 * (1 - Math.sin(angle)), 0.13 * (1 - Math.cos(angle)));
  });
  const grip = new THREE.TorusGeometry(0.13, 0.04, 10, 20, Math.PI).translate(0, 0.32, 0);
  return new THREE.Group().add(
    shaped(new THREE.LatheGeometry(outline, 32), 0x4a5668),
    shaped(new THREE.CylinderGeometry(0.22, 0.25, 0.08, 32).translate(0, 0.28, 0), colour),
    shaped(grip, colour),
  );
}

/** A ring for the puck to end in, and a flag. */
function mark(colour: number): THREE.Group {
  const ring = new THREE.TorusGeometry(RADIUS + 0.12, 0.03, 8, 40).rotateX(Math.PI / 2);
  const pole = new THREE.CylinderGeometry(0.015, 0.015, 1).translate(0, 0.5, -RADIUS - 0.12);
  const flag = new THREE.ConeGeometry(0.15, 0.45, 4).scale(1, 1, 0.1).rotateZ(-Math.PI / 2);
  flag.translate(0.225, 0.85, -RADIUS - 0.12);
  return new THREE.Group().add(shaped(ring, colour), shaped(pole, 0xffffff), shaped(flag, colour));
}

function trestle(): THREE.Group {
  const corners = [-2.2, 0, -0.25, PIVOT_HEIGHT, 0.25, PIVOT_HEIGHT, 2.2, 0];
  const outline = [0, 2, 4, 6].map((at) => new THREE.Vector2().fromArray(corners, at));
  const body = new THREE.ExtrudeGeometry(new THREE.Shape(outline), {
    depth: 2.8,
    bevelEnabled: false,
  });
  const axle = new THREE.CylinderGeometry(0.26, 0.26, 3.5, 32).rotateX(Math.PI / 2);
  return new THREE.Group().add(
    solidMesh(body.translate(0, -0.4, -1.4), FINISHES.stone),
    shaped(axle.translate(0, PIVOT_HEIGHT - 0.4, 0), FINISHES.orange.colour),
    solidMesh(new THREE.BoxGeometry(600, 1, 600).translate(0, -0.5, 0), FINISHES.grass, 2),
  );
}

/** On the trestle, behind the needle. It is green over the tilts at which friction holds. */
class Dial extends THREE.Group {
  readonly #holds = shaped(new THREE.BufferGeometry(), FINISHES.green.colour);
  #staticFriction = Number.NaN;

  constructor() {
    super();
    const slips = shaped(Dial.#arc(THREE.MathUtils.degToRad(MOST_TILT)), FINISHES.red.colour);
    this.#holds.position.z = 0.01;
    this.add(slips, this.#holds).position.set(0, PIVOT_HEIGHT - 0.4, 1.43);
  }

  static #arc(half: number): THREE.BufferGeometry {
    return new THREE.RingGeometry(
      0.7 * DIAL_RADIUS,
      DIAL_RADIUS,
      24,
      1,
      -Math.PI / 2 - half,
      2 * half,
    );
  }

  show(staticFriction: number): void {
    if (staticFriction === this.#staticFriction) return;
    this.#staticFriction = staticFriction;
    this.#holds.geometry.dispose();
    const most = THREE.MathUtils.degToRad(MOST_TILT);
    this.#holds.geometry = Dial.#arc(Math.min(Math.atan(staticFriction), most));
  }
}

class LaneView extends THREE.Group {
  readonly #puck: Puck;
  readonly #stone: THREE.Group;
  readonly #mark: THREE.Group;
  readonly #dots: THREE.InstancedMesh;

  constructor(puck: Puck) {
    super();
    const color = COLOURS[puck.lane.name];
    this.#puck = puck;
    this.#stone = stone(color);
    this.#mark = mark(color);
    const dot = new THREE.CylinderGeometry(0.05, 0.05, 0.02, 12);
    this.#dots = new THREE.InstancedMesh(dot, new THREE.MeshLambertMaterial({ color }), MOST_DOTS);
    this.#dots.frustumCulled = false;
    this.position.z = puck.lane.z;
    this.add(this.#stone, this.#mark, this.#dots);
  }

  show(blend: number): void {
    const { past, now, forecast } = this.#puck;
    this.#stone.position.x = THREE.MathUtils.lerp((past.at(-2) ?? now).x, now.x, blend);
    this.#mark.visible = forecast.mark !== undefined;
    this.#mark.position.x = forecast.mark ?? 0;
    const dotted = past.filter(({ time }) => Math.abs(Math.sin(Math.PI * DOT_RATE * time)) < 1e-3);
    for (const [index, { x }] of dotted.entries()) {
      this.#dots.setMatrixAt(index, new THREE.Matrix4().makeTranslation(x, 0, 0));
    }
    this.#dots.count = dotted.length;
    this.#dots.instanceMatrix.needsUpdate = true;
  }
}

export class Table {
  readonly #stage: Stage;
  readonly #pivot = new THREE.Group();
  readonly #dial = new Dial();
  readonly #lanes: LaneView[];

  /** It serves every later take too. */
  constructor(stage: Stage, { scene, json }: Take, pucks: readonly Puck[]) {
    this.#stage = stage;
    this.#lanes = pucks.map((puck) => new LaneView(puck));
    const top = new THREE.Group().add(triangleMeshes(scene.world.triangles(), json));
    for (let x = 0; x <= LENGTH; x++) {
      top.add(marking(String(x), { x, y: 0, z: 0 }, Math.PI, 0.75, "#1b2433"));
    }
    top.add(...this.#lanes).position.set(-LENGTH / 2, 0.46, 0);
    const needle = new THREE.ConeGeometry(0.09, DIAL_RADIUS, 12).rotateZ(Math.PI);
    needle.translate(0, -DIAL_RADIUS / 2, 1.6);
    this.#pivot.add(top, shaped(needle, FINISHES.slate.colour)).position.y = PIVOT_HEIGHT - 0.4;
    const whole = new THREE.Group().add(this.#pivot, trestle(), this.#dial);
    // Turned to face the sun.
    whole.rotation.y = Math.PI;
    stage.root.add(whole);
    stage.focus(this.#pivot.position, 11);
  }

  /** `tilt` is in degrees. */
  show(tilt: number, staticFriction: number, blend: number): void {
    this.#dial.show(staticFriction);
    this.#pivot.rotation.z = -THREE.MathUtils.degToRad(tilt);
    for (const lane of this.#lanes) lane.show(blend);
    const { camera } = this.#stage;
    // It backs away as the table tilts, to keep the ends in view.
    const distance = Math.max(11 + 0.08 * Math.abs(tilt), 14 / camera.aspect);
    camera.position.set(0, 0.53, -0.85).multiplyScalar(distance).add(this.#pivot.position);
    // In an upright window the cards take the lower half.
    camera.lookAt(0, PIVOT_HEIGHT - (camera.aspect < 1 ? 4.5 : 0.6), 0);
  }
}
