import { type ComparedRun, type Comparison, InputError, type RunPair, summarise } from "@mmm/core";
import { planBudget } from "@mmm/optimizer";
import { decidePlan } from "../decision/decide-plan.ts";
import { planningCurves } from "../planning.ts";
import { dataHash } from "../saved-fit/data-hash.ts";
import { describeData } from "../stages/describe-fit.ts";
import { compareAccuracy } from "./accuracy.ts";
import { compareAdvice } from "./advice.ts";
import { differencesOf } from "./differences.ts";
import { explainReturns, type RefitOptions } from "./explain.ts";
import { checkForecast } from "./forecast.ts";
import { compareReturns, returnsFinding, roiOf } from "./returns.ts";
import { type NamedFit, NotComparable } from "./run.ts";

export interface CompareOptions extends RefitOptions {
  /** Refit, to split each change among restated rows, dropped rows, settings, new rows and studies. */
  readonly explain?: boolean;
}

/** The chance that Monte Carlo error alone passes any test of a whole comparison. Returns and plans get half each. */
const FALSE_ALARM = 0.01;
/** The chance that one of several runs that predict equally well is called better. */
const FALSE_WIN = 0.05;

function check([first, ...others]: readonly NamedFit[]): void {
  if (others.length === 0) throw new InputError("A comparison needs two runs or more. Name another.");
  const unit = ({ fit }: NamedFit) => (fit.spec.kpiUnit === "count" ? "a count" : "money");
  for (const other of others) {
    if (unit(other) !== unit(first)) {
      throw new InputError(
        `The KPI is ${unit(first)} in "${first.name}" and ${unit(other)} in "${other.name}", so their returns cannot be compared. Fit both with the same \`kpiValue\`.`,
      );
    }
    if (!first.fit.posterior.channels.some(({ name }) => roiOf(other.fit, name))) {
      throw new InputError(
        `"${first.name}" and "${other.name}" have no channel in common. Give each channel the same name in both configs, and fit again.`,
      );
    }
  }
}

/** A part that these runs do not allow becomes a note, so that the rest of the comparison stands. */
async function orNote<T>(
  notes: string[],
  failure: string,
  part: () => T | Promise<T>,
): Promise<T | undefined> {
  try {
    return await part();
  } catch (error) {
    if (error instanceof NotComparable) notes.push(error.message);
    else if (error instanceof InputError) notes.push(`${failure} ${error.message}`);
    else throw error;
  }
}

async function describe(
  { name, fit, plan: request = {}, findings }: NamedFit,
  warnings: string[],
): Promise<ComparedRun> {
  const planned = await orNote(warnings, `"${name}" has no plan.`, async () => {
    const { response } = planningCurves(fit, request);
    const plan = planBudget(response, request, { frontier: false });
    const { window, budget, gain, probabilityOfGain, channels } = plan;
    const { status, reasons } = await decidePlan(fit, { response, plan }, request, findings);
    return { plan: { window, budget, gain, probabilityOfGain, channels }, decision: { status, reasons } };
  });
  const { chains, draws } = fit.posterior;
  const provenance = { dataHash: dataHash(fit.panel), seed: fit.seed, chains, draws };
  return { name, provenance, data: describeData(fit), diagnostics: fit.diagnostics, ...planned };
}

async function comparePair(
  first: NamedFit,
  other: NamedFit,
  pairs: number,
  { explain, ...refits }: CompareOptions,
): Promise<RunPair> {
  const differences = differencesOf(first, other);
  const sameInput = differences.every(({ kind }) => kind === "sampling" || kind === "plan");
  const alpha = FALSE_ALARM / 2 / pairs;
  const notes: string[] = [];
  const returns = compareReturns(first.fit, other.fit, alpha, sameInput);
  const advice = await orNote(notes, "The plans are not compared.", () =>
    compareAdvice(first, other, alpha, sameInput),
  );
  // A run that saw later rows has an unfair start on the rows before them.
  const [firstEnd, otherEnd] = [first, other].map(
    ({ fit: { panel } }) => panel.dates[panel.dates.length - 1],
  );
  const endTogether = firstEnd === otherEnd;
  const accuracy = await orNote(notes, "Accuracy is not compared.", () =>
    endTogether ? compareAccuracy(first, other, FALSE_WIN / pairs, sameInput) : undefined,
  );
  const [earlier, later] = firstEnd < otherEnd ? [first, other] : [other, first];
  const forecast = await orNote(notes, "The forecast is not scored.", () =>
    endTogether ? undefined : checkForecast(earlier, later),
  );
  const explanation = await orNote(notes, "The change is not explained.", () =>
    explain ? explainReturns(first.fit, other.fit, differences, alpha, refits) : undefined,
  );

  const tests = [...returns.flatMap(({ mean, spread }) => [mean, spread]), advice?.disagreement];
  if (sameInput && tests.some((test) => test?.beyondError)) {
    notes.push(
      "The runs have the same input, yet differ by more than their Monte Carlo errors claim. That is rare by chance: " +
        "their chains may not have mixed, or different releases made them. Fit both again with more draws.",
    );
  }
  if (advice && differences.some(({ kind }) => kind === "plan"))
    notes.push(
      `The runs' own plans answer different requests. To compare their advice, both were given that of "${other.name}".`,
    );
  if (differences.some(({ kind }) => kind === "new-rows" || kind === "dropped-rows"))
    notes.push(
      "Each return covers all of its own run's rows, so it can move because the spend did, with the same curves.",
    );
  const finding = returnsFinding(first.fit, returns);
  return { run: other.name, differences, returns, finding, advice, accuracy, forecast, explanation, notes };
}

function warningsOf({ name, fit, defects = [] }: NamedFit): string[] {
  return [
    ...(fit.diagnostics.converged
      ? []
      : [
          `"${name}" has not converged, so its numbers and their Monte Carlo errors are unreliable. Fit it again with more draws.`,
        ]),
    ...(defects.length > 0
      ? [`Defect flags shaped "${name}" (${defects.join(", ")}), so its numbers are deliberately wrong.`]
      : []),
  ];
}

/** Compares each run with the first: its input, returns, advice and accuracy. Only `explain` samples. */
export async function compareFits(
  runs: readonly NamedFit[],
  options: CompareOptions = {},
): Promise<Comparison> {
  check(runs);
  const [first, ...others] = runs;
  const warnings = runs.flatMap(warningsOf);
  const described: ComparedRun[] = [];
  for (const run of runs) described.push(await describe(run, warnings));
  const pairs: RunPair[] = [];
  for (const other of others) pairs.push(await comparePair(first, other, others.length, options));
  const names = new Set(runs.flatMap(({ fit }) => fit.posterior.channels.map(({ name }) => name)));
  const channels = [...names].map((name) => {
    const roi = runs.map(({ fit }) => roiOf(fit, name)).map((draws) => (draws ? summarise(draws) : null));
    const moved = pairs.some(({ returns }) => returns.some((own) => own.name === name && own.changed));
    return { name, roi, changed: moved || roi.includes(null) };
  });
  return { format: 1, runs: described, channels, pairs, warnings };
}
