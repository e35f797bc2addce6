import { inOrder, orderOf } from "./order.ts";

export interface NaturalForm {
  /** Those that the prior or a measurement with some weight names, in code-unit order. */
  readonly coordinates: readonly string[];
  /** The upper triangle of `Λ`, row by row. Entries that nothing touched are 0, and are not listed. */
  readonly precision: readonly (readonly [row: number, column: number, value: number])[];
  /** `η`. */
  readonly information: readonly number[];
}

/** Running sums of a sparse `Λ` and of `η`. Each coordinate has a slot, numbered in order of first mention. */
export interface Sums {
  slotOf(coordinate: string): number;
  /** Adds to a coordinate's entry on the diagonal of `Λ`, and to its entry in `η`. */
  add(slot: number, precision: number, information: number): void;
  /** Adds to the entry of `Λ` between a coordinate and one whose name sorts later. */
  link(slot: number, later: number, precision: number): void;
  totals(): NaturalForm;
}

export function createSums(): Sums {
  const slots = new Map<string, number>();
  const diagonal: number[] = [];
  const eta: number[] = [];
  const links = new Map<number, Map<number, number>>();
  return {
    slotOf(coordinate) {
      const known = slots.get(coordinate);
      if (known !== undefined) return known;
      const slot = slots.size;
      slots.set(coordinate, slot);
      // Adding to −0 keeps every bit, the sign of a zero included.
      diagonal[slot] = -0;
      eta[slot] = 0;
      return slot;
    },
    add(slot, precision, information) {
      diagonal[slot] += precision;
      eta[slot] += information;
    },
    link(slot, later, precision) {
      const row = links.get(slot) ?? new Map<number, number>();
      links.set(slot, row.set(later, (row.get(later) ?? 0) + precision));
    },
    totals() {
      const names = [...slots.keys()];
      const order = orderOf(names);
      const rowOf = new Int32Array(order.length);
      order.forEach((slot, row) => {
        rowOf[slot] = row;
      });
      const precision: [number, number, number][] = [];
      order.forEach((slot, row) => {
        precision.push([row, row, diagonal[slot]]);
        const linked = links.get(slot);
        if (!linked) return;
        for (const [later, value] of [...linked].sort((a, b) => rowOf[a[0]] - rowOf[b[0]]))
          precision.push([row, rowOf[later], value]);
      });
      return {
        coordinates: inOrder(names, order),
        precision,
        information: inOrder(eta, order),
      };
    },
  };
}
