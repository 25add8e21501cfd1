// What a click would do: the cursor as an order, and what the library expects of that order.
import * as THREE from "three";
import {
  type AttackStatus,
  type Bounds,
  combatantBox,
  type Outcome,
  Scene,
  type Shot,
  type ShotOdds,
  Thrown,
  type Vec3,
} from "wishdir";
import { type Battle, type Order, withOrder } from "./battle.ts";
import { PENETRABLE_LAYER, type Person, TARGETS } from "./level.ts";
import type { Gun, Settings } from "./settings.ts";

/** Metres along the cursor's ray at which the sky is aimed at. */
const FARTHEST = 60;
/** Metres round a target's box within which the cursor is on it. */
const SLACK = 0.12;
/** How many lines of the cone are traced, to be drawn. */
export const SAMPLE_COUNT = 500;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

export interface Pointed {
  point: THREE.Vector3;
  target?: Person;
}

/** One line of the cone. `right` and `up` are its place in the unit disc, as the shooter sees it. */
export interface Sample {
  right: number;
  up: number;
  outcome: Outcome;
  point: Vec3;
}

export interface ShotPlan {
  kind: "shot";
  order: Order;
  target: string;
  box: Bounds;
  innerScale: number;
  shot: Shot;
  /** Radians: the tilt, and any spread of pellets. */
  halfAngle: number;
  odds: ShotOdds;
  /** The chance of striking each of the others, by name. */
  bystanders: [string, number][];
  samples: Sample[];
}

export interface ThrowPlan {
  kind: "throw";
  order: Order;
  status: AttackStatus;
  aim: Vec3;
  speed: number;
  /** To where it goes off. Empty if it cannot be thrown. */
  path: Vec3[];
  bounces: number;
}

export type Plan = ShotPlan | ThrowPlan;

export const vector = ({ x, y, z }: THREE.Vector3Like) => new THREE.Vector3(x, y, z);

/** To the centimetre, which keeps the scene file easy to read. */
const rounded = (point: THREE.Vector3) => point.toArray().map((part) => Number(part.toFixed(2)));

function standing(battle: Battle): Person[] {
  return TARGETS.filter((target) => battle.hitPoints(target) > 0);
}

export function pointAt(battle: Battle, ray: THREE.Ray): Pointed {
  const motion = ray.direction.clone().multiplyScalar(FARTHEST);
  const filter = { ignoreLayers: PENETRABLE_LAYER };
  let nearest =
    battle.scene.world.cast({ origin: ray.origin, motion, filter })?.distance ?? FARTHEST;
  const pointed: Pointed = { point: ray.at(nearest, new THREE.Vector3()) };
  for (const target of standing(battle)) {
    const { min, max } = combatantBox({ position: target.position });
    const box = new THREE.Box3(vector(min), vector(max)).expandByScalar(SLACK);
    const distance = ray.intersectBox(box, new THREE.Vector3())?.distanceTo(ray.origin);
    if (distance === undefined || distance > nearest) continue;
    nearest = distance;
    // Level with the target's middle, so that the camera and the shooter agree on the place.
    const feet = new THREE.Vector3(...target.position);
    ray.distanceSqToSegment(feet, feet.clone().setY(max.y), pointed.point);
    pointed.target = target;
  }
  return pointed;
}

/** A shot needs a target. Beside them all, it is the nearest to the line who can be fired at. */
function nearestTarget(battle: Battle, point: THREE.Vector3): Person | undefined {
  const ranked = standing(battle).map((target) => {
    const { field, shot } = battle.aim(target.name);
    const angle = vector(shot.aim).sub(shot.muzzle).angleTo(point.clone().sub(shot.muzzle));
    return { target, rank: angle + (field.canFire(shot) ? 0 : Math.PI) };
  });
  return ranked.sort((a, b) => a.rank - b.rank)[0]?.target;
}

/** Evenly over the cone, as a sunflower's seeds lie. */
function linesOfCone({ muzzle, aim }: Shot, halfAngle: number) {
  const facing = new THREE.Matrix4().lookAt(vector(muzzle), vector(aim), THREE.Object3D.DEFAULT_UP);
  return Array.from({ length: SAMPLE_COUNT }, (_, index) => {
    const radius = Math.sqrt((index + 0.5) / SAMPLE_COUNT);
    const right = radius * Math.cos(index * GOLDEN_ANGLE);
    const up = radius * Math.sin(index * GOLDEN_ANGLE);
    const direction = new THREE.Vector3(right, up, -1 / Math.tan(halfAngle));
    return { right, up, direction: direction.transformDirection(facing) };
  });
}

function planShot(battle: Battle, pointed: Pointed, gun: Gun): ShotPlan | undefined {
  const target = pointed.target ?? nearestTarget(battle, pointed.point);
  if (!target) return undefined;
  const { field, shot } = battle.aim(target.name);
  const offset = rounded(pointed.point.clone().sub(shot.aim));
  shot.aim = new THREE.Vector3(...offset.map(Math.fround)).add(shot.aim);

  const weapon = { ...gun, spread: THREE.MathUtils.degToRad(gun.spread) };
  const odds = field.odds(shot, weapon);
  const halfAngle = shot.maxTilt + (gun.pellets > 1 ? weapon.spread : 0);
  const lines = linesOfCone(shot, halfAngle);
  const directions = lines.map(({ direction }) => direction);
  const { projectiles } = field.fireAlong(shot, directions, weapon);
  const body = field.combatants[shot.target]?.copy();
  if (!body) return undefined;
  return {
    kind: "shot",
    order: { list: "shots", entry: { at: target.name, aim_offset: offset, weapon: gun } },
    target: target.name,
    box: combatantBox(body),
    innerScale: body.innerScale,
    shot,
    halfAngle,
    odds,
    bystanders: odds.each.flatMap(({ hit, graze }, index): [string, number][] =>
      index !== shot.target && hit + graze > 0
        ? [[battle.scene.actor(index).name, hit + graze]]
        : [],
    ),
    samples: projectiles.map((end, index) => ({ right: 0, up: 0, ...lines[index], ...end })),
  };
}

/** A scene of its own makes the throw, so the arc is the very one that a click would get. */
function planThrow(battle: Battle, pointed: Pointed, settings: Settings): ThrowPlan | undefined {
  const at = pointed.target?.position ?? rounded(pointed.point);
  const entry = { at, arc: settings.arc, grenade: settings.grenade() };
  const order: Order = { list: "throws", entry };
  const data = JSON.stringify(withOrder(battle.asItStands(), order, 0));
  const scene = new Scene({ file: { name: "throw.json", data } });
  try {
    scene.step();
    const [attack] = scene.combat().attacks;
    if (!attack) return undefined;
    const { status, aim, origin, velocity, def } = attack;
    const speed = vector(velocity).length();
    const plan: ThrowPlan = { kind: "throw", order, status, aim, speed, path: [], bounces: 0 };
    if (speed === 0) return plan;
    const grenade = new Thrown(scene.world, { ...def.flight, position: origin, velocity });
    const { points, end } = grenade.preview(scene.dt);
    return { ...plan, status: "thrown", path: points, bounces: end.bounces };
  } finally {
    scene.dispose();
  }
}

/** Nothing if there is no one left to shoot at. */
export function planAttack(battle: Battle, pointed: Pointed, settings: Settings): Plan | undefined {
  return settings.weapon === "Grenade"
    ? planThrow(battle, pointed, settings)
    : planShot(battle, pointed, settings.gun());
}
