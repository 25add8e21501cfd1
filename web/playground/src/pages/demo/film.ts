// One demo, read for watching.
import * as THREE from "three";
import { Demo, type DemoPose, type JumpRecord, readMap, World } from "wishdir";
import { feetOf, UNIT } from "../../play/goldsrc.ts";
import { borrowing, jumpsOf, type Measured, worldOf } from "./measure.ts";

/** The recorded player in one frame. Lengths are the stage's, and angles the game's. */
export interface Moment {
  time: number;
  feet: THREE.Vector3;
  /** Above the feet. */
  eyeHeight: number;
  pitch: number;
  yaw: number;
  /** Level, in units a second. */
  speed: number;
  buttons: number;
  onGround: boolean;
  ducked: boolean;
}

/** A longer move in one frame is a teleport, in metres. */
const LONGEST_STEP = 3;

function momentOf(pose: DemoPose): Moment {
  const { time, pitch, yaw, buttons, origin, velocity, viewHeight, onGround, ducked } = pose;
  const feet = feetOf(pose);
  const eyeHeight = (origin.z + viewHeight) * UNIT - feet.y;
  const speed = Math.hypot(velocity.x, velocity.y);
  return { time, feet, eyeHeight, pitch, yaw, speed, buttons, onGround, ducked };
}

/** From one angle to another, the short way round. */
function turn(from: number, to: number, share: number): number {
  return from + share * (THREE.MathUtils.euclideanModulo(to - from + 180, 360) - 180);
}

export class Film {
  /** By the frame's number. */
  readonly moments: [Moment, ...Moment[]];
  readonly records: JumpRecord[];

  /** `world` is empty if the demo has no map, and is freed with the film. */
  private constructor(
    readonly demo: Measured,
    readonly world: World,
    file: { name: string; data: Uint8Array },
  ) {
    const level = demo.map ? world : undefined;
    this.records = borrowing(new Demo(file), (each) => jumpsOf(each, level, (record) => record));
    const moments = borrowing(new Demo(file), (each) => Array.from(each.poses(), momentOf));
    // Frame 0 has only the client's guess, which may be from before a teleport.
    if (moments[1]) moments[0] = { ...moments[1], time: 0 };
    this.moments = moments as Film["moments"];
  }

  static async load(demo: Measured): Promise<Film> {
    const file = await demo.file.read();
    const world = demo.map ? worldOf(readMap(await demo.map.read())) : new World();
    try {
      return new Film(demo, world, file);
    } catch (error) {
      world.dispose();
      throw error;
    }
  }

  get duration(): number {
    return this.timeOf(this.moments.length);
  }

  timeOf(frame: number): number {
    return this.moments[THREE.MathUtils.clamp(frame, 0, this.moments.length - 1)]?.time ?? 0;
  }

  /** The last that has begun by then. */
  frameAt(time: number): number {
    let [low, high] = [0, this.moments.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (this.timeOf(middle) <= time) low = middle;
      else high = middle;
    }
    return low;
  }

  /** The time of the next frame, or with a `way` of -1 the one before. Frames may share a time. */
  timeBeside(time: number, way: number): number {
    let frame = this.frameAt(time);
    while (this.moments[frame] && way * (this.timeOf(frame) - time) <= 0) frame += way;
    return this.timeOf(frame);
  }

  at(time: number): Moment {
    const frame = this.frameAt(time);
    const [from = this.moments[0], to] = this.moments.slice(frame, frame + 2);
    if (!to || time <= from.time || from.feet.distanceTo(to.feet) > LONGEST_STEP) return from;
    const share = (time - from.time) / (to.time - from.time);
    return {
      ...from,
      feet: from.feet.clone().lerp(to.feet, share),
      pitch: turn(from.pitch, to.pitch, share),
      yaw: turn(from.yaw, to.yaw, share),
    };
  }

  dispose(): void {
    this.world.dispose();
  }
}
