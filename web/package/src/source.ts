// Hands files to the library's readers, and hears what they say back.
import { type Arena, temporarily } from "./arena.js";
import * as check from "./check.js";
import type { DemoTextKind } from "./generated/types.js";
import { needIo, textAt, wasm } from "./module.js";
import { Pointer } from "./pointer.js";

/** The content of a file: its text, or its bytes. */
export type FileData = string | ArrayBuffer | ArrayBufferView;

/** A file in memory. */
export interface FileInput {
  /** Its path, for messages and for finding its neighbours. The extension hints at the format. */
  name: string;
  data: FileData;
  /**
   * The files that it names, by paths from the same root as `name`: for `maps/a.json`, its
   * `hero.csv` is `maps/hero.csv`. A function is asked for each one; in node, give `readFileSync`.
   */
  neighbours?:
    | Readonly<Record<string, FileData>>
    | ReadonlyMap<string, FileData>
    | ((path: string) => FileData | undefined);
}

type Finder = (path: string) => FileData | undefined;

/** By the number that each source has as its context. */
const families = new Map<number, { arena: Arena; find: Finder }>();

/** Without ".", ".." and doubled slashes. Files written on Windows have either kind of slash. */
function tidy(path: string): string {
  const parts: string[] = [];
  for (const part of path.split(/[/\\]/)) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return (/^[/\\]/.test(path) ? "/" : "") + parts.join("/");
}

function beside(from: string, path: string): string {
  const isAbsolute = /^([/\\]|[A-Za-z]:)/.test(path);
  return tidy(isAbsolute ? path : from.replace(/[^/\\]*$/, "") + path);
}

function finderOf(neighbours: FileInput["neighbours"] = {}): Finder {
  if (typeof neighbours === "function") return neighbours;
  const entries =
    neighbours instanceof Map
      ? [...neighbours]
      : Object.entries(check.record(neighbours, "file.neighbours"));
  const files = new Map(entries.map(([name, content]) => [tidy(name), content as FileData]));
  return (path) => files.get(path);
}

function asBytes(content: unknown, label: string): Uint8Array | string {
  if (typeof content === "string") return content;
  if (content instanceof ArrayBuffer) return new Uint8Array(content);
  if (!ArrayBuffer.isView(content)) return check.wrongType(content, label, "a string or bytes");
  return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
}

/** Runs `use` with a copy of `content` in the module's memory. */
export function withBytes<R>(
  content: FileData,
  label: string,
  use: (bytes: Pointer<"void">, size: number) => R,
): R {
  return temporarily((arena) => {
    const { address, size } = arena.copy(asBytes(content, label));
    return use(new Pointer(arena, "void", address), size);
  });
}

function fillSource(
  source: number,
  name: string,
  content: Uint8Array | string,
  family: number,
  arena: Arena,
): void {
  const { address, size } = arena.copy(content);
  wasm.wd_source_from_memory(source, arena.copy(name).address, address, size, 0);
  wasm.give_neighbours(source, family);
}

/** A source that lasts as long as `arena`. */
export function openSource(file: FileInput, arena: Arena): Pointer<"wd_source"> {
  needIo();
  check.onlyKeys(file, "file", ["name", "data", "neighbours"]);
  const source = arena.make("wd_source");
  families.set(source.at, { arena, find: finderOf(file.neighbours) });
  arena.defer(() => families.delete(source.at));
  fillSource(
    source.at,
    check.text(file.name, "file.name"),
    asBytes(file.data, "file.data"),
    source.at,
    arena,
  );
  return source;
}

/** What a server printed. It may name people. */
export interface DemoText {
  frame: number;
  kind: DemoTextKind;
  text: string;
}

/** Where the messages of a reader go. */
export interface Ear {
  warnings: string[];
  texts?: DemoText[];
}

let ear: Ear | undefined;

/** Runs `work`, with what readers say meanwhile going to `listener`. */
export function hearing<T>(listener: Ear, work: () => T): T {
  const before = ear;
  ear = listener;
  try {
    return work();
  } finally {
    ear = before;
  }
}

/** What wasm/glue.c imports. */
export const host = {
  warn(_context: number, message: number): void {
    ear?.warnings.push(textAt(message));
  },

  hear(_context: number, frame: number, kind: number, text: number): void {
    const name = check.enumName("wd_demo_text_kind", kind) as DemoTextKind;
    ear?.texts?.push({ frame, kind: name, text: textAt(text) });
  },

  // An exception must not pass through the reader, which could not then free its memory.
  open(context: number, from: number, path: number, neighbour: number): number {
    const { arena, find } = families.get(context) as { arena: Arena; find: Finder };
    const name = beside(textAt(from), textAt(path));
    let cause = "it is not among the files given";
    try {
      const content = find(name);
      if (content !== undefined) {
        fillSource(neighbour, name, asBytes(content, "its content"), context, arena);
        return 0;
      }
    } catch (error) {
      cause = error instanceof Error ? error.message : String(error);
    }
    return arena.copy(`${name}: cannot open: ${cause}`).address;
  },
};
