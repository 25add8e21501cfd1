import { STANDING } from "../../play/goldsrc.ts";
import type { Triple } from "../../play/scene-json.ts";
import { HOP_LANE, laneOf, SURF_START } from "./level.ts";

export interface Station {
  name: string;
  /** The origin, given the gap that the player has chosen. */
  start(gap: number): Triple;
  /** As such servers have them. */
  airAccelerate: number;
  holdToHop: boolean;
  steps: string[];
}

const RUN_UP = 400;

export const LONG_JUMP: Station = {
  name: "Long jump",
  start: (gap) => [-RUN_UP, laneOf(gap), STANDING],
  airAccelerate: 10,
  holdToHop: false,
  steps: [
    "Run with W. Jump at the orange edge, and let go of W.",
    "In the air hold A and turn left, then D and turn right, and so on. Keep the needle in the green.",
    "Duck just before you land.",
  ],
};

export const STATIONS: readonly Station[] = [
  LONG_JUMP,
  {
    name: "Hops",
    start: () => [-RUN_UP, HOP_LANE, STANDING],
    airAccelerate: 10,
    holdToHop: true,
    steps: [
      "Jump again as you land: hold Space, or roll the wheel.",
      "Strafe in each hop to win back what the landing took.",
      "Land at under 300, or the game cuts your speed to 240.",
    ],
  },
  {
    name: "Surf",
    start: () => [SURF_START[0], SURF_START[1], SURF_START[2] + STANDING],
    airAccelerate: 100,
    holdToHop: false,
    steps: [
      "Run off onto the ramp, and let go of W.",
      "Hold A, towards the ramp, and look along it.",
      "Steer with the mouse alone: down the slope for speed, and up it to reach the next ramp.",
    ],
  },
];
