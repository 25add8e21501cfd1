// usage: main.js HEADERS OUTPUT
// Writes the bindings of the headers in one folder into another.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Docs } from "./docs.js";
import { readHeaders } from "./headers.js";
import { leftOut, leftOutHeaders } from "./hints.js";
import { Model } from "./model.js";
import { writeTables } from "./tables.js";
import { writeCalls, writeConstants, writeTypes } from "./types.js";
import { writeViews } from "./views.js";

const [headers, output] = process.argv.slice(2);
if (headers === undefined || output === undefined) throw new Error("usage: main.js HEADERS OUTPUT");

const model = new Model(readHeaders(headers, leftOutHeaders));
const docs = new Docs(model);
const functions = model.headers.functions.filter(({ name }) => !leftOut.test(name));
const notice = "// Generated from include/wishdir by scripts/generate-bindings.sh. Do not edit.\n";

const exportFlags = (ofCore: boolean) =>
  functions
    .flatMap(({ name, isCore }) => (isCore === ofCore ? [`-Wl,--export=${name}\n`] : []))
    .join("");

const files = {
  "calls.ts": notice + writeCalls(model, functions),
  "constants.ts": notice + writeConstants(model, docs),
  "core-exports.txt": exportFlags(true),
  "io-exports.txt": exportFlags(false),
  "tables.ts": notice + writeTables(model, functions),
  "types.ts": notice + writeTypes(model, docs),
  "views.ts": notice + writeViews(model, docs),
};
mkdirSync(output, { recursive: true });
for (const [name, text] of Object.entries(files)) {
  const path = join(output, name);
  if (!existsSync(path) || readFileSync(path, "utf8") !== text) writeFileSync(path, text);
}
