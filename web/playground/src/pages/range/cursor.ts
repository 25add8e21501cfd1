// Where the player points, by the mouse or the right stick, and what they click.
import * as THREE from "three";
import type { Stage } from "../../draw/stage.ts";
import type { Look } from "../../shell/input.ts";

/** What it is on until it is first moved: the guard's chest. */
const FIRST_POINT = { x: 0.5, y: 1.1, z: 11.5 };

/** CSS pixels for each mouse count that the stick stands for. */
const STICK_SCALE = 0.4;

type Click = "left" | "right";

export class Cursor {
  readonly #stage: Stage;
  #place: Look | undefined;
  #click: Click | undefined;

  constructor(stage: Stage, signal: AbortSignal, onZoom: (factor: number) => void) {
    const { canvas } = stage;
    this.#stage = stage;
    const move = ({ clientX, clientY }: PointerEvent) => {
      this.#place = { x: clientX, y: clientY };
    };
    const press = (event: PointerEvent) => {
      move(event);
      if (event.pointerType === "touch") return;
      this.#click = (["left", undefined, "right"] as const)[event.button];
    };
    // A finger cannot hover, so it aims while it is down.
    const lift = ({ pointerType }: PointerEvent) => {
      if (pointerType === "touch") this.#click = "left";
    };
    const zoom = (event: WheelEvent) => {
      event.preventDefault();
      onZoom(1.1 ** Math.sign(event.deltaY));
    };
    canvas.style.cursor = "crosshair";
    canvas.addEventListener("pointermove", move, { signal });
    canvas.addEventListener("pointerdown", press, { signal });
    canvas.addEventListener("pointerup", lift, { signal });
    canvas.addEventListener("wheel", zoom, { signal, passive: false });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  }

  /** In the window's CSS pixels. */
  place(): Look {
    return this.#place ?? this.#stage.toScreen(FIRST_POINT);
  }

  nudge(turn: Look): void {
    if (turn.x === 0 && turn.y === 0) return;
    const { left, right, top, bottom } = this.#stage.canvas.getBoundingClientRect();
    const { x, y } = this.place();
    this.#place = {
      x: THREE.MathUtils.clamp(x + STICK_SCALE * turn.x, left, right),
      y: THREE.MathUtils.clamp(y + STICK_SCALE * turn.y, top, bottom),
    };
  }

  ray(): THREE.Ray {
    const { x, y } = this.place();
    return this.#stage.rayThrough({ clientX: x, clientY: y }).ray;
  }

  /** The click since the last call, if there was one. */
  takeClick(): Click | undefined {
    const click = this.#click;
    this.#click = undefined;
    return click;
  }
}
