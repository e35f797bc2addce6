import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { entryPoints, fixture, programOf } from "./program.ts";
import { figuresOf, SAVED_FITS } from "./saved-fits.ts";

// Sums in another order differ by about 1e-14. The objective is flat at its optimum, so a plan can move by the square
// root of that. A changed scale or transform moves these figures by 1e-3 or more.
const TOLERANCE = 1e-6;

test.each(Object.keys(SAVED_FITS))(
  "the %s fit that 0.1.0 saved gives the same returns and plans",
  async (name) => {
    const released = JSON.parse(readFileSync(fixture(`saved/${name}.json`), "utf8"));
    const today = await figuresOf(programOf(entryPoints()), name);
    const moved = Object.entries(released)
      .filter(([path, was]) => !(Math.abs(today[path] - was) <= TOLERANCE * Math.max(Math.abs(was), 1)))
      .map(([path, was]) => `${path} was ${was}, and is ${today[path]}`);
    expect(Object.keys(released).length).toBeGreaterThan(300);
    expect(moved).toEqual([]);
  },
);
