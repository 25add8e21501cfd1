// Checks of the types of what callers give. Ranges are the library's to check. Those that a step
// uses are tiny, so that they are inlined and box no number.
import { enums } from "./generated/tables.js";

function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "function") return "a function";
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return `an array of ${value.length}`;
  return "an object";
}

export function wrongType(value: unknown, label: string, wanted: string): never {
  throw new TypeError(`${label} must be ${wanted}, not ${show(value)}`);
}

export function number(value: unknown, label: string): number {
  return typeof value === "number" ? value : wrongType(value, label, "a number");
}

export function unsigned(value: unknown, label: string): number {
  return typeof value === "number" && value >>> 0 === value
    ? value
    : wrongType(value, label, "a whole number from 0 to 4294967295");
}

export function signed(value: unknown, label: string): number {
  return typeof value === "number" && (value | 0) === value
    ? value
    : wrongType(value, label, "a whole number of 32 bits");
}

export function wide(value: unknown, label: string): bigint {
  const given = Number.isSafeInteger(value) ? BigInt(value as number) : value;
  return typeof given === "bigint" && BigInt.asUintN(64, given) === given
    ? given
    : wrongType(value, label, "a whole number or bigint from 0 to 2^64 - 1");
}

export function flag(value: unknown, label: string): number {
  return value === true ? 1 : value === false ? 0 : wrongType(value, label, "true or false");
}

export function text(value: unknown, label: string): string {
  return typeof value === "string" && !value.includes("\0")
    ? value
    : wrongType(value, label, "a string with no zero character");
}

export function record(value: unknown, label: string): Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value)
    ? (value as Record<string, unknown>)
    : wrongType(value, label, "an object");
}

export function list(value: unknown, label: string): ArrayLike<unknown> {
  const isList = Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
  return isList ? (value as ArrayLike<unknown>) : wrongType(value, label, "an array");
}

/** Whether a vector is given as an array, and not as an object. */
export function isTuple(value: unknown, length: number, label: string): value is ArrayLike<number> {
  if (typeof value === "object" && value !== null) {
    if (!("length" in value) || typeof value.length !== "number") return false;
    if (value.length === length) return true;
  }
  return wrongType(
    value,
    label,
    length === 3 ? "{x, y, z} or [x, y, z]" : "{x, y, z, w} or an array of 4",
  );
}

export function enumValue(type: string, value: unknown, label: string): number {
  const values = enums[type] ?? {};
  const found = typeof value === "string" ? values[value] : undefined;
  if (typeof found === "number") return found;
  return wrongType(value, label, `one of "${Object.keys(values).join('", "')}"`);
}

export function enumName(type: string, value: number): string {
  const values = enums[type];
  for (const name in values) if (values[name] === value) return name;
  return String(value);
}

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      const replaced = (row[j] ?? 0) + (a[i] === b[j] ? 0 : 1);
      next.push(Math.min(replaced, (row[j + 1] ?? 0) + 1, (next[j] ?? 0) + 1));
    }
    row = next;
  }
  return row[b.length] ?? 0;
}

export function unknownKey(key: string, label: string, known: readonly string[]): never {
  const plain = (name: string) => name.slice(0, 64).replaceAll("_", "").toLowerCase();
  const distance = (name: string) => editDistance(plain(key), plain(name));
  const [nearest] = known
    .filter((name) => distance(name) <= 2)
    .sort((a, b) => distance(a) - distance(b));
  const advice = nearest ? `did you mean "${nearest}"?` : `it has ${known.join(", ") || "none"}`;
  throw new TypeError(`${label} has no option ${show(key)}; ${advice}`);
}

/** Refuses an option that is not known. */
export function onlyKeys(options: unknown, label: string, known: readonly string[]): void {
  for (const key of Object.keys(record(options, label))) {
    if (!known.includes(key)) unknownKey(key, label, known);
  }
}
