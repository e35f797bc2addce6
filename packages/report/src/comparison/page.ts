import {
  type ComparedRun,
  type Comparison,
  type Difference,
  plural,
  type RunPair,
  type Summary,
} from "@mmm/core";
import { sum } from "@mmm/numerics";
import { verdict } from "../batch/verdict.ts";
import { BLUE, ORANGE } from "../charts/colours.ts";
import { intervalChart } from "../charts/intervals.ts";
import { documentOf } from "../document.ts";
import { amount, between, chance, day, ratio, signed } from "../format.ts";
import { type Content, html } from "../html.ts";
import { fold, key, notes, type Section, stacked, table } from "../layout.ts";
import { forecastChart } from "../review/forecast-chart.ts";
import { changeOf } from "../sections/order.ts";
import { named, prose } from "../words.ts";

const capitalised = (kind: Difference["kind"]) => kind[0].toUpperCase() + kind.slice(1).replace("-", " ");
const interval = ({ mean, q05, q95 }: Summary) => ({ value: mean, low: q05, high: q95 });
const part = (title: string, finding: string, body?: Content) =>
  html`<h3>${title}</h3><p>${prose(finding)}</p>${body}`;

function inputs({ differences }: RunPair): Content {
  if (differences.length === 0) return part("What differs", "Nothing: the input and the seed are the same.");
  const rows = differences.map(({ kind, what }) => [capitalised(kind), prose(what)]);
  return html`<h3>What differs</h3>${table({ label: "What differs", head: ["Kind", "Difference"], rows, wordy: [1] })}`;
}

function returns({ runs, channels }: Comparison, pair: RunPair, r: number): Content {
  const lines = pair.returns.flatMap((own) => {
    const { 0: before, [r]: after } = channels.find(({ name }) => name === own.name)?.roi ?? [];
    return before && after ? { ...own, before, after } : [];
  });
  const isMoney = runs[0].data.kpiUnit === "money";
  const cell = (roi: Summary) => stacked(ratio(roi.mean), between(roi, ratio));
  return part("Returns", pair.finding, [
    key([
      { shape: "dot", colour: BLUE, label: named(runs[0].name) },
      { shape: "diamond", colour: ORANGE, label: named(pair.run) },
    ]),
    intervalChart({
      label: "Each channel's return in both runs, with 90% intervals. The table below has the numbers.",
      axis: isMoney ? "Revenue per unit of spend" : "Units of the KPI per unit of spend",
      names: lines.map(({ name }) => name),
      series: [
        { intervals: lines.map(({ before }) => interval(before)), colour: BLUE, shape: "dot" },
        { intervals: lines.map(({ after }) => interval(after)), colour: ORANGE, shape: "diamond" },
      ],
      format: ratio,
      reference: isMoney ? 1 : undefined,
    }),
    fold(
      "Show the numbers",
      table({
        label: "Returns in both runs",
        head: ["Channel", named(runs[0].name), named(pair.run), "Change", "Monte Carlo error", "Changed"],
        rows: lines.map(({ name, before, after, mean, changed }) => [
          named(name),
          cell(before),
          cell(after),
          signed(mean.change, ratio),
          ratio(mean.mcse),
          changed ? "Yes" : "No",
        ]),
      }),
    ),
  ]);
}

function causes({ explanation }: RunPair): Content {
  if (!explanation) return undefined;
  const { channels, finding } = explanation;
  const head = ["Channel", ...(channels[0]?.parts ?? []).map(({ cause }) => capitalised(cause))];
  const rows = channels.map(({ name, parts }) => [
    named(name),
    ...parts.map(({ change, beyondError }) =>
      stacked(signed(change, ratio), !beyondError && "within Monte Carlo error"),
    ),
  ]);
  return part(
    "What moved them",
    finding,
    rows.length > 0 && table({ label: "The change in each return, by cause", head, rows }),
  );
}

function plans(first: string, { run, advice }: RunPair): Content {
  if (!advice) return undefined;
  const { start, end } = advice.window;
  return part(
    `Both runs' plans for ${day(start)} to ${day(end)}`,
    advice.finding,
    table({
      label: "Both plans",
      head: ["Channel", "Current", named(first), named(run), "Difference"],
      rows: advice.channels.map(({ name, current, planned: [before, after] }) => [
        named(name),
        ...[current, before, after].map(amount),
        changeOf({ current: before, planned: after }) === 0 ? "none" : signed(after - before),
      ]),
    }),
  );
}

function forecast({ forecast }: RunPair): Content {
  if (!forecast) return undefined;
  const { periods, finding, assumptions } = forecast;
  const observed = { dates: periods.map(({ date }) => date), actual: periods.map(({ actual }) => actual) };
  return part("The earlier forecast", finding, [
    periods.length > 1 &&
      forecastChart("The earlier run's forecast against what then happened", [periods], observed),
    notes(assumptions.map(prose)),
  ]);
}

function pairSection(comparison: Comparison, pair: RunPair, i: number): Section {
  const first = comparison.runs[0].name;
  return {
    id: `run-${i + 2}`,
    label: `${pair.run} against ${first}`,
    title: `${pair.run} against ${first}`,
    lead: "A result counts as changed only if it moved by more than another seed would move it.",
    body: [
      inputs(pair),
      returns(comparison, pair, i + 1),
      causes(pair),
      plans(first, pair),
      pair.accuracy && part("Accuracy", pair.accuracy.finding),
      forecast(pair),
      notes(pair.notes.map(prose)),
    ],
  };
}

/** A gain is at equal spend, or names the extra spend. */
function extraSpend({ budget, channels }: NonNullable<ComparedRun["plan"]>): Content {
  const extra = changeOf({ current: sum(channels.map(({ current }) => current)), planned: budget });
  return extra !== 0 && `, for ${signed(extra)} in spend`;
}

export function comparisonPage(comparison: Comparison): string {
  const { runs, channels, pairs, warnings } = comparison;
  const count = channels.filter(({ changed }) => changed).length;
  const returned =
    count === 0 ? "No return changed" : `${count} of ${plural(channels.length, "return")} changed`;
  const verdicts = new Set(runs.map(({ decision }) => decision?.status));
  // Plans that agree are advice only where each is to be acted on.
  const agreed = verdicts.size === 1 && verdicts.has("act") ? ". The advice stands." : ". The plans agree.";
  const advised = pairs.some(({ advice }) => advice?.changed)
    ? ". The advice changed."
    : pairs.every(({ advice }) => advice)
      ? agreed
      : ".";
  const overview = table({
    label: "The runs",
    head: ["Run", "Data", "Its own plan's budget", "Verdict", "Expected gain", "Chance of a gain"],
    rows: runs.map(({ name, data, plan, decision }) => [
      named(name),
      stacked(plural(data.rows, "row"), `${day(data.first)} to ${day(data.last)}`),
      plan && stacked(amount(plan.budget), `${day(plan.window.start)} to ${day(plan.window.end)}`),
      decision && verdict(decision.status),
      plan && stacked(amount(plan.gain.mean), [between(plan.gain), extraSpend(plan)]),
      plan && (decision?.status === "act" ? chance(plan.probabilityOfGain) : "not stated"),
    ]),
  });
  return documentOf({
    title: "Marketing mix comparison",
    opening: html`${warnings.map((warning) => html`<p class="alert" role="alert">${prose(warning)}</p>`)}
<p class="masthead"><b>Marketing mix comparison</b> <span>${plural(runs.length, "run")}</span></p>
<h1>${returned}${advised}</h1>${overview}`,
    sections: pairs.map((pair, i) => pairSection(comparison, pair, i)),
    footer:
      "Every range is a 90% interval. Money is in the currency of the data; k is a thousand, M a million and bn a billion.",
  });
}
