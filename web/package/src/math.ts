// What a deterministic game needs in place of Math, whose results differ between engines.
import { Resource, temporarily } from "./arena.js";
import { c, HASH_START, hex } from "./call.js";
import { number, unsigned } from "./check.js";
import { NO_LIMIT } from "./generated/constants.js";
import type * as T from "./generated/types.js";
import { wasm } from "./module.js";
import type { Vec3Like } from "./options.js";
import { type FileData, withBytes } from "./source.js";

/** The version of the library. */
export function version(): string {
  return c.wd_version();
}

/** Functions of 32-bit floats that give the same bits on every platform. Angles are in radians. */
export const math = {
  sin: (angle: number): number => wasm.wd_sin(number(angle, "angle")),
  cos: (angle: number): number => wasm.wd_cos(number(angle, "angle")),
  tan: (angle: number): number => wasm.wd_tan(number(angle, "angle")),
  asin: (sine: number): number => wasm.wd_asin(number(sine, "sine")),
  acos: (cosine: number): number => wasm.wd_acos(number(cosine, "cosine")),
  atan2: (y: number, x: number): number => wasm.wd_atan2(number(y, "y"), number(x, "x")),
  exp: (x: number): number => wasm.wd_exp(number(x, "x")),
  log: (x: number): number => wasm.wd_log(number(x, "x")),
  radians: (degrees: number): number => wasm.wd_radians(number(degrees, "degrees")),
  degrees: (radians: number): number => wasm.wd_degrees(number(radians, "radians")),
  /** The shortest turn that takes `from` to `to`, from -pi to pi. */
  deltaAngle: (from: number, to: number): number =>
    wasm.wd_delta_angle(number(from, "from"), number(to, "to")),
  /** The rotation by `angle` about `axis`, which may have any length. */
  quatFromAxisAngle: (axis: Vec3Like, angle: number): T.Quat =>
    c.wd_quat_from_axis_angle(axis, angle),
};

/** 64-bit FNV-1a as 16 hexadecimal digits. To fold your own state into a hash, give it as `start`. */
export function hashBytes(content: FileData, start = hex(HASH_START)): string {
  return withBytes(content, "content", (bytes, size) =>
    hex(c.wd_hash_bytes(BigInt(`0x${start}`), bytes, size)),
  );
}

/** A value that is eased towards a target, and its change per second. Start the rate at zero. */
export interface Smoothed<V> {
  value: V;
  rate: V;
}

function scalarDamper(name: "wd_smooth_damp" | "wd_smooth_damp_angle") {
  return (
    now: Smoothed<number>,
    target: number,
    smoothTime: number,
    dt: number,
    maxRate = NO_LIMIT,
  ): Smoothed<number> =>
    temporarily((arena) => {
      const pair = arena.block(8);
      pair.memory().setFloat32(pair.at, number(now.value, "value"), true);
      pair.memory().setFloat32(pair.at + 4, number(now.rate, "rate"), true);
      c[name](pair, pair.part("void", 4), target, smoothTime, maxRate, dt);
      return {
        value: pair.memory().getFloat32(pair.at, true),
        rate: pair.memory().getFloat32(pair.at + 4, true),
      };
    });
}

/**
 * A critically damped spring with the same bits as Unity's SmoothDamp. From rest it covers 59% of
 * the way in `smoothTime` seconds. Each returns the value and the rate after `dt` seconds.
 */
export const smoothDamp = {
  number: scalarDamper("wd_smooth_damp"),
  /** In radians, the short way round. */
  angle: scalarDamper("wd_smooth_damp_angle"),
  vec3: (
    now: Smoothed<Vec3Like>,
    target: Vec3Like,
    smoothTime: number,
    dt: number,
    maxRate = NO_LIMIT,
  ): Smoothed<T.Vec3> =>
    temporarily((arena) => {
      const value = arena.make("wd_vec3").write(now.value, "value");
      const rate = arena.make("wd_vec3").write(now.rate, "rate");
      c.wd_smooth_damp_vec3(value, rate, target, smoothTime, maxRate, dt);
      return { value: value.read(), rate: rate.read() };
    }),
};

/** A SplitMix64 generator. Any value is a good seed. */
export class Random extends Resource {
  readonly $ = this.arena.make("wd_random");

  constructor(seed: bigint | number = 1) {
    super("Random");
    this.build(() => this.$.write({ state: seed }));
  }

  /** All there is to save: a generator with this seed goes on from here. */
  get state(): bigint {
    return this.$.get("state");
  }

  set state(state: bigint) {
    this.$.write({ state });
  }

  /** The next 64 bits. */
  bits(): bigint {
    return c.wd_random_bits(this);
  }

  /** Uniform in [0, 1). */
  unit(): number {
    return wasm.wd_random_unit(this.$.address);
  }

  /** Uniform between `low` and `high`. */
  range(low: number, high: number): number {
    return wasm.wd_random_range(this.$.address, number(low, "low"), number(high, "high"));
  }

  /** Uniform in 0 to `count` - 1. */
  index(count: number): number {
    return wasm.wd_random_index(this.$.address, unsigned(count, "count")) >>> 0;
  }
}
