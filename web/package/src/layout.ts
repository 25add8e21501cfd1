// The form of the tables that are generated from the C headers.

/** `u64` is a count, and so a number. `bits64` is a hash or a seed, and so a bigint. */
export type Scalar =
  "f32" | "f64" | "u8" | "u16" | "i16" | "u32" | "i32" | "u64" | "bits64" | "bool";

/** Where in the same struct the length of an array is. */
export interface Count {
  readonly at: number;
  readonly times?: number;
}

export type PackedArray = "Float32Array" | "Int32Array" | "Uint32Array" | "Uint8Array";

export type Type =
  | Scalar
  | "string"
  | { readonly enum: string }
  | { readonly struct: string }
  | { readonly text: number }
  | { readonly pointer: string; readonly follow?: true }
  | { readonly array: Type; readonly length: number; readonly count?: Count }
  | { readonly list: Type; readonly count: Count }
  | { readonly packed: PackedArray; readonly width: number; readonly count: Count };

export interface Layout {
  readonly size: number;
  /** The C function that fills in the defaults. */
  readonly maker?: string;
  readonly fields: Readonly<Record<string, readonly [offset: number, type: Type]>>;
}

/**
 * Not an object literal: V8 would give `{x, y, z}` here and in the user's code one shape, and then
 * box every number that the user stores in a vector.
 */
export function fields(rows: [name: string, offset: number, type: Type][]): Layout["fields"] {
  const table = Object.create(null);
  for (const [name, offset, type] of rows) table[name] = [offset, type];
  return table;
}

/** How a parameter of a C function is given. The caller leaves out the last four kinds. */
export type Parameter =
  | readonly [name: string, role: "value" | "in" | "out" | "array", type: Type]
  | readonly [name: string, role: "source"]
  | readonly [name: string, role: "error" | "allocator" | "read_options" | "sink"];

export interface Signature {
  readonly returns: Type | "void" | "status";
  readonly parameters: readonly Parameter[];
}
