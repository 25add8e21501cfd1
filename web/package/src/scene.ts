// Named actors in a world, stepped together in fixed ticks.
import { type Arena, Resource } from "./arena.js";
import { c, hex } from "./call.js";
import * as check from "./check.js";
import { onlyFields } from "./configurable.js";
import { errorSlot, succeed } from "./error.js";
import type * as T from "./generated/types.js";
import { LiveActorInfo, LiveActorInput, LiveActorState } from "./generated/views.js";
import { wasm } from "./module.js";
import type { Options } from "./options.js";
import type { Pointer } from "./pointer.js";
import { Sink, utf8 } from "./sink.js";
import { type FileInput, hearing } from "./source.js";
import { World } from "./world.js";

export interface SceneOptions extends Omit<Options<T.SceneDef>, "world"> {
  world: World;
}

/** A file to make a scene of. Any setting of the scene that is given replaces the file's. */
export interface SceneFileOptions extends Omit<Options<T.SceneDef>, "world"> {
  /** A scene file, or a bare level: OBJ, glTF, GLB, .vox or .bsp. */
  file: FileInput;
  /** Of a bare mesh or .vox: the metres in one of its units. Default 1. */
  scale?: number;
  /** Of a bare mesh or .vox: its axis that points up. Default "y", or "z" for a .vox. */
  up?: T.UpAxis;
  /** How many wandering actors to add, at spawn points or on floor that is found. Default 0. */
  wanderers?: number;
  /** Theirs. Default "character", or "cs16" in a scene in the game's units. */
  controller?: T.Controller;
}

function readFile(options: SceneFileOptions, arena: Arena): Pointer<"wd_scene_file"> {
  onlyFields(options, "Scene", "wd_scene_def", "file", "scale", "up", "wanderers", "controller");
  const { file: input, scale, up, wanderers = 0, controller, actors, ...settings } = options;
  if ("world" in settings) throw new TypeError("Scene takes a file or a world, not both");
  const file = arena.make("wd_scene_file");
  arena.defer(() => wasm.wd_scene_file_release(file.at));

  const kind = c.wd_file_identify(input);
  const isMesh = kind !== "scene" && kind !== "bsp";
  if (!isMesh && (scale !== undefined || up !== undefined)) {
    throw new TypeError(`${input.name}: scale and up are only for a bare mesh or .vox`);
  }
  if (isMesh)
    c.wd_scene_file_read_level(input, scale ?? 1, up ?? (kind === "vox" ? "z" : "y"), file);
  else if (kind === "bsp") c.wd_scene_file_read_map(input, file);
  else c.wd_scene_file_read(input, file);

  const def = file.field("def", "wd_scene_def").write(settings, "Scene");
  if (check.unsigned(wanderers, "Scene.wanderers") > 0) {
    if (actors !== undefined) throw new TypeError("Scene takes actors or wanderers, not both");
    const usual = def.get("units") === "goldsrc" ? "cs16" : "character";
    c.wd_scene_file_add_wanderers(file, controller ?? usual, wanderers);
  }
  return file;
}

/** The CSV trace of one actor: a row for each step. `wishdir run` takes it as that actor's inputs. */
export class Trace extends Resource {
  readonly #sink = new Sink(this.arena);
  readonly #scene: number;
  readonly #actor: number;

  /** Use `SceneActor.trace()`. It is in `traces` for as long as it lasts. */
  constructor(scene: Scene, actor: number, traces: Trace[]) {
    super("Trace");
    this.#scene = this.need("wd_scene", scene, "scene").at;
    this.#actor = actor;
    this.build(() =>
      succeed(wasm.wd_trace_begin(this.#scene, actor, this.#sink.address(), errorSlot())),
    );
    traces.push(this);
    this.arena.defer(() => traces.splice(traces.indexOf(this), 1));
  }

  /** Runs the actor's part of the coming tick. `Scene.step()` calls it. */
  tick(): void {
    succeed(wasm.wd_trace_tick(this.#scene, this.#actor, this.#sink.address(), errorSlot()));
  }

  bytes(): Uint8Array<ArrayBuffer> {
    return this.#sink.bytes();
  }

  text(): string {
    return utf8(this.bytes());
  }
}

/** One actor of a scene. */
export class SceneActor {
  readonly name: string;
  /** Its controller's own state. Read it only. */
  readonly state: LiveActorState;
  readonly #scene: Scene;
  readonly #traces: Trace[];
  readonly #info: LiveActorInfo;
  readonly #input: LiveActorInput;
  readonly #ran: Pointer<"void">;
  #trace: Trace | undefined;

  /** Use `Scene.actor()`. */
  constructor(
    scene: Scene,
    readonly index: number,
    traces: Trace[],
  ) {
    const arena = scene.$.owner;
    this.#scene = scene;
    this.#traces = traces;
    this.#info = new LiveActorInfo(arena.make("wd_actor_info"));
    this.#input = new LiveActorInput(arena.make("wd_actor_input"));
    this.#ran = arena.block(4);
    this.state = new LiveActorState(
      scene.$.to("wd_actor_state", c.wd_scene_actor_state(scene, index)),
    );
    this.name = this.info().name;
  }

  /** As it is now, in metres with Y up whatever its controller. The next call overwrites it. */
  info(): LiveActorInfo {
    wasm.wd_scene_actor(this.#info.$.address, this.#scene.$.at, this.index);
    return this.#info;
  }

  /** A copy of what it was made from. */
  definition(): T.ActorDef {
    return this.#scene.def.target("actors", "wd_actor_def").element(this.index).read();
  }

  /**
   * Gives it this input in each tick from the next on, whatever drove it before. What is left out
   * is zero. It creates no garbage.
   */
  setInput(input: Options<T.ActorInput>): void {
    this.#input.$.zero();
    this.#input.set(input);
    succeed(wasm.wd_scene_set_input(this.#scene.$.at, this.index, this.#input.$.at, errorSlot()));
  }

  /**
   * Runs its next input of the coming tick and returns that, or null if none is left. The scene's
   * step then runs only what remains, with the same result. A trace does not see such a step.
   */
  step(): LiveActorInput | null {
    const ran = this.#ran;
    succeed(
      wasm.wd_scene_step_actor(
        this.#scene.$.address,
        this.index,
        ran.at,
        this.#input.$.at,
        errorSlot(),
      ),
    );
    return ran.memory().getUint8(ran.at) === 0 ? null : this.#input;
  }

  /** Its trace, which starts at the first call and grows with each step of the scene. */
  trace(): Trace {
    if (this.#trace?.disposed !== false)
      this.#trace = new Trace(this.#scene, this.index, this.#traces);
    return this.#trace;
  }
}

/** Named actors in a world, stepped together in fixed ticks. */
export class Scene extends Resource {
  readonly $: Pointer<"wd_scene">;
  /** What it was made from, in the module's memory. */
  readonly def: Pointer<"wd_scene_def">;
  /** If the scene is from a file, this is disposed with it. */
  readonly world: World;
  /** What is wrong with a file that was read all the same. */
  readonly warnings: string[] = [];
  /** The spawn points of the file's map, in the game's units. */
  readonly spawns: T.Spawn[];
  /** Seconds in a tick. */
  readonly dt: number;
  readonly actorCount: number;
  readonly #actors = new Map<number, SceneActor>();
  readonly #traces: Trace[] = [];

  constructor(options: SceneOptions | SceneFileOptions) {
    super("Scene");
    check.record(options, "Scene");
    const file =
      "file" in options
        ? this.build((arena) => hearing(this, () => readFile(options, arena)))
        : undefined;
    this.def = this.build((arena) => {
      const def = arena.make("wd_scene_def");
      if (file === undefined) return def.fill(options, "Scene");
      return def
        .copyFrom(file.field("def", "wd_scene_def"))
        .write({ actors: options.actors }, "Scene");
    });
    this.$ = this.build((arena) =>
      arena.adopt("wd_scene", c.wd_scene_create(this.def), wasm.wd_scene_destroy),
    );
    this.world =
      "file" in options ? new World(this.def.target("world", "wd_world")) : options.world;
    this.spawns = file?.get("spawns") ?? [];
    ({ dt: this.dt, actorCount: this.actorCount } = this.describe());
  }

  describe(): T.SceneInfo {
    return c.wd_scene_describe(this);
  }

  /** Run so far. */
  get ticks(): number {
    return this.describe().ticks;
  }

  /** An actor, by its name or by its number from 0. */
  actor(which: string | number): SceneActor {
    const index = typeof which === "string" ? this.#indexOf(which) : check.unsigned(which, "actor");
    if (index >= this.actorCount) {
      throw new RangeError(
        `There is no actor ${index}: the scene has ${this.actorCount}, numbered from 0`,
      );
    }
    let actor = this.#actors.get(index);
    if (actor === undefined) {
      actor = new SceneActor(this, index, this.#traces);
      this.#actors.set(index, actor);
    }
    return actor;
  }

  actors(): SceneActor[] {
    return Array.from({ length: this.actorCount }, (_, index) => this.actor(index));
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

  #indexOf(name: string): number {
    const [found, index] = c.wd_scene_find_actor(this, name);
    if (!found) throw new RangeError(`The scene has no actor named ${JSON.stringify(name)}`);
    return index;
  }
}
