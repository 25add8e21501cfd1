// Named actors in a world, stepped together in fixed ticks.
import { Resource, temporarily } from "./arena.js";
import { c, hex } from "./call.js";
import * as check from "./check.js";
import { errorSlot, succeed } from "./error.js";
import type * as T from "./generated/types.js";
import { LiveSceneInfo } from "./generated/views.js";
import { readPacked } from "./marshal.js";
import { wasm } from "./module.js";
import type { Options } from "./options.js";
import { Path } from "./path.js";
import type { Pointer } from "./pointer.js";
import { readSceneFile, type SceneFileOptions } from "./scene_file.js";
import { SceneActor, ScenePlatform } from "./scene_parts.js";
import type { Trace } from "./scene_record.js";
import { Battlefield } from "./shot.js";
import { hearing, withBytes } from "./source.js";
import { World } from "./world.js";

export interface SceneOptions extends Omit<Options<T.SceneDef>, "world"> {
  world: World;
}

/** What has happened in a scene's combat. */
export interface Combat extends Omit<T.CombatInfo, "actors"> {
  /** One for each actor, unless the scene has no combat. */
  actors: T.TargetInfo[];
}

/** The number of an actor or a platform that is given by its name or its number. */
function indexOf(
  which: string | number,
  noun: string,
  count: number,
  find: (name: string) => [boolean, number],
): number {
  if (typeof which !== "string") {
    if (check.unsigned(which, noun) < count) return which;
    throw new RangeError(`There is no ${noun} ${which}: the scene has ${count}, numbered from 0`);
  }
  const [found, index] = find(which);
  if (!found) throw new RangeError(`The scene has no ${noun} named ${JSON.stringify(which)}`);
  return index;
}

/** Named actors in a world, stepped together in fixed ticks. */
export class Scene extends Resource {
  readonly $: Pointer<"wd_scene">;
  /** If the scene is from a file, this is disposed with it, as are its tracks. */
  readonly world: World;
  /** What is wrong with a file that was read all the same. */
  readonly warnings: string[] = [];
  /** The spawn points of the file's map, in the game's units. */
  readonly spawns: T.Spawn[];
  /** The tracks of the file's level, in metres. */
  readonly tracks: { name: string; path: Path; road: T.RoadDef }[];
  /** Seconds in a tick. */
  readonly dt: number;
  readonly actorCount: number;
  readonly platformCount: number;
  readonly #file: Pointer<"wd_scene_file"> | undefined;
  readonly #info = new LiveSceneInfo(this.arena.make("wd_scene_info"));
  readonly #actors = new Map<string | number, SceneActor>();
  readonly #platforms = new Map<string | number, ScenePlatform>();
  readonly #traces: Trace[] = [];
  #field: Battlefield | undefined;

  constructor(options: SceneOptions | SceneFileOptions) {
    check.record(options, "Scene");
    super("Scene");
    const file =
      "file" in options
        ? this.build((arena) => hearing(this, () => readSceneFile(options, arena)))
        : undefined;
    const def = this.build((arena) => {
      const def = arena.make("wd_scene_def");
      if (file === undefined) return def.fill(options, "Scene");
      return def
        .copyFrom(file.field("def", "wd_scene_def"))
        .write({ actors: options.actors }, "Scene");
    });
    this.$ = this.build((arena) =>
      arena.adopt("wd_scene", c.wd_scene_create(def), wasm.wd_scene_destroy),
    );
    this.#file = file;
    this.world = "file" in options ? new World(def.target("world", "wd_world")) : options.world;
    this.spawns = file?.get("spawns") ?? [];
    this.tracks = (file?.get("tracks") ?? []).map(({ name, road }, index) => {
      const track = (file as Pointer<"wd_scene_file">)
        .target("tracks", "wd_scene_track")
        .element(index);
      return { name, road, path: new Path(track.target("path", "wd_path")) };
    });
    ({
      dt: this.dt,
      actorCount: this.actorCount,
      platformCount: this.platformCount,
    } = this.describe());
  }

  describe(): T.SceneInfo {
    return c.wd_scene_describe(this);
  }

  /** Run so far. */
  get ticks(): number {
    wasm.wd_scene_describe(this.#info.$.address, this.$.at);
    return this.#info.ticks;
  }

  /** An actor, by its name or by its number from 0. */
  actor(which: string | number): SceneActor {
    return this.#actors.get(which) ?? this.#findActor(which);
  }

  actors(): SceneActor[] {
    return Array.from({ length: this.actorCount }, (_, index) => this.actor(index));
  }

  /** A platform, by its name or by its number from 0. */
  platform(which: string | number): ScenePlatform {
    return this.#platforms.get(which) ?? this.#findPlatform(which);
  }

  platforms(): ScenePlatform[] {
    return Array.from({ length: this.platformCount }, (_, index) => this.platform(index));
  }

  /** The name that the file gives to the trigger whose surface has this `userId`. */
  triggerName(userId: number): string | undefined {
    return (this.#file && c.wd_scene_file_trigger_name(this.#file, userId)) || undefined;
  }

  /** Runs one tick. It creates no garbage. */
  step(): void {
    for (let index = 0; index < this.#traces.length; index++) this.#traces[index]?.tick();
    succeed(wasm.wd_scene_step(this.$.address, errorSlot()));
  }

  /** Of its whole state, as the 16 hexadecimal digits that `wishdir run` prints. */
  hash(): string {
    return hex(BigInt.asUintN(64, wasm.wd_scene_hash(this.$.address)));
  }

  /** A snapshot of all that changes. It is the same on every platform, native ones included. */
  save(): Uint8Array<ArrayBuffer> {
    return temporarily((arena) => {
      const capacity = c.wd_scene_snapshot_capacity(this);
      const bytes = arena.block(capacity);
      return readPacked("Uint8Array", bytes.at, c.wd_scene_save(this, bytes, capacity));
    });
  }

  /** Goes back, or forward, to a snapshot of this scene or of one that was built the same way. */
  load(snapshot: ArrayBuffer | ArrayBufferView): void {
    withBytes(snapshot, "snapshot", (bytes, size) => c.wd_scene_load(this, bytes, size));
  }

  /** The attacks so far, and what each actor, obstacle and volume has taken. */
  combat(): Combat {
    return temporarily((arena) => {
      const info = arena.make("wd_combat_info");
      wasm.wd_scene_combat(info.at, this.$.address);
      const actors = info.target("actors", "wd_target_info");
      return { ...info.read(), actors: actors.readMany(actors.at === 0 ? 0 : this.actorCount) };
    });
  }

  /**
   * Lines up a shot by a combatant at an actor, as they are now. `field` is the scene's own: ask it
   * for odds or fire in it, but apply no damage to it.
   */
  aim(shooter: string | number, target: string | number): { field: Battlefield; shot: T.Shot } {
    const [from, to] = [this.actor(shooter).index, this.actor(target).index];
    if (this.#field?.disposed !== false) {
      // A Battlefield finds its combatants, volumes and obstacles when it is made.
      const filled = this.arena.make("wd_battlefield");
      c.wd_scene_aim(this, from, to, filled);
      this.#field = new Battlefield(filled);
    }
    return { field: this.#field, shot: c.wd_scene_aim(this, from, to, this.#field) };
  }

  #findActor(which: string | number): SceneActor {
    const index = indexOf(which, "actor", this.actorCount, (name) =>
      c.wd_scene_find_actor(this, name),
    );
    const actor = this.#actors.get(index) ?? new SceneActor(this, index, this.#traces);
    this.#actors.set(index, actor).set(which, actor);
    return actor;
  }

  #findPlatform(which: string | number): ScenePlatform {
    const index = indexOf(which, "platform", this.platformCount, (name) =>
      c.wd_scene_find_platform(this, name),
    );
    const platform = this.#platforms.get(index) ?? new ScenePlatform(this, index);
    this.#platforms.set(index, platform).set(which, platform);
    return platform;
  }
}

/** Checks a snapshot's length and checksum, and reads what needs no scene. */
export function describeSnapshot(snapshot: ArrayBuffer | ArrayBufferView): T.SnapshotInfo {
  return withBytes(snapshot, "snapshot", (bytes, size) => c.wd_snapshot_describe(bytes, size));
}
