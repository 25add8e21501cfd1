// The targets, the cover, the gas and the grenades, as the battle has them.
import * as THREE from "three";
import type { AttackInfo } from "wishdir";
import { Figure } from "../../draw/figure.ts";
import { discard } from "../../draw/stage.ts";
import type { Battle } from "./battle.ts";
import { Effects } from "./effects.ts";
import { COVER, type Cover, HIT_POINTS, type Person, TARGETS } from "./level.ts";
import { ODDS_INK } from "./palette.ts";
import { coverModel, GasCloud, grenadeModel, TIMBER } from "./props.ts";

/** Metres. */
const BAR_WIDTH = 0.8;
const ABOVE_BAR = { x: 0, y: 0.4, z: 0 };

/** Hit points over someone's head. It is hidden while they are whole, or gone. */
class HealthBar extends THREE.Group {
  readonly #left: THREE.Sprite;

  constructor(at: THREE.Vector3) {
    super();
    const strip = (color: string, width: number, height: number) => {
      const paint = { color, toneMapped: false, depthTest: false };
      const sprite = new THREE.Sprite(new THREE.SpriteMaterial(paint));
      sprite.scale.set(width, height, 1);
      sprite.renderOrder = this.children.length + 1;
      this.add(sprite);
      return sprite;
    };
    strip("#161d29", BAR_WIDTH + 0.06, 0.15);
    this.#left = strip(ODDS_INK.hit, BAR_WIDTH, 0.09);
    this.position.copy(at);
    this.visible = false;
  }

  show(share: number): void {
    this.visible = share > 0 && share < 1;
    this.#left.scale.x = BAR_WIDTH * share;
    // Its left end stays where the whole bar's is.
    if (this.visible) this.#left.center.x = 0.5 / share;
  }
}

interface Struck<Subject, Model> {
  subject: Subject;
  model: Model;
  bar: HealthBar;
  /** As last drawn. */
  hitPoints: number;
}

export class BattleView extends THREE.Group {
  readonly #effects = new Effects();
  readonly #gas = new GasCloud();
  readonly #people: Struck<Person, Figure>[];
  readonly #cover: Struck<Cover, THREE.Group>[];
  readonly #grenades = new Map<number, THREE.Mesh>();

  constructor() {
    super();
    const barOver = ({ position: [x, y, z] }: Person | Cover, height: number) =>
      new HealthBar(new THREE.Vector3(x, y + height + 0.25, z));
    this.#people = TARGETS.map((subject) => {
      const model = new Figure(subject.colour);
      return { subject, model, bar: barOver(subject, 1.8), hitPoints: HIT_POINTS };
    });
    this.#cover = COVER.map((subject) => {
      const { size, hitPoints } = subject;
      return { subject, model: coverModel(subject), bar: barOver(subject, size[1]), hitPoints };
    });
    for (const { model, bar } of [...this.#people, ...this.#cover]) this.add(model, bar);
    this.add(this.#effects, this.#gas);
  }

  attack(attack: AttackInfo): void {
    this.#effects.attack(attack);
    if (attack.passages > 0) this.#gas.stir();
  }

  update(battle: Battle, blend: number, seconds: number): void {
    this.#effects.update(seconds);
    this.#gas.update(seconds);
    for (const person of this.#people) this.#updatePerson(person, battle, seconds);
    for (const cover of this.#cover) {
      const hitPoints = battle.hitPoints(cover.subject);
      if (hitPoints === 0 && cover.hitPoints > 0) this.#effects.shatter(cover.subject, TIMBER);
      cover.hitPoints = hitPoints;
      cover.model.visible = hitPoints > 0;
      cover.bar.show(hitPoints / cover.subject.hitPoints);
    }
    this.#updateGrenades(battle, blend);
  }

  #updatePerson(person: Struck<Person, Figure>, battle: Battle, seconds: number): void {
    const { subject, model, bar } = person;
    const hitPoints = battle.hitPoints(subject);
    const lost = person.hitPoints - hitPoints;
    if (lost > 0)
      this.#effects.caption(`−${Math.round(lost)}`, bar.position.clone().add(ABOVE_BAR));
    person.hitPoints = hitPoints;
    bar.show(hitPoints / HIT_POINTS);

    const position = new THREE.Vector3(...subject.position);
    const facing = new THREE.Vector3(...battle.position).sub(position);
    const yaw = hitPoints > 0 ? Math.atan2(facing.x, facing.z) : model.rotation.y;
    model.pose(
      { position, facing: yaw, pace: 0, isFlying: false, radius: 0.3, height: 1.8 },
      seconds,
    );
    // A wound rocks it back, and with no hit points it goes on over.
    const lean = lost > 0 ? -0.35 : model.rotation.x;
    model.rotation.order = "YXZ";
    model.rotation.x = THREE.MathUtils.damp(lean, hitPoints > 0 ? 0 : -Math.PI / 2, 7, seconds);
    model.position.y -= 0.25 * Math.sin(model.rotation.x);
  }

  #updateGrenades({ grenades, scene }: Battle, blend: number): void {
    for (const [number, model] of this.#grenades) {
      if (grenades.has(number)) continue;
      discard(model);
      this.#grenades.delete(number);
    }
    for (const [number, { thrown }] of grenades) {
      const model = this.#grenades.get(number) ?? grenadeModel();
      this.#grenades.set(number, model);
      model.position.copy(thrown.position).addScaledVector(thrown.velocity, (blend - 1) * scene.dt);
      this.add(model);
    }
  }
}
