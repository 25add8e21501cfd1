// Decides what each C field and parameter is in JavaScript.
import type { Count, Parameter, Scalar, Signature, Type } from "../src/layout.js";
import type { Enum, Func, Headers, Member, Struct } from "./headers.js";
import * as hints from "./hints.js";

export interface Field {
  name: string;
  doc: string;
  offset: number;
  type: Type;
}

const scalars: Record<string, Scalar> = {
  _Bool: "bool",
  bool: "bool",
  double: "f64",
  float: "f32",
  int16_t: "i16",
  int32_t: "i32",
  size_t: "u32",
  uint16_t: "u16",
  uint32_t: "u32",
  uint64_t: "u64",
  uint8_t: "u8",
};

export const camelCase = (name: string) => name.replace(/_(.)/g, (_, c) => c.toUpperCase());

/** wd_mover_def becomes MoverDef. */
export const typeName = (name: string) => camelCase(name.slice(2));

function singularsOf(name: string): string[] {
  return [name.replace(/s$/, ""), name.replace(/es$/, ""), name.replace(/ies$/, "y"), name];
}

export class Model {
  constructor(readonly headers: Headers) {}

  /** The values of an enum by their names in JavaScript. */
  enumMembers({ members }: Enum): { name: string; doc: string; value: number; c: string }[] {
    let prefix = members[0]?.name.replace(/[^_]+$/, "") ?? "";
    while (!members.every(({ name }) => name.startsWith(prefix)))
      prefix = prefix.replace(/[^_]+_$/, "");
    return members.map((member) => ({
      ...member,
      c: member.name,
      name: hints.spellings[member.name] ?? member.name.slice(prefix.length).toLowerCase(),
    }));
  }

  isSealed(name: string): boolean {
    const struct = this.headers.structs.get(name);
    if (struct === undefined || hints.sealed.includes(name)) return true;
    return struct.members.some(({ type }) => type.includes("("));
  }

  makerOf(name: string): string | undefined {
    const usual = `${name.replace(/_def$/, "")}_default`;
    const found = this.headers.functions.find((f) => f.name === usual && f.returns === name);
    return hints.makers[name] ?? found?.name;
  }

  /** `name` is that of the field or parameter. */
  typeOf(spelling: string, name: string): Type {
    const bare = spelling.replace(/\bconst ?/g, "").trim();
    const [, element = "", length, rest = ""] = /^(.*?) ?\[(\d+)\](.*)$/.exec(bare) ?? [];
    if (length !== undefined) {
      if (element === "char" && rest === "") return { text: Number(length) };
      return { array: this.typeOf(element + rest, name), length: Number(length) };
    }
    if (spelling === "const char *") return "string";
    if (bare.endsWith("*")) return { pointer: bare.slice(0, -1).trim() };
    const alias = this.headers.aliases.get(bare);
    if (alias !== undefined) return this.typeOf(alias, name);
    if (this.headers.enums.has(bare)) return { enum: bare };
    if (this.headers.structs.has(bare)) return { struct: bare };
    const scalar = scalars[bare];
    if (scalar === undefined) throw new Error(`${name}: the type "${spelling}" is not known`);
    return scalar === "u64" && hints.bits64.test(name) ? "bits64" : scalar;
  }

  /** A count that belongs to one array is not a field: the array's length stands for it. */
  fieldsOf(struct: Struct): Field[] {
    if (this.isSealed(struct.name)) return [];
    const absorbed = new Set<string>();
    const fields = struct.members
      .filter((member) => !hints.hiddenFields.test(`${struct.name}.${member.name}`))
      .map((member) => ({ ...member, type: this.fieldType(struct, member, absorbed) }));
    return fields
      .filter(({ name }) => !absorbed.has(name))
      .map((field) => ({ ...field, name: camelCase(field.name) }));
  }

  private fieldType(struct: Struct, member: Member, absorbed: Set<string>): Type {
    const key = `${struct.name}.${member.name}`;
    const type = this.typeOf(member.type, member.name);
    if (typeof type === "string") return type;
    if (!("array" in type || "pointer" in type)) return type;

    const usual = singularsOf(member.name)
      .map((singular) => `${singular}_count`)
      .concat("count")
      .find((name) => struct.members.some((other) => other.name === name));
    const formula = hints.counts[key] ?? usual;
    if (formula === undefined) {
      if ("array" in type || this.isSealed(type.pointer)) return type;
      // An array whose length the struct does not hold stays a pointer, for its wrapper to follow.
      const isArray = member.name.endsWith("s") && !type.pointer.endsWith("s");
      return isArray ? type : { ...type, follow: true };
    }
    if (formula === usual) absorbed.add(formula);
    const count = this.countOf(struct, formula);
    const packed = hints.packed[key];
    if (packed !== undefined) return { packed: packed.array, width: packed.width, count };
    if ("array" in type) return { ...type, count };
    return { list: this.typeOf(type.pointer, member.name), count };
  }

  private countOf(struct: Struct, formula: string): Count {
    const [path = "", times] = formula.split(" * ");
    let at = 0;
    let within: Struct | undefined = struct;
    for (const name of path.split(".")) {
      const member: Member | undefined = within?.members.find((other) => other.name === name);
      if (member === undefined) throw new Error(`${struct.name} has no ${path}; see hints.ts`);
      at += member.offset;
      within = this.headers.structs.get(member.type);
    }
    return times === undefined ? { at } : { at, times: Number(times) };
  }

  signatureOf(func: Func): Signature {
    const parameters: Parameter[] = [];
    const rest = [...func.parameters];
    for (let next = rest.shift(); next !== undefined; next = rest.shift()) {
      const counters = ["count", ...singularsOf(next.name).map((name) => `${name}_count`)];
      const isArray = /^const .*\*$/.test(next.type) && next.name.endsWith("s");
      if (isArray && rest[0]?.type === "uint32_t" && counters.includes(rest[0].name)) {
        rest.shift();
        const element = this.typeOf(next.type.slice(0, -1), next.name);
        parameters.push([camelCase(next.name), "array", element]);
      } else {
        parameters.push(this.parameterOf(next.name, next.type));
      }
    }
    if (func.returns === "void") return { returns: "void", parameters };
    if (func.returns === "wd_status") return { returns: "status", parameters };
    return { returns: this.byValue(func.returns, func.name), parameters };
  }

  private parameterOf(cName: string, spelling: string): Parameter {
    const name = camelCase(cName);
    if (spelling === "wd_error *") return [name, "error"];
    if (spelling === "const wd_allocator *") return [name, "allocator"];
    if (spelling === "const wd_read_options *") return [name, "read_options"];
    if (spelling === "const wd_source *") return [name, "source"];
    if (spelling === "wd_sink") return [name, "sink"];
    const type = this.byValue(spelling, cName);
    if (typeof type === "string" || !("pointer" in type)) return [name, "value", type];
    const isOpaque =
      type.pointer.startsWith("wd_") && !type.pointer.endsWith("*") && this.isOpaque(type.pointer);
    if (spelling.endsWith("**")) return [name, "out", "u32"];
    if (spelling.startsWith("const") || isOpaque || type.pointer === "void")
      return [name, "in", type];
    return [name, "out", this.typeOf(type.pointer, cName)];
  }

  private isOpaque(name: string): boolean {
    return !this.headers.enums.has(name) && !this.headers.aliases.has(name) && this.isSealed(name);
  }

  /** The ABI passes a struct by its address, unless it has one field. None such is expected. */
  private byValue(spelling: string, name: string): Type {
    if (this.headers.structs.get(spelling)?.members.length === 1) {
      throw new Error(`${name}: ${spelling} has one field, and cannot be passed by value`);
    }
    return this.typeOf(spelling, name);
  }
}
