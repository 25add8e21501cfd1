// Words in the world.
import * as THREE from "three";
import { element } from "../hud/dom.ts";

const TEXTURE_HEIGHT = 128;
const FONT = `700 ${0.62 * TEXTURE_HEIGHT}px system-ui, sans-serif`;

// Distances in a sign's own heights. From nearer it would block the view, so it fades.
const GONE_AT = 7;
const WHOLE_AT = 11;

function lettering(text: string, ink: string, paper?: string): THREE.CanvasTexture {
  const canvas = element("canvas");
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser gives no 2D canvas.");
  pen.font = FONT;
  canvas.width = Math.min(pen.measureText(text).width + 0.7 * TEXTURE_HEIGHT, 2048);
  canvas.height = TEXTURE_HEIGHT;
  if (paper) {
    pen.fillStyle = paper;
    pen.roundRect(0, 0, canvas.width, canvas.height, 0.25 * TEXTURE_HEIGHT);
    pen.fill();
  }
  Object.assign(pen, { font: FONT, fillStyle: ink, textAlign: "center", textBaseline: "middle" });
  pen.fillText(text, canvas.width / 2, 0.54 * canvas.height, canvas.width);
  const texture = new THREE.CanvasTexture(canvas);
  texture.colorSpace = THREE.SRGBColorSpace;
  texture.anisotropy = 8;
  return texture;
}

/** A label that faces the camera. `height` is in metres. */
export function sign(text: string, at: THREE.Vector3Like, height = 0.6): THREE.Sprite {
  const map = lettering(text, "#ffffff", "#1b2433d8");
  const sprite = new THREE.Sprite(
    new THREE.SpriteMaterial({ map, toneMapped: false, alphaTest: 0.1 }),
  );
  sprite.position.copy(at);
  sprite.scale.set((height * map.image.width) / TEXTURE_HEIGHT, height, 1);
  const place = new THREE.Vector3();
  sprite.onBeforeRender = (_renderer, _scene, camera) => {
    const distance = -sprite.getWorldPosition(place).applyMatrix4(camera.matrixWorldInverse).z;
    sprite.material.opacity = THREE.MathUtils.smoothstep(distance / height, GONE_AT, WHOLE_AT);
  };
  return sprite;
}

/** Paint on level ground, to be read by someone whose facing is `yaw` radians. */
export function marking(
  text: string,
  at: THREE.Vector3Like,
  yaw: number,
  height = 1,
  ink = "#ffffff",
): THREE.Mesh {
  const map = lettering(text, ink);
  const mesh = new THREE.Mesh(
    new THREE.PlaneGeometry((height * map.image.width) / TEXTURE_HEIGHT, height),
    new THREE.MeshLambertMaterial({
      map,
      transparent: true,
      depthWrite: false,
      polygonOffset: true,
      polygonOffsetFactor: -1,
    }),
  );
  mesh.position.copy(at).y += 0.004;
  mesh.rotation.set(-Math.PI / 2, yaw + Math.PI, 0, "YXZ");
  mesh.receiveShadow = true;
  return mesh;
}
