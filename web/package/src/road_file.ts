// Writes roads as files.
import { temporarily } from "./arena.js";
import { c } from "./call.js";
import { onlyKeys } from "./check.js";
import type * as T from "./generated/types.js";
import { readPacked } from "./marshal.js";
import { needIo, wasm } from "./module.js";
import type { Pointer } from "./pointer.js";
import { utf8 } from "./sink.js";
import type { FileInput } from "./source.js";

function withTexture<R>(
  file: FileInput | undefined,
  use: (texture: Pointer<"wd_texture">) => R,
): R {
  needIo();
  return temporarily((arena) => {
    const texture = arena.make("wd_texture");
    arena.defer(() => wasm.wd_texture_release(texture.at));
    if (file === undefined) c.wd_texture_make_road(texture);
    else c.wd_texture_read(file, texture);
    return use(texture);
  });
}

/** A road is plain data, so its arrays may have been changed. The writers trust them to agree. */
function whole(road: T.Road): T.Road {
  const { mesh, normals, uvs, deckTriangleCount } = road;
  const count = mesh.vertices.length / 3;
  const agrees =
    normals.length === 3 * count &&
    uvs.length === 2 * count &&
    3 * deckTriangleCount <= mesh.indices.length;
  if (agrees && mesh.indices.every((index) => index < count)) return road;
  throw new TypeError("The road's vertices, normals, uvs and indices do not agree");
}

/** Asphalt with white edges and a dashed centre line, as a PNG. Its x runs along the road. */
export function roadTexture(): Uint8Array<ArrayBuffer> {
  return withTexture(undefined, (texture) =>
    readPacked("Uint8Array", texture.target("bytes", "void").at, texture.get("size")),
  );
}

export interface GlbOptions {
  /** A PNG or JPEG. Default `roadTexture()`. */
  texture?: FileInput;
  /** Whether its pixels are drawn as squares. Default false. */
  nearest?: boolean;
}

/** A GLB file with the texture inside it. */
export function roadToGlb(road: T.Road, options: GlbOptions = {}): Uint8Array<ArrayBuffer> {
  onlyKeys(options, "roadToGlb", ["texture", "nearest"]);
  return withTexture(options.texture, (texture) =>
    c.wd_road_write_glb(whole(road), texture.write({ nearest: options.nearest }, "roadToGlb")),
  );
}

/** An OBJ file and its MTL file, which name each other and the texture as given. */
export function roadToObj(
  road: T.Road,
  mtlName = "road.mtl",
  textureName = "road.png",
): { obj: string; mtl: string } {
  return {
    obj: utf8(c.wd_road_write_obj(whole(road), mtlName)),
    mtl: utf8(c.wd_road_write_mtl(textureName)),
  };
}

/** A GameMaker vertex buffer. Give the path's `scale`, and positions are room pixels again. */
export function roadToVertexBuffer(road: T.Road, scale = 1): Uint8Array<ArrayBuffer> {
  return c.wd_road_write_vbuf(whole(road), scale);
}
