// A level from the user's own file, walked in as a character or as a Counter-Strike player.
import * as THREE from "three";
import { discard, USUAL_FIELD_OF_VIEW } from "../../draw/stage.ts";
import { FINISHES, solidMesh } from "../../draw/surface.ts";
import { terrainMesh, voxelMesh } from "../../draw/terrain.ts";
import { element } from "../../hud/dom.ts";
import { welcome } from "../../hud/welcome.ts";
import { card, notes, Readout, readouts } from "../../hud/widgets.ts";
import { GRID, UNIT } from "../../play/goldsrc.ts";
import type { Place } from "../../play/scene-json.ts";
import { STRAFER_CONTROLS, STRAFER_HINTS, STRAFER_TICK_RATE, Strafer } from "../../play/strafer.ts";
import { Walker } from "../../play/walker.ts";
import { type Buttons, PAD } from "../../shell/controls.ts";
import type { Look } from "../../shell/input.ts";
import type { Page, PageDef, Shell } from "../../shell/page.ts";
import {
  colouredVoxels,
  type Fit,
  firstSurvey,
  LEVEL_KINDS,
  readSource,
  type Site,
  type Source,
  survey,
} from "./source.ts";
import type { Start } from "./starts.ts";

type Controller = "character" | "cs16";

/** Radians downwards. Nearly level, so that what is tall is seen whole. */
const START_PITCH = 0.08;

function placeOf({ feet, origin, facing }: Start, controller: Controller): Place {
  const { x, y, z } = controller === "cs16" ? origin : feet;
  return { position: [x, y, z], facing: controller === "cs16" ? facing - 90 : facing };
}

function viewOf(source: Source, fit: Fit, { positions, ground }: Site): THREE.Group {
  const voxels = colouredVoxels(source, fit);
  const cell = source.kind === "bsp" ? GRID : 1;
  const view = new THREE.Group();
  view.add(voxels ? voxelMesh(voxels, fit.scale) : terrainMesh(positions, cell));
  if (!ground) return view;
  const slab = new THREE.BoxGeometry(...ground.getSize(new THREE.Vector3()));
  const { x, y, z } = ground.getCenter(new THREE.Vector3());
  // A little low, so that it does not flicker through the level's own floor.
  return view.add(solidMesh(slab.translate(x, y - 0.02, z), FINISHES.floor));
}

class Explorer implements Page {
  readonly #shell: Shell;
  readonly #source: Source;
  /** As the control panel has them. */
  readonly #options;
  readonly #about = element("div");
  readonly #gauge = element("section", "card");
  readonly #crosshair = element("div", "crosshair");
  #speed = new Readout("");
  #fit: Fit;
  #site: Site;
  #view = new THREE.Group();
  #player: Walker | Strafer;
  #start = 0;

  constructor(shell: Shell, source: Source, site: Site) {
    this.#shell = shell;
    this.#source = source;
    this.#fit = source.fit;
    this.#site = site;
    const controller: Controller = source.kind === "bsp" ? "cs16" : "character";
    // Surf maps are made for servers that allow more steering in the air.
    const airAccelerate = /^surf_/i.test(source.name) ? 100 : 10;
    this.#options = {
      ...source.fit,
      controller,
      airAccelerate,
      sensitivity: 2.5,
      holdToHop: false,
    };
    this.#player = this.#spawn();
    this.#showSite();
    shell.hud.left.append(this.#about);
    shell.hud.centre.append(this.#crosshair);
    shell.hud.bottom.append(this.#gauge);
    this.#addSettings();
  }

  look(turn: Look): void {
    this.#player.look(turn);
  }

  tick(buttons: Buttons, share: number): void {
    if (buttons.pressed("elsewhere")) this.#start++;
    if (buttons.pressed("elsewhere") || buttons.pressed("restart")) this.#restart();
    this.#player.tick(buttons, share);
  }

  draw(blend: number, seconds: number): void {
    const player = this.#player;
    player.draw(blend, seconds);
    const { x, z } = player.actor.info().velocity;
    const speed = Math.hypot(x, z);
    this.#speed.set(player instanceof Walker ? speed.toFixed(1) : (speed / UNIT).toFixed(0));
  }

  inspect(): unknown {
    const { position, onGround, respawns } = this.#player.actor.info().copy();
    const size = this.#site.bounds.getSize(new THREE.Vector3());
    const { controller, scale } = this.#options;
    return { name: this.#source.name, controller, scale, size, position, onGround, respawns };
  }

  #addSettings(): void {
    const { gui } = this.#shell;
    const options = this.#options;
    gui
      .add(options, "controller", ["character", "cs16"])
      .name("walk as")
      .onChange(() => this.#restart());
    if (this.#source.kind !== "bsp") {
      const refit = () => this.#refit();
      gui.add(options, "scale").name("scale, m a unit").onFinishChange(refit);
      gui.add(options, "up", ["y", "z", "x", "-y", "-z", "-x"]).onChange(refit);
      gui.add(options, "ground").name("ground under it").onChange(refit);
    }
    const hands = gui.addFolder("As cs16");
    hands.add(options, "sensitivity", 0.1, 10, 0.05);
    hands
      .add(options, "airAccelerate", 1, 150, 1)
      .name("sv_airaccelerate")
      .onFinishChange(() => this.#restart());
    hands.add(options, "holdToHop").name("hold to hop");
  }

  #spawn(last?: Walker): Walker | Strafer {
    const { stage, takes } = this.#shell;
    const { controller, airAccelerate } = this.#options;
    const { json, starts } = this.#site;
    const place = placeOf(starts[this.#start % starts.length] ?? starts[0], controller);
    const isWalker = controller === "character";
    const settings = isWalker ? { preset: "adventure" } : { sv_airaccelerate: airAccelerate };
    const actors = [{ name: "player", controller, ...place, settings }];
    const take = takes.start(
      { ...json, actors },
      { players: ["player"], files: this.#source.files },
    );

    this.#crosshair.hidden = isWalker;
    this.#speed = new Readout(isWalker ? "speed, m/s" : "speed, units/s");
    this.#gauge.replaceChildren(readouts(this.#speed));
    stage.camera.fov = USUAL_FIELD_OF_VIEW;
    if (!isWalker) {
      last?.remove();
      return new Strafer(stage, take, "player", this.#options);
    }
    const walker = new Walker(stage, take, "player", last);
    walker.camera.state.pitch = START_PITCH;
    return walker;
  }

  #restart(): void {
    this.#player = this.#spawn(this.#player instanceof Walker ? this.#player : undefined);
  }

  /** A fit that the library refuses is put back. */
  #refit(): void {
    const { scale, up, ground } = this.#options;
    this.#shell.hud.attempt(() => {
      this.#site = survey(this.#source, { scale, up, ground });
      this.#fit = { scale, up, ground };
      this.#start = 0;
      this.#restart();
      this.#showSite();
    });
    Object.assign(this.#options, this.#fit);
    for (const widget of this.#shell.gui.controllers) widget.updateDisplay();
  }

  #showSite(): void {
    const { stage } = this.#shell;
    const { bounds, positions, warnings } = this.#site;
    discard(this.#view);
    this.#view = viewOf(this.#source, this.#fit, this.#site);
    stage.root.add(this.#view);
    const size = bounds.getSize(new THREE.Vector3());
    stage.fog.far = THREE.MathUtils.clamp(2 * size.length(), 220, stage.camera.far);

    const sides = [size.x, size.z, size.y].map((side) => Number(side.toPrecision(3)));
    const figures = readouts(
      new Readout("size, m", sides.join(" × ")),
      new Readout("triangles", (positions.length / 9).toLocaleString("en")),
    );
    figures.classList.add("small");
    const name = element("p", "file-name", this.#source.name);
    this.#about.replaceChildren(card("Level", name, figures, notes(warnings)));
  }
}

export const level: PageDef = {
  id: "level",
  title: "Your level",
  tickRate: STRAFER_TICK_RATE,
  pointer: "lock",
  controls: { ...STRAFER_CONTROLS, elsewhere: { keys: ["KeyN"], pad: [PAD.x] } },
  hints: [...STRAFER_HINTS, ["N", "start elsewhere"]],
  open: (shell) =>
    welcome(
      shell,
      "Walk in your own level",
      "Drop an OBJ, a GLB, a .gltf with its .bin, a MagicaVoxel .vox, or a Counter-Strike 1.6 or Half-Life .bsp.",
    ),

  async accept({ files, earlier }) {
    const [file, ...rest] = files.filter(({ kind }) => LEVEL_KINDS.includes(kind));
    if (!file) return undefined;
    const source = await readSource(file, [...files, ...earlier]);
    const site = firstSurvey(source);
    return (shell) => {
      if (rest.length > 0) shell.hud.toast(`Of ${rest.length + 1} levels, this is the first.`);
      return new Explorer(shell, source, site);
    };
  },
};
