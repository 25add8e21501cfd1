// Levels from three.js, against its own ray caster.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as THREE from "three";
import * as wd from "wishdir";
import { near, repeat } from "./support.mjs";

await wd.init();
const material = new THREE.MeshBasicMaterial({ side: THREE.DoubleSide });

function agrees(level, object, check = () => {}) {
  const world = wd.World.fromThree(level);
  const random = new wd.Random(3);
  const point = (size) =>
    new THREE.Vector3(
      random.range(-size, size),
      random.range(-size, size),
      random.range(-size, size),
    );
  let hits = 0;
  repeat(200, () => {
    const origin = point(9);
    const direction = point(2).sub(origin).normalize();
    const [expected] = new THREE.Raycaster(origin, direction, 0, 40).intersectObject(object);
    const hit = world.cast({ origin, motion: direction.clone().multiplyScalar(40) });
    near(hit?.distance ?? -1, expected?.distance ?? -1, 0.001);
    if (hit === null) return;
    hits++;
    check(hit, expected);
  });
  assert.ok(hits > 20);
}

function interleaved(geometry) {
  const { array, count } = geometry.attributes.position;
  const mixed = new Float32Array(5 * count).fill(99);
  repeat(count, (index) => mixed.set(array.subarray(3 * index, 3 * index + 3), 5 * index + 2));
  const attribute = new THREE.InterleavedBufferAttribute(
    new THREE.InterleavedBuffer(mixed, 5),
    3,
    2,
  );
  return geometry.clone().setAttribute("position", attribute);
}

test("a geometry, however it is stored", () => {
  const knot = new THREE.TorusKnotGeometry(2, 0.6, 32, 6);
  const half = knot.clone();
  half.setDrawRange(300, 600);
  for (const geometry of [knot, knot.toNonIndexed(), interleaved(knot), half]) {
    agrees(geometry, new THREE.Mesh(geometry, material));
  }
});

test("an object with nested, mirrored and instanced meshes", () => {
  const box = new THREE.BoxGeometry(2, 2, 2);
  const mesh = new THREE.Mesh(box, material);
  mesh.scale.set(-1, 2, 0.5);
  mesh.rotation.set(0.3, 0.5, 0.7);
  const crates = new THREE.InstancedMesh(box, material, 2);
  repeat(2, (index) =>
    crates.setMatrixAt(index, new THREE.Matrix4().makeTranslation(4 * index - 2, 1, 1)),
  );
  const group = new THREE.Group().add(mesh.add(crates), new THREE.PointLight());
  group.position.set(0.5, -1, 0);
  agrees(group, group, (hit, expected) => assert.equal(hit.surface.userId, expected.object.id));
});

test("what holds no triangles is refused", () => {
  assert.throws(() => wd.World.fromThree(new THREE.Group()), /holds no mesh/);
  assert.throws(() => wd.World.fromThree(new THREE.BufferGeometry()), /no position/);
  assert.throws(() => wd.World.fromThree([0, 0, 0]), /BufferGeometry or an Object3D/);
});
