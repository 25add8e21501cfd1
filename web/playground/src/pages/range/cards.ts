// The odds and what came of the last attack, in words and figures.
import * as THREE from "three";
import { type AttackInfo, type Outcome, words } from "wishdir";
import { element, setText } from "../../hud/dom.ts";
import { card, INK, sketchpad } from "../../hud/widgets.ts";
import { ODDS_INK, OUTCOME_INK } from "./palette.ts";
import { type Plan, type ShotPlan, type ThrowPlan, vector } from "./plan.ts";

/** CSS pixels. */
const SCOPE = 120;

const CHANCES = { hit: "hit", graze: "graze", collateral: "bystanders", miss: "miss" } as const;

/** In the order of an attack's counts. */
const OUTCOMES = Object.keys(OUTCOME_INK) as Outcome[];

const percent = (chance: number) => `${(100 * chance).toFixed(1)}%`;

function figures(rows: readonly [label: string, value: string, ink?: string][]): HTMLElement {
  const list = element("dl", "figures");
  for (const [label, value, ink] of rows) {
    const term = element("dt", ink ? "keyed" : "", label);
    if (ink) term.style.setProperty("--key", ink);
    list.append(term, element("dd", "", value));
  }
  return list;
}

export class OddsCard {
  /** It follows the cursor. */
  readonly tag = element("div", "tag");
  readonly #verdict = element("div", "verdict");
  readonly #body = element("div");
  readonly #scope = sketchpad(SCOPE, SCOPE, "The cone as the shooter sees it, by outcome");
  readonly element = card("Under the cursor", this.#verdict, this.#body);

  show(plan: Plan | undefined): void {
    if (plan?.kind === "shot") this.#showShot(plan);
    else if (plan) this.#showThrow(plan);
    else this.#say("", "", "", "No one to shoot at");
    if (!plan) this.#body.replaceChildren();
  }

  #say(grade: string, verdict: string, figure: string, subject: string): void {
    this.#verdict.replaceChildren(element("b", "", verdict), element("span", "faint", subject));
    this.tag.replaceChildren(element("b", "", verdict), figure);
    this.tag.hidden = verdict === "";
    for (const each of [this.#verdict, this.tag]) each.dataset.grade = grade;
  }

  #showShot(plan: ShotPlan): void {
    const { odds, shot, target, box, bystanders } = plan;
    const distance = vector(box.min).lerp(box.max, 0.5).distanceTo(shot.muzzle);
    const figure = odds.canFire ? ` ${percent(odds.anyHit)}` : "";
    const subject = `${target}, ${distance.toFixed(1)} m`;
    this.#say(odds.difficulty, words.difficulty(odds.difficulty), figure, subject);
    this.#drawScope(plan);
    const kinds = Object.keys(CHANCES) as (keyof typeof CHANCES)[];
    const chances = figures(
      kinds.map((kind) => [CHANCES[kind], percent(odds[kind]), ODDS_INK[kind]]),
    );
    this.#body.replaceChildren(
      element("div", "scope", this.#scope.canvas, chances),
      figures([
        ["greatest tilt", `${THREE.MathUtils.radToDeg(shot.maxTilt).toFixed(2)}°`],
        ["at least one hit", percent(odds.anyHit)],
        ["expected damage", odds.expectedDamage.toFixed(1)],
        ...bystanders.map(([name, chance]): [string, string] => [
          `strikes ${name}`,
          percent(chance),
        ]),
      ]),
    );
  }

  #showThrow({ status, speed, path, bounces, aim }: ThrowPlan): void {
    const end = path.at(-1);
    if (end) this.#say("easy", "clear", "", "grenade");
    else this.#say("blocked", words.attackStatus(status), "", "grenade");
    const rows: [string, string][] = end
      ? [
          ["launch speed", `${speed.toFixed(1)} m/s`],
          ["bounces", String(bounces)],
          ["goes off from the aim", `${vector(end).distanceTo(aim).toFixed(1)} m`],
        ]
      : [];
    this.#body.replaceChildren(figures(rows));
  }

  #drawScope({ samples }: ShotPlan): void {
    const pen = this.#scope;
    const middle = SCOPE / 2;
    const disc = (x: number, y: number, radius: number, ink: string) => {
      pen.fillStyle = ink;
      pen.beginPath();
      pen.arc(x, y, radius, 0, 2 * Math.PI);
      pen.fill();
    };
    pen.clearRect(0, 0, SCOPE, SCOPE);
    disc(middle, middle, middle, INK.accent);
    disc(middle, middle, middle - 1.5, "#0d121b");
    for (const { right, up, outcome } of samples) {
      const ink = OUTCOME_INK[outcome];
      const [x, y] = [middle + right * (middle - 5), middle - up * (middle - 5)];
      disc(x, y, ink === ODDS_INK.miss ? 1 : 2.3, ink);
    }
  }
}

export class ResultCard {
  readonly #text = element("p", "result");
  readonly element = card("Last attack", this.#text);

  constructor() {
    this.clear();
  }

  clear(): void {
    setText(this.#text, "No chance is rolled: skill narrows the cone, and the geometry decides.");
  }

  show({ status, outcomes, passages }: AttackInfo): void {
    const counts = OUTCOMES.flatMap((outcome, index) =>
      outcomes[index] ? [`${outcomes[index]} × ${words.outcome(outcome)}`] : [],
    );
    const told = counts.length > 0 ? counts.join(", ") : `Not made: ${words.attackStatus(status)}`;
    setText(this.#text, `${told}.${passages > 0 ? ` ${passages} through the gas.` : ""}`);
  }
}
