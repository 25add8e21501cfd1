// What the generated classes of views.ts share.
import { record, unknownKey } from "./check.js";
import { layoutOf, publicName } from "./marshal.js";
import type { Options } from "./options.js";
import { type Plain, Pointer } from "./pointer.js";

/**
 * A struct in the module's memory, read and written in place. It always shows the latest values,
 * stays valid when the memory grows, and throws once its owner is disposed.
 */
export abstract class Live<K extends string> {
  /** Its address in units of 4 bytes. */
  protected readonly $word: number;

  constructor(readonly $: Pointer<K>) {
    this.$word = $.at >>> 2;
  }

  /** The values of this moment, as a plain object. Giving it to `set` restores every bit. */
  copy(): Plain<K> {
    return this.$.read();
  }

  abstract set(value: never): void;

  /** Sets the fields that are given, and zeroes the rest. */
  replace(value: Options<Plain<K>> | this): void {
    if (value === this) return;
    this.$.zero();
    this.set(value as never);
  }

  toJSON(): Plain<K> {
    return this.copy();
  }

  [Symbol.for("nodejs.util.inspect.custom")](): unknown {
    return this.$.owner.farewell ?? this.copy();
  }

  /** Copies `value` if it is another of its kind. If not, it must be an object. */
  protected takes(value: unknown): boolean {
    if (value instanceof Live) {
      this.$.copyFrom(
        value.$.type === this.$.type ? value.$ : Pointer.of(this.$.type, value, "The value"),
      );
      return true;
    }
    if (typeof value !== "object" || value === null || Array.isArray(value)) {
      record(value, publicName(this.$.type));
    }
    return false;
  }

  protected refuse(key: string): never {
    return unknownKey(key, publicName(this.$.type), Object.keys(layoutOf(this.$.type).fields));
  }
}
