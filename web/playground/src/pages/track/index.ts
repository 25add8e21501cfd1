// The track editor: a road that follows its points as they are dragged, and a run on it.
import "./style.css";
import { holdsPath, roadToGlb } from "wishdir";
import { element, setText } from "../../hud/dom.ts";
import { Choices, card, notes, Readout, readouts } from "../../hud/widgets.ts";
import type { Take } from "../../play/takes.ts";
import { WALKER_HINTS } from "../../play/walker.ts";
import { type Buttons, type Hint, MOVEMENT, numberKeys } from "../../shell/controls.ts";
import { download } from "../../shell/download.ts";
import type { Look } from "../../shell/input.ts";
import type { Page, PageDef, Shell } from "../../shell/page.ts";
import { type Design, FIRST_DESIGN } from "./design.ts";
import { removePoint, type Span } from "./edits.ts";
import { readDesign } from "./file.ts";
import { Layout } from "./layout.ts";
import { Overview } from "./overview.ts";
import { Panel } from "./panel.ts";
import { Race, RUNNERS } from "./race.ts";
import { FarRoad, RoadMesh } from "./road.ts";
import { Scenery } from "./scenery.ts";

const MOST_UNDOS = 100;

const EDIT_TIP =
  "Drag a point, or raise it with Shift. Double-click to add one or to remove one. " +
  "Drop a path file here to see its track.";
const RUN_TIP = "Race the blue pacer, which keeps to the centre line.";

const RUN_HINTS: readonly Hint[] = [
  ...WALKER_HINTS.filter(([keys]) => keys !== "Shift"),
  ["1", "edit"],
];

/** A look at another page does not lose the track. */
let kept = FIRST_DESIGN;

class Editor implements Page {
  readonly #shell: Shell;
  readonly #road = new RoadMesh();
  readonly #farRoad = new FarRoad();
  readonly #scenery = new Scenery();
  readonly #overview: Overview;
  readonly #panel: Panel;
  readonly #modes = new Choices(["Edit", "Run"], (mode) => this.#setRunning(mode === 1));
  readonly #tip = element("p", "faint roomy");
  readonly #readouts = {
    length: new Readout("metres"),
    points: new Readout("points"),
    triangles: new Readout("triangles"),
    crossings: new Readout("crossings"),
  };
  /** What was committed, oldest first. */
  readonly #history: Design[];
  #layout: Layout;
  #take: Take;
  #chosen: Span | undefined;
  #race: Race | undefined;

  constructor(shell: Shell, first: Design, remarks: readonly string[] = []) {
    this.#shell = shell;
    this.#history = [first];
    this.#layout = new Layout(first);
    const changes = {
      preview: (design: Design) => shell.hud.attempt(() => this.#show(design)),
      commit: () => this.#commit(),
    };
    this.#overview = new Overview(shell, {
      ...changes,
      design: () => this.#layout.design,
      surfaces: [this.#road, this.#scenery.grass],
      choose: (span) => this.#choose(span),
      remove: (index) => this.#remove(index),
    });
    this.#panel = new Panel(shell.gui, first, {
      ...changes,
      removePoint: () => this.#remove(this.#chosen?.index),
      saveGlb: () => download("track.glb", roadToGlb(this.#layout.road)),
    });
    const figures = readouts(...Object.values(this.#readouts));
    shell.hud.left.append(
      card(first.name, this.#modes.element, figures, this.#tip, notes(remarks)),
    );
    shell.stage.root.add(this.#road, this.#farRoad, this.#scenery);
    this.#take = this.#newTake();
    this.#scenery.plant(this.#layout);
    this.#overview.frame(this.#layout.bounds);
    this.#setRunning(false);
    this.#refresh();
  }

  look(turn: Look): void {
    this.#race?.walker.look(turn);
  }

  // While the track is edited its scene stands still, so an edit leaves no take behind.
  tick(buttons: Buttons): void {
    const mode = buttons.choice(Number(this.#race !== undefined), 2);
    if (mode !== undefined || buttons.pressed("restart")) this.#setRunning(mode !== 0);
    if (this.#race) this.#race.tick(buttons);
    else if (buttons.pressed("remove")) this.#remove(this.#chosen?.index);
    else if (buttons.pressed("undo")) this.#undo();
  }

  draw(blend: number, seconds: number): void {
    if (this.#race) this.#race.draw(blend, seconds);
    else this.#overview.draw(this.#chosen);
    this.#farRoad.update(this.#shell.stage);
  }

  hints(): readonly Hint[] | undefined {
    return this.#race && RUN_HINTS;
  }

  inspect(): unknown {
    const { design, path, crossings } = this.#layout;
    const hero = this.#take.scene.actor("hero").info().copy();
    const race = this.#race && {
      lapTimes: this.#race.laps,
      cameraYaw: this.#race.walker.camera.state.yaw,
    };
    return { design, length: path.length, crossings, chosen: this.#chosen?.index, hero, race };
  }

  close(): void {
    kept = this.#layout.design;
    this.#layout.dispose();
  }

  #newTake(): Take {
    return this.#shell.takes.start(this.#layout.sceneWith(RUNNERS), { players: ["hero"] });
  }

  /** If the library refuses the design, it throws and changes nothing. */
  #show(design: Design): void {
    const layout = new Layout(design);
    if (design.points.length !== this.#layout.design.points.length) this.#chosen = undefined;
    this.#layout.dispose();
    this.#layout = layout;
    if (this.#race) this.#setRunning(false);
    this.#refresh();
  }

  #refresh(): void {
    const { design, path, road, crossings } = this.#layout;
    this.#road.show(road);
    this.#farRoad.show(this.#layout);
    this.#scenery.show(this.#layout);
    this.#panel.show(design, this.#chosen);
    this.#readouts.length.set(path.length.toFixed(0));
    this.#readouts.points.set(String(design.points.length));
    this.#readouts.triangles.set(String(road.mesh.triangleCount));
    this.#readouts.crossings.set(String(crossings.length));
  }

  #commit(): void {
    const { design } = this.#layout;
    this.#panel.show(design, this.#chosen);
    if (design === this.#history.at(-1)) return;
    if (this.#history.push(design) > MOST_UNDOS + 1) this.#history.shift();
    this.#setRunning(this.#race !== undefined, true);
  }

  #undo(): void {
    const earlier = this.#history.at(-2);
    if (!earlier) return;
    this.#history.splice(-2);
    this.#shell.hud.attempt(() => this.#show(earlier));
    this.#commit();
  }

  #choose(span: Span | undefined): void {
    this.#chosen = span;
    this.#panel.show(this.#layout.design, span);
  }

  #remove(index: number | undefined): void {
    if (index === undefined) return;
    this.#shell.hud.attempt(() => this.#show(removePoint(this.#layout.design, index)));
    this.#commit();
  }

  #setRunning(isRunning: boolean, hasChanged = false): void {
    const { stage, hud } = this.#shell;
    if (isRunning || hasChanged) this.#take = this.#newTake();
    this.#race?.remove();
    this.#race = isRunning ? new Race(stage, hud, this.#take, this.#layout) : undefined;
    this.#overview.setActive(!isRunning);
    this.#modes.show(Number(isRunning));
    setText(this.#tip, isRunning ? RUN_TIP : EDIT_TIP);
  }
}

export const track: PageDef = {
  id: "track",
  title: "Track editor",
  tickRate: 60,
  pointer: "drag",
  controls: {
    ...MOVEMENT,
    ...numberKeys(2),
    remove: { keys: ["Delete", "Backspace"] },
    undo: { keys: ["KeyU"] },
  },
  hints: [
    ["Drag", "turn"],
    ["Right drag", "pan"],
    ["Wheel", "zoom"],
    ["Delete", "remove point"],
    ["U", "undo"],
    ["R", "run from the start"],
  ],
  open: (shell) => new Editor(shell, kept),
  async accept({ files }) {
    const file = files.find(({ kind }) => holdsPath(kind));
    if (!file) return undefined;
    const read = readDesign(await file.read());
    return (shell) => new Editor(shell, read.design, read.notes);
  },
};
