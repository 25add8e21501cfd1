// The renderer, the camera, and the daylight that every page shares.
import * as THREE from "three";
import { HORIZON, makeSky, SUN_DIRECTION } from "./sky.ts";

const SHADOW_TEXELS = 2048;
export const USUAL_FIELD_OF_VIEW = 55;

/** Takes `object` off the stage, and frees what it and its children hold on the GPU. */
export function discard(object: THREE.Object3D): void {
  object.removeFromParent();
  object.traverse((part) => {
    const { geometry, material } = part as Partial<THREE.Mesh>;
    geometry?.dispose();
    for (const each of [material ?? []].flat()) {
      (each as Partial<THREE.MeshBasicMaterial>).map?.dispose();
      each.dispose();
    }
    if (part instanceof THREE.InstancedMesh) part.dispose();
  });
}

/** In metres, with Y up. */
export class Stage {
  /** A page adds its objects here. */
  readonly root = new THREE.Group();
  readonly camera = new THREE.PerspectiveCamera();
  readonly canvas: HTMLCanvasElement;
  readonly fog = new THREE.Fog(HORIZON);
  readonly #renderer = new THREE.WebGLRenderer({ antialias: true });
  readonly #scene = new THREE.Scene();
  readonly #sky = makeSky();
  readonly #sun = new THREE.DirectionalLight(0xfff1dc, 2.5);
  readonly #size = new THREE.Vector2();
  readonly #toSunAxes = new THREE.Quaternion();
  readonly #fromSunAxes = new THREE.Quaternion();

  constructor() {
    this.canvas = this.#renderer.domElement;
    this.#renderer.shadowMap.enabled = true;
    this.#renderer.toneMapping = THREE.NeutralToneMapping;
    this.#sun.castShadow = true;
    this.#sun.shadow.mapSize.setScalar(SHADOW_TEXELS);
    this.#sun.shadow.radius = 2;
    const facing = new THREE.Matrix4().lookAt(SUN_DIRECTION, new THREE.Vector3(), this.#sun.up);
    this.#fromSunAxes.setFromRotationMatrix(facing);
    this.#toSunAxes.copy(this.#fromSunAxes).invert();

    const skylight = new THREE.HemisphereLight(0xd6e6ff, 0xc9c0b4, 1.75);
    this.#scene.fog = this.fog;
    this.#scene.add(this.#sky, skylight, this.#sun, this.#sun.target, this.root);
    this.clear();
  }

  /** Shadows are drawn within `reach` metres of `centre`. */
  focus(centre: THREE.Vector3Like, reach = 30): void {
    const { shadow, target, position } = this.#sun;
    const texel = (2 * reach) / SHADOW_TEXELS;
    // Moved by whole texels, the edges of shadows do not crawl.
    target.position.copy(centre).applyQuaternion(this.#toSunAxes);
    target.position.divideScalar(texel).round().multiplyScalar(texel);
    target.position.applyQuaternion(this.#fromSunAxes);
    position.copy(target.position).addScaledVector(SUN_DIRECTION, 3 * reach);
    const box = { left: -reach, right: reach, bottom: -reach, top: reach, far: 6 * reach };
    Object.assign(shadow.camera, box).updateProjectionMatrix();
    shadow.normalBias = 2 * texel;
  }

  /** The ray from the camera through the mouse. */
  rayThrough(event: Pick<MouseEvent, "clientX" | "clientY">): THREE.Raycaster {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const x = (2 * (event.clientX - left)) / width - 1;
    const y = 1 - (2 * (event.clientY - top)) / height;
    const caster = new THREE.Raycaster();
    this.camera.updateMatrixWorld();
    caster.setFromCamera(new THREE.Vector2(x, y), this.camera);
    return caster;
  }

  /** Where a point appears, in the window's CSS pixels. */
  toScreen(point: THREE.Vector3Like): { x: number; y: number } {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    this.camera.updateMatrixWorld();
    const { x, y } = new THREE.Vector3().copy(point).project(this.camera);
    return { x: left + ((x + 1) * width) / 2, y: top + ((1 - y) * height) / 2 };
  }

  /** Follows the window's size, and any change to the camera's lens. */
  fit(): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const density = Math.min(devicePixelRatio, 2);
    const { x, y } = this.#renderer.getSize(this.#size);
    if (x !== width || y !== height || this.#renderer.getPixelRatio() !== density) {
      this.#renderer.setDrawingBufferSize(width, height, density);
    }
    this.camera.aspect = width / Math.max(height, 1);
    this.camera.updateProjectionMatrix();
  }

  render(): void {
    this.fit();
    this.#sky.position.copy(this.camera.position);
    this.#renderer.render(this.#scene, this.camera);
  }

  clear(): void {
    for (const child of [...this.root.children]) discard(child);
    Object.assign(this.camera, { fov: USUAL_FIELD_OF_VIEW, near: 0.1, far: 1000 });
    Object.assign(this.fog, { near: 25, far: 220 });
    this.camera.rotation.set(0, 0, 0, "YXZ");
    this.canvas.style.cursor = "";
    this.focus({ x: 0, y: 0, z: 0 });
  }
}
