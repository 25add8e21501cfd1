// usage: two_files.mjs FOLDER
// Writes the core as wishdir.h and wishdir.c. Each header is put where it is first included, and a
// name that several source files keep to themselves gets the file's name in front.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileScopeNames, rename } from "./c_names.mjs";

const INCLUDE = /^#include "(.+)".*$/gm;
const LICENCE = readFileSync("LICENSE", "utf8").trimEnd().replace(/^/gm, "// ").replace(/ $/gm, "");

const HEADER_TOP = `// wishdir, the motion layer of a game, as two files. Compile wishdir.c as C17 or C11, without
// -ffast-math, and link the maths library. They are generated: change the project's sources instead.
//
${LICENCE}
`;

const SOURCE_TOP = `// wishdir's core. See wishdir.h.

// What the project's own build does with flags, so that every platform gives the same bits: no
// multiply is fused with an add, and MinGW's square root, which rounds twice, is not used.
#if defined(__clang__)
#pragma STDC FP_CONTRACT OFF
#elif defined(__GNUC__)
#pragma GCC optimize("fp-contract=off", "no-tree-vectorize", "no-math-errno")
#elif defined(_MSC_VER)
#pragma fp_contract(off)
#endif
#ifdef __MINGW32__
#include <emmintrin.h>
#include <math.h>
#define sqrt(x) _mm_cvtsd_f64(_mm_sqrt_pd(_mm_set_sd(x)))
#endif

#include "wishdir.h"
`;

function filesIn(folder: string): string[] {
  const entries = readdirSync(folder, { withFileTypes: true });
  return entries
    .flatMap((entry) => {
      const path = `${folder}/${entry.name}`;
      return entry.isDirectory() ? filesIn(path) : [path];
    })
    .sort();
}

/** The folders of src/ that cmake/Core.cmake builds. */
function coreFolders(): string[] {
  const listed = /wishdir_sources\(core_sources ([^)]+)\)/.exec(
    readFileSync("cmake/Core.cmake", "utf8"),
  )?.[1];
  if (listed === undefined) throw new Error("cmake/Core.cmake no longer lists the core's parts");
  return [...listed.split(/\s+/), "collide"].map((part) => `src/${part}`);
}

const included = new Set<string>();

function headerNamed(name: string, from: string): string {
  const path = [dirname(from), "src", "include"].map((root) => join(root, name)).find(existsSync);
  if (path === undefined) throw new Error(`${from}: cannot find ${name}`);
  return path;
}

/** A header's text the first time. A SIMD form's comes each time, since an #if picks among them. */
function header(path: string): string {
  if (included.has(path) && !path.includes("/simd/")) return "";
  included.add(path);
  return `// ==== ${path}\n${withHeaders(readFileSync(path, "utf8"), path)}`;
}

function withHeaders(text: string, path: string): string {
  return text.replace(INCLUDE, (_, name: string) => header(headerNamed(name, path)));
}

function source(path: string, shared: (name: string) => boolean): string {
  const text = readFileSync(path, "utf8");
  const prefix = path.replace(/^src\/|\.c$/g, "").replaceAll("/", "_");
  const names = [...fileScopeNames(text)].filter((name) => shared(name) && !/^wdi?_/i.test(name));
  const renamed = rename(text, new Map(names.map((name) => [name, `${prefix}__${name}`])));
  const macros = new Set([...text.matchAll(/^#define (\w+)/gm)].map((match) => match[1]));
  const undefine = [...macros].map((macro) => `#undef ${macro}\n`).join("");
  return `// ==== ${path}\n${withHeaders(renamed, path)}${undefine}`;
}

const folder = process.argv[2];
if (folder === undefined) throw new Error("usage: two_files.mjs FOLDER");
const files = coreFolders().flatMap(filesIn);
const owners = new Map<string, number>();
for (const path of files) {
  for (const name of fileScopeNames(readFileSync(path, "utf8"))) {
    owners.set(name, (owners.get(name) ?? 0) + 1);
  }
}

mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, "wishdir.h"), HEADER_TOP + header("include/wishdir/wishdir.h"));
const sources = files
  .filter((path) => path.endsWith(".c"))
  .map((path) => source(path, (name) => owners.get(name) !== 1));
writeFileSync(join(folder, "wishdir.c"), [SOURCE_TOP, ...sources].join("\n"));
