// How the samples of one page are run, by their language.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { FOLDER, hasDemos, ROOT, run, type Sample } from "./pages.mjs";

const write = (name: string, text: string) => writeFileSync(join(FOLDER, name), text);

function runProgram(source: string): void {
  write("sample.c", source);
  const flags = `-std=c17 -Wall -Wno-unused -Werror -I"${ROOT}/include" -I"${ROOT}/tests/samples"`;
  const libraries = `"${ROOT}/build/libwishdir_io.a" "${ROOT}/build/libwishdir.a" -lexpat -lm`;
  run(`cc ${flags} sample.c ${libraries} -o sample && ./sample`);
}

/** A fragment goes on from those above it, in the game of game.h, whose `error` they share. */
function c(samples: Sample[]): void {
  const placed = ({ page, line, text }: Sample) => `#line ${line} "${page}"\n${text}`;
  const isWhole = ({ text }: Sample) => text.includes("int main(");
  for (const sample of samples.filter(isWhole)) runProgram(placed(sample));

  const fragments = samples.filter((sample) => !isWhole(sample)).map(placed);
  if (fragments.length === 0) return;
  const body = fragments.join("{\n").replace(/^(#include .*|wd_error error;)$/gm, "");
  const includes = fragments.join("").match(/^#include .*\n/gm) ?? [];
  const closing = "}".repeat(fragments.length);
  runProgram(
    `#include "game.h"\n${includes.join("")}int main(void) { start_game();\n{\n${body}${closing}\nreturn end_game(); }\n`,
  );
}

/** A fragment gets the names of game.mjs that it does not declare. */
function js(samples: Sample[]): void {
  for (const { text } of samples) {
    write("sample.mjs", `${/\binit\b.*from/.test(text) ? "" : 'import "./game.mjs";\n'}${text}`);
    run(`cp "${ROOT}/tests/samples/game.mjs" . && node sample.mjs`);
  }
}

/** A whole scene, or an actor, or keys of one. */
function json(samples: Sample[]): void {
  for (const { text } of samples) {
    const actor = text.startsWith("{") ? text : `{${text}}`;
    write(
      "sample.json",
      text.includes('"wishdir"')
        ? text
        : `{"wishdir": 1, "materials": {"ice": {}}, "actors": [${actor}]}`,
    );
    run("wishdir run sample.json --ticks 120");
  }
}

function csv(samples: Sample[]): void {
  for (const { text } of samples) {
    write("sample.csv", text);
    run("wishdir run scene.json --inputs sample.csv");
  }
}

/** Each use of the command is run. After a `$`, it must print what follows, if the files are ours. */
function sh(samples: Sample[]): void {
  for (const use of samples.flatMap(({ text }) => text.split(/^(?=(?:\$ )?wishdir )/m))) {
    const [, prompt, line, shown] = /^(\$ )?(wishdir .*)\n([\s\S]*)/.exec(use) ?? [];
    const isSynopsis = line === undefined || /\[[A-Z-]/.test(line);
    if (isSynopsis) continue;
    if (!/\.dem|demos\//.test(line)) {
      const printed = run(line);
      if (prompt) assert.equal(printed, shown);
    } else if (hasDemos) run(line);
    else console.log(`Skipped: ${line}`);
  }
}

export const languages: Record<string, (samples: Sample[]) => void> = {
  c,
  js,
  json,
  csv,
  sh,
  "": sh,
};
