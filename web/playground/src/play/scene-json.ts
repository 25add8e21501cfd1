// The scene file of docs/scenes.md, as pages write it. The library checks it when it is read.

export type Triple = [number, number, number];
export type Plane = [nx: number, ny: number, nz: number, d: number];

interface OtherKeys {
  [key: string]: unknown;
}

export interface Piece extends OtherKeys {
  box?: { min: Triple; max: Triple };
  brush?: Plane[];
  material?: string;
  contents?: "solid" | "ladder" | "water" | "trigger";
}

/** How an actor starts. */
export interface Place {
  position?: Triple;
  velocity?: Triple;
  facing?: number;
}

export interface ActorJson extends Place, OtherKeys {
  name: string;
  controller?: string;
  settings?: OtherKeys;
}

export interface SceneJson extends OtherKeys {
  wishdir: 1;
  units?: "metres" | "goldsrc";
  dt?: number;
  materials?: Record<string, OtherKeys>;
  level: Piece[];
  actors?: ActorJson[];
}

/** Between any two opposite corners. */
export function box(from: Triple, to: Triple, material?: string): Piece {
  const corner = (pick: typeof Math.min): Triple => [
    pick(from[0], to[0]),
    pick(from[1], to[1]),
    pick(from[2], to[2]),
  ];
  return { box: { min: corner(Math.min), max: corner(Math.max) }, material };
}

/** A material of the default kind for each name that the pieces use. */
export function materialsOf(pieces: readonly Piece[]): Record<string, OtherKeys> {
  return Object.fromEntries(pieces.flatMap(({ material }) => (material ? [[material, {}]] : [])));
}

const LINE_WIDTH = 100;

/** Laid out for people: whatever fits stays on one line. */
export function formatJson(value: unknown, indent = ""): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const items = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(([key, item]) => (isList ? "" : `${JSON.stringify(key)}: `) + formatJson(item, inner));
  const [open, close] = isList ? "[]" : "{}";
  const padding = isList || items.length === 0 ? "" : " ";
  const line = `${open}${padding}${items.join(", ")}${padding}${close}`;
  if (indent.length + line.length <= LINE_WIDTH) return line;
  return `${open}\n${inner}${items.join(`,\n${inner}`)}\n${indent}${close}`;
}
