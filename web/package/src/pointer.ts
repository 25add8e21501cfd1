// A typed address in the module's memory, which knows when it is no longer valid.
import type { Arena } from "./arena.js";
import { wrongType } from "./check.js";
import type { Structs } from "./generated/types.js";
import { layoutOf, publicName, read, write, writeDefaults } from "./marshal.js";
import { bytes, data, floats } from "./module.js";
import type { Options } from "./options.js";

/** Anything that stands for a C object of the type `K`. `$` is for `wishdir/raw`. */
export interface Handle<K extends string> {
  readonly $: Pointer<K>;
}

/** The plain form of the struct `K`. */
export type Plain<K extends string> = K extends keyof Structs ? Structs[K] : never;

export class Pointer<K extends string> {
  constructor(
    readonly owner: Arena,
    readonly type: K,
    readonly at: number,
  ) {}

  /** The pointer of a handle, if `value` is one. */
  static in(value: unknown): Pointer<string> | undefined {
    const pointer = (value as Partial<Handle<string>> | null | undefined)?.$;
    return pointer instanceof Pointer ? pointer : undefined;
  }

  /** The pointer of what must be a handle of this type. */
  static of<K extends string>(type: K, value: unknown, label: string): Pointer<K> {
    const pointer = Pointer.in(value);
    const fits =
      pointer !== undefined &&
      (pointer.type === type || type === "void" || pointer.type === "void");
    if (!fits) return wrongType(value, label, `a ${publicName(type)}`);
    pointer.owner.check();
    return pointer as Pointer<K>;
  }

  get $(): this {
    return this;
  }

  get address(): number {
    this.owner.check();
    return this.at;
  }

  memory(): DataView {
    this.owner.check();
    return data();
  }

  floats(): Float32Array {
    this.owner.check();
    return floats();
  }

  /** Something else that lasts as long as this does. */
  to<P extends string>(type: P, address: number): Pointer<P> {
    return new Pointer(this.owner, type, address);
  }

  /** A copy of a struct that a function pointed at, or null. */
  readAt<P extends string>(type: P, address: number): Plain<P> | null {
    return address === 0 ? null : this.to(type, address).read();
  }

  part<P extends string>(type: P, offset: number): Pointer<P> {
    return this.to(type, this.at + offset);
  }

  parts<P extends string>(type: P, offset: number, length: number): Pointer<P>[] {
    return Array.from({ length }, (_, index) => this.part(type, offset).element(index));
  }

  element(index: number): Pointer<K> {
    return this.part(this.type, index * layoutOf(this.type).size);
  }

  /** A field that is itself a struct. */
  field<P extends string>(name: keyof Plain<K>, type: P): Pointer<P> {
    return this.part(type, this.entry(name)[0]);
  }

  /** What a field points to. */
  target<P extends string>(name: keyof Plain<K>, type: P): Pointer<P> {
    return this.to(type, this.memory().getUint32(this.at + this.entry(name)[0], true));
  }

  /** Points a field at memory that the caller looks after. */
  aim(name: keyof Plain<K>, target: Pointer<string>): void {
    this.memory().setUint32(this.at + this.entry(name)[0], target.address, true);
  }

  /** The length of a field that is an array. */
  lengthOf(name: keyof Plain<K>): number {
    const [, type] = this.entry(name);
    const count = typeof type !== "string" && "count" in type ? type.count : undefined;
    return count === undefined ? 0 : this.memory().getUint32(this.at + count.at, true);
  }

  /** A copy of one field. */
  get<F extends keyof Plain<K>>(name: F): Plain<K>[F] {
    const [offset, type] = this.entry(name);
    return read(type, this.address + offset, this.at) as Plain<K>[F];
  }

  /** A copy as a plain object. */
  read(): Plain<K> {
    return read({ struct: this.type }, this.address) as Plain<K>;
  }

  readMany(count: number): Plain<K>[] {
    return Array.from({ length: count }, (_, index) => this.element(index).read());
  }

  /** Changes the fields that are given. Arrays and strings go into the owner's memory. */
  write(options: Options<Plain<K>> | Handle<K>, label = publicName(this.type)): this {
    write({ struct: this.type }, this.address, options, label, this.owner);
    return this;
  }

  /** Sets the library's defaults, and then the fields that are given. */
  fill(options: Options<Plain<K>> | Handle<K>, label = publicName(this.type)): this {
    writeDefaults(this.type, this.address, options, label, this.owner);
    return this.write(options, label);
  }

  copyFrom(other: Pointer<K>): this {
    const from = other.address;
    bytes().copyWithin(this.address, from, from + layoutOf(this.type).size);
    return this;
  }

  zero(): this {
    bytes().fill(0, this.address, this.at + layoutOf(this.type).size);
    return this;
  }

  private entry(name: PropertyKey) {
    return layoutOf(this.type).fields[name as string] ?? wrongType(name, this.type, "a field");
  }
}
