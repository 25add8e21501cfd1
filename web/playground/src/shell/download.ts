import { strToU8, zipSync } from "fflate";
import { element } from "../hud/dom.ts";

/** Contents by file name. */
export type Files = Record<string, string | Uint8Array>;

/** The browser may still be reading a download for a while after the click. */
const KEEP_MILLISECONDS = 60_000;

export function bytesOf(content: string | Uint8Array): Uint8Array {
  return typeof content === "string" ? strToU8(content) : content;
}

export function download(name: string, content: string | Uint8Array): void {
  const link = element("a");
  const blob = new Blob([bytesOf(content).slice()], { type: "application/octet-stream" });
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MILLISECONDS);
}

/** Several files come down as one, since browsers ask before they allow a second download. */
export function downloadZip(name: string, files: Files): void {
  const entries = Object.entries(files).map(([path, content]) => [path, bytesOf(content)]);
  download(name, zipSync(Object.fromEntries(entries), { level: 3 }));
}
