// Reads files into plain data, which needs no freeing.
import { c, copied } from "./call.js";
import type * as T from "./generated/types.js";
import { wasm } from "./module.js";
import { type FileInput, hearing } from "./source.js";

/** What was read, and what is wrong with the file all the same. */
export type WithWarnings<R> = R & { warnings: string[] };

function withWarnings<R extends object>(read: () => R): WithWarnings<R> {
  const ear = { warnings: [] };
  return { ...hearing(ear, read), ...ear };
}

/** Goes by the start of the content, and where that does not tell, by the extension. */
export function identifyFile(file: FileInput): T.FileKind {
  return c.wd_file_identify(file);
}

/** Whether a `Path` takes files of this kind. */
export function holdsPath(kind: T.FileKind): boolean {
  return c.wd_file_holds_path(kind);
}

/** The triangles of an OBJ, glTF or GLB file, in its own axes and units. Its `mesh` makes a solid. */
export function readMesh(file: FileInput): WithWarnings<T.MeshFile> {
  return withWarnings(() =>
    copied("wd_mesh_file", wasm.wd_mesh_file_release, (mesh) => c.wd_mesh_file_read(file, mesh)),
  );
}

/** A Counter-Strike 1.6 or Half-Life .bsp, in the game's units. Its `map` makes a solid. */
export function readMap(file: FileInput): WithWarnings<T.MapFile> {
  return withWarnings(() =>
    copied("wd_map_file", wasm.wd_map_file_release, (map) => c.wd_map_file_read(file, map)),
  );
}

/** A MagicaVoxel model, turned so that its axis `up` is +y. The editor shows z as up. */
export function readVox(file: FileInput, up: T.UpAxis = "z"): WithWarnings<T.VoxFile> {
  return withWarnings(() =>
    copied("wd_vox_file", wasm.wd_vox_file_release, (vox) => {
      c.wd_vox_file_read(file, vox);
      c.wd_vox_file_turn(vox, up);
    }),
  );
}

/** A CSV table of inputs, or a trace, as `rows` for an actor. A row that gives no dt has `dt`. */
export function readInputs(
  file: FileInput,
  controller: T.Controller,
  dt = 1 / 60,
): WithWarnings<T.Inputs> {
  return withWarnings(() =>
    copied("wd_inputs", wasm.wd_inputs_release, (inputs) =>
      c.wd_inputs_read(file, controller, dt, inputs),
    ),
  );
}
