// Collects what the library's writers write.
import type { Arena } from "./arena.js";
import { readPacked } from "./marshal.js";
import { needIo, wasm } from "./module.js";
import type { Pointer } from "./pointer.js";

export class Sink {
  private readonly buffer: Pointer<"wd_buffer">;
  private readonly sink: Pointer<"wd_sink">;

  constructor(arena: Arena) {
    needIo();
    this.buffer = arena.make("wd_buffer");
    this.sink = arena.make("wd_sink");
    arena.defer(() => wasm.wd_buffer_release(this.buffer.at));
  }

  /** Of a wd_sink for one call, which may overwrite it. */
  address(): number {
    wasm.wd_buffer_sink(this.sink.address, this.buffer.at);
    return this.sink.at;
  }

  /** A copy of all that has been written. */
  bytes(): Uint8Array<ArrayBuffer> {
    return readPacked(
      "Uint8Array",
      this.buffer.target("bytes", "void").at,
      this.buffer.get("size"),
    );
  }
}

export function utf8(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes);
}
