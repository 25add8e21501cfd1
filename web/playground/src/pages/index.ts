import { course } from "./course/index.ts";
import { demo } from "./demo/index.ts";
import { friction } from "./friction/index.ts";
import { level } from "./level/index.ts";
import { range } from "./range/index.ts";
import { strafe } from "./strafe/index.ts";
import { track } from "./track/index.ts";

/** In the order of their tabs. */
export const PAGES = [course, strafe, track, range, friction, level, demo] as const;
