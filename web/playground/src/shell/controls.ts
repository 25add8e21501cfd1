// What a page can be told, and by which keys and buttons.

export interface Control {
  /** `KeyboardEvent.code`s, which go by a key's place and not its letter; or "Wheel". */
  keys: readonly string[];
  pad?: readonly number[];
}

/** At most 32, by name. */
export type Controls = Readonly<Record<string, Control>>;

/** The keys to show, and what they do. */
export type Hint = readonly [keys: string, meaning: string];

/** The buttons of the standard gamepad layout. */
export const PAD = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  leftBumper: 4,
  rightBumper: 5,
  leftTrigger: 6,
  rightTrigger: 7,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
} as const;

// Ctrl does not crouch: with W it would close the tab.
export const MOVEMENT = {
  forward: { keys: ["KeyW", "ArrowUp"], pad: [PAD.up] },
  back: { keys: ["KeyS", "ArrowDown"], pad: [PAD.down] },
  left: { keys: ["KeyA", "ArrowLeft"], pad: [PAD.left] },
  right: { keys: ["KeyD", "ArrowRight"], pad: [PAD.right] },
  jump: { keys: ["Space"], pad: [PAD.a, PAD.leftBumper] },
  crouch: { keys: ["ShiftLeft", "ShiftRight", "KeyC"], pad: [PAD.b, PAD.leftTrigger] },
  restart: { keys: ["KeyR"], pad: [PAD.y] },
} as const satisfies Controls;

/** The controls "1" to `count`, on the number keys, and "next" on the gamepad. */
export function numberKeys(count: number): Controls {
  const digits = Array.from({ length: count }, (_, index) => String(index + 1));
  return {
    ...Object.fromEntries(digits.map((n) => [n, { keys: [`Digit${n}`, `Numpad${n}`] }])),
    next: { keys: [], pad: [PAD.x] },
  };
}

/** The controls as one tick sees them. */
export class Buttons {
  /** The gamepad's left stick: to the right, and forwards. */
  readonly stick = { x: 0, y: 0 };
  readonly #bits: Map<string, number>;
  #now = 0;
  #before = 0;

  constructor(controls: Controls) {
    this.#bits = new Map(Object.keys(controls).map((name, index) => [name, 1 << index]));
  }

  advance(held: number): void {
    this.#before = this.#now;
    this.#now = held;
  }

  held(name: string): boolean {
    return (this.#now & (this.#bits.get(name) ?? 0)) !== 0;
  }

  /** Whether it went down in this tick. */
  pressed(name: string): boolean {
    return (this.#now & ~this.#before & (this.#bits.get(name) ?? 0)) !== 0;
  }

  /** -1, 0 or 1. */
  axis(negative: string, positive: string): number {
    return Number(this.held(positive)) - Number(this.held(negative));
  }

  /** Which of `count` things the numberKeys() chose in this tick, if any. */
  choice(current: number, count: number): number | undefined {
    for (let index = 0; index < count; index++) {
      if (this.pressed(String(index + 1))) return index;
    }
    return this.pressed("next") ? (current + 1) % count : undefined;
  }
}
