// `wishdir`: the motion layer of a game. Units are metres, seconds and radians, with Y up, except
// that the GoldSrc movement has the game's units and degrees, with Z up.
import { load, located, type WasmSource } from "./load.js";

export * from "./api.js";

/**
 * Loads the core of the library. Await it once before anything else; later calls do nothing. To
 * read or write files, take `init` from "wishdir/io" instead.
 *
 * @param source Default: the wishdir.wasm that lies beside this module, which bundlers copy.
 */
export function init(source?: WasmSource | PromiseLike<WasmSource>): Promise<void> {
  return load(source ?? located(new URL("./wishdir.wasm", import.meta.url)));
}
