import { dot, sum } from "@mmm/numerics";
import { invertRoot, traceWeights } from "../errors/packed.ts";
import { type Kernel, vectorOf } from "./kernel.ts";

/** The kernel in plain TypeScript: the statement of what it computes, and the path without WebAssembly. */
export const plainKernel: Kernel = {
  name: "plain",
  allocate: (from) => vectorOf(typeof from === "number" ? new Float64Array(from) : from.slice()),
  dot,
  addScaled(out, a, factor, b) {
    for (let i = 0; i < out.length; i++) out[i] = a[i] + factor * b[i];
  },
  scale(out, constant, factor, a) {
    for (let i = 0; i < out.length; i++) out[i] = constant + factor * a[i];
  },
  dots(out, a, b) {
    for (let i = 0; i < a.rows; i++) {
      let total = 0;
      for (let j = 0; j < a.width; j++) total += a.values[i * a.pitch + j] * b.values[i * b.pitch + j];
      out[i] = total;
    }
  },
  combine(out, weights, { values, rows, pitch }) {
    out.fill(0);
    for (let i = 0; i < rows; i++)
      for (let j = 0; j < out.length; j++) out[j] += weights[i] * values[i * pitch + j];
  },
  mix(out, factors, a, b) {
    for (let i = 0; i < out.rows; i++) {
      for (let j = 0; j < out.width; j++)
        out.values[i * out.pitch + j] =
          factors[3 * i] +
          factors[3 * i + 1] * a.values[i * a.pitch + j] +
          factors[3 * i + 2] * b.values[i * b.pitch + j];
    }
  },
  invert(root, weights, _, n) {
    const logDeterminant = invertRoot(root, n);
    traceWeights(root, n, weights);
    return logDeterminant;
  },
  multiply(out, a, b, against) {
    let total = 0;
    for (let i = 0; i < out.length; i++) {
      total += a[i] * b[i] * against[i];
      out[i] = a[i] * b[i];
    }
    return total;
  },
  blend(out, [constant, ofA, ofB, ofC], a, b, c) {
    for (let i = 0; i < out.length; i++) out[i] = constant + ofA * a[i] + ofB * b[i] + ofC * c[i];
  },
  moments: (out, a, weights) => out.set([sum(a), dot(a, a), dot(a, weights)]),
  slide(out, series, taps) {
    for (let i = 0; i < out.length; i++) {
      let total = 0;
      for (let j = 0; j < taps.length; j++) total += taps[j] * series[i + j];
      out[i] = total;
    }
  },
  exponential(out, a) {
    for (let i = 0; i < out.length; i++) out[i] = Math.exp(Math.max(Math.min(a[i], 300), -300));
  },
  concaveHill(effect, rise, stock, half) {
    for (let i = 0; i < effect.length; i++) {
      const inverse = 1 / (stock[i] + half);
      effect[i] = stock[i] * inverse;
      rise[i] = half * inverse * inverse;
    }
  },
  hill(effect, rise, bySlope, stock, half, slope) {
    for (let i = 0; i < effect.length; i++) {
      const log = Math.log(Math.max(stock[i] / half, 1e-300));
      const odds = stock[i] > 1e-300 ? Math.exp(Math.max(Math.min(slope * log, 300), -300)) : 0;
      const byLogit = odds / (1 + odds) / (1 + odds);
      effect[i] = odds / (1 + odds);
      rise[i] = (slope * byLogit) / Math.max(stock[i], 1e-300);
      bySlope[i] = byLogit * log;
    }
  },
};
