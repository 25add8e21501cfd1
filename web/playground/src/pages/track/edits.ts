// The changes that the mouse makes to a design. Each gives a new one.
import { MathUtils, type Vector3 } from "three";
import { type Design, handlesOf, type Point, pointOf, tripleOf, vectorOf } from "./design.ts";

/** A point, and how many places before and after it the nearest ones are that stay as they are. */
export interface Span {
  index: number;
  before: number;
  after: number;
}

/** `change` gets a weight that eases from 1 at the span's point to 0 at its ends. */
function changeSpan(
  design: Design,
  { index, before, after }: Span,
  change: (point: Point, weight: number) => Partial<Point>,
): Design {
  const points = [...design.points];
  for (let offset = 1 - before; offset < after; offset++) {
    if (!design.closed && points[index + offset] === undefined) continue;
    const point = pointOf(design, index + offset);
    const weight = 1 - MathUtils.smoothstep(Math.abs(offset), 0, offset < 0 ? before : after);
    points[(index + offset + points.length) % points.length] = {
      ...point,
      ...change(point, weight),
    };
  }
  return { ...design, points };
}

export function movePoint(design: Design, span: Span, by: Vector3): Design {
  return changeSpan(design, span, ({ position }, weight) => ({
    position: tripleOf(vectorOf(position).addScaledVector(by, weight)),
  }));
}

/** `width` is in metres. */
export function setWidth(design: Design, span: Span, width: number): Design {
  const middle = pointOf(design, span.index);
  const factor = width / design.width / (middle.left + middle.right);
  return changeSpan(design, span, ({ left, right }, weight) => ({
    left: left * factor ** weight,
    right: right * factor ** weight,
  }));
}

export function setBank(design: Design, span: Span, degrees: number): Design {
  const more = degrees - pointOf(design, span.index).bank;
  return changeSpan(design, span, ({ bank }, weight) => ({ bank: bank + more * weight }));
}

/** Moves a handle: 0 is the one before the point. The other stays in line with it. */
export function moveHandle(design: Design, index: number, side: 0 | 1, by: Vector3): Design {
  const centre = vectorOf(pointOf(design, index).position);
  const handles = handlesOf(design, index);
  const [moved, other] = side === 0 ? handles : [handles[1], handles[0]];
  moved.add(by).sub(centre);
  const reach = other.distanceTo(centre);
  other.copy(moved).setLength(-reach);
  return changeSpan(design, { index, before: 1, after: 1 }, () => ({
    handles: [tripleOf(handles[0]), tripleOf(handles[1])],
  }));
}

/** The place in the list at which a new point at `position` makes the shortest detour. */
export function placeFor(design: Design, position: Vector3): number {
  let best = { index: 0, detour: Number.POSITIVE_INFINITY };
  for (let index = design.closed ? 1 : 0; index <= design.points.length; index++) {
    const from = vectorOf(pointOf(design, index - 1).position);
    const to = vectorOf(pointOf(design, index).position);
    // Past an open end there is no way back to count.
    const isEnd = !design.closed && index % design.points.length === 0;
    const onward = isEnd ? 0 : position.distanceTo(to) - from.distanceTo(to);
    const detour = from.distanceTo(position) + onward;
    if (detour < best.detour) best = { index, detour };
  }
  return best.index;
}

/** The new point takes after its neighbours, and is no lower than the lower of them. */
export function addPoint(design: Design, index: number, position: Vector3): Design {
  const [from, to] = [pointOf(design, index - 1), pointOf(design, index)];
  const mean = (key: "left" | "right" | "bank" | "speed") => (from[key] + to[key]) / 2;
  const height = Math.max(position.y, Math.min(from.position[1], to.position[1]));
  const points = [...design.points];
  points.splice(index, 0, {
    position: tripleOf(position.clone().setY(height)),
    left: mean("left"),
    right: mean("right"),
    bank: mean("bank"),
    speed: mean("speed"),
  });
  return { ...design, points };
}

export function removePoint(design: Design, index: number): Design {
  const fewest = design.closed ? 3 : 2;
  if (design.points.length <= fewest) throw new Error(`This track needs ${fewest} points.`);
  return { ...design, points: design.points.filter((_, other) => other !== index) };
}
