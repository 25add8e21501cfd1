// The library's default settings, as plain objects to read, change and give back.
import { c } from "./call.js";
import type * as T from "./generated/types.js";

export const defaults = {
  actor: (controller: T.Controller): T.ActorDef => c.wd_actor_default(controller),
  aim: (): T.AimDef => c.wd_aim_default(),
  attack: (kind: T.AttackKind): T.AttackDef => c.wd_attack_default(kind),
  camera: (): T.CameraDef => c.wd_camera_default(),
  character: (): T.CharacterDef => c.wd_character_default(),
  clock: (): T.ClockDef => c.wd_clock_default(),
  combatant: (): T.Combatant => c.wd_combatant_default(),
  jumpPlan: (game: T.Game = "cs16"): T.JumpPlanDef => c.wd_jump_plan_default(game),
  material: (): T.Material => c.wd_material_default(),
  mover: (): T.MoverDef => c.wd_mover_default(),
  odds: (): T.OddsDef => c.wd_odds_default(),
  road: (): T.RoadDef => c.wd_road_default(),
  sight: (): T.SightDef => c.wd_sight_default(),
  strafe: (game: T.Game = "cs16"): T.StrafeDef => c.wd_strafe_default(game),
  throw: (): T.ThrowDef => c.wd_throw_default(),
  walker: (): T.WalkerDef => c.wd_walker_default(),
  weapon: (): T.WeaponDef => c.wd_weapon_default(),
};

/** Settings for a `Character` with another feel. */
export const presets = {
  /** The Unity tutorial's: a capsule 2 m tall that is slow to start and jumps 20 m. */
  tutorial: (): T.CharacterDef => c.wd_character_tutorial(),
};
