// usage: list.mjs c HEADERS | sizes HEADERS | typescript DECLARATIONS | command PROGRAM
// Prints one side of what programs may rely on, a fact to a line. An addition changes no line.
import { listCommand } from "./command.mjs";
import { listHeaders, listSizes } from "./headers.mjs";
import { listDeclarations } from "./typescript.mjs";

const sides: Record<string, (path: string) => string[]> = {
  c: listHeaders,
  sizes: listSizes,
  typescript: listDeclarations,
  command: listCommand,
};

const [side = "", path] = process.argv.slice(2);
const list = sides[side];
if (list === undefined || path === undefined) throw new Error("usage: list.mjs SIDE PATH");
console.log([...new Set(list(path))].join("\n"));
