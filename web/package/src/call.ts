// Calls the C functions with JavaScript values, by their generated signatures.
import { type Arena, temporarily } from "./arena.js";
import * as check from "./check.js";
import { errorSlot, succeed } from "./error.js";
import type { Calls } from "./generated/calls.js";
import { signatures } from "./generated/tables.js";
import type { Parameter, Signature, Type } from "./layout.js";
import { addressOf, publicName, read, sizeOf, writeElements } from "./marshal.js";
import { needIo, textAt, wasm } from "./module.js";
import { type Plain, Pointer } from "./pointer.js";
import { Sink } from "./sink.js";
import { type FileInput, openSource } from "./source.js";

type Word = number | bigint;

/** What a call has to read once it has run, in the order in which it returns it. */
type Results = (() => unknown)[];

function byValue(type: Type, value: unknown, label: string, arena: Arena): Word {
  if (type === "f32" || type === "f64") return check.number(value, label);
  if (type === "bool") return check.flag(value, label);
  if (type === "u64" || type === "bits64") return check.wide(value, label);
  if (type === "i32" || type === "i16") return check.signed(value, label);
  if (type === "string") return value === null ? 0 : arena.copy(check.text(value, label)).address;
  if (typeof type === "string") return check.unsigned(value, label);
  if ("enum" in type) return check.enumValue(type.enum, value, label);
  if ("pointer" in type) return addressOf(type.pointer, value, label, arena);
  // The callee may overwrite a struct that it is passed, so it always gets a copy.
  return arena.make("struct" in type ? type.struct : "").fill(value as never, label).at;
}

function returned(type: Type, word: Word): unknown {
  if (type === "bits64") return BigInt.asUintN(64, word as bigint);
  if (type === "u64") return Number(word);
  if (type === "u32") return (word as number) >>> 0;
  if (type === "bool") return word !== 0;
  if (type === "string") return word === 0 ? "" : textAt(word as number);
  return typeof type !== "string" && "enum" in type
    ? check.enumName(type.enum, word as number)
    : word;
}

/** Takes from `given` what the parameter needs. */
function pass(
  [name, role, type]: Parameter,
  given: unknown[],
  results: Results,
  arena: Arena,
): Word[] {
  switch (role) {
    case "error":
      return [errorSlot()];
    case "allocator":
      return [0];
    case "read_options":
      return [wasm.read_options()];
    case "source": {
      const file = given.shift();
      return [(Pointer.in(file) ?? openSource(file as FileInput, arena)).address];
    }
    case "sink": {
      const sink = new Sink(arena);
      results.push(() => sink.bytes());
      return [sink.address()];
    }
    case "array": {
      const values = check.list(given.shift(), name);
      const at = arena.allocate(sizeOf(type) * values.length);
      writeElements(type, at, values, name, arena);
      return [at, values.length];
    }
    case "out": {
      if (given.length > 0) return [addressOf("void", given.shift(), name, arena)];
      const at = arena.allocate(sizeOf(type));
      results.push(() => read(type, at));
      return [at];
    }
    default: {
      const pointee = typeof type === "string" || !("pointer" in type) ? "" : type.pointer;
      const label = name === "def" && pointee ? publicName(pointee).replace(/Def$/, "") : name;
      return [byValue(type, given.shift(), label, arena)];
    }
  }
}

function call(name: string, { returns, parameters }: Signature, given: unknown[]): unknown {
  if (wasm[name as keyof typeof wasm] === undefined) needIo();
  return temporarily((arena) => {
    const results: Results = [];
    const words = parameters.flatMap((parameter) => pass(parameter, given, results, arena));
    const run = wasm[name as keyof typeof wasm] as (...words: Word[]) => Word;
    if (typeof returns !== "string" && "struct" in returns) {
      const at = arena.allocate(sizeOf(returns));
      run(at, ...words);
      results.unshift(() => read(returns, at));
    } else {
      const word = run(...words);
      if (returns === "status") succeed(word as number);
      else if (returns !== "void") results.unshift(() => returned(returns, word));
    }
    const values = results.map((result) => result());
    return values.length > 1 ? values : values[0];
  });
}

/**
 * Every C function, by its C name. A struct is given as options or as a handle, and an array stands
 * for itself and its count. Errors, allocators, read options and sinks are left out. A failure
 * throws. It returns the function's own result, then any trailing out parameters that were left
 * out, then what was written to a sink; as an array if there are several.
 */
export const c = Object.fromEntries(
  Object.entries(signatures).map(([name, signature]) => [
    name,
    (...given: unknown[]) => call(name, signature, given),
  ]),
) as unknown as Calls;

/** Reads a list from a call that fills an array and returns a count, with more room if need be. */
export function collect<K extends string>(
  type: K,
  fill: (items: Pointer<K>, capacity: number) => number,
): Plain<K>[] {
  for (let capacity = 64; ; ) {
    const found = temporarily((arena) => {
      const items = arena.make(type, capacity);
      const count = fill(items, capacity);
      if (count < capacity) return items.readMany(count);
      capacity = Math.max(2 * capacity, count + 1);
      return undefined;
    });
    if (found !== undefined) return found;
  }
}

/** Has a call fill a struct that owns memory, and returns a plain copy with that memory freed. */
export function copied<K extends string>(
  type: K,
  release: (address: number) => void,
  fill: (struct: Pointer<K>) => void,
): Plain<K> {
  if (release === undefined) needIo();
  return temporarily((arena) => {
    const struct = arena.make(type);
    arena.defer(() => release(struct.at));
    fill(struct);
    return struct.read();
  });
}

/** A hash as the command line prints it. */
export function hex(hash: bigint): string {
  return hash.toString(16).padStart(16, "0");
}

/** What a hash starts from: WD_HASH_START. */
export const HASH_START = 0xcbf29ce484222325n;
