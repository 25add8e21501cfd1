// Copies between plain JavaScript values and C's memory, by the generated layouts.
import type { Arena } from "./arena.js";
import * as check from "./check.js";
import { layouts, signatures } from "./generated/tables.js";
import type { Count, Layout, PackedArray, Scalar, Type } from "./layout.js";
import { bytes, data, textAt, wasm } from "./module.js";
import { Pointer } from "./pointer.js";

const scalarSizes = {
  bool: 1,
  u8: 1,
  i16: 2,
  u16: 2,
  f32: 4,
  i32: 4,
  u32: 4,
  f64: 8,
  u64: 8,
  bits64: 8,
};

const arrays = { Float32Array, Int32Array, Uint32Array, Uint8Array };

export function layoutOf(struct: string): Layout {
  return layouts[struct] ?? check.wrongType(struct, "The type", "a struct");
}

/** wd_mover_def becomes MoverDef. */
export function publicName(type: string): string {
  return type.replace(/^wd/, "").replace(/_(.)/g, (_, letter) => letter.toUpperCase());
}

export function sizeOf(type: Type): number {
  if (typeof type === "string") return type === "string" ? 4 : scalarSizes[type];
  if ("struct" in type) return layoutOf(type.struct).size;
  if ("array" in type) return sizeOf(type.array) * type.length;
  return "text" in type ? type.text : 4;
}

// ---- Reading -----------------------------------------------------------------------------------

/** A 64-bit count, without the bigint that the direct way would make. */
export function loadCount(memory: DataView, at: number): number {
  return memory.getUint32(at, true) + memory.getUint32(at + 4, true) * 2 ** 32;
}

function readScalar(type: Scalar, at: number): number | bigint | boolean {
  const memory = data();
  switch (type) {
    case "f32":
      return memory.getFloat32(at, true);
    case "f64":
      return memory.getFloat64(at, true);
    case "bool":
      return memory.getUint8(at) !== 0;
    case "u8":
      return memory.getUint8(at);
    case "u16":
      return memory.getUint16(at, true);
    case "i16":
      return memory.getInt16(at, true);
    case "u32":
      return memory.getUint32(at, true);
    case "i32":
      return memory.getInt32(at, true);
    case "u64":
      return loadCount(memory, at);
    case "bits64":
      return memory.getBigUint64(at, true);
  }
}

function readElements(type: Type, at: number, length: number): unknown[] {
  const size = sizeOf(type);
  return Array.from({ length }, (_, index) => read(type, at + index * size));
}

/** A copy of an array of numbers. */
export function readPacked<A extends PackedArray>(array: A, at: number, length: number) {
  const { buffer } = bytes().slice(at, at + length * arrays[array].BYTES_PER_ELEMENT);
  return new arrays[array](buffer) as InstanceType<(typeof arrays)[A]>;
}

function readStruct(struct: string, at: number): Record<string, unknown> {
  const { fields } = layoutOf(struct);
  const result: Record<string, unknown> = {};
  for (const name in fields) {
    const [offset, type] = fields[name] as [number, Type];
    const value = read(type, at + offset, at);
    if (value !== undefined) result[name] = value;
  }
  return result;
}

/** `parent` is the address of the struct that holds it, where an array's length is. */
export function read(type: Type, at: number, parent = 0): unknown {
  if (typeof type === "string" && type !== "string") return readScalar(type, at);
  const word = (address: number) => data().getUint32(address, true);
  const length = (count: Count) => word(parent + count.at) * (count.times ?? 1);
  if (type === "string") return word(at) === 0 ? undefined : textAt(word(at));
  if ("struct" in type) return readStruct(type.struct, at);
  if ("enum" in type) return check.enumName(type.enum, word(at) | 0);
  if ("text" in type) return textAt(at, type.text);
  if ("array" in type) {
    return readElements(
      type.array,
      at,
      Math.min(type.length, type.count ? length(type.count) : type.length),
    );
  }
  const target = word(at);
  if ("pointer" in type) {
    if (!type.follow) return undefined;
    return target === 0 ? null : readStruct(type.pointer, target);
  }
  if (target === 0 && length(type.count) > 0) return undefined;
  if ("list" in type) return readElements(type.list, target, length(type.count));
  return readPacked(type.packed, target, length(type.count) * type.width);
}

// ---- Writing -----------------------------------------------------------------------------------

function writeScalar(type: Scalar, at: number, value: unknown, label: string): void {
  const memory = data();
  if (type === "f32") memory.setFloat32(at, check.number(value, label), true);
  else if (type === "f64") memory.setFloat64(at, check.number(value, label), true);
  else if (type === "bool") memory.setUint8(at, check.flag(value, label));
  else if (type === "u32") memory.setUint32(at, check.unsigned(value, label), true);
  else if (type === "i32") memory.setInt32(at, check.signed(value, label), true);
  else if (type === "u64" || type === "bits64")
    memory.setBigUint64(at, check.wide(value, label), true);
  else {
    if (type === "u8") memory.setUint8(at, check.signed(value, label));
    else memory.setUint16(at, check.signed(value, label), true);
    if (readScalar(type, at) !== value)
      check.wrongType(value, label, `within the range of ${type}`);
  }
}

/** Zeroes a struct and gives it the library's defaults, some of which depend on an option. */
export function writeDefaults(
  struct: string,
  at: number,
  options: unknown,
  label: string,
  arena: Arena,
): void {
  const { size, maker, fields } = layoutOf(struct);
  bytes().fill(0, at, at + size);
  if (maker === undefined) {
    for (const [offset, type] of Object.values(fields)) {
      if (typeof type === "string" || !("struct" in type)) continue;
      writeDefaults(type.struct, at + offset, undefined, label, arena);
    }
    return;
  }
  const given = options as Record<string, unknown> | undefined;
  const values = (signatures[maker]?.parameters ?? []).flatMap(([name, role, type]) => {
    if (role === "array") return [0, 0];
    if (type === undefined || typeof type === "string") return [0];
    if (!("enum" in type)) return [arena.allocate(sizeOf(type))];
    const value = given?.[name] ?? (given?.settings as typeof given)?.[name];
    return [value === undefined ? 0 : check.enumValue(type.enum, value, `${label}.${name}`)];
  });
  (wasm[maker as keyof typeof wasm] as (...values: number[]) => void)(at, ...values);
}

/** Whether the options choose other defaults than the struct has, as another game does. */
function choosesOtherDefaults(
  struct: string,
  at: number,
  options: Record<string, unknown>,
): boolean {
  const { maker, fields } = layoutOf(struct);
  const [name = ""] = signatures[maker ?? ""]?.parameters[0] ?? [];
  const [offset, type] = fields[name] ?? [0, "u32"];
  if (typeof type === "string" || !("enum" in type) || options[name] === undefined) return false;
  return options[name] !== read(type, at + offset);
}

function writeVector({ fields }: Layout, at: number, value: unknown, label: string): void {
  const entries = Object.entries(fields);
  const isTuple = check.isTuple(value, entries.length, label);
  for (const [index, [name, [offset, type]]] of entries.entries()) {
    const part = (value as Record<string, unknown>)[isTuple ? index : name];
    writeScalar(type as Scalar, at + offset, part, `${label}.${name}`);
  }
}

function writeStruct(
  struct: string,
  at: number,
  value: unknown,
  label: string,
  arena: Arena,
): void {
  const layout = layoutOf(struct);
  const { fields } = layout;
  if (/^xyzw?$/.test(Object.keys(fields).join(""))) {
    writeVector(layout, at, value, label);
    return;
  }
  if (Pointer.in(value) !== undefined) {
    const source = Pointer.of(struct, value, label);
    new Pointer(arena, struct, at).copyFrom(source);
    return;
  }
  const options = check.record(value, label);
  if (struct !== "wd_bounds") check.onlyKeys(options, label, Object.keys(fields));
  if (choosesOtherDefaults(struct, at, options)) writeDefaults(struct, at, options, label, arena);
  // An array's own length has the last word over a count that is given beside it.
  const points = (type: Type) => typeof type !== "string" && ("list" in type || "packed" in type);
  for (const last of [false, true]) {
    for (const [name, [offset, type]] of Object.entries(fields)) {
      if (options[name] === undefined || points(type) !== last) continue;
      write(type, at + offset, options[name], `${label}.${name}`, arena, { at, fields });
    }
  }
}

/** Writes each of `values` over the defaults of its type. */
export function writeElements(
  type: Type,
  at: number,
  values: ArrayLike<unknown>,
  label: string,
  arena: Arena,
): void {
  const size = sizeOf(type);
  for (let index = 0; index < values.length; index++) {
    const [address, value, name] = [at + index * size, values[index], `${label}[${index}]`];
    if (typeof type !== "string" && "struct" in type)
      writeDefaults(type.struct, address, value, name, arena);
    write(type, address, value, name, arena);
  }
}

/** Copies numbers into the arena. Of a plain array, each is checked. */
export function copyPacked(
  array: PackedArray,
  values: ArrayLike<unknown>,
  label: string,
  arena: Arena,
): number {
  const converted = values instanceof arrays[array] ? values : new arrays[array](values.length);
  if (converted !== values) {
    const accept = {
      Float32Array: check.number,
      Int32Array: check.signed,
      Uint32Array: check.unsigned,
      Uint8Array: check.unsigned,
    }[array];
    for (let index = 0; index < values.length; index++) {
      const value = values[index];
      converted[index] = typeof value === "number" ? value : 0;
      if (converted[index] !== value && (array !== "Float32Array" || typeof value !== "number"))
        accept(value, `${label}[${index}]`);
    }
  }
  return arena.copy(new Uint8Array(converted.buffer, converted.byteOffset, converted.byteLength))
    .address;
}

/** The address of what a handle stands for, or of a struct that is made from options. */
export function addressOf(pointee: string, value: unknown, label: string, arena: Arena): number {
  if (value === null) return 0;
  if (Pointer.in(value) === undefined && Object.keys(layouts[pointee]?.fields ?? {}).length > 0) {
    return arena.make(pointee).fill(value as never, label).at;
  }
  const pointer = Pointer.of(pointee, value, label);
  arena.dependOn(pointer.owner);
  return pointer.at;
}

interface Parent {
  at: number;
  fields: Layout["fields"];
}

function writeArray(
  type: Extract<Type, { count?: Count }>,
  at: number,
  value: unknown,
  label: string,
  arena: Arena,
  parent?: Parent,
): void {
  const values = check.list(value, label);
  const setWord = (address: number, word: number) => data().setUint32(address, word, true);
  const countAt = (parent?.at ?? 0) + (type.count?.at ?? 0);
  if ("array" in type) {
    const fits = type.count ? values.length <= type.length : values.length === type.length;
    if (!fits)
      check.wrongType(value, label, `an array of ${type.count ? "at most " : ""}${type.length}`);
    writeElements(type.array, at, values, label, arena);
    const isField = Object.values(parent?.fields ?? {}).some(
      ([offset]) => offset === type.count?.at,
    );
    if (type.count && !isField) setWord(countAt, values.length);
    return;
  }
  const group = ("packed" in type ? type.width : 1) * (type.count.times ?? 1);
  if (values.length % group !== 0) {
    throw new TypeError(`${label} must hold a multiple of ${group} numbers, not ${values.length}`);
  }
  const target =
    "packed" in type
      ? copyPacked(type.packed, values, label, arena)
      : arena.allocate(sizeOf(type.list) * values.length);
  if ("list" in type) writeElements(type.list, target, values, label, arena);
  setWord(at, values.length === 0 ? 0 : target);
  setWord(countAt, values.length / group);
}

/** What a value points to, such as an array or a string, is copied into `arena`. */
export function write(
  type: Type,
  at: number,
  value: unknown,
  label: string,
  arena: Arena,
  parent?: Parent,
): void {
  const setWord = (word: number) => data().setUint32(at, word, true);
  if (type === "string") setWord(value === null ? 0 : arena.copy(check.text(value, label)).address);
  else if (typeof type === "string") writeScalar(type, at, value, label);
  else if ("struct" in type) writeStruct(type.struct, at, value, label, arena);
  else if ("enum" in type) setWord(check.enumValue(type.enum, value, label));
  else if ("pointer" in type) setWord(addressOf(type.pointer, value, label, arena));
  else if ("text" in type) {
    const room = bytes()
      .subarray(at, at + type.text)
      .fill(0);
    new TextEncoder().encodeInto(check.text(value, label), room.subarray(0, -1));
  } else writeArray(type, at, value, label, arena, parent);
}
