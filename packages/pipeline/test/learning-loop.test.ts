import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { learningLoop } from "../../../campaigns/learning-loop/rounds.ts";
import { evidenceAdded, SHOWN_SEED } from "../../../campaigns/learning-loop/table.ts";

// Table cells are padded with spaces.
const manual = readFileSync(new URL("../../../docs/using/experiments.md", import.meta.url), "utf8");
const page = manual.replace(/ +/g, " ");

/** The least effective sample size of a converged fit. */
const ESS = 400;

const { trueRoi, rounds } = await learningLoop(SHOWN_SEED);

test("where demand drives spend, the first fit is confidently wrong", () => {
  const [{ roi, regret, evpi, converged }] = rounds;
  expect(converged).toBe(true);
  expect(roi.q05).toBeGreaterThan(trueRoi);
  expect(regret).toBeGreaterThan(5 * evpi.value);
});

test("the advised experiments cut the true regret by a third or more, and the hold-out brings the ROI towards the truth", () => {
  const [first, , advised, last] = rounds;
  expect(advised.regret).toBeLessThan((2 / 3) * first.regret);
  expect(Math.abs(last.roi.mean - trueRoi)).toBeLessThan(Math.abs(first.roi.mean - trueRoi) / 2);
});

test("the manual's table is this run, to within Monte Carlo error", () => {
  expect(page.replaceAll("\n", " ")).toContain(`true ROI is ${trueRoi.toFixed(2)}`);
  const rows = [...page.matchAll(/^\| \d \| (.+) \| ([\d.]+) to ([\d.]+) \| ([\d,]+) \| ([\d,]+) \|$/gm)];
  expect(rows.map((row) => row[1])).toEqual(rounds.map(evidenceAdded));
  rounds.forEach(({ roi, evpi, regret }, k) => {
    const [low, high, shownEvpi, shownRegret] = rows[k]
      .slice(2)
      .map((cell) => Number(cell.replaceAll(",", "")));
    // Four standard errors of the difference of two runs, plus the table's rounding.
    const near = (shown, value, se, rounding) =>
      expect(Math.abs(shown - value), `round ${k}: ${shown} against ${value}`).toBeLessThan(
        4 * Math.SQRT2 * se + rounding,
      );
    // A normal's 5% quantile has 2.1 times the error of its mean.
    near(low, roi.q05, (2.1 * roi.sd) / Math.sqrt(ESS), 0.05);
    near(high, roi.q95, (2.1 * roi.sd) / Math.sqrt(ESS), 0.05);
    near(shownEvpi, evpi.value, evpi.se, 500);
    // Regret is quadratic in the plan's error, and sampling alone gives the plan an error worth EVPI / ESS.
    near(shownRegret, regret, 2 * Math.sqrt((regret * evpi.value) / ESS), 500);
  });
});
