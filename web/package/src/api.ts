// All that the two entries share.
export type { Resource } from "./arena.js";
export * from "./character.js";
export * from "./clock.js";
export * from "./defaults.js";
export * from "./demo.js";
export { type ErrorKind, WishdirError } from "./error.js";
export * from "./files.js";
export * from "./friction.js";
export * from "./generated/constants.js";
export type * from "./generated/types.js";
export type * from "./generated/views.js";
export * from "./jump.js";
export type { WasmSource } from "./load.js";
export * from "./math.js";
// These take the place of the plain types of the same names.
export { Random } from "./math.js";
export * from "./mover.js";
export type * from "./options.js";
export * from "./path.js";
export * from "./road_file.js";
export * from "./scene.js";
export type { SceneFileOptions } from "./scene_file.js";
export * from "./scene_parts.js";
export * from "./scene_record.js";
export * from "./shot.js";
export { Battlefield } from "./shot.js";
export type { DemoText, FileData, FileInput } from "./source.js";
export * from "./strafe.js";
export type { ThreeAttribute, ThreeGeometry, ThreeObject } from "./three.js";
export * from "./throw.js";
export * from "./trigger.js";
export * from "./voxel.js";
export * from "./words.js";
export {
  type LevelTriangles,
  type SolidOptions,
  shapes,
  World,
  type WorldOptions,
} from "./world.js";
