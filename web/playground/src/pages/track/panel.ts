import type GUI from "lil-gui";
import { Vector3 } from "three";
import { type Design, EDGES, pointOf } from "./design.ts";
import { movePoint, type Span, setBank, setWidth } from "./edits.ts";

export interface PanelActions {
  /** Shows a change that is under way. */
  preview(design: Design): void;
  commit(): void;
  removePoint(): void;
  saveGlb(): void;
}

const CURVES = {
  straight: "straight",
  "smooth (GameMaker)": "smooth",
  "Catmull-Rom": "catmull_rom",
  Bézier: "bezier",
};

/** The control panel of the track, and of its chosen point. */
export class Panel {
  readonly #gui: GUI;
  readonly #folder: GUI;
  readonly #track: Design;
  readonly #point = { height: 0, width: 0, bank: 0 };
  #design: Design;
  #chosen: Span | undefined;

  constructor(gui: GUI, design: Design, actions: PanelActions) {
    this.#gui = gui;
    this.#design = design;
    this.#track = { ...design };
    const ofTrack = [
      gui.add(this.#track, "curve", CURVES),
      gui.add(this.#track, "closed"),
      gui.add(this.#track, "width", 2, 24, 0.1).name("width, m"),
      gui.add(this.#track, "bankSpeed", 0, 20, 0.5).name("banked for, m/s"),
      gui.add(this.#track, "edges", Object.keys(EDGES)),
    ];
    for (const widget of ofTrack) {
      widget.onChange((value: unknown) =>
        actions.preview({ ...this.#design, [widget.property]: value }),
      );
    }
    gui.add(actions, "saveGlb").name("Download GLB");

    const ofPoint = (edit: typeof setBank) => (value: number) =>
      this.#chosen && actions.preview(edit(this.#design, this.#chosen, value));
    const raise = ofPoint((from, span, height) =>
      movePoint(from, span, new Vector3(0, height - pointOf(from, span.index).position[1], 0)),
    );
    const folder = gui.addFolder("");
    folder.add(this.#point, "height", 0, 30, 0.1).name("its height, m").onChange(raise);
    folder.add(this.#point, "width", 2, 30, 0.1).name("its width, m").onChange(ofPoint(setWidth));
    folder.add(this.#point, "bank", -40, 40, 1).name("its bank, °").onChange(ofPoint(setBank));
    folder.add(actions, "removePoint").name("Remove point");
    this.#folder = folder;
    gui.onFinishChange(() => actions.commit());
  }

  show(design: Design, chosen: Span | undefined): void {
    this.#design = design;
    this.#chosen = chosen;
    Object.assign(this.#track, design, { width: Number(design.width.toFixed(1)) });
    this.#folder.show(chosen !== undefined);
    if (chosen) {
      const { position, left, right, bank } = pointOf(design, chosen.index);
      const values = { height: position[1], width: (left + right) * design.width, bank };
      for (const widget of this.#folder.controllers) widget.decimals(1);
      Object.assign(this.#point, values);
      this.#folder.title(`Point ${chosen.index + 1}`);
    }
    for (const widget of this.#gui.controllersRecursive()) widget.updateDisplay();
  }
}
