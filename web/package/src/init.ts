// Loads the module.
import { attach } from "./module.js";
import { host } from "./source.js";

/** wishdir.wasm: its bytes, its address, a response that brings it, or it compiled. */
export type WasmSource =
  ArrayBuffer | ArrayBufferView | WebAssembly.Module | Response | URL | string;

async function compile(source: WasmSource): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source === "string" || source instanceof URL) {
    if (!(String(source).startsWith("file:") && "process" in globalThis)) {
      return compile(await fetch(source));
    }
    // By way of a variable, so that a bundler for browsers does not look for it.
    const name = "node:fs/promises";
    const { readFile } = await import(/* @vite-ignore */ /* webpackIgnore: true */ name);
    return compile(await readFile(new URL(source)));
  }
  if (!("arrayBuffer" in source)) return WebAssembly.compile(source as BufferSource);
  if (!source.ok) throw new Error(`cannot load ${source.url}: status ${source.status}`);
  return compile(await source.arrayBuffer());
}

/** snprintf brings in the C library's streams, which nothing then uses. */
const BAD_DESCRIPTOR = 8;
const noFile = () => BAD_DESCRIPTOR;
const wasi_snapshot_preview1 = { fd_close: noFile, fd_seek: noFile, fd_write: noFile };

async function load(source: WasmSource | PromiseLike<WasmSource>): Promise<void> {
  attach(
    await WebAssembly.instantiate(await compile(await source), { host, wasi_snapshot_preview1 }),
  );
}

let loading: Promise<void> | undefined;

/**
 * Loads the library. Await it once before anything else; later calls do nothing.
 *
 * @param source Default: the file that lies beside this module, which bundlers copy.
 */
export function init(source?: WasmSource | PromiseLike<WasmSource>): Promise<void> {
  loading ??= load(source ?? new URL("./wishdir.wasm", import.meta.url)).catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
