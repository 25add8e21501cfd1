// The table that `wishdir jumps --csv` writes.
import { words } from "wishdir";
import type { Row } from "./measure.ts";

const HEADER =
  "file,actor,number,takeoff,landing,type,distance,prestrafe,maxspeed,strafes,sync,block,edge,approximate";

/** An apostrophe keeps a spreadsheet from taking it for a formula. */
function textCell(text: string): string {
  const safe = text.replace(/^[=+\-@\t\r]/, "'$&");
  return /[,;"\t\r\n]/.test(text) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

function lineOf({ demo, number, jump }: Row): string {
  const figures = [jump.distance, jump.prestrafe, jump.maxspeed].map((each) => each.toFixed(4));
  const gap = jump.block > 0 ? [jump.block, jump.edge.toFixed(4)] : ["", ""];
  const which = [textCell(demo.file.path), "", number, jump.takeoff, jump.landing];
  const how = [words.jumpCode(jump.type), ...figures, jump.strafes, jump.sync, ...gap];
  return [...which, ...how, Number(jump.approximate)].join(",");
}

export function toCsv(rows: readonly Row[]): string {
  return `${[HEADER, ...rows.map(lineOf)].join("\n")}\n`;
}
