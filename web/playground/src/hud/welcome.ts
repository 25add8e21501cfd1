// What a page that needs files shows until it has some.
import * as THREE from "three";
import { Figure } from "../draw/figure.ts";
import { FINISHES, solidMesh } from "../draw/surface.ts";
import type { Page, Shell } from "../shell/page.ts";
import { button, element } from "./dom.ts";

export function welcome({ stage, hud, inbox }: Shell, title: string, text: string): Page {
  const floor = solidMesh(new THREE.BoxGeometry(600, 1, 600).translate(0, -0.5, 0), FINISHES.floor);
  const figure = new Figure();
  const position = new THREE.Vector3();
  figure.pose({ position, facing: 0.4, pace: 0, isFlying: false, radius: 0.3, height: 1.8 }, 1);
  stage.root.add(floor, figure);
  stage.camera.position.set(2.6, 1.4, 4.6);

  const buttons = [
    button("Open files", () => inbox.choose("files"), "primary"),
    button("Open a folder", () => inbox.choose("folder")),
  ];
  const promise = element("p", "faint", "Files never leave the browser.");
  const parts = [element("h2", "", title), element("p", "", text), element("p", "row", ...buttons)];
  hud.centre.append(element("section", "card welcome", ...parts, promise));
  return { tick() {}, draw() {}, inspect: () => null };
}
