import { quantile } from "@mmm/core";
import { type Judged, scoreAnswers } from "@mmm/mt-suite/markets";
import { marketKey, type Result } from "./results.ts";

const BINS = [0, 0.7, 0.8, 0.9, 0.95, 0.99, 1];

const fixed = (value: number, digits: number, unit = "") =>
  Number.isFinite(value) ? `${value.toFixed(digits)}${unit}` : "";
const percent = (share: number, digits = 0) => fixed(100 * share, digits, "%");
const distinct = (values: readonly string[]) => [...new Set(values)];
const answered = (results: readonly Result[]): Judged[] => results.flatMap(({ judged }) => judged ?? []);

function markdown(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const widths = header.map((title, i) => Math.max(title.length, ...rows.map((row) => row[i].length)));
  return [header, widths.map((width) => "-".repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, i) => cell.padEnd(widths[i])).join(" | ")} |`)
    .join("\n");
}

/** The median, over the channels, of an interval's width over that of the same channel among `others`. */
function widthRatio(results: readonly Result[], others: readonly Result[]): number {
  const widths = ({ judged }: Result) => judged?.channels.map(({ roi }) => Math.log(roi.q95 / roi.q05)) ?? [];
  const theirs = new Map(others.map((other) => [marketKey(other), widths(other)]));
  const ratios = results.flatMap((result) =>
    widths(result).map((width, c) => width / (theirs.get(marketKey(result))?.[c] ?? Number.NaN)),
  );
  return quantile(Float64Array.from(ratios.filter(Number.isFinite)).sort(), 0.5);
}

function figures(
  results: readonly Result[],
  last: readonly Result[],
  withPlans: boolean,
): Record<string, string> {
  const judged = answered(results);
  const score = scoreAnswers(judged);
  return {
    Markets: String(results.length),
    Failed: String(results.length - judged.length),
    Coverage: `${percent(score.coverage)} ${fixed(100 * score.coverageSe, 0).replace(/^\d/, "±$&")}`,
    Error: percent(score.error, 1),
    Width: fixed(score.width, 2),
    "Over the last": fixed(widthRatio(results, last), 2),
    Score: fixed(score.intervalScore, 2),
    ...(withPlans && {
      Delivered: percent(score.delivered),
      Claimed: percent(score.claimed),
      Gained: percent(score.gained),
      "True gain": percent(score.gain, 2),
    }),
    Converged: percent(score.converged),
    Seconds: fixed(results.reduce((sum, { seconds }) => sum + seconds, 0) / results.length, 1),
  };
}

/** The tables, in Markdown. Only markets that every config has met count, so that the configs can be compared. */
export function tables(
  all: readonly Result[],
  by: "kind" | "cadence" | "channels" | "periods",
  { heading = `By ${by}`, withPlans = true } = {},
): string {
  const labels = distinct(all.map(({ label }) => label));
  const met = labels.map((label) => new Set(all.filter((it) => it.label === label).map(marketKey)));
  const results = all.filter((result) => met.every((markets) => markets.has(marketKey(result))));
  if (results.length === 0) return `No market has a result under every config (${labels.join("; ")}).`;
  const groupOf = ({ recipe }: Result) => String(recipe[by]);
  const under = (label: string) => results.filter((result) => result.label === label);
  const last = under(labels[labels.length - 1]);
  const scores = [...distinct(results.map(groupOf)), "all"].flatMap((group) =>
    labels.map((label) => [
      group,
      label,
      ...Object.values(
        figures(
          under(label).filter((it) => group === "all" || groupOf(it) === group),
          last,
          withPlans,
        ),
      ),
    ]),
  );
  const chances = BINS.slice(1).flatMap((high, i) =>
    labels.flatMap((label) => {
      const plans = answered(under(label)).filter(
        ({ claimed }) => claimed >= BINS[i] && (claimed < high || high === 1),
      );
      const { claimed, gained } = scoreAnswers(plans);
      const bin = `${percent(BINS[i])} to ${percent(high)}`;
      return plans.length > 0
        ? [[bin, label, String(plans.length), percent(claimed, 1), percent(gained)]]
        : [];
    }),
  );
  const failures = distinct(results.flatMap(({ label, failure }) => (failure ? `${label}: ${failure}` : [])));
  return [
    markdown([heading, "Config", ...Object.keys(figures(results, last, withPlans))], scores),
    ...(withPlans
      ? [markdown(["Stated chance of a gain", "Config", "Plans", "Claimed", "Gained"], chances)]
      : []),
    ...(results.length < all.length
      ? [`${all.length - results.length} results are left out, since not every config has met their markets.`]
      : []),
    ...failures.slice(0, 10).map((failure) => `Failed under ${failure}`),
  ].join("\n\n");
}
