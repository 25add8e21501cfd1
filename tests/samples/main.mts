// usage: main.mjs [PAGE]...
// Builds and runs the code samples of the pages, by default of the whole manual.
import { languages } from "./languages.mjs";
import { allPages, prepareFolder, readSamples } from "./pages.mjs";

/** check-packaging.sh builds the same lines of CMake, and GML needs GameMaker. */
const NOT_RUN = ["cmake", "gml"];

const pages = process.argv.length > 2 ? process.argv.slice(2) : allPages();
prepareFolder();
for (const page of pages) {
  const samples = readSamples(page).filter(({ language }) => !NOT_RUN.includes(language));
  for (const language of new Set(samples.map((sample) => sample.language))) {
    try {
      const runAll = languages[language];
      if (runAll === undefined) throw new Error("nothing runs this language");
      runAll(samples.filter((sample) => sample.language === language));
    } catch (error) {
      console.error(`${page}: a sample in "${language}" fails: ${(error as Error).message}`);
      process.exitCode = 1;
    }
  }
}
