// Reads the keyboard, the mouse and the gamepad for the open page.
import type { Control, Controls } from "./controls.ts";

/**
 * How the mouse turns the view: captured by a click, or while it is dragged. With "free" it turns
 * nothing, and the page listens to the canvas itself.
 */
export type Pointer = "lock" | "drag" | "free";

/** To the right and down. */
export interface Look {
  x: number;
  y: number;
}

/** A stick at rest reads up to about this. */
const DEAD_ZONE = 0.15;

/** The mouse counts a second that a stick at full tilt stands for. */
const STICK_LOOK_RATE = 900;

function isInWidget(event: Event): boolean {
  return event.target instanceof Element && event.target.matches("input, select, button, a");
}

function stickOf(pad: Gamepad | undefined, firstAxis: number): Look {
  const [x = 0, y = 0] = pad?.axes.slice(firstAxis) ?? [];
  const tilt = Math.hypot(x, y);
  if (tilt <= DEAD_ZONE) return { x: 0, y: 0 };
  const scale = Math.min((tilt - DEAD_ZONE) / (1 - DEAD_ZONE), 1) / tilt;
  return { x: x * scale, y: y * scale };
}

export class Input {
  /** The left stick. */
  stick: Look = { x: 0, y: 0 };
  hasGamepad = false;
  readonly #canvas: HTMLCanvasElement;
  readonly #controls: Control[];
  readonly #pointer: Pointer;
  readonly #onButtons: (held: number) => void;
  readonly #listeners = new AbortController();
  readonly #keys = new Set<string>();
  #padButtons: readonly GamepadButton[] = [];
  #look: Look = { x: 0, y: 0 };
  #isDragging = false;

  /** `onButtons` hears of every change, with a bit for each control in order. */
  constructor(
    canvas: HTMLCanvasElement,
    controls: Controls,
    pointer: Pointer,
    onButtons: (held: number) => void,
  ) {
    this.#canvas = canvas;
    this.#controls = Object.values(controls);
    this.#pointer = pointer;
    this.#onButtons = onButtons;
    this.#listenToKeys();
    if (pointer !== "free") this.#listenToMouse();
  }

  get isLocked(): boolean {
    return document.pointerLockElement === this.#canvas;
  }

  /** Whether the mouse is turning the view now. */
  get isLooking(): boolean {
    return this.isLocked || this.#isDragging;
  }

  /** Reads the gamepad, and returns how far the view was turned since the last call. */
  poll(seconds: number): Look {
    // Some browsers have no gamepads for a page that is not served securely.
    const pads = navigator.getGamepads?.() ?? [];
    const connected = pads.find((pad) => pad?.mapping === "standard") ?? undefined;
    const pad = document.hasFocus() ? connected : undefined;
    this.hasGamepad = connected !== undefined;
    this.#padButtons = pad?.buttons ?? [];
    this.stick = stickOf(pad, 0);
    this.#report();

    const turn = stickOf(pad, 2);
    const { x, y } = this.#look;
    this.#look = { x: 0, y: 0 };
    return { x: x + turn.x * STICK_LOOK_RATE * seconds, y: y + turn.y * STICK_LOOK_RATE * seconds };
  }

  close(): void {
    this.#listeners.abort();
    if (this.isLocked) document.exitPointerLock();
  }

  #report(): void {
    let held = 0;
    for (const [index, { keys, pad = [] }] of this.#controls.entries()) {
      const isDown =
        keys.some((key) => this.#keys.has(key)) || pad.some((n) => this.#padButtons[n]?.pressed);
      if (isDown) held |= 1 << index;
    }
    this.#onButtons(held >>> 0);
  }

  #uses(key: string): boolean {
    return this.#controls.some(({ keys }) => keys.includes(key));
  }

  #set(key: string, isDown: boolean): void {
    if (isDown) this.#keys.add(key);
    else this.#keys.delete(key);
    this.#report();
  }

  #releaseAll(): void {
    this.#keys.clear();
    this.#isDragging = false;
    this.#report();
  }

  #listenToKeys(): void {
    // In the capturing phase, since the control panel keeps its key events to itself.
    const options = { signal: this.#listeners.signal, capture: true };
    const press = (event: KeyboardEvent) => {
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      // macOS sends no keyup for a key that is let go while Command is down.
      if (event.metaKey) this.#releaseAll();
      if (isShortcut || isInWidget(event) || !this.#uses(event.code)) return;
      event.preventDefault();
      this.#set(event.code, true);
    };
    addEventListener("keydown", press, options);
    addEventListener("keyup", (event) => this.#set(event.code, false), options);
    // A key that is let go in another window is never heard of.
    addEventListener("blur", () => this.#releaseAll(), { signal: options.signal });
  }

  #listenToMouse(): void {
    const canvas = this.#canvas;
    const options = { signal: this.#listeners.signal };
    const grab = (event: PointerEvent) => {
      if (this.isLocked) return;
      this.#isDragging = true;
      canvas.setPointerCapture(event.pointerId);
    };
    const turn = (event: PointerEvent) => {
      if (!this.isLooking) return;
      this.#look.x += event.movementX;
      this.#look.y += event.movementY;
    };
    const letGo = () => {
      this.#isDragging = false;
    };
    const notch = (event: WheelEvent) => {
      if (!this.#uses("Wheel")) return;
      event.preventDefault();
      this.#set("Wheel", true);
      this.#set("Wheel", false);
    };
    canvas.addEventListener("pointerdown", grab, options);
    canvas.addEventListener("pointermove", turn, options);
    canvas.addEventListener("pointerup", letGo, options);
    canvas.addEventListener("pointercancel", letGo, options);
    canvas.addEventListener("wheel", notch, { ...options, passive: false });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault(), options);
    if (this.#pointer === "lock") canvas.addEventListener("click", () => this.#lock(), options);
  }

  async #lock(): Promise<void> {
    if (this.isLocked) return;
    // Raw counts, with no acceleration, are not to be had on every system.
    for (const unadjustedMovement of [true, false]) {
      try {
        return await this.#canvas.requestPointerLock({ unadjustedMovement });
      } catch {
        // If both are refused, as just after Escape, dragging still turns the view.
      }
    }
  }
}
