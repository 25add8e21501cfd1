// A track as it is edited: plain data that is never changed in place, so undoing is going back.
import { Vector3 } from "three";
import type { PathKind } from "wishdir";
import type { Piece, Triple } from "../../play/scene-json.ts";

export interface Point {
  position: Triple;
  /** From the centre line to each edge, as shares of the track's width. */
  left: number;
  right: number;
  /** Degrees. Positive lifts the left edge. */
  bank: number;
  speed: number;
  /** A Bézier curve's handles, from the point. Until they are moved they follow its neighbours. */
  handles?: readonly [before: Triple, after: Triple];
}

/** What stands on each edge of the road, in metres out from it and up. */
export const EDGES = {
  none: undefined,
  kerbs: [
    [0.1, 0.08],
    [0.7, 0.08],
    [0.7, -0.3],
  ],
  barriers: [
    [0.15, 0.7],
    [0.5, 0.7],
    [0.5, -0.4],
  ],
} as const;

export interface Design {
  name: string;
  points: readonly Point[];
  curve: PathKind;
  closed: boolean;
  precision: number;
  /** Metres. */
  width: number;
  /** Bends are banked for this speed in m/s, on top of the points' own banks. */
  bankSpeed: number;
  edges: keyof typeof EDGES;
}

/** Metres in one of GameMaker's pixels. A smooth path takes its shape at that size. */
export const PIXEL = 1 / 8;

export function pointAt(position: Triple): Point {
  return { position, left: 0.5, right: 0.5, bank: 0, speed: 1 };
}

const FIGURE_OF_EIGHT: Triple[] = [
  [-15, 1, 14],
  [0, 1, 0],
  [16, 1.5, -17],
  [36, 2.5, -18],
  [44, 3.5, 2],
  [31, 4.5, 19],
  [13, 5.5, 13],
  [-11, 5.5, -12],
  [-31, 3.5, -19],
  [-47, 1.5, -6],
  [-46, 1, 12],
  [-33, 1, 19],
];

export const FIRST_DESIGN: Design = {
  name: "Figure of eight",
  points: FIGURE_OF_EIGHT.map(pointAt),
  curve: "catmull_rom",
  closed: true,
  precision: 4,
  width: 8,
  bankSpeed: 6,
  edges: "barriers",
};

export function vectorOf(triple: Triple): Vector3 {
  return new Vector3().fromArray(triple);
}

/** To the centimetre, which keeps a scene file readable. */
export function tripleOf(vector: Vector3): Triple {
  return vector.clone().multiplyScalar(100).round().divideScalar(100).toArray();
}

/** Counting wraps round a closed track, and stops at the ends of an open one. */
export function pointOf({ points, closed }: Design, index: number): Point {
  const last = points.length - 1;
  return points.at(closed ? index % points.length : Math.max(Math.min(index, last), 0)) as Point;
}

/** Where a point's two handles are. */
export function handlesOf(design: Design, index: number): [Vector3, Vector3] {
  const { position, handles } = pointOf(design, index);
  const at = (offset: number) => vectorOf(pointOf(design, index + offset).position);
  const after = handles ? vectorOf(handles[1]) : at(1).sub(at(-1)).divideScalar(6);
  const before = handles ? vectorOf(handles[0]) : after.clone().negate();
  return [before.add(vectorOf(position)), after.add(vectorOf(position))];
}

/** The design as a piece of a scene's level. */
export function pieceOf(design: Design): Piece {
  const { points, curve, closed, width } = design;
  const scale = curve === "smooth" ? PIXEL : 1;
  const track = points.flatMap(({ position, left, right, bank, speed }, index) => {
    const place = position.map((metres) => metres / scale);
    const sides = { left: (left * width) / scale, right: (right * width) / scale };
    const own = {
      ...((left !== 0.5 || right !== 0.5) && sides),
      ...(bank !== 0 && { bank }),
      ...(speed !== 1 && { speed }),
    };
    const point = Object.keys(own).length > 0 ? { position: place, ...own } : place;
    if (curve !== "bezier" || (!closed && index === points.length - 1)) return [point];
    const handles = [handlesOf(design, index)[1], handlesOf(design, index + 1)[0]];
    return [point, ...handles.map(tripleOf)];
  });
  return {
    curve,
    closed,
    ...(curve === "smooth" && { scale, precision: design.precision }),
    width,
    bank_speed: design.bankSpeed,
    columns: 4,
    profile: EDGES[design.edges],
    track,
  };
}
