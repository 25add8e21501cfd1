// Draws a film: its map, its player and the chosen jump, from the eye or from behind.
import * as THREE from "three";
import { type JumpRecord, shapes } from "wishdir";
import { Figure } from "../../draw/figure.ts";
import { discard, type Stage, USUAL_FIELD_OF_VIEW } from "../../draw/stage.ts";
import { FINISHES, solidMesh } from "../../draw/surface.ts";
import { terrainMesh } from "../../draw/terrain.ts";
import { inkOfGain } from "../../hud/jump-card.ts";
import { feetOf, GRID, toStageYaw, UNIT } from "../../play/goldsrc.ts";
import { lookFromEye } from "../../play/strafer.ts";
import type { Look } from "../../shell/input.ts";
import type { Film, Moment } from "./film.ts";

// Of the chase camera, in metres.
const ARM = 4.6;
const PIVOT_HEIGHT = 1.1;
const LENS_RADIUS = 0.2;
const CLOSEST_VIEW = 0.7;

const RADIANS_PER_COUNT = 0.005;
const STEEPEST = 1.4;

/** The chase camera follows the mean view over this many seconds each way, and so not each strafe. */
const STEADYING = 0.6;
const STEADYING_SAMPLES = 24;

/** How far the floor that stands in for a map lies under the player's lowest, in metres. */
const DEPTH = 0.6;

/** In place of a map: a tile wherever the player stood, over a floor. */
function footing(moments: readonly Moment[]): THREE.Group {
  const tiles = new Map<string, THREE.Vector3>();
  const bounds = new THREE.Box3();
  for (const { feet, onGround } of moments) {
    bounds.expandByPoint(feet);
    const [x, z] = [feet.x, feet.z].map((each) => GRID * (Math.floor(each / GRID) + 0.5));
    if (onGround) tiles.set(`${x} ${Math.round(4 * feet.y)} ${z}`, new THREE.Vector3(x, feet.y, z));
  }
  const tile = new THREE.BoxGeometry(GRID, DEPTH, GRID).translate(0, -DEPTH / 2, 0).toNonIndexed();
  const corners = tile.getAttribute("position").array;
  const positions = [...tiles.values()].flatMap((at) =>
    [...corners].map((each, n) => each + at.getComponent(n % 3)),
  );
  const blocks = new THREE.BufferGeometry().setAttribute(
    "position",
    new THREE.Float32BufferAttribute(positions, 3),
  );
  const size = bounds.getSize(new THREE.Vector3()).addScalar(600);
  const { x, z } = bounds.getCenter(new THREE.Vector3());
  const floor = new THREE.BoxGeometry(size.x, 1, size.z).translate(
    x,
    bounds.min.y - DEPTH - 0.5,
    z,
  );
  return new THREE.Group().add(
    solidMesh(blocks, FINISHES.stone, GRID),
    solidMesh(floor, FINISHES.floor, GRID),
  );
}

/** A bead for each frame of the flight, green where it gained speed and red where it lost. */
function beads({ frames, takeoffIndex }: JumpRecord): THREE.InstancedMesh {
  const flight = frames.slice(takeoffIndex - 1);
  const bead = new THREE.SphereGeometry(0.035, 10, 8);
  const mesh = new THREE.InstancedMesh(bead, new THREE.MeshStandardMaterial(), flight.length);
  for (const [index, { state, events }] of flight.entries()) {
    // Where ducked feet would be, so that a duck in the air does not break the line.
    const at = feetOf({ origin: state.origin, ducked: true });
    mesh.setMatrixAt(index, new THREE.Matrix4().makeTranslation(at));
    mesh.setColorAt(index, new THREE.Color(inkOfGain(events.gain)));
  }
  mesh.castShadow = true;
  return mesh;
}

export class FilmView extends THREE.Group {
  readonly #stage: Stage;
  readonly #film: Film;
  readonly #figure = new Figure();
  /** From straight behind, in radians. */
  readonly #orbit = { yaw: 0.45, pitch: 0.3 };
  #beads = new THREE.Object3D();

  constructor(stage: Stage, film: Film) {
    super();
    this.#stage = stage;
    this.#film = film;
    const { demo, world, moments } = film;
    this.add(demo.map ? terrainMesh(world.triangles().positions, GRID) : footing(moments));
    stage.root.add(this.add(this.#figure));
  }

  mark(record: JumpRecord): void {
    discard(this.#beads);
    this.#beads = beads(record);
    this.add(this.#beads);
  }

  orbit({ x, y }: Look): void {
    const orbit = this.#orbit;
    orbit.yaw -= x * RADIANS_PER_COUNT;
    orbit.pitch = THREE.MathUtils.clamp(orbit.pitch + y * RADIANS_PER_COUNT, -STEEPEST, STEEPEST);
  }

  /** `seconds` is how much of the film has passed since the last call. */
  draw(time: number, isFirstPerson: boolean, seconds: number): void {
    const { feet, eyeHeight, pitch, yaw, speed, onGround, ducked } = this.#film.at(time);
    const body = { radius: 0.3, height: ducked ? 1.1 : 1.75, isFlying: !onGround };
    this.#figure.pose(
      { ...body, position: feet, facing: toStageYaw(yaw), pace: speed * UNIT },
      seconds,
    );
    if (isFirstPerson) lookFromEye(this.#stage, feet.clone().setY(feet.y + eyeHeight), pitch, yaw);
    this.#figure.visible = !isFirstPerson && this.#chase(time, feet, eyeHeight) > CLOSEST_VIEW;
  }

  /** It depends on the time alone, so scrubbing shows what playing does. Returns the arm's length. */
  #chase(time: number, feet: THREE.Vector3, eyeHeight: number): number {
    const heading = new THREE.Vector2();
    for (let sample = -STEADYING_SAMPLES; sample <= STEADYING_SAMPLES; sample++) {
      const yaw = toStageYaw(this.#film.at(time + (STEADYING * sample) / STEADYING_SAMPLES).yaw);
      heading.x += Math.cos(yaw);
      heading.y += Math.sin(yaw);
    }
    const { camera } = this.#stage;
    camera.fov = USUAL_FIELD_OF_VIEW;
    camera.rotation.set(-this.#orbit.pitch, heading.angle() + this.#orbit.yaw + Math.PI, 0);
    const origin = feet.clone().setY(feet.y + Math.min(PIVOT_HEIGHT, 0.85 * eyeHeight));
    const motion = new THREE.Vector3(0, 0, ARM).applyEuler(camera.rotation);
    const hit = this.#film.world.cast({ origin, motion, shape: shapes.sphere(LENS_RADIUS) });
    const share = hit?.fraction ?? 1;
    camera.position.copy(origin).addScaledVector(motion, share);
    this.#stage.focus(origin.addScaledVector(motion.setY(0), -4), 36);
    return ARM * share;
  }
}
