// Draws the library's road, with its texture.
import * as THREE from "three";
import { Line2 } from "three/addons/lines/Line2.js";
import { LineGeometry } from "three/addons/lines/LineGeometry.js";
import { LineMaterial } from "three/addons/lines/LineMaterial.js";
import { type Road, roadTexture } from "wishdir";
import type { Stage } from "../../draw/stage.ts";
import type { Layout } from "./layout.ts";

function repeating<Map extends THREE.Texture>(map: Map): Map {
  map.wrapS = THREE.RepeatWrapping;
  map.colorSpace = THREE.SRGBColorSpace;
  map.anisotropy = 8;
  return map;
}

// The start line is where U begins, so it lies on the road however that is banked.
const START_LINE = `
  if (vMapUv.x < 0.25) {
    vec2 square = floor(12.0 * vMapUv);
    diffuseColor.rgb = vec3(0.02 + 0.85 * mod(square.x + square.y, 2.0));
  }`;

function asphalt(): THREE.Material {
  const address = URL.createObjectURL(new Blob([roadTexture()], { type: "image/png" }));
  const map = repeating(
    new THREE.TextureLoader().load(address, () => URL.revokeObjectURL(address)),
  );
  map.flipY = false;
  const paint = new THREE.MeshStandardMaterial({ map, roughness: 0.85, side: THREE.DoubleSide });
  paint.onBeforeCompile = (shader) => {
    shader.fragmentShader = shader.fragmentShader.replace(
      "#include <map_fragment>",
      `$&${START_LINE}`,
    );
  };
  return paint;
}

function stripes(): THREE.Material {
  const redAndWhite = new Uint8Array([220, 72, 60, 255, 245, 242, 234, 255]);
  const map = repeating(new THREE.DataTexture(redAndWhite, 2, 1));
  map.repeat.x = 2;
  map.generateMipmaps = true;
  map.minFilter = THREE.LinearMipmapLinearFilter;
  map.needsUpdate = true;
  return new THREE.MeshStandardMaterial({ map, roughness: 0.7, side: THREE.DoubleSide });
}

export class RoadMesh extends THREE.Mesh {
  constructor() {
    super(new THREE.BufferGeometry(), [asphalt(), stripes()]);
    this.castShadow = true;
    this.receiveShadow = true;
  }

  show({ mesh, normals, uvs, deckTriangleCount }: Road): void {
    this.geometry.dispose();
    this.geometry = new THREE.BufferGeometry()
      .setIndex(new THREE.BufferAttribute(mesh.indices, 1))
      .setAttribute("position", new THREE.BufferAttribute(mesh.vertices, 3))
      .setAttribute("normal", new THREE.BufferAttribute(normals, 3))
      .setAttribute("uv", new THREE.BufferAttribute(uvs, 2));
    const deck = 3 * deckTriangleCount;
    this.geometry.addGroup(0, deck, 0);
    this.geometry.addGroup(deck, mesh.indices.length - deck, 1);
  }
}

const FAR_PIXELS = 6;

/** From so far above that the road would be a hair, a line of a steady width stands for it. */
export class FarRoad extends Line2 {
  #width = 0;

  constructor() {
    const paint = { color: 0x3a3e48, linewidth: FAR_PIXELS, depthTest: false };
    super(new LineGeometry(), new LineMaterial(paint));
    this.renderOrder = 1;
  }

  show({ centreLine, road }: Layout): void {
    this.#width = road.width;
    this.geometry.dispose();
    const places = centreLine.flatMap(({ x, y, z }) => [x, y, z]);
    this.geometry = new LineGeometry().setPositions(places);
  }

  update({ camera, canvas }: Stage): void {
    const height = camera.position.y - (this.geometry.boundingBox?.max.y ?? 0);
    const across = 2 * height * Math.tan(THREE.MathUtils.degToRad(camera.fov / 2));
    this.visible = (FAR_PIXELS * across) / canvas.clientHeight > this.#width;
  }
}
