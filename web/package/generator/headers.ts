// Reads the public headers with clang: declarations from its syntax tree, and sizes, offsets and
// constants from a probe that it compiles for WebAssembly.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export interface Named {
  name: string;
  doc: string;
}
export interface Member extends Named {
  /** As C spells it. */
  type: string;
  offset: number;
}
export interface Struct extends Named {
  size: number;
  members: Member[];
}
export interface Constant extends Named {
  value: number;
}
export interface Enum extends Named {
  members: Constant[];
}
export interface Func extends Named {
  /** Whether wishdir.h reaches it. The rest are of wishdir_io. */
  isCore: boolean;
  returns: string;
  parameters: { name: string; type: string }[];
}
export interface Headers {
  structs: Map<string, Struct>;
  enums: Map<string, Enum>;
  aliases: Map<string, string>;
  functions: Func[];
  constants: Constant[];
}

interface Node {
  kind: string;
  name?: string;
  loc?: { offset?: number };
  type?: { qualType: string };
  completeDefinition?: boolean;
  inner?: Node[];
}

function clang(source: string, ...flags: string[]): string {
  const all = ["--target=wasm32-wasi", "-std=c17", "-w", "-x", "c", ...flags, "-"];
  return execFileSync("clang", all, { input: source, encoding: "utf8", maxBuffer: 1 << 28 });
}

/** All the headers as one ASCII text, so that an offset in clang's tree is an index into it. The core comes first. */
function amalgamate(folder: string, leftOut?: RegExp): { text: string; coreLength: number } {
  const seen = new Set<string>();
  const include = (name: string): string => {
    if (seen.has(name) || leftOut?.test(name)) return "";
    seen.add(name);
    const text = readFileSync(join(folder, name), "utf8").replace(/[^\n -~]/g, "?");
    return text.replace(/^#include "wishdir\/(.+)"$/gm, (_, other) => include(other));
  };
  const core = include("wishdir.h");
  const rest = readdirSync(folder);
  return { text: [core, ...rest.sort().map(include)].join("\n"), coreLength: core.length };
}

/** The `///` lines above the line that holds `offset`, and any `///<` from there on. */
function docAt(text: string, offset: number): string {
  const start = text.lastIndexOf("\n", offset) + 1;
  const lines = text.slice(Math.max(0, start - 4000), start - 1).split("\n");
  const above: string[] = [];
  while (/^\s*\/\/\/(?!<)/.test(lines.at(-1) ?? "")) {
    above.unshift((lines.pop() ?? "").replace(/^\s*\/\/\/ ?/, ""));
  }
  const after = /^[^\n]*?((?:\s?\/\/\/<.*\s*)+)/.exec(text.slice(offset, offset + 1000))?.[1] ?? "";
  return [...above, after.replace(/\s*\/\/\/<\s*/g, " ")].join("\n").trim();
}

/** Has clang work out each constant expression. */
function evaluate(text: string, expressions: string[]): number[] {
  const probe = `${text}\nconst double probe[] = {${expressions.join(",\n")}};`;
  const line = /@probe = .*/.exec(clang(probe, "-S", "-emit-llvm", "-o", "-"))?.[0] ?? "";
  const values = [...line.matchAll(/double (0x[0-9A-F]+|[-+.\de]+)/g)].map(([, digits = ""]) =>
    digits.startsWith("0x")
      ? Buffer.from(digits.slice(2).padStart(16, "0"), "hex").readDoubleBE()
      : Number(digits),
  );
  if (values.length !== expressions.length) throw new Error("clang's probe could not be read");
  return values;
}

export function readHeaders(folder: string, leftOut?: RegExp): Headers {
  const { text, coreLength } = amalgamate(folder, leftOut);
  const tree: Node = JSON.parse(clang(text, "-fsyntax-only", "-Xclang", "-ast-dump=json"));
  const headers: Headers = {
    structs: new Map(),
    enums: new Map(),
    aliases: new Map(),
    functions: [],
    constants: [],
  };

  const questions: [expression: string, answer: (value: number) => void][] = [];
  const measured = <K extends string, T>(item: T, key: K, expression: string) => {
    const result = { ...item } as T & Record<K, number>;
    questions.push([expression, (value) => Object.assign(result, { [key]: value })]);
    return result;
  };
  const named = (node: Node) => ({
    name: node.name ?? "",
    doc: docAt(text, node.loc?.offset ?? 0),
  });
  const typeOf = (node: Node) => (node.type?.qualType ?? "").replace(/\b(struct|enum) wd_/, "wd_");
  const inner = (node: Node, kind: string) => (node.inner ?? []).filter((n) => n.kind === kind);

  for (const node of tree.inner ?? []) {
    const name = node.name ?? "";
    if (node.kind === "EnumDecl") {
      const members = inner(node, "EnumConstantDecl")
        .filter((member) => member.name?.startsWith("WD_"))
        .map((member) => measured(named(member), "value", member.name ?? ""));
      if (name === "") headers.constants.push(...members);
      else headers.enums.set(name, { ...named(node), members });
    } else if (!name.startsWith("wd_")) {
      // Of the C library.
    } else if (node.kind === "RecordDecl" && node.completeDefinition) {
      const members = inner(node, "FieldDecl").map((field) =>
        measured(
          { ...named(field), type: typeOf(field) },
          "offset",
          `offsetof(${name}, ${field.name})`,
        ),
      );
      headers.structs.set(name, measured({ ...named(node), members }, "size", `sizeof(${name})`));
    } else if (node.kind === "TypedefDecl" && typeOf(node) !== name) {
      headers.aliases.set(name, typeOf(node));
    } else if (node.kind === "FunctionDecl") {
      const parameters = inner(node, "ParmVarDecl").map((parameter) => ({
        name: parameter.name ?? "",
        type: typeOf(parameter),
      }));
      const returns = typeOf(node).replace(/\s*\(.*/, "");
      const isCore = (node.loc?.offset ?? 0) < coreLength;
      headers.functions.push({ ...named(node), isCore, returns, parameters });
    }
  }
  for (const match of text.matchAll(/^#define (WD_\w+) +(\(?-?[\d.]|UINT32_MAX|WD_)/gm)) {
    const name = match[1] ?? "";
    headers.constants.push(measured({ name, doc: docAt(text, match.index) }, "value", name));
  }

  const values = evaluate(
    text,
    questions.map(([expression]) => expression),
  );
  for (const [index, [, answer]] of questions.entries()) answer(values[index] ?? Number.NaN);
  return headers;
}
