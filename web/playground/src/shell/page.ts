// What a page gives the shell, and what it gets. pages/index.ts lists the pages.
import type GUI from "lil-gui";
import type { Stage } from "../draw/stage.ts";
import type { Hud } from "../hud/hud.ts";
import type { Takes } from "../play/takes.ts";
import type { Buttons, Controls, Hint } from "./controls.ts";
import type { Drop, Inbox } from "./drop.ts";
import type { Look, Pointer } from "./input.ts";

export interface PageDef {
  /** In the address, after the #, in the names of downloads, and on its tab in a narrow window. */
  id: string;
  /** On its tab. */
  title: string;
  /** Ticks a second. */
  tickRate: number;
  pointer: Pointer;
  controls: Controls;
  hints: readonly Hint[];
  open(shell: Shell): Page;
  /**
   * Reads dropped files, and returns what opens the page on them, or nothing if none is its own.
   * Pages are asked from the last tab to the first. It must throw for a bad file: the scene that is
   * showing is then kept.
   */
  accept?(drop: Drop): Promise<Opener | undefined>;
}

export type Opener = (shell: Shell) => Page;

/** The shell empties all of these when the page closes. */
export interface Shell {
  stage: Stage;
  hud: Hud;
  /** The control panel. */
  gui: GUI;
  /** Scenes that are started here show their hash, and go into the download. */
  takes: Takes;
  /** For addEventListener(): it is aborted when the page closes. */
  signal: AbortSignal;
  inbox: Inbox;
}

/** In each frame the shell calls look(), then tick() for each tick that is due, then draw(). */
export interface Page {
  /** `turn` is in mouse counts. */
  look?(turn: Look): void;
  /** `share` is how much of the frame had passed at the end of this tick, 0 to 1. */
  tick(buttons: Buttons, share: number): void;
  /** `blend` goes from 0 at the tick before the last to 1 at the last. */
  draw(blend: number, seconds: number): void;
  /** What takes the place of the definition's hints just now. */
  hints?(): readonly Hint[] | undefined;
  /** Plain data on what is happening, for `playground.inspect()` in the console and in tests. */
  inspect(): unknown;
  /** Frees what the page holds of the library's, other than its takes. */
  close?(): void;
}
