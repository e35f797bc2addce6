// Scores forecasts of the next 13 weeks on simulated markets, against what then happened and against repeating last year.
// Usage: pnpm campaign forecast [--count N] [--seed N] [--kinds KIND,…] [--model NAME] [--draws N]
// It makes N markets of each kind, and fails unless the intervals hold 85% to 95% and the error is below last year's.
import { parseArgs } from "node:util";
import { percent } from "@mmm/core";
import { buildDataset, buildFuture, parseConfig } from "@mmm/dataset";
import { continueMarket, marketKinds, simulateMarket } from "@mmm/mt-suite/markets";
import { mean, variance } from "@mmm/numerics";
import { fitDataset, forecastKpi } from "@mmm/pipeline";
import { markdownTable } from "./suite/figures.ts";

const text = (fallback: string) => ({ type: "string", default: fallback }) as const;
const { values } = parseArgs({
  options: {
    count: text("5"),
    seed: text("1"),
    kinds: text(marketKinds.join()),
    model: { type: "string" },
    draws: text("250"),
  },
});

/** One market's scores. An error is the sum of the absolute misses over the sum of the revenue. */
async function score(kind: string, seed: number) {
  const isDaily = kind.split("+").includes("weekdays");
  const [periods, year, horizon] = isDaily ? [546, 364, 91] : [156, 52, 13];
  const market = simulateMarket({ kind, seed, cadence: isDaily ? "daily" : "weekly", periods, channels: 4 });
  const config = parseConfig({ ...market.config, ...(values.model && { model: values.model }) });
  const sampling = { seed, chains: 1, draws: Number(values.draws), threads: 0 };
  const { fit } = await fitDataset(buildDataset(market.rows, config), config, sampling);

  const { rows } = continueMarket(market, horizon);
  const revenue = new Map<unknown, number>();
  for (const row of rows)
    revenue.set(row[config.date], (revenue.get(row[config.date]) ?? 0) + Number(row.revenue));
  const observed = [...revenue.values()];
  const [actual, lastYear] = [observed.slice(-horizon), observed.slice(-horizon - year, -year)];
  const future = rows
    .filter((row) => String(row[config.date]) > fit.panel.dates[periods - 1])
    .map(({ revenue, ...row }) => row);
  const errorOf = (guesses: readonly number[]) =>
    mean(actual.map((value, t) => Math.abs(value - guesses[t]))) / mean(actual);
  function judged(given: typeof future) {
    const { periods, total } = forecastKpi(fit, buildFuture(given, config, fit.panel));
    const whole = horizon * mean(actual);
    return {
      coverage: mean(periods.map(({ kpi }, t) => Number(actual[t] >= kpi.q05 && actual[t] <= kpi.q95))),
      total: Number(whole >= total.q05 && whole <= total.q95),
      error: errorOf(periods.map(({ kpi }) => kpi.mean)),
      lastYear: errorOf(lastYear),
    };
  }
  const spendOnly = future.map((row) =>
    Object.fromEntries(Object.entries(row).filter(([name]) => !config.controls?.includes(name))),
  );
  return { kind, given: judged(future), guessed: judged(spendOnly) };
}

type Scores = Awaited<ReturnType<typeof score>>["given"];

/** Markets are independent and their weeks are not, so a standard error is taken over markets. */
function row(name: string, scores: readonly Scores[]) {
  const column = (key: keyof Scores) => scores.map((own) => own[key]);
  const se = Math.sqrt(variance(column("coverage")) / scores.length);
  return [
    name,
    scores.length,
    `${percent(mean(column("coverage")), 1)}${scores.length > 1 ? ` ±${(100 * se).toFixed(1)}` : ""}`,
    percent(mean(column("total")), 0),
    percent(mean(column("error")), 1),
    percent(mean(column("lastYear")), 1),
    scores.filter(({ error, lastYear }) => error < lastYear).length,
  ];
}

const kinds = values.kinds.split(",");
const results: Awaited<ReturnType<typeof score>>[] = [];
// Each market has a seed of its own: kinds that shared one would share their noise.
for (let i = 0; i < Number(values.count) * kinds.length; i++) {
  results.push(await score(kinds[i % kinds.length], Number(values.seed) + i));
  if ((i + 1) % kinds.length === 0)
    console.error(
      row(
        "so far",
        results.map(({ given }) => given),
      ).join("  "),
    );
}

const all = results.map(({ given }) => given);
console.log(
  markdownTable([
    [
      "Kind",
      "Markets",
      "Periods in their intervals",
      "Totals in theirs",
      "Error",
      "Of last year",
      "Markets won",
    ],
    ...kinds.map((kind) =>
      row(
        kind,
        results.filter((own) => own.kind === kind).map(({ given }) => given),
      ),
    ),
    row("all", all),
    row(
      "all, with the controls left out",
      results.map(({ guessed }) => guessed),
    ),
  ]),
);
const [coverage, error, lastYear] = (["coverage", "error", "lastYear"] as const).map((key) =>
  mean(all.map((own) => own[key])),
);
if (!(coverage >= 0.85 && coverage <= 0.95 && error < lastYear)) process.exitCode = 1;
