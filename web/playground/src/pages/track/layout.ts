// What the library makes of a design.
import { Box3, type Vector3Like } from "three";
import { type Crossing, type Path, type Road, Scene } from "wishdir";
import { type ActorJson, box, type Piece, type SceneJson } from "../../play/scene-json.ts";
import { type Design, pieceOf } from "./design.ts";

/** Metres of grass round the road. */
const MARGIN = 2000;

/** The largest coordinate that a scene takes. */
const REACH = 8192;

/** How far the road's lowest vertex is kept above the grass, in metres. */
const LEAST_RISE = 0.05;

const SAMPLES = 400;

export class Layout {
  readonly path: Path;
  readonly road: Road;
  readonly crossings: Crossing[];
  /** Evenly spaced points, enough to draw it small. */
  readonly centreLine: Vector3Like[];
  readonly bounds: Box3;
  /** The height of the grass. It sinks to make way for a road that dips. */
  readonly ground: number;
  readonly #piece: Piece;
  readonly #scene: Scene;

  /** It goes by way of a scene file, so the road that is drawn is the one that is run on. */
  constructor(readonly design: Design) {
    this.#piece = pieceOf(design);
    const data = JSON.stringify({ wishdir: 1, level: [this.#piece] });
    this.#scene = new Scene({ file: { name: "track.json", data } });
    const { path, road } = this.#scene.tracks[0] as Scene["tracks"][number];
    this.path = path;
    this.road = path.road(road);
    this.crossings = path.crossings(road);
    this.centreLine = Array.from(
      { length: SAMPLES + 1 },
      (_, index) => path.pointAt((index * path.length) / SAMPLES).position,
    );
    this.bounds = new Box3().setFromArray(this.road.mesh.vertices);
    this.ground = Math.min(this.#lowestOfDeck() - LEAST_RISE, 0);
  }

  /** The road, the grass and these actors. */
  sceneWith(actors: ActorJson[]): SceneJson {
    const { min, max } = this.bounds.clone().expandByScalar(MARGIN);
    for (const corner of [min, max]) corner.round().clampScalar(-REACH, REACH);
    const grass = box([min.x, this.ground - 1, min.z], [max.x, this.ground, max.z]);
    return { wishdir: 1, kill_y: this.ground - 20, actors, level: [grass, this.#piece] };
  }

  dispose(): void {
    this.#scene.dispose();
  }

  #lowestOfDeck(): number {
    const { mesh, deckTriangleCount } = this.road;
    const corners = mesh.indices.subarray(0, 3 * deckTriangleCount);
    const heightOf = (vertex: number) => mesh.vertices[3 * vertex + 1] as number;
    return corners.reduce((low, vertex) => Math.min(low, heightOf(vertex)), this.bounds.max.y);
  }
}
