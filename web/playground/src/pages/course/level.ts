// The course: an avenue along +z, with three stations on each side.
import {
  box,
  materialsOf,
  type Piece,
  type Plane,
  type SceneJson,
  type Triple,
} from "../../play/scene-json.ts";

const HALF_AVENUE = 3.5;
const EXTENT = 400;

/** A station's own axes: u to the right of someone who walks into it, y up, and v ahead. */
class Site {
  readonly side: 1 | -1;
  readonly z: number;

  constructor(side: 1 | -1, z: number) {
    this.side = side;
    this.z = z;
  }

  get facing(): number {
    return 90 * this.side;
  }

  direction([u, y, v]: Triple): Triple {
    return [this.side * v, y, this.side * u];
  }

  point([u, y, v]: Triple): Triple {
    return [this.side * (HALF_AVENUE + v), y, this.z + this.side * u].map(tidy) as Triple;
  }

  box(from: Triple, to: Triple, material?: string): Piece {
    return box(this.point(from), this.point(to), material);
  }

  /** The solid behind each face, which is given by its normal and a point on it. */
  brush(faces: [normal: Triple, through: Triple][], material: string): Piece {
    const brush = faces.map(([normal, through]): Plane => {
      const [nx, ny, nz] = this.direction(normal).map(tidy) as Triple;
      const [x, y, z] = this.point(through);
      return [nx, ny, nz, tidy(nx * x + ny * y + nz * z)];
    });
    return { brush, material };
  }
}

function tidy(value: number): number {
  return Number(value.toFixed(4));
}

export interface Station {
  name: string;
  site: Site;
  /** What to try there. */
  tip: string;
  pieces: Piece[];
  /** Painted on the ground, at a place in the site's axes. */
  markings: [text: string, at: Triple][];
}

function stairs(site: Site): Station {
  const flights = [
    { u: -3.4, rise: 0.15, material: "green" },
    { u: 0, rise: 0.3, material: "yellow" },
    { u: 3.4, rise: 0.6, material: "red" },
  ];
  const [top, back] = [1.8, 7.5];
  const steps = flights.flatMap(({ u, rise, material }) => {
    const count = Math.round(top / rise);
    const front = (n: number) => back - (4.8 * (count - n)) / count;
    return Array.from({ length: count }, (_, n) =>
      site.box([u - 1.5, 0, front(n)], [u + 1.5, rise * (n + 1), front(n + 1)], material),
    );
  });
  return {
    name: "Stairs",
    site,
    tip: "It walks up any step within its step_height. The red ones take a jump.",
    pieces: [...steps, site.box([-4.9, 0, back], [4.9, top, back + 4], "stone")],
    markings: flights.map(({ u, rise }) => [`${Math.round(100 * rise)} cm`, [u, 0, 1.7]]),
  };
}

function slopes(site: Site): Station {
  const ramps = [
    { u: -3.4, degrees: 20, material: "green" },
    { u: 0, degrees: 40, material: "yellow" },
    { u: 3.4, degrees: 55, material: "red" },
  ];
  const [top, back] = [2.4, 9];
  const wedges = ramps.map(({ u, degrees, material }) => {
    const angle = (degrees * Math.PI) / 180;
    return site.brush(
      [
        [
          [0, Math.cos(angle), -Math.sin(angle)],
          [u, top, back],
        ],
        [
          [0, 0, 1],
          [u, top, back],
        ],
        [
          [0, -1, 0],
          [u, 0, back],
        ],
        [
          [-1, 0, 0],
          [u - 1.5, 0, back],
        ],
        [
          [1, 0, 0],
          [u + 1.5, 0, back],
        ],
      ],
      material,
    );
  });
  return {
    name: "Slopes",
    site,
    tip: "Ground that is steeper than slope_limit is a wall, down which the character slides.",
    pieces: [...wedges, site.box([-4.9, 0, back], [4.9, top, back + 3], "stone")],
    markings: ramps.map(({ u, degrees }) => [`${degrees}°`, [u, 0, 1.5]]),
  };
}

function surfaces(site: Site): Station {
  const thickness = 0.04;
  return {
    name: "Ice",
    site,
    tip: "Take a run at the ice. Beside it are mud, a conveyor and a bounce pad.",
    pieces: [
      site.box([-2.5, 0, 2.5], [2.5, thickness, 16], "ice"),
      site.box([-6, 0, 2.5], [-3, thickness, 9], "mud"),
      site.box([3, 0, 2.5], [6, thickness, 9], "conveyor"),
      site.box([3, 0, 9], [6, thickness, 12], "bounce"),
      site.box([3, 0, 13], [6, 4, 16], "stone"),
      site.box([-2.5, 0, 16], [2.5, 0.8, 16.5], "blue"),
    ],
    markings: [
      ["mud", [-4.5, 0, 1.6]],
      ["ice", [0, 0, 1.6]],
      ["conveyor", [4.5, 0, 1.6]],
      ["bounce", [4.5, thickness, 10.5]],
    ],
  };
}

function towers(site: Site): Station {
  return {
    name: "Platforms",
    site,
    tip: "Ride the lift, the ferry and the turntable. A jump keeps the platform's speed.",
    pieces: [
      site.box([-1.5, 0, 5.55], [1.5, 3, 8.5], "stone"),
      site.box([-1.5, 0, 17.5], [1.5, 3, 20.5], "stone"),
    ],
    markings: [
      ["lift", [0, 0, 1.6]],
      ["turntable", [5.2, 0, 1.6]],
    ],
  };
}

function platforms(site: Site): Piece[] {
  const slab = (half: number, material: string) =>
    box([-half, -0.2, -half], [half, 0, half], material);
  const shuttle = (to: Triple) => ({
    points: [[0, 0, 0], site.direction(to)],
    wait: 1.5,
    ease_time: 0.5,
  });
  return [
    {
      name: "lift",
      ...slab(1.5, "orange"),
      position: site.point([0, 0.2, 4]),
      ...shuttle([0, 2.8, 0]),
    },
    {
      name: "ferry",
      ...slab(1.45, "yellow"),
      position: site.point([0, 3, 10]),
      ...shuttle([0, 0, 6]),
    },
    { name: "turntable", ...slab(2.2, "teal"), position: site.point([5.2, 0.25, 5.6]), spin: 45 },
  ];
}

function ladders(site: Site): Station {
  return {
    name: "Ladders",
    site,
    tip: "Walk into the ladder to climb it. Crouch through the tunnel, or jump from wall to wall.",
    pieces: [
      site.box([-2, 0, 5], [2, 5, 9], "stone"),
      { ...site.box([-0.5, 0, 4.85], [0.5, 5, 5]), contents: "ladder" },
      site.box([4.5, 0, 5], [5.5, 7, 9], "blue"),
      site.box([-5.6, 0, 4], [-5.2, 1.4, 9], "teal"),
      site.box([-5.6, 1.4, 4], [-2, 1.7, 9], "teal"),
    ],
    markings: [
      ["crouch", [-3.6, 0, 2.8]],
      ["wall jump", [3.3, 0, 3.6]],
    ],
  };
}

const POOL = { from: [-5, -3.5, 3] as Triple, to: [5, 0, 14] as Triple, surface: -0.3 };

function water(site: Site): Station {
  const { from, to, surface } = POOL;
  const steps = Array.from({ length: 6 }, (_, n) =>
    site.box([2, from[1], 3 + 0.5 * n], [5, -0.3 * (n + 1) + 0.05, 3.5 + 0.5 * n], "stone"),
  );
  return {
    name: "Water",
    site,
    tip: "Jump rises and crouch dives. Swim at the bank to climb out.",
    pieces: [
      site.box([from[0], from[1] - 0.5, from[2]], [to[0], from[1], to[2]], "teal"),
      ...steps,
      site.box([-2.5, from[1], 9], [-0.5, 0.1, 11], "yellow"),
      { ...site.box(from, [to[0], surface, to[2]]), contents: "water" },
    ],
    markings: [["3 m deep", [0, 0, 1.8]]],
  };
}

/** In four parts, round the pool. */
function floor(pool: Site): Piece[] {
  const [x0, depth, z0] = pool.point(POOL.from);
  const [x1, , z1] = pool.point(POOL.to);
  const [west, east] = [Math.min(x0, x1), Math.max(x0, x1)];
  const [near, far] = [Math.min(z0, z1), Math.max(z0, z1)];
  return [
    box([-EXTENT, depth, -EXTENT], [EXTENT, 0, near], "floor"),
    box([-EXTENT, depth, far], [EXTENT, 0, EXTENT], "floor"),
    box([-EXTENT, depth, near], [west, 0, far], "floor"),
    box([east, depth, near], [EXTENT, 0, far], "floor"),
  ];
}

const rink = new Site(1, 24);
const yard = new Site(-1, 24);
const pool = new Site(-1, 40);

export const STATIONS = [
  stairs(new Site(1, 9)),
  slopes(new Site(-1, 9)),
  surfaces(rink),
  towers(yard),
  ladders(new Site(1, 40)),
  water(pool),
];

const level = [...floor(pool), ...STATIONS.flatMap(({ pieces }) => pieces)];
export const PLATFORMS = platforms(yard);

export const COURSE: SceneJson = {
  wishdir: 1,
  kill_y: -20,
  materials: {
    ...materialsOf([...level, ...PLATFORMS]),
    ice: { static: 0.15, kinetic: 0.1 },
    mud: { speed_factor: 0.35 },
    conveyor: { velocity: rink.direction([0, 0, 3]) },
    bounce: { bounce_speed: 16 },
  },
  level,
  platforms: PLATFORMS,
};
