// What was played. A take is a scene that is read from JSON and then changed by nothing but its
// actors' inputs, which the library records, so `wishdir run` replays it by construction. Whatever
// else would change a scene, such as a restart or a new setting, starts a new take.
import { Scene, type Trace } from "wishdir";
import { bytesOf, type Files } from "../shell/download.ts";
import { formatJson, type SceneJson } from "./scene-json.ts";

// Past these the oldest takes are forgotten, and a take is no longer recorded.
const MOST_TAKES = 50;
const MOST_BYTES = 64 << 20;
const LONGEST_SECONDS = 3600;

export interface TakeOptions {
  /** The actors that the page gives input to. Default none. */
  players?: readonly string[];
  /** The files that the scene names. If they are not the last take's, earlier takes are dropped. */
  files?: Files;
}

interface Recording {
  json: SceneJson;
  ticks: number;
  hash: string;
  /** CSV, by the actor's name. */
  inputs: Map<string, Uint8Array>;
}

export class Take {
  /** Read it and give input to its players, but change it in no other way. */
  readonly scene: Scene;
  readonly json: SceneJson;
  readonly #traces = new Map<string, Trace>();
  #ticks = 0;
  #whenFull: Recording | undefined;

  constructor(json: SceneJson, { players = [], files }: TakeOptions) {
    const data = JSON.stringify(json);
    this.scene = new Scene({ file: { name: "scene.json", data, neighbours: files } });
    // A copy, since a page may go on to edit what it gave.
    this.json = JSON.parse(data);
    for (const name of players) this.#traces.set(name, this.scene.actor(name).trace());
  }

  get ticks(): number {
    return this.#ticks;
  }

  /** As far as it is recorded. */
  get hash(): string {
    return this.#whenFull?.hash ?? this.scene.hash();
  }

  step(): void {
    this.scene.step();
    this.#ticks++;
    if (!this.#whenFull && this.#ticks * this.scene.dt >= LONGEST_SECONDS) {
      this.#whenFull = this.recording();
      for (const trace of this.#traces.values()) trace.dispose();
    }
  }

  recording(): Recording {
    if (this.#whenFull) return this.#whenFull;
    const inputs = new Map([...this.#traces].map(([name, trace]) => [name, trace.bytes()]));
    return { json: this.json, ticks: this.#ticks, hash: this.hash, inputs };
  }
}

function sizeOf(recordings: readonly Recording[]): number {
  const tables = recordings.flatMap(({ inputs }) => [...inputs.values()]);
  return tables.reduce((sum, table) => sum + table.length, 0);
}

/** Adds the take's files, and returns the command that replays them. */
function addFiles({ json, ticks, hash, inputs }: Recording, stem: string, files: Files): string {
  const actors = json.actors?.map((actor, index) => {
    const table = inputs.get(actor.name);
    if (!table) return actor;
    const path = inputs.size > 1 ? `${stem}-${index + 1}.csv` : `${stem}.csv`;
    files[path] = table;
    return { ...actor, inputs: path };
  });
  files[`${stem}.json`] = bytesOf(`${formatJson({ ...json, actors })}\n`);
  return `wishdir run ${stem}.json --ticks ${ticks}  # ${hash}\n`;
}

const README = `What was played in the wishdir playground, oldest first. A restart or a change of settings begins
a new take. Each command replays one, and prints the hash that is given beside it. Add
--report run.html to watch it.

`;

export class Takes {
  #current: Take | undefined;
  #earlier: Recording[] = [];
  #files: Files | undefined;

  get current(): Take | undefined {
    return this.#current;
  }

  /** Ends the current take and frees its scene. If `json` is refused, it throws and ends nothing. */
  start(json: SceneJson, options: TakeOptions = {}): Take {
    const next = new Take(json, options);
    if (this.#current?.ticks) this.#earlier.push(this.#current.recording());
    if (options.files !== this.#files) this.#earlier = [];
    while (this.#earlier.length >= MOST_TAKES || sizeOf(this.#earlier) > MOST_BYTES) {
      this.#earlier.shift();
    }
    this.close();
    this.#files = options.files;
    this.#current = next;
    return next;
  }

  /** The same, but the current take is forgotten, and not kept for the download. */
  replace(json: SceneJson): Take {
    const next = new Take(json, { files: this.#files });
    this.close();
    this.#current = next;
    return next;
  }

  /** Every take as a scene with inputs, and a README.txt that says how to replay them. */
  files(): Files {
    const files = { ...this.#files };
    const all = this.#current ? [...this.#earlier, this.#current.recording()] : this.#earlier;
    const commands = all.map((recording, index) => addFiles(recording, `take${index + 1}`, files));
    return { ...files, "README.txt": README + commands.join("") };
  }

  /** Frees the current take's scene, and leaves none. */
  close(): void {
    this.#current?.scene.dispose();
    this.#current = undefined;
  }
}
