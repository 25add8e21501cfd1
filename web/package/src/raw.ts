// `wishdir/raw`: the C API as it is, for what the classes do not offer.
export { Arena, temporarily } from "./arena.js";
export { c } from "./call.js";
export { errorSlot, succeed } from "./error.js";
export { enums, layouts, signatures } from "./generated/tables.js";
export * from "./generated/views.js";
export { bytes, data, textAt, wasm } from "./module.js";
export { Pointer } from "./pointer.js";
