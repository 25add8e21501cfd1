import { course } from "./course/index.ts";
import { range } from "./range/index.ts";
import { strafe } from "./strafe/index.ts";

/** In the order of their tabs. */
export const PAGES = [course, strafe, range] as const;
