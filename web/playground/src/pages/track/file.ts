// Makes a design of a path file.
import { MathUtils, Vector3 } from "three";
import { type FileInput, Path, type PathFile, type PathInfo, type PathPoint } from "wishdir";
import { messageOf } from "../../hud/dom.ts";
import { type Design, FIRST_DESIGN, PIXEL, type Point } from "./design.ts";
import { Layout } from "./layout.ts";

/** With more, the road could not be rebuilt as a point is dragged. */
const MOST_POINTS = 20_000;

/** Metres across. A drawing has no unit, so one that is outside these is scaled to fit. */
const SMALLEST = 100;
const LARGEST = 6000;

/** The height of the lowest point, which leaves room for a kerb's skirt above the grass. */
const CLEARANCE = 0.3;

function scaleOf({ kind }: PathFile, { min, max }: PathInfo): number {
  const size = Math.max(max.x - min.x, max.y - min.y, max.z - min.z);
  const isDrawing = kind === "svg";
  const usual = kind === "yy" || kind === "gmx" ? PIXEL : 1;
  return MathUtils.clamp(usual, isDrawing ? SMALLEST / size : 0, LARGEST / size);
}

function designOf(name: string, file: PathFile, info: PathInfo, scale: number): Design {
  const { points: given, kind: curve, closed, precision, hasWidths } = file.def;
  const origin = new Vector3().lerpVectors(info.min, info.max, 0.5);
  origin.y = info.min.y - CLEARANCE / scale;
  const between = (from: PathPoint["position"], to = from) =>
    new Vector3().subVectors(to, from).multiplyScalar(scale).toArray();

  const stride = curve === "bezier" ? 3 : 1;
  const anchors = given.filter((_, index) => index % stride === 0);
  const breadth = anchors.reduce((sum, { left, right }) => sum + left + right, 0) / anchors.length;
  const points = anchors.map(({ position, left, right, bank, speed }, index): Point => {
    const handle = (side: number) => between(position, given[3 * index + side]?.position);
    return {
      position: between(origin, position),
      left: hasWidths ? left / breadth : 0.5,
      right: hasWidths ? right / breadth : 0.5,
      bank: MathUtils.radToDeg(bank),
      speed,
      handles: curve === "bezier" ? [handle(-1), handle(1)] : undefined,
    };
  });
  // A last point that repeats the first would be left behind when that is dragged.
  const [first, last] = [points[0], points.at(-1)];
  if (closed && curve !== "smooth" && first && `${first.position}` === `${last?.position}`) {
    if (first.handles && last?.handles) first.handles = [last.handles[0], first.handles[1]];
    points.pop();
  }
  const width = hasWidths ? breadth * scale : FIRST_DESIGN.width;
  return { name, points, curve, closed, precision, width, bankSpeed: 0, edges: "kerbs" };
}

/**
 * The design is centred on the origin, and known to give a road. `notes` say what else was done to
 * it, or is amiss.
 */
export function readDesign(input: FileInput): { design: Design; notes: string[] } {
  let path: Path | undefined;
  try {
    path = new Path({ file: input });
    const [file, info] = [path.file() as PathFile, path.describe()];
    const count = file.def.points.length;
    if (count > MOST_POINTS) throw new Error(`it has ${count} points; the most is ${MOST_POINTS}`);
    const scale = scaleOf(file, info);
    const design = designOf(input.name, file, info, scale);
    new Layout(design).dispose();
    const scaling = scale === 1 ? [] : [`One of its units is ${scale.toPrecision(3)} m here.`];
    return { design, notes: [...path.warnings, ...scaling] };
  } catch (cause) {
    const message = messageOf(cause);
    throw message.startsWith(input.name)
      ? cause
      : new Error(`${input.name}: ${message}`, { cause });
  } finally {
    path?.dispose();
  }
}
