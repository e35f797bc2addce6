import { marginalAt, type ResponseCurve, responseAt } from "@mmm/core";
import { type Curve, clamp, curveOf } from "./curve.ts";

/** Values and slopes at knots, for one draw or many. Between knots it is a cubic; past the last it is flat. */
export type Table = Pick<ResponseCurve, "knots" | "values" | "slopes">;

/** One draw of a table, between two amounts of spend. Its cells and crossings are exact. */
export function tableCurve(table: Table, draw: number, min: number, max: number): Curve {
  const { knots, values } = table;
  const row = draw * knots.length;
  const nodes = [min];
  const slopes = [marginalAt(table, draw, min)];
  // In each cell the slope is a + b·t + c·t², with t = (spend − start) / width.
  const cells: { start: number; width: number; a: number; b: number; c: number }[] = [];

  for (let k = 0; k + 1 < knots.length && knots[k] < max; k++) {
    if (knots[k + 1] <= min) continue;
    const start = knots[k];
    const width = knots[k + 1] - start;
    const a = table.slopes[row + k];
    const next = table.slopes[row + k + 1];
    const secant = (values[row + k + 1] - values[row + k]) / width;
    const cell = { start, width, a, b: 6 * secant - 4 * a - 2 * next, c: 3 * (a + next) - 6 * secant };
    const end = Math.min(knots[k + 1], max);
    const inflection = start - (width * cell.b) / (2 * cell.c);
    if (inflection > Math.max(start, min) && inflection < end) {
      cells.push(cell);
      nodes.push(inflection);
      slopes.push(marginalAt(table, draw, inflection));
    }
    cells.push(cell);
    nodes.push(end);
    slopes.push(end === max ? marginalAt(table, draw, end) : next);
  }
  if (nodes.length === 1 || nodes[nodes.length - 1] < max) {
    nodes.push(nodes[nodes.length - 1], max);
    slopes.push(0, 0);
  }

  return curveOf({
    nodes,
    slopes,
    value: (spend) => responseAt(table, draw, spend),
    crossing(cell, price) {
      if (cell >= cells.length) return nodes[cell];
      const { start, width, a, b, c } = cells[cell];
      const root = Math.sqrt(Math.max(b * b - 4 * c * (a - price), 0));
      // The falling root of the quadratic, in whichever form does not cancel.
      const t = b < 0 ? (2 * (a - price)) / (root - b) : -(b + root) / (2 * c);
      return Number.isNaN(t) ? nodes[cell] : clamp(start + width * t, nodes[cell], nodes[cell + 1]);
    },
  });
}
