// The loose forms in which values may be given.
import type { Quat, Vec3 } from "./generated/types.js";
import type { Handle } from "./pointer.js";

/** Any object with `x`, `y` and `z`, such as a three.js Vector3, or an array of the three. */
export type Vec3Like = Readonly<Vec3> | ArrayLike<number>;

/** Any object with `x`, `y`, `z` and `w`, such as a three.js Quaternion, or an array of the four. */
export type QuatLike = Readonly<Quat> | ArrayLike<number>;

/** `T` as it may be given: any field may be left out, at any depth, and then has its default. */
export type Options<T> = T extends bigint
  ? bigint | number
  : T extends Handle<string>
    ? T
    : T extends Quat
      ? QuatLike
      : T extends Vec3
        ? Vec3Like
        : T extends Float32Array | Int32Array | Uint32Array | Uint8Array
          ? ArrayLike<number>
          : T extends (infer Element)[]
            ? readonly Options<Element>[]
            : T extends object
              ? { [Key in keyof T]?: Options<T[Key]> }
              : T;
