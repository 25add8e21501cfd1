// What the player may change, with the names and units of a scene file.
import type GUI from "lil-gui";
import type { Stance } from "wishdir";

export const WEAPONS = ["Rifle", "Shotgun", "Grenade"] as const;
export type Weapon = (typeof WEAPONS)[number];

export interface Gun {
  rounds: number;
  pellets: number;
  /** Degrees. */
  spread: number;
  damage: number;
}

export class Settings {
  weapon: Weapon = "Rifle";
  skill = 50;
  stance: Stance = "iron_sights";
  focus = 0;
  crouch = false;
  evasion = 0;
  burst = 1;
  spread = 3;
  arc = "gentlest";
  impact = "bounce";
  fuse = 2.5;
  voxels = false;

  gun(): Gun {
    const { burst, spread } = this;
    return this.weapon === "Shotgun"
      ? { rounds: 1, pellets: 8, spread, damage: 14 }
      : { rounds: burst, pellets: 1, spread, damage: 35 };
  }

  grenade(): object {
    const { fuse, impact } = this;
    return { fuse, impact, restitution: 0.2, friction: 0.9, damage: 20 };
  }
}

export function addSettings(gui: GUI, settings: Settings): void {
  gui.add(settings, "skill", 0, 150, 1);
  gui.add(settings, "stance", {
    hip: "hip",
    "iron sights": "iron_sights",
    "reflex sight": "reflex_sight",
    optics: "optics",
  });
  gui.add(settings, "focus", 0, 1, 0.05);
  gui.add(settings, "crouch").listen();
  gui.add(settings, "voxels").name("voxel overlay").listen();
  const more = gui.addFolder("Weapons and targets").close();
  more.add(settings, "burst", 1, 5, 1).name("rifle's burst");
  more.add(settings, "spread", 0.5, 10, 0.5).name("shotgun's spread, °");
  more.add(settings, "arc", ["gentlest", "low", "high"]).name("grenade's arc");
  more.add(settings, "impact", ["bounce", "stick", "detonate"]).name("grenade's impact");
  more.add(settings, "fuse", 0.5, 5, 0.1).name("grenade's fuse, s");
  more.add(settings, "evasion", 0, 150, 1).name("targets' evasion");
}
