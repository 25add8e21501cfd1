// Turns the headers' comments into doc comments that use JavaScript's names.
import { camelCase, type Model, typeName } from "./model.js";

const WIDTH = 100;

function wrap(paragraph: string, width: number): string[] {
  if (paragraph.startsWith("    ")) return paragraph.split("\n");
  const lines = [""];
  for (const word of paragraph.split(/\s+/)) {
    const line = lines.pop() ?? "";
    if (line !== "" && line.length + 1 + word.length > width) lines.push(line, word);
    else lines.push(`${line} ${word}`.trim());
  }
  return lines;
}

export class Docs {
  private readonly names = new Map<string, string>();

  constructor(model: Model) {
    const { enums, structs, constants } = model.headers;
    for (const name of [...enums.keys(), ...structs.keys()]) this.names.set(name, typeName(name));
    for (const { name } of [...structs.values()].flatMap(({ members }) => members)) {
      this.names.set(name, camelCase(name));
    }
    for (const { name } of constants) this.names.set(name, name.slice(3));
    for (const declared of enums.values()) {
      for (const { c, name } of model.enumMembers(declared)) this.names.set(c, `"${name}"`);
    }
  }

  translate(doc: string): string {
    return doc
      .replace(/\s*Start\s+from\s+wd_[^.]*\./g, "")
      .replace(/(Default)\s+wd_\w+_default\(\)\./g, "Each field has its own default.")
      .replace(/\b\w+_\w+/g, (name) => this.names.get(name) ?? name)
      .replace(/`(?!wd_)[\w.]+`/g, camelCase)
      .replace(/\bNULL\b/g, "null")
      .replaceAll("*/", "* /")
      .trim();
  }

  /** The comment with a line break after it, or nothing. */
  comment(doc: string, indent = ""): string {
    const text = this.translate(doc);
    if (text === "") return "";
    const paragraphs = text.split("\n\n").map((part) => wrap(part, WIDTH - indent.length - 7));
    const lines = paragraphs.flatMap((part, index) => (index === 0 ? part : ["", ...part]));
    if (lines.length === 1) return `${indent}/** ${lines[0]} */\n`;
    const body = lines.map((line) => `${indent} * ${line}`.trimEnd()).join("\n");
    return `${indent}/**\n${body}\n${indent} */\n`;
  }
}
