// Writes the types of the plain objects, the constants, and the types of the C functions.
import type { Parameter, Signature, Type } from "../src/layout.js";
import type { Docs } from "./docs.js";
import type { Func } from "./headers.js";
import { type Model, typeName } from "./model.js";

/** `prefix` goes before the names of generated types. */
export function spell(type: Type, prefix = ""): string {
  if (type === "bool") return "boolean";
  if (type === "bits64") return "bigint";
  if (type === "string") return "string";
  if (typeof type === "string") return "number";
  if ("enum" in type) return prefix + typeName(type.enum);
  if ("struct" in type) return prefix + typeName(type.struct);
  if ("text" in type) return "string";
  if ("packed" in type) return type.packed;
  if ("array" in type) return `${spell(type.array, prefix)}[]`;
  if ("list" in type) return `${spell(type.list, prefix)}[]`;
  return type.follow ? `${prefix}${typeName(type.pointer)} | null` : `Handle<"${type.pointer}">`;
}

/** Pointers to what is not plain data are only ever written. */
export function isWriteOnly(type: Type): boolean {
  return typeof type !== "string" && "pointer" in type && !type.follow;
}

export function writeTypes(model: Model, docs: Docs): string {
  const { enums, structs } = model.headers;
  let text = `import type { Handle } from "../pointer.js";\n`;
  for (const declared of enums.values()) {
    const members = model.enumMembers(declared);
    const notes = members.filter(({ doc }) => doc).map(({ name, doc }) => `"${name}": ${doc}`);
    text += `\n${docs.comment([declared.doc, ...notes].join("\n\n"))}`;
    text += `export type ${typeName(declared.name)} =`;
    text += `${members.map(({ name }) => `\n  | "${name}"`).join("")};\n`;
  }
  for (const struct of structs.values()) {
    if (model.isSealed(struct.name)) continue;
    text += `\n${docs.comment(struct.doc)}export interface ${typeName(struct.name)} {\n`;
    for (const { name, doc, type } of model.fieldsOf(struct)) {
      const sealed = typeof type !== "string" && "struct" in type && model.isSealed(type.struct);
      const spelling = sealed ? `Handle<"${type.struct}">` : spell(type);
      const mark = sealed || isWriteOnly(type) ? "?" : "";
      text += `${docs.comment(doc, "  ")}  ${name}${mark}: ${spelling};\n`;
    }
    text += "}\n";
  }
  text += "\n/** The plain form of each struct, by its name in C. */\nexport interface Structs {\n";
  for (const name of structs.keys()) {
    if (!model.isSealed(name)) text += `  ${name}: ${typeName(name)};\n`;
  }
  return `${text}}\n`;
}

export function writeConstants(model: Model, docs: Docs): string {
  return model.headers.constants
    .map(
      ({ name, doc, value }) => `${docs.comment(doc)}export const ${name.slice(3)} = ${value};\n`,
    )
    .join("");
}

function spellArgument(model: Model, parameter: Parameter): string {
  if (parameter.length === 2) return 'FileInput | Handle<"wd_source">';
  const [, role, type] = parameter;
  if (role === "array") return `readonly Options<${spell(type, "T.")}>[]`;
  if (role === "out") return "Handle<string> | null";
  if (type === "bits64") return "bigint | number";
  if (type === "string") return "string | null";
  if (typeof type === "string" || !("struct" in type || "pointer" in type))
    return spell(type, "T.");
  const name = "struct" in type ? type.struct : type.pointer;
  const handle = name === "void" ? "Handle<string>" : `Handle<"${name}">`;
  const forms = model.isSealed(name) ? [handle] : [`Options<T.${typeName(name)}>`, handle];
  return [...forms, ...(role === "in" ? ["null"] : [])].join(" | ");
}

/** One overload for each number of trailing out parameters that the caller leaves to the call. */
function overloads(model: Model, name: string, { returns, parameters }: Signature): string[] {
  const given = parameters.filter((p) => p.length === 3 || p[1] === "source");
  const result = (type: Type) => {
    const isSealed = typeof type !== "string" && "struct" in type && model.isSealed(type.struct);
    return isSealed ? "unknown" : isWriteOnly(type) ? "number" : spell(type, "T.");
  };
  const first = returns === "void" || returns === "status" ? [] : [result(returns)];
  const written = parameters.some(([, role]) => role === "sink") ? ["Uint8Array<ArrayBuffer>"] : [];
  const outs: string[] = [];
  const lines: string[] = [];
  for (;;) {
    const all = [...first, ...outs, ...written];
    const list = given.map((p) => `${p[0]}: ${spellArgument(model, p)}`).join(", ");
    lines.push(
      `  ${name}(${list}): ${all.length > 1 ? `[${all.join(", ")}]` : (all[0] ?? "void")};\n`,
    );
    const last = given.pop();
    if (last?.[1] !== "out") return lines;
    outs.unshift(result(last[2]));
  }
}

function rawSignature(model: Model, func: Func): string {
  const wasmType = (type: string) => (type === "uint64_t" ? "bigint" : "number");
  const list = func.parameters.map(({ name, type }) => `${name}: ${wasmType(type)}`);
  const returnsStruct = model.headers.structs.has(func.returns);
  if (returnsStruct) list.unshift("returned: number");
  const result = returnsStruct || func.returns === "void" ? "void" : wasmType(func.returns);
  return `  ${func.name}(${list.join(", ")}): ${result};\n`;
}

export function writeCalls(model: Model, functions: Func[]): string {
  const checked = functions.flatMap((func) => overloads(model, func.name, model.signatureOf(func)));
  return `import type { Options } from "../options.js";
import type { Handle } from "../pointer.js";
import type { FileInput } from "../source.js";
import type * as T from "./types.js";

/** The module's exports. A struct is passed by its address, and returned through a first one. */
export interface RawCalls {
${functions.map((func) => rawSignature(model, func)).join("")}}

/** The same functions over JavaScript values; see call.ts. */
export interface Calls {
${checked.join("")}}
`;
}
