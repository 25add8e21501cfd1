// The script of every report: a clock that moves markers and cursors, and the choice of a series.
// The page is complete without it. `make format` compiles it to player.js, which the library embeds.

/** As trails.c writes it. `storeys` has a bit for each storey that shows the point. */
type Point = [
  time: number,
  x: number,
  y: number,
  height: number,
  speed: number,
  facing: number,
  onGround: number,
  teleported: number,
  storeys: number,
];

/** As run_platforms.c writes it: a place on the map, and a quaternion. */
type Pose = [time: number, x: number, y: number, qx: number, qy: number, qz: number, qw: number];
type Corner = [x: number, y: number, z: number];

interface Trail {
  series: string | undefined;
  marker: HTMLElement;
  tail: SVGElement;
  points: Point[];
  /** For each point, the storey to show while following this trail. */
  storeys: number[];
}

const tailSeconds = 3;
const playingSpeeds = [0.25, 1, 4, 16, 64];

const state = { time: 0, chosen: "0" };
const painters: (() => void)[] = [];

function update(change: Partial<typeof state>): void {
  Object.assign(state, change);
  for (const paint of painters) paint();
}

function all<T extends Element = HTMLElement>(selector: string, root: ParentNode = document): T[] {
  return [...root.querySelectorAll<T>(selector)];
}

function at<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`the page lacks item ${index} of a list`);
  return item;
}

function one<T extends Element = HTMLElement>(selector: string, root: ParentNode): T {
  return at(all<T>(selector, root), 0);
}

// ---- Maps --------------------------------------------------------------------------------------

/** The last point at or before `time`, or else the first. */
function indexAt(points: (Point | Pose)[], time: number): number {
  let low = 0;
  for (let high = points.length - 1; low < high; ) {
    const middle = Math.ceil((low + high) / 2);
    if (at(points, middle)[0] <= time) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The storeys' numbers, starting with the one that shows the most points. */
function rankStoreys(points: Point[], count: number): number[] {
  return Array.from({ length: count }, (_, storey) => {
    const shown = points.filter(([, , , , , , , , storeys]) => storeys & (1 << storey));
    return { storey, points: shown.length };
  })
    .sort((a, b) => b.points - a.points)
    .map(({ storey }) => storey);
}

/** Keeps each storey for as long as it shows the trail, so that the map changes seldom. */
function storeysToFollow(points: Point[], ranking: number[]): number[] {
  const masks = points.map(([, , , , , , , , storeys]) => storeys);
  const chosen: number[] = [];
  while (chosen.length < masks.length) {
    const start = chosen.length;
    let best = { storey: chosen.at(-1) ?? at(ranking, 0), end: start };
    for (const storey of ranking) {
      let end = start;
      while ((masks[end] ?? 0) & (1 << storey)) end++;
      if (end > best.end) best = { storey, end };
    }
    do chosen.push(best.storey);
    while (chosen.length < best.end);
  }
  return chosen;
}

function placeAt(points: Point[], index: number): [x: number, y: number] {
  const [time, x, y] = at(points, index);
  const [nextTime, nextX, nextY, , , , , teleported] = points[index + 1] ?? at(points, index);
  const part = teleported || nextTime <= time ? 0 : (state.time - time) / (nextTime - time);
  return [x + (nextX - x) * part, y + (nextY - y) * part];
}

function paintTrail({ marker, tail, points }: Trail, box: DOMRect, storey: number): void {
  const index = indexAt(points, state.time);
  const [, , , , , facing, onGround, , storeys] = at(points, index);
  const [x, y] = placeAt(points, index);
  marker.hidden = x < 0 || y < 0 || x > box.width || y > box.height;
  marker.style.left = `${(100 * x) / box.width}%`;
  marker.style.top = `${(100 * y) / box.height}%`;
  marker.style.rotate = `${-facing}deg`;
  marker.classList.toggle("airborne", !onGround);
  for (const part of [marker, tail]) part.classList.toggle("elsewhere", !(storeys & (1 << storey)));

  let path = `M${x} ${y}`;
  for (let i = index; i >= 0; i--) {
    const [time, pastX, pastY, , , , , teleported] = at(points, i);
    path += `L${pastX} ${pastY}`;
    if (teleported || time < state.time - tailSeconds) break;
  }
  tail.setAttribute("d", path);
}

function describe({ marker, points }: Trail, unit: string): string {
  const [, , , height, speed, , onGround] = at(points, indexAt(points, state.time));
  const figures = `${speed.toFixed(1)} ${unit}/s, height ${height.toFixed(2)} ${unit}`;
  return `\u2068${marker.title}\u2069: ${figures}${onGround ? "" : ", in the air"}`;
}

function readTrail(marker: HTMLElement, map: HTMLElement): Trail {
  const series = marker.dataset.series;
  const points: Point[] = JSON.parse(marker.dataset.points ?? "[]");
  const tail = one<SVGElement>(`.tail[data-series="${series}"]`, map);
  return { series, marker, tail, points, storeys: [] };
}

function poseAt(poses: Pose[], time: number): Pose {
  const index = indexAt(poses, time);
  const from = at(poses, index);
  const to = poses[index + 1] ?? from;
  const part = to[0] > from[0] ? (time - from[0]) / (to[0] - from[0]) : 0;
  // A quaternion and its negative are one rotation, and the nearer of them is the short way round.
  const sign = Math.sign(from[3] * to[3] + from[4] * to[4] + from[5] * to[5] + from[6] * to[6]);
  return from.map((value, i) => value + (at(to, i) * (i < 3 ? 1 : sign) - value) * part) as Pose;
}

function seenFromAbove([x, y, z]: Corner, [, left, top, a, b, c, w]: Pose): [number, number] {
  const s = 2 / (a * a + b * b + c * c + w * w);
  return [
    left + x + s * (y * (a * b - c * w) + z * (a * c + b * w) - x * (b * b + c * c)),
    top + z + s * (x * (a * c - b * w) + y * (b * c + a * w) - z * (a * a + b * b)),
  ];
}

function startPlatform(platform: SVGGElement): void {
  const corners: Corner[] = JSON.parse(platform.dataset.corners ?? "[]");
  const poses: Pose[] = JSON.parse(platform.dataset.poses ?? "[]");
  const shape = one<SVGElement>("path", platform);
  const label = one<SVGElement>("text", platform);
  painters.push(() => {
    const pose = poseAt(poses, state.time);
    const seen = corners.map((corner) => seenFromAbove(corner, pose));
    let path = "";
    for (let i = 0; i < seen.length; i += 3) {
      const [a, b, c] = [at(seen, i), at(seen, i + 1), at(seen, i + 2)];
      // All are wound one way, so that none cancels another.
      const flip = (b[0] - a[0]) * (c[1] - a[1]) < (b[1] - a[1]) * (c[0] - a[0]);
      path += `M${a}L${flip ? c : b}L${flip ? b : c}z`;
    }
    shape.setAttribute("d", path);
    label.setAttribute("x", String(pose[1]));
    label.setAttribute("y", String(pose[2]));
  });
}

function startMap(map: HTMLElement): void {
  const svg = one<SVGSVGElement>("svg", map);
  const storeys = all(".storey", svg);
  const trails = all(".marker", map).map((marker) => readTrail(marker, map));
  const everyPoint = trails.flatMap((trail) => trail.points);
  const ranking = rankStoreys(everyPoint, storeys.length);
  for (const trail of trails) trail.storeys = storeysToFollow(trail.points, ranking);
  const readout = one(".readout", map);
  const menu = one<HTMLSelectElement>("select", map);
  menu.hidden = storeys.length < 2;
  menu.addEventListener("change", () => update({}));

  painters.push(() => {
    const followed = trails.find((trail) => trail.series === state.chosen);
    const ownStorey = followed?.storeys[indexAt(followed.points, state.time)] ?? at(ranking, 0);
    const shown = menu.value === "follow" ? ownStorey : Number(menu.value);
    for (const [i, storey] of storeys.entries()) storey.classList.toggle("shown", i === shown);
    for (const trail of trails) paintTrail(trail, svg.viewBox.baseVal, shown);
    readout.textContent = followed ? describe(followed, map.dataset.unit ?? "") : "";
  });
}

// ---- Plots and series --------------------------------------------------------------------------

function startCursor(cursor: HTMLElement, seek: (time: number) => void): void {
  const from = Number(cursor.dataset.from);
  const span = Number(cursor.dataset.to) - from;
  painters.push(() => {
    cursor.style.setProperty("--at", `${(100 * (state.time - from)) / span}%`);
  });
  cursor.addEventListener("pointerdown", (event) => cursor.setPointerCapture(event.pointerId));
  for (const type of ["pointermove", "pointerup"] as const) {
    cursor.addEventListener(type, (event) => {
      if (!cursor.hasPointerCapture(event.pointerId)) return;
      seek(from + (span * event.offsetX) / cursor.clientWidth);
    });
  }
}

function choose(series: string): void {
  for (const element of all("[data-series]")) {
    const isChosen = element.dataset.series === series;
    element.classList.toggle("muted", !isChosen);
    if (element instanceof HTMLButtonElement) element.ariaPressed = String(isChosen);
    // In SVG the last is on top.
    if (isChosen && element instanceof SVGElement) element.parentNode?.append(element);
  }
  update({ chosen: series });
}

// ---- The player --------------------------------------------------------------------------------

function startPlayer(player: HTMLElement): void {
  const button = one("button", player);
  const scrubber = one<HTMLInputElement>("input", player);
  const speedMenu = one<HTMLSelectElement>("select", player);
  const clock = one(".time", player);
  const [start, end] = [Number(scrubber.min), Number(scrubber.max)];
  let request: number | undefined;

  function pause(): void {
    if (request !== undefined) cancelAnimationFrame(request);
    request = undefined;
    button.textContent = "Play";
  }

  function seek(time: number): void {
    pause();
    update({ time: Math.min(Math.max(time, start), end) });
  }

  function playFrom(before?: number): void {
    request = requestAnimationFrame((now) => {
      // A tab that was hidden goes on where it was.
      const seconds = Math.min((now - (before ?? now)) / 1000, 0.25);
      const time = state.time + seconds * Number(speedMenu.value);
      if (time >= end) return seek(end);
      update({ time });
      playFrom(now);
    });
  }

  button.addEventListener("click", () => {
    if (request !== undefined) return pause();
    if (state.time >= end) seek(start);
    button.textContent = "Pause";
    playFrom();
  });
  scrubber.addEventListener("input", () => seek(scrubber.valueAsNumber));
  for (const speed of playingSpeeds) {
    speedMenu.add(new Option(`${speed}\u00d7`, String(speed), false, speed === 1));
  }
  for (const cursor of all(".cursor")) startCursor(cursor, seek);
  for (const pin of all(".pin"))
    pin.addEventListener("click", () => seek(Number(pin.dataset.time)));
  painters.push(() => {
    scrubber.valueAsNumber = state.time;
    clock.textContent = `${state.time.toFixed(2).padStart(end.toFixed(2).length, "\u2007")} s`;
  });
  state.time = start;
  player.hidden = false;
}

all(".map").forEach(startMap);
all<SVGGElement>("g.platform").forEach(startPlatform);
all(".player").forEach(startPlayer);
for (const control of all("button[data-series], .marker")) {
  control.addEventListener("click", () => choose(control.dataset.series ?? "0"));
}
choose(state.chosen);
