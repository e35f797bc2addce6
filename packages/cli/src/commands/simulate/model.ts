import { simulate } from "@mmm/model";
import { amount } from "../../frame/format.ts";
import { type Simulation, spreadsheet } from "./spreadsheet.ts";
import { trueValues } from "./truth.ts";

/** A market drawn from the basic model's own equations. */
export function fromModel(settings: Parameters<typeof simulate>[0]): Simulation {
  const { panel, spec, truth } = simulate(settings);
  const { lines, config } = spreadsheet(panel);
  const known = trueValues(truth);
  return {
    lines,
    config: new Map([
      ...config,
      ["model", "basic"],
      ["maxLag", spec.maxLag],
      ["seasonality", spec.seasonality],
    ]),
    truth: known,
    summary: [
      ["Channel", "Spend", "True ROI", "Marginal ROI", "Decay", "Half"],
      ...known.channels.map(({ name, spend, roi, marginalRoi, decay, half }) => [
        name,
        ...[spend, roi, marginalRoi, decay, half].map(amount),
      ]),
    ],
  };
}
