// Pieces that pages put in the regions of the HUD.
import { button, element, setText } from "./dom.ts";

export function card(title: string, ...children: (Node | string)[]): HTMLElement {
  const made = element("section", "card", element("h2", "", title), ...children);
  made.ariaLabel = title;
  return made;
}

/** A figure over its label, such as "5.0" over "m/s". */
export class Readout {
  readonly #value = element("b");
  readonly element: HTMLElement;

  constructor(label: string, value = "") {
    this.element = element("div", "readout", this.#value, element("span", "", label));
    this.set(value);
  }

  set(value: string): void {
    setText(this.#value, value);
  }
}

export function readouts(...items: Readout[]): HTMLElement {
  return element("div", "readouts", ...items.map((item) => item.element));
}

export function table(head: readonly string[], rows: readonly string[][]): HTMLElement {
  const row = (tag: "th" | "td", cells: readonly string[]) =>
    element("tr", "", ...cells.map((cell) => element(tag, "", cell)));
  return element("table", "", row("th", head), ...rows.map((cells) => row("td", cells)));
}

export function menu(
  label: string,
  items: readonly string[],
  onChoose: (index: number) => void,
): HTMLSelectElement {
  const made = element("select");
  for (const item of items) made.append(element("option", "", item));
  made.ariaLabel = label;
  made.addEventListener("change", () => onChoose(made.selectedIndex));
  return made;
}

/** What there is to say of files. Several lines are folded away, as are any that have a `title`. */
export function notes(lines: readonly string[], title?: string): HTMLElement {
  const items = lines.map((line) => element("p", "", line));
  if (lines.length < (title ? 1 : 2)) return element("div", "notes", ...items);
  const summary = element("summary", "", title ?? `${lines.length} notes`);
  return element("details", "notes", summary, ...items);
}

/** Numbered buttons, of which one is the current. */
export class Choices {
  readonly element = element("div", "choices");

  constructor(labels: readonly string[], onChoose: (index: number) => void) {
    for (const [index, label] of labels.entries()) {
      const choice = button(label, () => onChoose(index));
      choice.ariaLabel = label;
      choice.prepend(element("kbd", "", String(index + 1)));
      this.element.append(choice);
    }
  }

  show(current: number): void {
    for (const [index, choice] of [...this.element.children].entries()) {
      choice.ariaPressed = String(index === current);
    }
  }
}

/** A canvas to draw on in CSS pixels, which stays sharp on a dense screen. */
export function sketchpad(width: number, height: number, label: string): CanvasRenderingContext2D {
  const density = 2;
  const canvas = element("canvas", "sketch");
  canvas.width = width * density;
  canvas.height = height * density;
  canvas.style.width = `${width}px`;
  canvas.role = "img";
  canvas.ariaLabel = label;
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser gives no 2D canvas.");
  context.scale(density, density);
  return context;
}

/** The colours of style.css, for drawing on a sketchpad. */
export const INK = {
  text: "#f3f5f8",
  faint: "#aab6c6",
  accent: "#ffb454",
  good: "#5fdc9a",
  bad: "#ff7a6e",
  ghost: "#7fd8ff",
} as const;
