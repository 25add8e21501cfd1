// The library's default settings, as plain objects to read, change and give back.
import { c } from "./call.js";
import type * as T from "./generated/types.js";

export const defaults = {
  actor: (controller: T.Controller): T.ActorDef => c.wd_actor_default(controller),
  aim: (): T.AimDef => c.wd_aim_default(),
  attack: (kind: T.AttackKind): T.AttackDef => c.wd_attack_default(kind),
  body: (): T.BodyDef => c.wd_body_default(),
  camera: (): T.CameraDef => c.wd_camera_default(),
  character: (): T.CharacterDef => c.wd_character_default(),
  clock: (): T.ClockDef => c.wd_clock_default(),
  combatant: (): T.Combatant => c.wd_combatant_default(),
  jumpPlan: (game: T.Game = "cs16"): T.JumpPlanDef => c.wd_jump_plan_default(game),
  material: (): T.Material => c.wd_material_default(),
  mover: (): T.MoverDef => c.wd_mover_default(),
  odds: (): T.OddsDef => c.wd_odds_default(),
  platform: (): T.PlatformDef => c.wd_platform_default(),
  road: (): T.RoadDef => c.wd_road_default(),
  sight: (): T.SightDef => c.wd_sight_default(),
  slide: (): T.SlideDef => c.wd_slide_default(),
  strafe: (game: T.Game = "cs16"): T.StrafeDef => c.wd_strafe_default(game),
  throw: (): T.ThrowDef => c.wd_throw_default(),
  walker: (): T.WalkerDef => c.wd_walker_default(),
  weapon: (): T.WeaponDef => c.wd_weapon_default(),
};

/** Settings for a `Character` with another feel. */
export const presets = {
  /** Quick and exact, with a high jump under strong gravity, a second jump, and wall jumps. */
  platformer: (): T.CharacterDef => c.wd_character_platformer(),
  /** It faces the camera and sidesteps, with a low jump and little control in the air. */
  shooter: (): T.CharacterDef => c.wd_character_shooter(),
  /** With some weight to it: slower to start, stop and turn. */
  adventure: (): T.CharacterDef => c.wd_character_adventure(),
  /** The Unity tutorial's: a capsule 2 m tall that is slow to start and jumps 20 m. */
  tutorial: (): T.CharacterDef => c.wd_character_tutorial(),
};
