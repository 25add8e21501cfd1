// The character's settings: a preset and changes to it, in the keys and units of a scene file.
import type { CharacterDef } from "wishdir";
import { formatJson } from "../../play/scene-json.ts";

export const PRESETS = ["adventure", "platformer", "shooter", "default", "tutorial"] as const;

export type Value = number | boolean;

export interface Settings {
  preset: (typeof PRESETS)[number];
  changes: Record<string, Value>;
}

/** Without a range it is a flag. */
export interface Field {
  key: string;
  unit?: string;
  range?: readonly [least: number, most: number, step: number];
}

const flag = (key: string): Field => ({ key });
const slider = (key: string, unit: string, least: number, most: number, step: number): Field => ({
  key,
  unit,
  range: [least, most, step],
});
const speed = (key: string, most = 20) => slider(key, "m/s", 0, most, 0.1);
const time = (key: string, most = 1) => slider(key, "s", 0, most, 0.01);
const length = (key: string, least: number, most: number) => slider(key, "m", least, most, 0.01);

/** The fields of `wd_character_def.mover`. */
const BODY = [
  length("radius", 0.1, 0.8),
  length("height", 0.6, 3),
  length("step_height", 0, 1),
  slider("slope_limit", "degrees", 5, 85, 1),
];

export const GROUPS: Record<string, readonly Field[]> = {
  Run: [
    speed("speed"),
    time("ground_smooth_time"),
    time("air_smooth_time", 2),
    time("turn_smooth_time"),
    flag("face_camera"),
    flag("tank"),
  ],
  Jump: [
    speed("jump_speed", 25),
    slider("gravity", "m/s²", 1, 60, 0.1),
    slider("fall_gravity_factor", "times gravity", 0.5, 4, 0.05),
    slider("jump_cut", "share of the upward speed", 0, 1, 0.05),
    slider("air_jumps", "jumps", 0, 5, 1),
    time("coyote_time", 0.5),
    time("jump_buffer_time", 0.5),
    flag("repeat_jump"),
  ],
  Body: [
    ...BODY,
    time("step_smooth_time", 0.5),
    length("crouch_height", 0, 2),
    speed("crouch_speed"),
  ],
  "Walls, ladders and water": [
    speed("wall_slide_speed"),
    speed("wall_jump_speed"),
    speed("wall_jump_push"),
    speed("climb_speed", 10),
    speed("swim_speed", 10),
  ],
};

const FIELDS = Object.values(GROUPS).flat();

/** A scene file sets `snap_distance` this much beyond a `step_height` that it is given. */
const SNAP_BEYOND_STEP = 0.02;

/** The value of every field, as `def` has it. */
export function valuesOf(def: CharacterDef): Record<string, Value> {
  const entries = FIELDS.map((field) => {
    const name = field.key.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
    const value: Value = Reflect.get(BODY.includes(field) ? def.mover : def, name);
    if (typeof value === "boolean") return [field.key, value];
    return [
      field.key,
      Number((field.unit === "degrees" ? (value * 180) / Math.PI : value).toFixed(3)),
    ];
  });
  return Object.fromEntries(entries);
}

/** An actor's `settings` in a scene file. */
export function toSceneSettings({ preset, changes }: Settings): Record<string, unknown> {
  return { preset, ...changes };
}

export function toJson(settings: Settings, level: object): string {
  const hero = { name: "hero", settings: toSceneSettings(settings) };
  return `${formatJson({ wishdir: 1, actors: [hero], ...level })}\n`;
}

function literalOf({ key, unit }: Field, value: Value): string {
  if (typeof value === "boolean" || key === "air_jumps") return String(value);
  const float = `${Number.isInteger(value) ? value.toFixed(1) : value}f`;
  return unit === "degrees" ? `wd_radians(${float})` : float;
}

export function toC({ preset, changes }: Settings): string {
  const lines = [`wd_character_def def = wd_character_${preset}();`];
  for (const field of FIELDS) {
    const value = changes[field.key];
    if (value === undefined) continue;
    const owner = BODY.includes(field) ? "def.mover" : "def";
    lines.push(`${owner}.${field.key} = ${literalOf(field, value)};`);
    if (field.key === "step_height") {
      lines.push(`def.mover.snap_distance = def.mover.step_height + ${SNAP_BEYOND_STEP}f;`);
    }
  }
  const body = [...lines, "return def;"].map((line) => `    ${line}\n`).join("");
  return `#include <wishdir/wishdir.h>\n\nwd_character_def hero_def(void)\n{\n${body}}\n`;
}
