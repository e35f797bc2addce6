// Regional markets for the campaign, each with more periods than the design is shown.
import { randomFrom } from "@mmm/metamorphic";
import { simulateMarket } from "@mmm/mt-suite/markets";
import { type History, historyOf } from "../../packages/mt-suite/src/lift/histories.ts";

export interface Scenario {
  readonly name: string;
  /** The weeks that the design sees. */
  readonly history: number;
  make(periods: number, seed: number): History;
}

/** From the simulator of markets. Its first channel is always on, and its second runs in flights. */
const ofKind =
  (kind: string, geos: number, channel = "search"): Scenario["make"] =>
  (periods, seed) => {
    const { rows } = simulateMarket({ kind, geos, periods, seed });
    const names = [...new Set(rows.map(({ region }) => String(region)))];
    const regions = names.map((name) => {
      const own = rows.filter(({ region }) => region === name).slice(-periods);
      const column = (key: string) => own.map((row) => Number(row[key]));
      return { name, kpi: column("revenue"), spend: column(`${channel}_spend`) };
    });
    return { dates: rows.slice(-periods).map(({ week }) => String(week)), cadence: "weekly", regions };
  };

/** From the read-out's simulator, whose regions differ in seasons and trends, and whose small ones are noisier. */
const unlike: Scenario["make"] = (periods, seed) => {
  const { uniform } = randomFrom(seed);
  const traits = { noise: 0.03, persistence: 0.8 * uniform(), diversity: 0.4 * uniform(), spendNoise: 0.1 };
  return historyOf({ controls: 20, seed, ...traits }, periods);
};

export const SCENARIOS: readonly Scenario[] = [
  { name: "Regions share shocks", history: 104, make: ofKind("shared-shocks", 20) },
  { name: "Mixed kinds", history: 104, make: ofKind("mixed", 20) },
  { name: "Mixed, spend in flights", history: 104, make: ofKind("mixed", 20, "tv") },
  { name: "Mixed, one year of history", history: 52, make: ofKind("mixed", 20) },
  { name: "Mixed, 40 regions", history: 104, make: ofKind("mixed", 40) },
  { name: "Unlike regions, equal spend rates", history: 104, make: unlike },
];
