// The yard, and who and what stands in it. The shooter starts near the origin, facing +z.
import { box, type Piece, type Triple } from "../../play/scene-json.ts";

export interface Person {
  name: string;
  position: Triple;
  colour: number;
}

export interface Cover {
  name: string;
  size: Triple;
  /** Of the middle of its underside. */
  position: Triple;
  facing: number;
  hitPoints: number;
}

/** The voxels that can be walked on and that the overlay shows, both corners included. */
export const YARD = { min: { x: -9, y: 0, z: -4 }, max: { x: 9, y: 4, z: 21 } };

/** What a scene file's `penetrable` stands for. */
export const PENETRABLE_LAYER = 2 ** 31;

export const HIT_POINTS = 100;

export const SHOOTER: Person = { name: "shooter", position: [0.5, 0, 0.5], colour: 0xff8a3d };

const FOE = 0xe0483e;

export const TARGETS: readonly Person[] = [
  { name: "guard", position: [0.5, 0, 11.5], colour: FOE },
  { name: "scout", position: [5.5, 0, 7.5], colour: FOE },
  { name: "lurker", position: [-5.5, 0, 12.5], colour: FOE },
  { name: "sentry", position: [6.5, 0, 15.5], colour: FOE },
  { name: "sniper", position: [-3.5, 2, 19.5], colour: FOE },
  { name: "captor", position: [3.5, 0, 17.5], colour: FOE },
  { name: "hostage", position: [2.5, 0, 14.5], colour: 0x3f8fe8 },
];

function crate(name: string, position: Triple, facing: number, height = 1): Cover {
  return { name, size: [1, height, 1], position, facing, hitPoints: 60 * height };
}

// None stands on another, since an obstacle does not fall.
export const COVER: readonly Cover[] = [
  crate("guard's crate", [0.5, 0, 9.5], 0),
  crate("guard's tall crate", [-0.6, 0, 9.6], 8, 2),
  crate("scout's crate", [7.5, 0, 5.5], 20),
  crate("scout's tall crate", [8.5, 0, 9.5], -6, 2),
  crate("sniper's crate", [-2.6, 2, 18.6], 5),
  crate("near crate", [-6.5, 0, 3.5], -15),
  { name: "barricade", size: [3, 2, 0.2], position: [5.5, 0, 12], facing: 0, hitPoints: 100 },
];

export const GAS = { name: "gas", box: { min: [-5, 0, 5] as Triple, max: [-2, 2.4, 9] as Triple } };

function bars(from: number, to: number, z: number): Piece[] {
  const spacing = 0.25;
  const uprights = Array.from({ length: (to - from) / spacing + 1 }, (_, index) => {
    const x = from + spacing * index;
    return box([x - 0.025, 0, z - 0.025], [x + 0.025, 2, z + 0.025], "slate");
  });
  const rails = [0.45, 1.45, 2].map((y) =>
    box([from, y, z - 0.04], [to, y + 0.08, z + 0.04], "slate"),
  );
  return [...uprights, ...rails].map((piece) => ({ ...piece, penetrable: true }));
}

export const LEVEL: Piece[] = [
  box([-150, -2, -150], [150, -0.2, 150], "green"),
  box([-10, -1, -5], [11, 0, 23], "floor"),
  // The walls, and the backstop.
  box([-10, 0, -5], [-9, 1, 22], "stone"),
  box([10, 0, -5], [11, 1, 22], "stone"),
  box([-10, 0, 22], [11, 4.6, 23], "stone"),
  box([-10.2, 4.6, 21.6], [11.2, 5, 23.2], "orange"),
  ...[4, 13].flatMap((z) =>
    [-10.1, 9.9].map((x) => box([x, 0, z - 0.1], [x + 1.2, 2, z + 1.1], "slate")),
  ),
  // The firing line.
  box([-4, 0, 2], [-1, 1, 3], "teal"),
  box([3, 0, 1], [6, 1, 2], "teal"),
  // The tower, and the step up to it.
  box([-7, 0, 18], [-2, 2, 22], "blue"),
  box([-9, 0, 18], [-7, 1, 22], "teal"),
  box([8, 0, 17], [9, 4, 18], "yellow"),
  ...bars(-7, -4, 11),
];
