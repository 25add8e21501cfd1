// usage: two_files.mjs FOLDER
// Writes the core as wishdir.h and wishdir.c. Each header is put where it is first included, and a
// name that means different things in several files gets its file's name in front.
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

// One file can hold only one SIMD form, and building a tree needs that of four lanes.
#define WDI_AT_MOST_FOUR_LANES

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

function read(path: string): string {
  return readFileSync(path, "utf8");
}

function headerNamed(name: string, from: string): string {
  const path = [dirname(from), "src", "include"].map((root) => join(root, name)).find(existsSync);
  if (path === undefined) throw new Error(`${from}: cannot find ${name}`);
  return path;
}

/** The file, and every header that it includes at any depth. */
function seenBy(path: string, seen = new Set<string>()): Set<string> {
  if (seen.has(path)) return seen;
  seen.add(path);
  for (const [, name = ""] of read(path).matchAll(INCLUDE)) seenBy(headerNamed(name, path), seen);
  return seen;
}

/** The names that another file could use for something else. A wdi_ function is one of a kind. */
function ownNames(path: string): string[] {
  const text = read(path);
  const types = [...text.matchAll(/^} (wdi_\w+);/gm)].map(([, name = ""]) => name);
  return [...types, ...[...fileScopeNames(text)].filter((name) => !/^wdi?_/i.test(name))];
}

const isSimdForm = (path: string) => path.includes("/simd/");
const files = coreFolders()
  .flatMap(filesIn)
  .filter((path) => !isSimdForm(path));
const names = new Map(files.map((path) => [path, ownNames(path)]));
const uses = new Map<string, number>();
for (const name of [...names.values()].flat()) uses.set(name, (uses.get(name) ?? 0) + 1);

function withoutClashes(path: string): string {
  const changes = new Map<string, string>();
  for (const owner of seenBy(path)) {
    // There a bare name may be a member's, so it is left to the other files to give way.
    if (owner.endsWith(".c") && read(owner).includes("offsetof")) continue;
    const prefix = owner.replace(/^src\/|\.[ch]$/g, "").replaceAll("/", "_");
    for (const name of names.get(owner) ?? []) {
      if (uses.get(name) !== 1) changes.set(name, `${prefix}__${name}`);
    }
  }
  return rename(read(path), changes);
}

const included = new Set<string>();

/** A header comes only the first time. A SIMD form comes each time, as an #if picks among them. */
function withHeaders(path: string): string {
  if (included.has(path) && !isSimdForm(path)) return "";
  included.add(path);
  const text = withoutClashes(path).replace(INCLUDE, (_, name: string) =>
    withHeaders(headerNamed(name, path)),
  );
  return `// ==== ${path}\n${text}`;
}

function source(path: string): string {
  const macros = new Set([...read(path).matchAll(/^#define (\w+)/gm)].map(([, name]) => name));
  return withHeaders(path) + [...macros].map((macro) => `#undef ${macro}\n`).join("");
}

const folder = process.argv[2];
if (folder === undefined) throw new Error("usage: two_files.mjs FOLDER");
mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, "wishdir.h"), HEADER_TOP + withHeaders("include/wishdir/wishdir.h"));
const sources = files.filter((path) => path.endsWith(".c")).map(source);
writeFileSync(join(folder, "wishdir.c"), [SOURCE_TOP, ...sources].join("\n"));
