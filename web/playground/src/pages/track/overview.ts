// The view from above in which a track is edited, and what the mouse does there.
import * as THREE from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { Stage } from "../../draw/stage.ts";
import type { Shell } from "../../shell/page.ts";
import type { Design } from "./design.ts";
import { addPoint, moveHandle, movePoint, placeFor, type Span } from "./edits.ts";
import { type Pin, Pins } from "./pins.ts";

/** What the mouse works on. */
export interface Workpiece {
  design(): Design;
  /** What a new point may be put on. */
  surfaces: THREE.Object3D[];
  choose(span: Span | undefined): void;
  /** Shows a change that is under way. */
  preview(design: Design): void;
  commit(): void;
  remove(index: number): void;
}

interface Drag {
  pin: Pin;
  design: Design;
  plane: THREE.Plane;
  from: THREE.Vector3;
  isVertical: boolean;
  /** A move that is not yet shown. The road is rebuilt once a frame at most. */
  by?: THREE.Vector3;
}

const UP = new THREE.Vector3(0, 1, 0);

/** From the track to the camera at first. */
const VANTAGE = new THREE.Vector3(-0.12, 0.62, 0.78).normalize();

/** The pixels of the window's width that the cards on both sides take, where they leave room. */
const CARDS_WIDTH = 400;

export class Overview {
  readonly #stage: Stage;
  readonly #work: Workpiece;
  readonly #pins: Pins;
  readonly #orbit: OrbitControls;
  /** Its own, so that the view is as it was after a run. */
  readonly #eye = new THREE.PerspectiveCamera();
  #drag: Drag | undefined;
  #isActive = true;

  constructor({ stage, hud, signal }: Shell, work: Workpiece) {
    this.#stage = stage;
    this.#work = work;
    this.#pins = new Pins(stage);
    hud.centre.append(this.#pins.element);
    this.#orbit = new OrbitControls(this.#eye, stage.canvas);
    const limits = { minDistance: 8, maxDistance: 15_000, maxPolarAngle: 1.45 };
    Object.assign(this.#orbit, limits, { zoomToCursor: true, screenSpacePanning: false });

    // In the capturing phase, so that a press on a pin does not also turn the view.
    const options = { signal, capture: true };
    const listen = (type: keyof HTMLElementEventMap, act: (event: MouseEvent) => void) => {
      const listener = (event: Event) => this.#isActive && act(event as MouseEvent);
      stage.canvas.addEventListener(type, listener, options);
    };
    listen("pointerdown", (event) => this.#press(event));
    listen("pointermove", (event) => this.#move(event));
    listen("pointerup", () => this.#release());
    listen("pointercancel", () => this.#release());
    listen("dblclick", (event) => this.#addOrRemove(event));
    signal.addEventListener("abort", () => {
      this.#orbit.dispose();
      stage.canvas.style.touchAction = "";
    });
  }

  setActive(isActive: boolean): void {
    this.#release();
    this.#isActive = isActive;
    this.#orbit.enabled = isActive;
    this.#pins.element.hidden = !isActive;
    this.#stage.canvas.style.cursor = "";
  }

  /** Brings all of `bounds` into view. */
  frame(bounds: THREE.Box3): void {
    const { clientWidth: width, clientHeight: height } = this.#stage.canvas;
    const size = bounds.getSize(new THREE.Vector3());
    const room = Math.max(width - CARDS_WIDTH, Math.min(width, CARDS_WIDTH)) / height;
    const distance = Math.max(size.x / room, 1.15 * size.z, 30) + size.y;
    bounds.getCenter(this.#orbit.target).z += 0.14 * size.z;
    this.#eye.position.copy(this.#orbit.target).addScaledVector(VANTAGE, distance);
    this.#orbit.update();
  }

  draw(chosen: Span | undefined): void {
    this.#showDrag();
    const { camera, fog } = this.#stage;
    const distance = this.#orbit.getDistance();
    camera.position.copy(this.#eye.position);
    camera.quaternion.copy(this.#eye.quaternion);
    // The road lies just above the grass, so from afar the depth buffer must not be wasted.
    Object.assign(camera, { near: distance / 8, far: 400 + 12 * distance });
    Object.assign(fog, { near: 20 + distance, far: 300 + 6 * distance });
    this.#stage.fit();
    // The wheel zooms along the eye's own ray through the mouse, and nothing else keeps that true.
    Object.assign(this.#eye, { fov: camera.fov, aspect: camera.aspect }).updateProjectionMatrix();
    this.#eye.updateMatrixWorld();
    this.#stage.focus(this.#orbit.target, 20 + 1.3 * distance);
    this.#pins.show(this.#work.design(), chosen);
  }

  #pointOn(plane: THREE.Plane, event: MouseEvent): THREE.Vector3 | null {
    return this.#stage.rayThrough(event).ray.intersectPlane(plane, new THREE.Vector3());
  }

  #press(event: MouseEvent): void {
    const pin = event.button === 0 ? this.#pins.under(event) : undefined;
    if (!pin) return;
    const isVertical = event.shiftKey;
    const facing = new THREE.Vector3(1, 0, 0).applyQuaternion(this.#eye.quaternion).cross(UP);
    const plane = new THREE.Plane();
    plane.setFromNormalAndCoplanarPoint(isVertical ? facing : UP, pin.position);
    const from = this.#pointOn(plane, event) ?? pin.position;
    this.#drag = { pin, design: this.#work.design(), plane, from, isVertical };
    this.#orbit.enabled = false;
    this.#work.choose(pin.span);
  }

  #move(event: MouseEvent): void {
    const drag = this.#drag;
    this.#stage.canvas.style.cursor = drag || this.#pins.under(event) ? "move" : "";
    if (!drag) return;
    const by = this.#pointOn(drag.plane, event)?.sub(drag.from);
    if (by) drag.by = drag.isVertical ? by.multiply(UP) : by;
  }

  #showDrag(): void {
    if (!this.#drag?.by) return;
    const { design, pin, by } = this.#drag;
    this.#drag.by = undefined;
    this.#work.preview(
      pin.side === undefined
        ? movePoint(design, pin.span, by)
        : moveHandle(design, pin.span.index, pin.side, by),
    );
  }

  #release(): void {
    if (!this.#drag) return;
    this.#showDrag();
    this.#drag = undefined;
    this.#orbit.enabled = true;
    this.#work.commit();
  }

  #addOrRemove(event: MouseEvent): void {
    const pin = this.#pins.under(event);
    if (pin) {
      if (pin.side === undefined) this.#work.remove(pin.span.index);
      return;
    }
    const [hit] = this.#stage.rayThrough(event).intersectObjects(this.#work.surfaces, false);
    if (!hit) return;
    const design = this.#work.design();
    const index = placeFor(design, hit.point);
    this.#work.preview(addPoint(design, index, hit.point));
    this.#work.commit();
    if (this.#work.design() !== design) this.#work.choose({ index, before: 1, after: 1 });
  }
}
