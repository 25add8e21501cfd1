import * as THREE from "three";

export const HORIZON = 0xdce9f3;
const ZENITH = 0x3c7fd6;

/** Towards the sun. */
export const SUN_DIRECTION = new THREE.Vector3(-0.5, 0.78, -0.38).normalize();

const vertexShader = `
  varying vec3 direction;
  void main() {
    direction = position;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
    // Halfway into the view, so that neither the near nor the far plane cuts it.
    gl_Position.z = 0.0;
  }`;

const fragmentShader = `
  uniform vec3 horizon, zenith, sun;
  varying vec3 direction;

  float random(vec2 cell) {
    return fract(sin(dot(cell, vec2(41.3, 289.1))) * 7583.5);
  }

  float noise(vec2 at) {
    vec2 cell = floor(at), t = smoothstep(0.0, 1.0, fract(at));
    return mix(mix(random(cell), random(cell + vec2(1, 0)), t.x),
               mix(random(cell + vec2(0, 1)), random(cell + vec2(1, 1)), t.x), t.y);
  }

  vec3 withHills(vec3 colour, vec3 ray, float scale, float tallest, float depth) {
    vec2 around = scale * normalize(ray.xz + 1e-6);
    float crest = tallest * (0.75 * noise(around) + 0.25 * noise(3.1 * around));
    float cover = 1.0 - smoothstep(0.0, 1.5 * fwidth(ray.y), ray.y - crest);
    vec3 hill = mix(horizon, vec3(0.2, 0.36, 0.52), depth * smoothstep(0.0, tallest, ray.y));
    return mix(colour, hill, cover);
  }

  void main() {
    vec3 ray = normalize(direction);
    float height = max(ray.y, 0.0);
    vec3 colour = mix(zenith, horizon, pow(1.0 - height, 5.0));
    // Clouds give the eye something to measure a turn by.
    vec2 overhead = 2.2 * ray.xz / (height + 0.22);
    float cloud = 0.6 * noise(overhead) + 0.28 * noise(2.3 * overhead) + 0.12 * noise(5.1 * overhead);
    colour = mix(colour, vec3(1), 0.7 * smoothstep(0.54, 0.8, cloud) * smoothstep(0.02, 0.2, height));
    float nearness = max(dot(ray, sun), 0.0);
    colour += vec3(1.0, 0.9, 0.7) * (0.25 * pow(nearness, 24.0) + smoothstep(0.9990, 0.9994, nearness));
    colour = withHills(withHills(colour, ray, 4.0, 0.12, 0.75), ray, 7.0, 0.06, 0.9);
    gl_FragColor = vec4(colour, 1.0);
    #include <colorspace_fragment>
  }`;

/** Keep it centred on the camera. */
export function makeSky(): THREE.Mesh {
  const uniforms = {
    horizon: { value: new THREE.Color(HORIZON) },
    zenith: { value: new THREE.Color(ZENITH) },
    sun: { value: SUN_DIRECTION },
  };
  const paint = { uniforms, vertexShader, fragmentShader, side: THREE.BackSide, depthWrite: false };
  const sky = new THREE.Mesh(new THREE.BoxGeometry(2, 2, 2), new THREE.ShaderMaterial(paint));
  sky.renderOrder = -1;
  return sky;
}
