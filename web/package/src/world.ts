// The collision world.
import { Resource, temporarily } from "./arena.js";
import { c, collect } from "./call.js";
import * as check from "./check.js";
import { errorSlot, succeed } from "./error.js";
import type * as T from "./generated/types.js";
import { LiveCapsule, LiveCast, LiveHit, LivePose } from "./generated/views.js";
import { layoutOf, readPacked } from "./marshal.js";
import { wasm } from "./module.js";
import type { Options, Vec3Like } from "./options.js";
import { Pointer } from "./pointer.js";
import { isThree, type ThreeGeometry, type ThreeObject, threeSolids } from "./three.js";

/** One piece of a level. Give one of `mesh`, `box`, `planes` and `map`. */
export interface SolidOptions extends Omit<Options<T.Solid>, "mesh"> {
  /**
   * Three numbers for each vertex and three indices for each triangle; with no indices, the
   * vertices in threes. Or a three.js geometry or object, as for `World.fromThree`.
   */
  mesh?: { vertices: ArrayLike<number>; indices?: ArrayLike<number> } | ThreeGeometry | ThreeObject;
}

export interface WorldOptions extends Omit<Options<T.WorldDef>, "solids" | "detectSimd"> {
  /** The static level. Default none. */
  solids?: readonly SolidOptions[];
}

/** Triangles to draw. Each has its own three vertices, so that it can have its own colour. */
export interface LevelTriangles {
  /** Nine numbers for each triangle, in metres. */
  positions: Float32Array;
  /** For each triangle, the index of its solid. */
  solids: Uint32Array;
  /** For each triangle, the index of its material. */
  materials: Uint32Array;
  /** For each triangle, its solid's `userId`. */
  userIds: Uint32Array;
}

const solidKinds = { mesh: "mesh", box: "box", planes: "brush", map: "map" } as const;

function expandSolid(solid: SolidOptions, label: string): Options<T.Solid>[] {
  const fields = check.record(solid, label);
  check.onlyKeys(solid, label, Object.keys(layoutOf("wd_solid").fields));
  const { mesh, ...rest } = solid;
  if (isThree(mesh)) return threeSolids(mesh).map((part) => ({ ...part, ...rest, kind: "mesh" }));
  const [kind, other] = Object.entries(solidKinds).filter(([key]) => fields[key] !== undefined);
  if (solid.kind === undefined && (kind === undefined || other !== undefined)) {
    throw new TypeError(`${label} must have exactly one of mesh, box, planes and map`);
  }
  const whole = { kind: kind?.[1], ...rest };
  if (solid.map) return [{ units: "goldsrc", mesh: solid.map.faces, ...whole }];
  if (mesh === undefined) return [whole];
  const { length } = check.list(
    check.record(mesh, `${label}.mesh`).vertices,
    `${label}.mesh.vertices`,
  );
  if (mesh.indices === undefined && length % 9 !== 0) {
    throw new TypeError(
      `${label}.mesh has no indices, so it needs 9 numbers for each triangle, not ${length} in all`,
    );
  }
  return [{ ...whole, mesh: { ...mesh, triangleCount: mesh.indices ? 0 : length / 9 } }];
}

function expandSolids(solids: readonly SolidOptions[]): Options<T.Solid>[] {
  check.list(solids, "solids");
  return solids.flatMap((solid, index) => expandSolid(solid, `solids[${index}]`));
}

/** Splits an array of wd_triangle into arrays for a renderer. */
export function levelTriangles(triangles: Pointer<"wd_triangle">, count: number): LevelTriangles {
  const { size, fields } = layoutOf("wd_triangle");
  const words = readPacked("Uint32Array", triangles.address, (count * size) / 4);
  const column = (offset: number, width: number) => {
    const picked = new Uint32Array(count * width);
    for (let i = 0; i < picked.length; i++) {
      picked[i] = words[(Math.floor(i / width) * size + offset) / 4 + (i % width)] ?? 0;
    }
    return picked;
  };
  const ofSurface = (name: string) =>
    column((fields.surface?.[0] ?? 0) + (layoutOf("wd_surface").fields[name]?.[0] ?? 0), 1);
  return {
    positions: new Float32Array(column(0, 9).buffer),
    solids: ofSurface("solid"),
    materials: ofSurface("material"),
    userIds: ofSurface("userId"),
  };
}

/** Puts a pose into `slot`, with no rotation unless one is given, and returns its address. */
export function placed(slot: LivePose, pose: Options<T.Pose>): number {
  slot.$.zero();
  slot.rotation.w = 1;
  slot.set(pose);
  return slot.$.at;
}

/** The shapes of casts and probes, in metres. A query with no shape is a ray. */
export const shapes = {
  sphere: (radius: number): T.Shape => c.wd_shape_sphere(radius),
  /** Upright. `height` includes both caps. */
  capsule: (radius: number, height: number): T.Shape => c.wd_shape_capsule(radius, height),
  /** Axis-aligned. */
  box: (halfExtents: Vec3Like): T.Shape => c.wd_shape_box(halfExtents),
};

/**
 * A static level of meshes, boxes and convex brushes, and a dynamic layer of instances that are
 * added, moved and removed without a rebuild. It is in metres, with Y up.
 */
export class World extends Resource {
  readonly $: Pointer<"wd_world">;
  /** The world as actors see it. */
  readonly collider: Pointer<"wd_collider">;
  /** The world as the GoldSrc movement sees it. */
  readonly hullCollider: Pointer<"wd_hull_collider">;
  readonly #cast: LiveCast;
  readonly #hit: LiveHit;
  readonly #pose: LivePose;
  readonly #capsule: LiveCapsule;
  readonly #answer: Pointer<"void">;

  /** It copies what it needs, so the arrays may be changed afterwards. */
  constructor(options: WorldOptions | Pointer<"wd_world"> = {}) {
    super("World");
    this.$ = this.build((arena) => {
      if (options instanceof Pointer) return arena.borrow(options);
      const { solids = [] } = check.record(options, "World") as WorldOptions;
      const address = c.wd_world_create({ ...options, solids: expandSolids(solids) });
      return arena.adopt("wd_world", address, wasm.wd_world_destroy);
    });
    this.collider = this.arena.make("wd_collider");
    this.hullCollider = this.arena.make("wd_hull_collider");
    wasm.wd_world_collider(this.collider.at, this.$.at);
    wasm.wd_world_hull_collider(this.hullCollider.at, this.$.at);
    this.#cast = new LiveCast(this.arena.make("wd_cast"));
    this.#hit = new LiveHit(this.arena.make("wd_hit"));
    this.#pose = new LivePose(this.arena.make("wd_pose"));
    this.#capsule = new LiveCapsule(this.arena.make("wd_capsule"));
    this.#answer = this.arena.block(4);
  }

  /**
   * A level from a three.js BufferGeometry, or from every mesh under an Object3D, where it stands
   * in the world. A hit's `surface.userId` is then the `id` of the mesh.
   */
  static fromThree(level: ThreeGeometry | ThreeObject, options: WorldOptions = {}): World {
    return new World({ ...options, solids: [...threeSolids(level), ...(options.solids ?? [])] });
  }

  describe(): T.WorldInfo {
    return c.wd_world_describe(this);
  }

  /** The static level's triangles, with the faces of its solid boxes and brushes. */
  triangles(): LevelTriangles {
    const { triangleCount } = this.describe();
    return temporarily((arena) => {
      const triangles = arena.make("wd_triangle", triangleCount);
      c.wd_world_copy_triangles(this, triangles);
      return levelTriangles(triangles, triangleCount);
    });
  }

  /** The material that a surface's `material` stands for. */
  material(index: number): T.Material {
    return c.wd_world_material(this, index);
  }

  /** The first surface in the way of a ray or a moving shape, or null. */
  cast(cast: Options<T.Cast>): T.Hit | null {
    const hit = this.castLive(cast);
    return hit.found ? hit.copy() : null;
  }

  /** The same without garbage: the world's one hit, which its next cast overwrites. */
  castLive(cast: Options<T.Cast>): LiveHit {
    succeed(wasm.wd_world_cast(this.$.address, this.#query(cast), this.#hit.$.at, errorSlot()));
    return this.#hit;
  }

  /** Whether anything is in the way, which is faster: the test for line of sight. */
  castAny(cast: Options<T.Cast>): boolean {
    const answer = this.#answer;
    succeed(wasm.wd_world_cast_any(this.$.address, this.#query(cast), answer.at, errorSlot()));
    return answer.memory().getUint8(answer.at) !== 0;
  }

  /** What a shape touches where it stands, nearest first. A flat floor gives one contact. */
  contacts(probe: Options<T.Probe>): T.Contact[] {
    return collect("wd_contact", (contacts, capacity) =>
      c.wd_world_contacts(this, probe, contacts, capacity),
    );
  }

  /** The ladders, waters and triggers that a shape or a point overlaps. */
  volumes(probe: Options<T.Probe>): T.Volume[] {
    return collect("wd_volume", (volumes, capacity) =>
      c.wd_world_volumes(this, probe, volumes, capacity),
    );
  }

  /** What fills a point. A mesh has no inside. */
  contents(point: Vec3Like, filter: Options<T.Filter> = {}): T.Contents {
    return c.wd_world_contents(this, point, filter);
  }

  /** Moves a GoldSrc hull in a straight line, in the game's units with Z up. */
  traceHull(sweep: Options<T.HullSweep>): T.HullTrace {
    return c.wd_world_trace_hull(this, sweep);
  }

  /** Places for the feet of a mover: on open ground that it can walk on, and spread out. */
  findFloor(
    count = 1,
    options: { mover?: Options<T.MoverDef>; seed?: bigint | number } = {},
  ): T.Vec3[] {
    check.onlyKeys(options, "findFloor", ["mover", "seed"]);
    return temporarily((arena) => {
      const places = arena.make("wd_vec3", check.unsigned(count, "count"));
      c.wd_find_floor(this, options.mover ?? {}, options.seed ?? 1, places, count);
      return places.readMany(count);
    });
  }

  /** Builds geometry that any number of instances can share, and returns its id. */
  addModel(solids: readonly SolidOptions[]): number {
    return c.wd_world_add_model(this, expandSolids(solids));
  }

  /** Places a model, and returns the id of the instance. */
  addInstance(options: Options<T.InstanceDef>): number {
    return c.wd_world_add_instance(this, options);
  }

  /** Puts an instance somewhere else at once. With no `rotation`, it is not turned. */
  moveInstance(instance: number, pose: Options<T.Pose>): void {
    const id = check.unsigned(instance, "instance");
    succeed(wasm.wd_world_move_instance(this.$.address, id, placed(this.#pose, pose), errorSlot()));
  }

  /**
   * Takes an instance to `pose` as a steady move over the last `dt` seconds, so that it carries and
   * pushes the actors that step next. Drive a platform in every tick, even to where it is.
   */
  driveInstance(instance: number, pose: Options<T.Pose>, dt: number): void {
    const id = check.unsigned(instance, "instance");
    succeed(
      wasm.wd_world_drive_instance(
        this.$.address,
        id,
        placed(this.#pose, pose),
        check.number(dt, "dt"),
        errorSlot(),
      ),
    );
  }

  removeInstance(instance: number): void {
    c.wd_world_remove_instance(this, instance);
  }

  /**
   * Adds an upright capsule, by which a character blocks others, and returns its id. Give that to
   * the character as its `mover.filter.ignoreInstance`.
   */
  addCapsule(capsule: Options<T.Capsule> = {}): number {
    return c.wd_world_add_capsule(this, capsule);
  }

  /** Moves and resizes a capsule, between steps. What is left out has its default. */
  setCapsule(instance: number, capsule: Options<T.Capsule>): void {
    const given = this.#capsule;
    wasm.wd_capsule_default(given.$.address);
    given.set(capsule);
    succeed(
      wasm.wd_world_set_capsule(
        this.$.at,
        check.unsigned(instance, "instance"),
        given.$.at,
        errorSlot(),
      ),
    );
  }

  removeCapsule(instance: number): void {
    c.wd_world_remove_capsule(this, instance);
  }

  #query(cast: Options<T.Cast>): number {
    this.#cast.replace(cast);
    return this.#cast.$.at;
  }
}

/** Refuses what is not a world, by name. */
export function asWorld(world: World): World {
  Pointer.of("wd_world", world, "world");
  return world;
}
