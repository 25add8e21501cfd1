// Writes the tables by which structs and calls are converted at run time.
import type { Func } from "./headers.js";
import type { Model } from "./model.js";

const literal = (value: unknown) =>
  JSON.stringify(value)
    .replace(/"(\w+)":/g, "$1: ")
    .replaceAll(",", ", ");

export function writeTables(model: Model, functions: Func[]): string {
  let text = `import { fields, type Layout, type Signature } from "../layout.js";\n\n`;

  text += "export const enums: Record<string, Readonly<Record<string, number>>> = {\n";
  for (const declared of model.headers.enums.values()) {
    const values = model.enumMembers(declared).map(({ name, value }) => [name, value]);
    text += `  ${declared.name}: ${literal(Object.fromEntries(values))},\n`;
  }

  text += "};\n\nexport const layouts: Record<string, Layout> = {\n";
  for (const struct of model.headers.structs.values()) {
    const maker = model.makerOf(struct.name);
    text += `  ${struct.name}: { size: ${struct.size}, ${maker ? `maker: "${maker}", ` : ""}fields: fields([\n`;
    for (const { name, offset, type } of model.fieldsOf(struct)) {
      text += `    ${literal([name, offset, type])},\n`;
    }
    text += "  ]) },\n";
  }

  text += "};\n\nexport const signatures: Record<string, Signature> = {\n";
  for (const func of functions) text += `  ${func.name}: ${literal(model.signatureOf(func))},\n`;
  return `${text}};\n`;
}
