import { fromRoot, type Measured, measureNode } from "../pipeline/process.ts";

/** Runs the built `mmm` to its end. */
export const measure = (...args: string[]): Measured => measureNode(fromRoot("bin/mmm.js"), ...args);

export const isoDay = (offset: number) => new Date(Date.UTC(2020, 0, 1 + offset)).toISOString().slice(0, 10);
