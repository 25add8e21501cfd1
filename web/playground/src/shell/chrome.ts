// What is round every page: the tabs, the hash, the ways in and out for files, and the key hints.
import { button, element, setText } from "../hud/dom.ts";
import type { Hud } from "../hud/hud.ts";
import type { Take } from "../play/takes.ts";
import type { Hint } from "./controls.ts";
import type { Inbox } from "./drop.ts";
import type { Input } from "./input.ts";
import type { PageDef } from "./page.ts";

export class Chrome {
  /** Holds the control panel. */
  readonly panel = element("div", "panel");
  readonly #canvas: HTMLCanvasElement;
  readonly #tabs = element("nav");
  readonly #main = element("main");
  readonly #hints = element("p", "hints");
  readonly #prompt = element("p", "prompt", "Click to play");
  readonly #hash = element("code", "hash");
  readonly #download: HTMLButtonElement;
  #shownHints: readonly Hint[] | undefined;

  constructor(
    pages: readonly PageDef[],
    canvas: HTMLCanvasElement,
    hud: Hud,
    inbox: Inbox,
    save: () => void,
  ) {
    this.#canvas = canvas;
    canvas.tabIndex = 0;
    for (const { id, title } of pages) {
      const labels = [element("span", "long", title), element("span", "short", id)];
      this.#tabs.append(Object.assign(element("a", "", ...labels), { href: `#${id}`, title }));
    }
    this.#hash.title = "The hash of the scene now. wishdir run replays the download to the same.";
    this.#download = button("Download run", save);
    const bar = element("header", "", element("h1", "", "wishdir"), this.#tabs, this.#hash);
    const open = button("Open", () => inbox.choose("files"));
    open.title = "A level, a path or demos. They stay in the browser.";
    bar.append(open, this.#download);
    const regions = [hud.left, hud.bottom, this.panel, hud.right, hud.notices, this.#hints];
    this.#main.append(canvas, hud.centre, this.#prompt, element("div", "overlay", ...regions));
    document.body.append(bar, this.#main, inbox.veil);
    this.#keepKeysInPlay();
  }

  showPage({ id, title, pointer }: PageDef): void {
    document.title = `${title} · wishdir`;
    for (const tab of this.#tabs.querySelectorAll("a")) {
      tab.ariaCurrent = tab.hash === `#${id}` ? "page" : null;
    }
    this.#main.dataset.pointer = pointer;
    this.#canvas.ariaLabel = title;
    this.#canvas.focus();
  }

  showHints(hints: readonly Hint[]): void {
    if (hints === this.#shownHints) return;
    this.#shownHints = hints;
    this.#hints.replaceChildren(
      ...hints.map(([keys, meaning]) => element("span", "", element("kbd", "", keys), meaning)),
    );
  }

  showInput({ isLocked, isLooking, hasGamepad }: Input): void {
    const { dataset } = this.#main;
    if (dataset.locked !== String(isLocked)) dataset.locked = String(isLocked);
    this.#prompt.hidden = dataset.pointer !== "lock" || isLooking || hasGamepad;
  }

  showTake(take: Take | undefined): void {
    setText(this.#hash, take?.hash ?? "");
    this.#download.disabled = !take;
  }

  /** After the mouse has used a widget, Space must jump, and not press the widget again. */
  #keepKeysInPlay(): void {
    let isByMouse = false;
    const refocus = ({ target, type }: Event) => {
      const takesMore = target instanceof Element && target.matches("select, input");
      if (isByMouse && (type === "change" || !takesMore)) this.#canvas.focus();
    };
    for (const type of ["pointerdown", "keydown"]) {
      const note = () => {
        isByMouse = type === "pointerdown";
      };
      addEventListener(type, note, { capture: true });
    }
    addEventListener("click", refocus);
    addEventListener("change", refocus);
  }
}
