// Turns the library's statuses into exceptions.
import { enumName } from "./check.js";
import { layouts } from "./generated/tables.js";
import type { Status } from "./generated/types.js";
import { textAt, wasm } from "./module.js";

/** What kind of thing went wrong. */
export type ErrorKind = Status extends infer S ? (S extends `error_${infer K}` ? K : never) : never;

/** A refusal by the library. Its message gives the place, the cause, and what would be right. */
export class WishdirError extends Error {
  override readonly name = "WishdirError";

  constructor(
    readonly kind: ErrorKind,
    message: string,
  ) {
    super(message);
  }
}

/** In a wd_error, the message follows the status. */
const MESSAGE_OFFSET = 4;

let shared = 0;

/** The address of the wd_error that every call is given. */
export function errorSlot(): number {
  shared ||= wasm.calloc(1, layouts.wd_error?.size ?? 0);
  return shared;
}

/** Throws what a call left in the error slot, unless it succeeded. */
export function succeed(status: number): void {
  if (status === 0) return;
  const kind = enumName("wd_status", status).replace("error_", "") as ErrorKind;
  throw new WishdirError(kind, textAt(shared + MESSAGE_OFFSET));
}
