// What any comparison must say of its own figures, and which of its parts the runs allow.
import type { AccuracyChange, AdviceChange, Comparison, ForecastCheck, RunPair } from "@mmm/core";
import { identical } from "@mmm/metamorphic";
import { sum } from "../arithmetic.ts";
import { choice, count, must, type Said, says, share, when, wholeShare } from "../report/read/said.ts";
import type { Run } from "./edits.ts";

/** A terminal writes a minus as a hyphen. */
export const reads = (place: string, text: string | undefined, said: Said) => [
  ...says(place, text?.replace(/ -(?=\d)/g, " −"), said),
  ...must(
    text === undefined || (/[.]$/.test(text) && !/undefined|NaN| {2}|[a-z]\.[A-Z]| \./.test(text)),
    `${place} has a hole: ${text}`,
  ),
];

const whole = (value: number) => ({ value, atol: 0.5 });
const quoted = (name: string) => `"${name}"`;

function returnsSaid({ channels }: Comparison, { returns }: RunPair): Said {
  const changed = returns.filter((own) => own.changed).sort((a, b) => Math.abs(b.sds) - Math.abs(a.sds));
  if (changed.length === 0) return /^No return changed/;
  const large = changed.filter(({ sds }) => Math.abs(sds) >= 1).map(({ name }) => name);
  return [
    changed.map(({ name, mean, spread }) => {
      const before = Number(channels.find((own) => own.name === name)?.roi[0]?.mean);
      return [
        name,
        mean.beyondError
          ? [mean.change > 0 ? /^ rose/ : /^ fell/, share(Math.abs(mean.change) / before)]
          : spread.change < 0
            ? /^ is more/
            : /^ is less/,
      ];
    }),
    large.length > 0
      ? [/For /, large.map((name) => new RegExp(`^(, | and )?${name}`)), /^, that is more than one/]
      : /less than one/,
  ];
}

function adviceFaults(
  advice: AdviceChange,
  names: readonly string[],
  isSame: boolean,
  byRegion: boolean,
): string[] {
  const { channels, moved, gain, regret, disagreement, changed } = advice;
  const steps = channels.map(({ planned }) => planned[1] - planned[0]);
  const budget = sum(channels.map(({ planned }) => planned[1]));
  const [added, taken] = [1, -1].map((sign) => sum(steps.map((step) => Math.max(sign * step, 0))));
  const isReal = disagreement.beyondError && !isSame;
  const matters = Math.abs(disagreement.change) > 0.01 * Math.max(...gain.map(Math.abs), 1e-9 * budget);
  const verdict = choice(changed ? "changed" : isReal ? "slight" : "noise", {
    changed: /has changed/,
    slight: /too little/,
    noise: /not changed/,
  });
  return [
    ...must(
      byRegion || Math.abs(moved - Math.max(added, taken)) <= 1e-9 * budget,
      `${moved} is not the money that the plans place differently`,
    ),
    ...must(
      Math.abs(disagreement.change - sum(regret)) <= 1e-9 * budget,
      "the disagreement is not the sum of the regrets",
    ),
    ...must(changed === (isReal && matters), "the advice is called changed, or not, against its own figures"),
    ...reads(
      "the advice",
      advice.finding,
      moved <= 1e-9 * budget
        ? /same plan/
        : [
            verdict,
            whole(moved),
            share(moved / budget),
            names[1],
            names[0],
            whole(regret[1]),
            whole(gain[1]),
          ],
    ),
  ];
}

function accuracyFaults(
  accuracy: AccuracyChange,
  names: readonly string[],
  isSame: boolean,
  z: number,
): string[] {
  const { rows, elpd, difference, se, unreliable, better } = accuracy;
  const winner =
    !isSame && Math.abs(difference) > Math.max(z * se, 4) ? names[Number(difference > 0)] : undefined;
  const tenths = (value: number) => ({ value, atol: 0.05 });
  return [
    ...must(better === winner, `${better} is called better, by ${difference} ± ${se}`),
    ...must(
      Math.abs(elpd[1] - elpd[0] - difference) <= 1e-9 * Math.abs(elpd[0]),
      "the scores do not differ by the difference",
    ),
    ...reads("accuracy", accuracy.finding, [
      ...[
        winner ? quoted(winner) : /^Neither/,
        count(rows, "row"),
        quoted(names[1]),
        tenths(Math.abs(difference)),
        difference > 0 ? /^ higher/ : /^ lower/,
        tenths(se),
      ],
      ...[
        when(unreliable > rows / 100, /unreliable/, count(unreliable, "row")),
        winner ? /\. Better/ : /\. Choose/,
      ],
    ]),
  ];
}

function forecastFaults(forecast: ForecastCheck, earlier: Run, later: Run): string[] {
  const { run, total, actual, periods, error, lastYearError, coverage, assumptions } = forecast;
  const place = choice(actual < total.q05 ? "below" : actual > total.q95 ? "above" : "inside", {
    below: /below/,
    above: /above/,
    inside: /inside/,
  });
  const namesOf = ({ data }: Run) =>
    [...data.channels, ...data.organic, ...data.controls].map(({ name }) => name);
  // A column that is 0 in all the new periods adds nothing to them, so it goes unmentioned.
  const { dates, organic } = later.data;
  const idle = organic
    .filter(({ exposure }) =>
      exposure.every((own, row) => own === 0 || row % dates.length < dates.length - periods.length),
    )
    .map(({ name }) => name);
  const unknown = namesOf(later).filter((name) => ![...namesOf(earlier), ...idle].includes(name));
  const named = assumptions.flatMap((text) => /knows nothing of "(.*)"/.exec(text)?.[1] ?? []);
  return [
    ...must(
      run === earlier.name && Math.abs(actual - sum(periods.map((own) => own.actual))) <= 1e-9 * actual,
      "the forecast is not the earlier run's, against all that followed",
    ),
    ...must(String(named) === String(unknown), `the forecast says that it knows nothing of ${named}`),
    ...reads("the forecast", forecast.finding, [
      ...[
        quoted(run),
        whole(total.mean),
        count(periods.length, "period"),
        whole(total.q05),
        whole(total.q95),
        whole(actual),
        place,
        share(error),
      ],
      ...[lastYearError === undefined ? /^, and/ : [/last year/, share(lastYearError)], wholeShare(coverage)],
    ]),
  ];
}

/** The normal score of a two-sided 5%, shared among one pair and among two. */
const WIN = [1.959964, 2.241403];

export function findingFaults(comparison: Comparison, runs: readonly Run[]): string[] {
  const { pairs, channels, warnings } = comparison;
  const unsound = runs.flatMap(({ name = "", converged, defects = [] }) => [
    ...(converged === false ? [[quoted(name), /not converged/]] : []),
    ...(defects.length > 0 ? [[quoted(name), defects.join(", "), /wrong/]] : []),
  ]);
  const unplanned = comparison.runs.filter(({ plan }) => !plan).length;
  return [
    ...must(warnings.length === unsound.length + unplanned, `the warnings are ${warnings}`),
    ...unsound.flatMap((said, i) => reads("a warning", warnings[i], said)),
    ...channels.flatMap(({ name, roi, changed }) => {
      const has = runs.map(({ data }) => data.channels.some((own) => own.name === name));
      const moved = pairs.some(({ returns }) => returns.some((own) => own.name === name && own.changed));
      return must(
        String(roi.map(Boolean)) === String(has) && changed === (moved || has.includes(false)),
        `${name} is listed as changed, or present, against its runs`,
      );
    }),
    ...comparison.runs.flatMap(({ name, provenance, data }, r) =>
      must(
        name === runs[r].name &&
          provenance.seed === (runs[r].seed ?? 1) &&
          data.periods === runs[r].data.dates.length,
        `the run ${name} is described as another`,
      ),
    ),
    ...must(
      (comparison.runs[0].provenance.dataHash === comparison.runs[1].provenance.dataHash) ===
        (identical(runs[0].data, runs[1].data).gap === 0),
      "the fingerprints of the data are the same, or not, against the data",
    ),
    ...pairs.flatMap((pair, i) => {
      const { differences, returns, advice, accuracy, forecast, notes } = pair;
      const both = [runs[0], runs[i + 1]];
      const names = both.map(({ name = "" }) => name);
      const ends = both.map(({ data }) => data.dates[data.dates.length - 1]);
      const [earlier, later] = ends[0] < ends[1] ? both : both.toReversed();
      const has = (...kinds: string[]) => differences.some(({ kind }) => kinds.includes(kind));
      const isSame = differences.every(({ kind }) => kind === "sampling" || kind === "plan");
      const isBeyond =
        returns.some(({ mean, spread }) => mean.beyondError || spread.beyondError) ||
        Boolean(advice?.disagreement.beyondError);
      // Each part that is missing has a note that says so.
      const expected: [boolean, RegExp][] = [
        [!advice, /^The plans are not compared/],
        [ends[0] === ends[1] && !accuracy, /^Accuracy is not compared/],
        [ends[0] !== ends[1] && !forecast, /^The forecast is not scored/],
        [isSame && isBeyond, /same input.*more draws\.$/],
        [Boolean(advice) && has("plan"), new RegExp(`different requests.*"${names[1]}"`)],
        [has("new-rows", "dropped-rows"), /own run's rows/],
      ];
      const others = notes.filter((note) => !/^The change is not explained/.test(note));
      const wanted = expected.filter(([is]) => is);
      return [
        ...must(
          others.length === wanted.length && wanted.every(([, pattern], n) => pattern.test(others[n])),
          `the notes are ${JSON.stringify(notes)}`,
        ),
        ...must(
          !(ends[0] === ends[1] ? forecast : accuracy),
          "a run that saw later rows is scored on the earlier ones, or a forecast has no later rows",
        ),
        ...returns.flatMap(({ name, mean, spread, changed }) =>
          must(
            changed === (!isSame && (mean.beyondError || spread.beyondError)),
            `${name} is called changed, or not, against its figures`,
          ),
        ),
        ...reads("the returns", pair.finding, returnsSaid(comparison, pair)),
        ...(advice ? adviceFaults(advice, names, isSame, Boolean(both[1].plan?.byRegion)) : []),
        ...(accuracy ? accuracyFaults(accuracy, names, isSame, WIN[pairs.length - 1]) : []),
        ...(forecast ? forecastFaults(forecast, earlier, later) : []),
      ];
    }),
  ];
}
