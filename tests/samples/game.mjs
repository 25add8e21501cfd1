// The game round the manual's fragments of JavaScript: all that they use without declaring it.
import { readFileSync } from "node:fs";
import * as THREE from "three";
import { Character, init, World } from "wishdir";

const bytes = readFileSync(new URL(import.meta.resolve("wishdir/wishdir.wasm")));
await init(bytes);
const floor = new THREE.Mesh(new THREE.BoxGeometry(40, 1, 40));

Object.assign(globalThis, {
  init,
  bytes,
  gltf: { scene: new THREE.Group().add(floor) },
  hero: new Character(World.fromThree(floor)),
  mesh: new THREE.Mesh(),
  model: new THREE.Group(),
  camera: new THREE.PerspectiveCamera(),
  renderer: {
    setAnimationLoop(frame) {
      for (let milliseconds = 0; milliseconds < 200; milliseconds += 7) frame(milliseconds);
    },
  },
});
