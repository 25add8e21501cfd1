// `wishdir/io`: the same API over a larger module, which also reads and writes files.
import { load, located, type WasmSource } from "./load.js";
import { hasIo } from "./module.js";

export * from "./api.js";

/**
 * Loads the library with its readers and writers. Await it once before anything else; later calls
 * do nothing.
 *
 * @param source Default: the wishdir-io.wasm that lies beside this module, which bundlers copy.
 */
export async function init(source?: WasmSource | PromiseLike<WasmSource>): Promise<void> {
  await load(source ?? located(new URL("./wishdir-io.wasm", import.meta.url)));
  if (!hasIo())
    throw new Error(
      "wishdir.wasm was loaded, which reads no files. Load wishdir-io.wasm in its place",
    );
}
