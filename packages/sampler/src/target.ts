/**
 * The log of an unnormalised density. It writes its gradient into the caller's buffer. Where the density is zero
 * or cannot be computed, it may return −∞ or NaN.
 */
export type LogDensity = (position: Float64Array, gradient: Float64Array) => number;

/** A position with the log density and its gradient there. */
export interface Point {
  readonly position: Float64Array;
  readonly gradient: Float64Array;
  logDensity: number;
}

export function pointAt(logDensity: LogDensity, at: ArrayLike<number>): Point {
  const position = new Float64Array(at);
  const gradient = new Float64Array(position.length);
  return { position, gradient, logDensity: logDensity(position, gradient) };
}

/** What one transition did. The object is reused by the next. */
export interface Transition {
  acceptance: number;
  /** Without a tree, the depth of the largest one that the trajectory's steps would fill. */
  treeDepth: number;
  leapfrogs: number;
  divergent: boolean;
  energy: number;
}

/** Another kind of move, made between trajectories. */
export interface Jump {
  /** Those in which it crosses between peaks. The metric then suits one peak, and not the distance between them. */
  readonly coordinates: readonly number[];
  /** In place. It must leave the density invariant. */
  move(position: Float64Array): void;
}

export function jumpFrom(point: Point, logDensity: LogDensity, jump: Jump): void {
  jump.move(point.position);
  point.logDensity = logDensity(point.position, point.gradient);
}

export function copy(from: Float64Array, to: Float64Array): void {
  to.set(from);
}

export function copyPoint(from: Point, to: Point): void {
  copy(from.position, to.position);
  copy(from.gradient, to.gradient);
  to.logDensity = from.logDensity;
}
