import { course } from "./course/index.ts";
import { strafe } from "./strafe/index.ts";

/** In the order of their tabs. */
export const PAGES = [course, strafe] as const;
