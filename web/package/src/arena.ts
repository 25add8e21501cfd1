// Who owns what in the module's memory, and for how long.
/// <reference lib="esnext.disposable" preserve="true" />
import { WishdirError } from "./error.js";
import { layoutOf } from "./marshal.js";
import { bytes, wasm } from "./module.js";
import { type Handle, Pointer } from "./pointer.js";

const encoder = new TextEncoder();

/** Memory and library objects that are released together. */
export class Arena {
  /** Once it is released, what to tell whoever uses it. */
  farewell: string | undefined = undefined;
  private cleanups: (() => void)[] = [];
  private readonly dependents = new Set<Arena>();

  constructor(readonly label: string) {}

  check(): void {
    if (this.farewell !== undefined) throw new Error(this.farewell);
  }

  /** Cleanups run in the reverse of their order here. */
  defer(cleanup: () => void): void {
    this.cleanups.push(cleanup);
  }

  /** Has this released before `other` is. */
  dependOn(other: Arena): void {
    other.check();
    if (other === this || other.dependents.has(this)) return;
    other.dependents.add(this);
    this.defer(() => other.dependents.delete(this));
  }

  release(farewell = `This ${this.label} has been disposed`): void {
    if (this.farewell !== undefined) return;
    for (const dependent of this.dependents) {
      dependent.release(`This ${dependent.label} was disposed along with its ${this.label}`);
    }
    for (const cleanup of this.cleanups.reverse()) cleanup();
    this.cleanups = [];
    this.farewell = farewell;
  }

  /** The address of `size` zeroed bytes. */
  allocate(size: number): number {
    this.check();
    const address = size < 2 ** 31 ? wasm.calloc(1, Math.max(size, 1)) : 0;
    if (address === 0) throw new WishdirError("memory", `out of memory: ${size} bytes are needed`);
    this.defer(() => wasm.free(address));
    return address;
  }

  /** Zeroed bytes, for a `void *` or an array of numbers. */
  block(size: number): Pointer<"void"> {
    return new Pointer(this, "void", this.allocate(size));
  }

  /** Zeroed structs. */
  make<K extends string>(type: K, count = 1): Pointer<K> {
    return new Pointer(this, type, this.allocate(layoutOf(type).size * count));
  }

  /** A copy with a zero byte after it. Text is copied as UTF-8. */
  copy(content: Uint8Array | string): { address: number; size: number } {
    const source = typeof content === "string" ? encoder.encode(content) : content;
    const address = this.allocate(source.length + 1);
    bytes().set(source, address);
    return { address, size: source.length };
  }

  /** Uses what another owns, and goes when that does. */
  borrow<K extends string>(pointer: Pointer<K>): Pointer<K> {
    this.dependOn(pointer.owner);
    return new Pointer(this, pointer.type, pointer.at);
  }

  /** Takes over an object that the library made. */
  adopt<K extends string>(
    type: K,
    address: number,
    destroy: (address: number) => void,
  ): Pointer<K> {
    this.defer(() => destroy(address));
    return new Pointer(this, type, address);
  }
}

/** Runs `work` with memory that is released afterwards. */
export function temporarily<T>(work: (arena: Arena) => T): T {
  const arena = new Arena("call");
  try {
    return work(arena);
  } finally {
    arena.release();
  }
}

/** Something that holds memory of the module, which the garbage collector cannot free. */
export abstract class Resource {
  protected readonly arena: Arena;

  protected constructor(label: string) {
    this.arena = new Arena(label);
  }

  get disposed(): boolean {
    return this.arena.farewell !== undefined;
  }

  /** Frees it, and all that needs it, such as the characters of a world. It may be called twice. */
  dispose(): void {
    this.arena.release();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  /** Runs a part of a constructor, and leaves nothing behind if that fails. */
  protected build<T>(work: (arena: Arena) => T): T {
    try {
      return work(this.arena);
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  /** Ties its life to that of something that it keeps a pointer to. */
  protected need<K extends string>(type: K, handle: Handle<K>, label: string): Pointer<K> {
    return this.build((arena) => {
      const pointer = Pointer.of(type, handle, label);
      arena.dependOn(pointer.owner);
      return pointer;
    });
  }
}
