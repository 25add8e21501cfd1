// What surfaces look like. All are ruled with a grid, so that speed and size can be read off them.
import * as THREE from "three";

export interface Finish {
  colour: number;
  /** 0 is polished. Default 0.9. */
  roughness?: number;
  /** Default true. A floor is often several boxes, whose seams should not show. */
  isOutlined?: boolean;
}

/** A scene's material that has one of these names is drawn in that finish. */
export const FINISHES = {
  floor: { colour: 0x9aa7b4, isOutlined: false },
  grass: { colour: 0x7fae62, isOutlined: false },
  stone: { colour: 0xe9e3d6 },
  slate: { colour: 0x4a5668 },
  orange: { colour: 0xf08a3c },
  yellow: { colour: 0xf0c04a },
  green: { colour: 0x62b97a },
  teal: { colour: 0x2fa7a0 },
  blue: { colour: 0x4f8fdc },
  red: { colour: 0xdc5f52 },
  wood: { colour: 0xc08f5a },
  ice: { colour: 0xb5e6fa, roughness: 0.2 },
  mud: { colour: 0x6e4f38, roughness: 0.55 },
  conveyor: { colour: 0x39414e },
  bounce: { colour: 0xe862a8, roughness: 0.5 },
} as const satisfies Record<string, Finish>;

export type FinishName = keyof typeof FINISHES;

export function finishOf(material: string | undefined): Finish {
  const isKnown = material !== undefined && Object.hasOwn(FINISHES, material);
  return FINISHES[isKnown ? (material as FinishName) : "stone"];
}

// The grid is in the mesh's own axes, so it moves with a platform.
const GRID = `
  uniform float cell;
  varying vec3 gridPosition;

  float lines(vec2 at, float width) {
    vec2 pixel = fwidth(at);
    vec2 drawn = max(vec2(width), pixel);
    vec2 fromLine = abs(fract(at + 0.5) - 0.5);
    // A line thinner than a pixel is drawn a pixel wide, and fainter.
    vec2 cover = (1.0 - smoothstep(0.5 * drawn - 0.75 * pixel, 0.5 * drawn + 0.75 * pixel, fromLine));
    cover *= width / drawn;
    return max(cover.x, cover.y);
  }

  float gridShade() {
    vec3 normal = abs(cross(dFdx(gridPosition), dFdy(gridPosition)));
    bool isFloor = 1.5 * normal.y > max(normal.x, normal.z);
    vec2 at = (isFloor ? gridPosition.xz : normal.x > 1.01 * normal.z ? gridPosition.zy : gridPosition.xy) / cell;
    vec2 wave = clamp((abs(fract(0.25 * at + 0.25) - 0.5) - 0.25) * 8.0 / fwidth(at), -1.0, 1.0);
    float checks = wave.x * wave.y * (1.0 - smoothstep(0.3, 1.0, length(fwidth(at))));
    return 1.0 + 0.045 * checks - 0.3 * lines(at, 0.022) - 0.1 * lines(4.0 * at, 0.04);
  }`;

/** `cell` is the side of the grid's squares, in metres. The geometry needs no normals. */
export function gridMaterial(finish: Finish, cell = 1): THREE.MeshStandardMaterial {
  const material = new THREE.MeshStandardMaterial({
    color: finish.colour,
    roughness: finish.roughness ?? 0.9,
    flatShading: true,
    side: THREE.DoubleSide,
  });
  material.onBeforeCompile = (shader) => {
    shader.uniforms.cell = { value: cell };
    shader.vertexShader = `varying vec3 gridPosition;\n${shader.vertexShader}`.replace(
      "#include <begin_vertex>",
      "$&\ngridPosition = position;",
    );
    shader.fragmentShader = `${GRID}\n${shader.fragmentShader}`.replace(
      "#include <color_fragment>",
      "$&\ndiffuseColor.rgb *= gridShade();",
    );
  };
  return material;
}

/** Finding the edges of more triangles than this would hold up the page. */
const MOST_OUTLINED = 20_000;

function outlineOf(geometry: THREE.BufferGeometry): THREE.LineSegments {
  const ink = new THREE.LineBasicMaterial({ color: 0x1b2433, transparent: true, opacity: 0.3 });
  // The lines are drawn a little nearer than they are. Pushing the surfaces back instead would sink
  // a thin slab into the floor when it is seen from afar.
  ink.onBeforeCompile = (shader) => {
    shader.vertexShader = shader.vertexShader.replace(
      "#include <project_vertex>",
      "$&\ngl_Position = projectionMatrix * vec4(0.997 * mvPosition.xyz, 1.0);",
    );
  };
  return new THREE.LineSegments(new THREE.EdgesGeometry(geometry, 25), ink);
}

/** A mesh that casts and takes shadows, with its creases outlined. */
export function solidMesh(geometry: THREE.BufferGeometry, finish: Finish, cell = 1): THREE.Mesh {
  // Shadows are biased along the normals.
  if (!geometry.hasAttribute("normal")) geometry.computeVertexNormals();
  const mesh = new THREE.Mesh(geometry, gridMaterial(finish, cell));
  mesh.castShadow = true;
  mesh.receiveShadow = true;
  const isSmall = geometry.getAttribute("position").count <= 3 * MOST_OUTLINED;
  if (isSmall && finish.isOutlined !== false) {
    mesh.add(outlineOf(geometry));
  }
  return mesh;
}
