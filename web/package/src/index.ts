// The motion layer of a game. Units are metres, seconds and radians, with Y up, except that the
// GoldSrc movement has the game's units and degrees, with Z up.
export type { Resource } from "./arena.js";
export * from "./character.js";
export * from "./clock.js";
export * from "./defaults.js";
export { type ErrorKind, WishdirError } from "./error.js";
export * from "./generated/constants.js";
export type * from "./generated/types.js";
export type * from "./generated/views.js";
export * from "./init.js";
export * from "./mover.js";
export type * from "./options.js";
export * from "./scene.js";
export type { DemoText, FileData, FileInput } from "./source.js";
export type { ThreeAttribute, ThreeGeometry, ThreeObject } from "./three.js";
export {
  type LevelTriangles,
  type SolidOptions,
  shapes,
  World,
  type WorldOptions,
} from "./world.js";
