// What the things that are stepped under changeable settings share.
import { Resource, temporarily } from "./arena.js";
import { onlyKeys } from "./check.js";
import { layoutOf } from "./marshal.js";
import type { Options } from "./options.js";
import type { Plain, Pointer } from "./pointer.js";

/** Refuses an option that is neither a field of `struct` nor one of `extras`. */
export function onlyFields(
  options: unknown,
  label: string,
  struct: string,
  ...extras: string[]
): void {
  onlyKeys(options, label, [...extras, ...Object.keys(layoutOf(struct).fields)]);
}

export abstract class Configurable<K extends string> extends Resource {
  /** Its settings in the module's memory. */
  readonly def: Pointer<K>;
  readonly #accept: (def: Pointer<K>) => void;

  /** `accept` throws for settings that the library refuses. */
  protected constructor(
    label: string,
    type: K,
    options: Options<Plain<K>>,
    accept: (def: Pointer<K>) => void,
  ) {
    super(label);
    this.#accept = accept;
    this.def = this.build((arena) => {
      const def = arena.make(type).fill(options, label);
      accept(def);
      return def;
    });
  }

  /** A copy of all its settings. Use `configure` to change them. */
  settings(): Plain<K> {
    return this.def.read();
  }

  /** Changes the settings that are given, between steps. If one is refused, none changes. */
  configure(changes: Options<Plain<K>>): void {
    temporarily((arena) => {
      const changed = arena.make(this.def.type).copyFrom(this.def).write(changes, this.arena.label);
      this.#accept(changed);
      this.def.copyFrom(changed);
    });
  }
}
