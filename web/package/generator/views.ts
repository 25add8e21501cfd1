// Writes a class for each struct that is used in place. Every access is spelt out, since a loop
// over a table would box each number that it passed on.
import type { Scalar, Type } from "../src/layout.js";
import type { Docs } from "./docs.js";
import type { Struct } from "./headers.js";
import * as hints from "./hints.js";
import { type Field, type Model, typeName } from "./model.js";
import { isWriteOnly, spell } from "./types.js";

/** The DataView's name for the type, and the check that a value must pass. */
const access: Partial<Record<Scalar, [string, string]>> = {
  f32: ["Float32", "number"],
  f64: ["Float64", "number"],
  i32: ["Int32", "signed"],
  u32: ["Uint32", "unsigned"],
};

const viewName = (struct: string) => `Live${typeName(struct)}`;

/** The struct that a field holds, alone or in an array. */
function nestedIn(type: Type): string | undefined {
  if (typeof type === "string") return undefined;
  return "struct" in type ? type.struct : "array" in type ? nestedIn(type.array) : undefined;
}

function load({ type, offset, name }: Field): string {
  const at = `this.$.at + ${offset}`;
  const data = "this.$.memory()";
  if (type === "bool") return `${data}.getUint8(${at}) !== 0`;
  // So short that V8 inlines it however large the caller is, and so need not box the number.
  if (type === "f32") return `this.$.floats()[this.$word + ${offset / 4}] as number`;
  if (type === "u64") return `loadCount(${data}, ${at})`;
  if (typeof type !== "string" && "enum" in type) {
    return `enumName("${type.enum}", ${data}.getInt32(${at}, true)) as ${spell(type, "T.")}`;
  }
  const known = typeof type === "string" && type !== "string" && access[type];
  return known ? `${data}.get${known[0]}(${at}, true)` : `this.$.get("${name}")`;
}

function store({ type, offset, name }: Field, value: string, label: string): string {
  const at = `this.$.at + ${offset}`;
  const data = "this.$.memory()";
  if (type === "bool") return `${data}.setUint8(${at}, flag(${value}, "${label}"))`;
  if (typeof type !== "string" && "enum" in type) {
    return `${data}.setInt32(${at}, enumValue("${type.enum}", ${value}, "${label}"), true)`;
  }
  if (typeof type !== "string" && "struct" in type) return `this.#${name}.set(${value})`;
  const known = typeof type === "string" && type !== "string" && access[type];
  if (!known) return `this.$.write({ ${name}: ${value} } as never)`;
  const checked = `${known[1]}(${value}, "${label}")`;
  // A float is boxed if it goes through a call that V8 happens not to inline.
  const direct = known[1] === "number" ? `typeof ${value} === "number" ? ${value} : ` : "";
  return `${data}.set${known[0]}(${at}, ${direct}${checked}, true)`;
}

function accessors(field: Field, owner: string): string {
  const { name, type, offset } = field;
  const nested = nestedIn(type);
  const setter = (given: string) =>
    `  set ${name}(value: ${given}) { ${store(field, "value", `${owner}.${name}`)}; }\n`;
  if (nested === undefined || typeof type === "string") {
    return `  get ${name}(): ${spell(type, "T.")} { return ${load(field)}; }\n${setter(spell(type, "T."))}`;
  }
  const view = viewName(nested);
  if ("array" in type) {
    const made = `this.$.parts("${nested}", ${offset}, ${type.length}).map((part) => new ${view}(part))`;
    const array = `  readonly ${name}: readonly ${view}[] = ${made};\n`;
    if (type.count === undefined) return array;
    const count = load({ ...field, type: "u32", offset: type.count.at });
    return `${array}  /** How many of \`${name}\` are in use. */
  get ${name.replace(/s$/, "")}Count(): number { return ${count}; }\n`;
  }
  return `  get ${name}(): ${view} { return this.#${name}; }
${setter(`Options<T.${typeName(nested)}>`)}  readonly #${name} = new ${view}(this.$.part("${nested}", ${offset}));\n`;
}

/** A vector takes an array too, and any object that has all its parts, such as three.js's. */
function vectorSetter(fields: Field[], owner: string): string {
  const stores = (value: (field: Field, index: number) => string) =>
    fields.map((f, i) => `      ${store(f, value(f, i), `${owner}.${f.name}`)};\n`).join("");
  return `    if (value instanceof Live${owner}) {
      this.$.copyFrom(value.$);
    } else if (isTuple(value, ${fields.length}, "${owner}")) {
${stores((_, index) => `value[${index}]`)}    } else {
${stores(({ name }) => `value.${name}`)}    }\n`;
}

function structSetter(fields: Field[], owner: string): string {
  const cases = fields.map((field) => {
    const value = `value.${field.name}`;
    const stored = store(field, value, `${owner}.${field.name}`);
    return `        case "${field.name}": if (${value} !== undefined) ${stored}; break;\n`;
  });
  return `    if (this.takes(value)) return;
    for (const key in value) {
      switch (key) {
${cases.join("")}        default: this.refuse(key);
      }
    }\n`;
}

function writeView(model: Model, docs: Docs, struct: Struct): string {
  const fields = model.fieldsOf(struct).filter(({ type }) => !isWriteOnly(type));
  const name = typeName(struct.name);
  const isVector = /^xyzw?$/.test(fields.map((field) => field.name).join(""));
  const members = fields.map((field) => docs.comment(field.doc, "  ") + accessors(field, name));
  return `
${docs.comment(struct.doc)}export class ${viewName(struct.name)} extends Live<"${struct.name}"> {
${members.join("")}  /** Changes the fields that are given. */
  set(value: Options<T.${name}>${isVector ? "" : ` | ${viewName(struct.name)}`}): void {
${(isVector ? vectorSetter : structSetter)(fields, name)}  }
  constructor(pointer: Pointer<"${struct.name}">) { super(pointer); Object.preventExtensions(this); }
}
`;
}

export function writeViews(model: Model, docs: Docs): string {
  const { structs } = model.headers;
  const wanted = new Set(
    [...structs.keys()].filter((name) => hints.live.some((rule) => rule.test(name))),
  );
  let text = `import { enumName, enumValue, flag, isTuple, number, signed, unsigned } from "../check.js";
import { Live } from "../live.js";
import { loadCount } from "../marshal.js";
import type { Options } from "../options.js";
import type { Pointer } from "../pointer.js";
import type * as T from "./types.js";
`;
  // A set visits what is added while it is being walked.
  for (const name of wanted) {
    const struct = structs.get(name);
    if (struct === undefined) continue;
    for (const { type } of model.fieldsOf(struct)) wanted.add(nestedIn(type) ?? name);
    text += writeView(model, docs, struct);
  }
  return text;
}
