// Reads the file that a scene is made from.
import type { Arena } from "./arena.js";
import { c } from "./call.js";
import * as check from "./check.js";
import { onlyFields } from "./configurable.js";
import type * as T from "./generated/types.js";
import { needIo, wasm } from "./module.js";
import type { Options } from "./options.js";
import type { Pointer } from "./pointer.js";
import { type FileInput, openSource } from "./source.js";

/** A file to make a scene of. Any setting of the scene that is given replaces the file's. */
export interface SceneFileOptions extends Omit<Options<T.SceneDef>, "world"> {
  /** A scene file, or a bare level: OBJ, glTF, GLB, .vox or .bsp. */
  file: FileInput;
  /** Of a bare mesh or .vox: the metres in one of its units. Default 1. */
  scale?: number;
  /** Of a bare mesh or .vox: its axis that points up. Default "y", or "z" for a .vox. */
  up?: T.UpAxis;
  /** How many wandering actors to add, at spawn points or on floor that is found. Default 0. */
  wanderers?: number;
  /** Theirs. Default "character", or "cs16" in a scene in the game's units. */
  controller?: T.Controller;
}

export function readSceneFile(options: SceneFileOptions, arena: Arena): Pointer<"wd_scene_file"> {
  needIo();
  onlyFields(options, "Scene", "wd_scene_def", "file", "scale", "up", "wanderers", "controller");
  const { file: input, scale, up, wanderers = 0, controller, actors, ...settings } = options;
  if ("world" in settings) throw new TypeError("Scene takes a file or a world, not both");
  const file = arena.make("wd_scene_file");
  arena.defer(() => wasm.wd_scene_file_release(file.at));

  const source = openSource(input, arena);
  const kind = c.wd_file_identify(source);
  const isMesh = kind !== "scene" && kind !== "bsp";
  if (!isMesh && (scale !== undefined || up !== undefined)) {
    throw new TypeError(`${input.name}: scale and up are only for a bare mesh or .vox`);
  }
  if (isMesh)
    c.wd_scene_file_read_level(source, scale ?? 1, up ?? (kind === "vox" ? "z" : "y"), file);
  else if (kind === "bsp") c.wd_scene_file_read_map(source, file);
  else c.wd_scene_file_read(source, file);

  const def = file.field("def", "wd_scene_def").write(settings, "Scene");
  if (check.unsigned(wanderers, "Scene.wanderers") > 0) {
    if (actors !== undefined) throw new TypeError("Scene takes actors or wanderers, not both");
    const usual = def.get("units") === "goldsrc" ? "cs16" : "character";
    c.wd_scene_file_add_wanderers(file, controller ?? usual, wanderers);
  }
  return file;
}
