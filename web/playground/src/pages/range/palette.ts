import type { Outcome } from "wishdir";
import { INK } from "../../hud/widgets.ts";

export const ODDS_INK = {
  hit: INK.good,
  graze: "#ffd84d",
  collateral: "#ff6f91",
  miss: "#8795a9",
} as const;

export const OUTCOME_INK: Record<Outcome, string> = {
  hit: ODDS_INK.hit,
  graze: ODDS_INK.graze,
  bystander_hit: ODDS_INK.collateral,
  bystander_graze: ODDS_INK.collateral,
  obstacle: ODDS_INK.miss,
  absorbed: ODDS_INK.miss,
  spent: ODDS_INK.miss,
};
