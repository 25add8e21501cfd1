import type GUI from "lil-gui";
import { GROUPS, PRESETS, type Settings, type Value } from "./settings.ts";

export interface PanelActions {
  /** Is asked to take up new settings. It answers with show(), also if it refuses them. */
  change(settings: Settings): void;
  saveJson(): void;
  saveC(): void;
}

/** The control panel of the character's settings. */
export class Panel {
  readonly #gui: GUI;
  readonly #shown: Record<string, Value | string>;
  #settings: Settings;

  constructor(gui: GUI, settings: Settings, values: Record<string, Value>, actions: PanelActions) {
    this.#gui = gui;
    this.#settings = settings;
    this.#shown = { ...values, preset: settings.preset };
    gui
      .add(this.#shown, "preset", [...PRESETS])
      .onChange((preset: Settings["preset"]) => actions.change({ preset, changes: {} }));

    for (const [index, [title, fields]] of Object.entries(GROUPS).entries()) {
      const folder = gui.addFolder(title).open(index === 0);
      for (const { key, unit, range } of fields) {
        const widget = range
          ? folder.add(this.#shown, key, ...range)
          : folder.add(this.#shown, key);
        widget.domElement.title = unit ?? "";
        // Not while a slider is dragged, since each change starts a take.
        widget.onFinishChange((value: Value) => {
          const { preset, changes } = this.#settings;
          actions.change({ preset, changes: { ...changes, [key]: value } });
        });
      }
    }
    gui.add(actions, "saveJson").name("Export as scene JSON");
    gui.add(actions, "saveC").name("Export as C");
  }

  show(settings: Settings, values: Record<string, Value>): void {
    this.#settings = settings;
    Object.assign(this.#shown, values, { preset: settings.preset });
    for (const widget of this.#gui.controllersRecursive()) widget.updateDisplay();
  }
}
