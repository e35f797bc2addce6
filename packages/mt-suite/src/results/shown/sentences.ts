// The figures in the sentences that an analysis itself holds.
import type { Analysis, Check, Decision, Experiment, Plan, PlannedChannel } from "@mmm/core";
import { figuresOf } from "../oracle/checks.ts";
import { cautiously, either, type Reader, readerOf } from "./reader.ts";

function readFinding(check: Check, { data, diagnostics }: Analysis): Reader {
  const read = readerOf(`The check "${check.id}"`, check.finding);
  const own = figuresOf(check);
  read.where("R̂ #, # effective draws, # divergent", cautiously(diagnostics), own.divergences);
  if (check.figures.length === 0) read.quotes([check.finding]);
  read.where(
    "without the last # periods, the model missed them by #, against #",
    own.periods,
    own.error,
    own.fittedError,
  );
  read.where("intervals held # of them", own.coverage);
  read.where("score is # ± #", own.elpd, own.se);
  read.where("on # of # rows", own.influentialRows, data.rows);
  read.where("hold # of the rows", own.coverage);
  read.where("are # times too narrow", Math.sqrt(own.marketVarianceRatio));
  read.where("correlation # from", own.autocorrelation);
  read.where("is # in total, and # in some period", own.negativeTotal, own.negativePeriod);
  read.where("at most # of any", Math.max(...Object.values(own)));
  for (const name of check.channels) read.where(`${name} (#)`, own[name]);
  read.where("leaves out # of the periods", own.wildShare);
  // The rows and the events that a check points to are no figures.
  read.quotes(check.finding.match(/\d{4}-\d\d-\d\d|set aside \d+ spell|and \d+ more/g) ?? []);
  return read;
}

function readDesign(read: Reader, { channel, design, power }: Experiment): void {
  const { change, share, periods } = design;
  const rest = [share, periods, power];
  for (const verb of ["Pause", "pause"])
    read.where(`${verb} ${channel} in # of the market for # … (power: #)`, change === -1 && rest);
  const signs = { cut: -1, "Cut spend on": -1, raise: 1, "Raise spend on": 1 };
  for (const [verb, sign] of Object.entries(signs))
    read.where(`${verb} ${channel} by # in # of the market for # … (power: #)`, sign * change, rest);
  read.where("the return may be near #", power < 0.5 && 0);
}

type Line = Pick<PlannedChannel, "planned" | "min" | "marginalRoi">;

/** What the last unit of the budget brings, where that shows as less than it costs: what the cheapest cut would lose. */
export function lastUnitOf(
  plan: { channels: readonly Line[]; regions: readonly { channels: readonly Line[] }[]; shadowPrice: number },
  kpiUnit: string,
): number | undefined {
  const cuts = (plan.regions.length > 0 ? plan.regions : [plan])
    .flatMap(({ channels }) => channels)
    .filter(({ planned, min }) => planned - min > 1e-6 * min);
  const brings = Math.min(...cuts.map(({ marginalRoi }) => Math.max(marginalRoi, plan.shadowPrice)));
  return kpiUnit === "money" && brings < 0.995 ? brings : undefined;
}

/** With no test, the reasons may still name the strongest one, which is not kept. */
export function readReasons({ reasons, moves, test }: Decision, plan: Plan, chance?: number): Reader {
  const read = readerOf(
    "The verdict",
    reasons.filter((reason) => !reason.startsWith("No test that was tried")).join("\n\n"),
  );
  for (const { channel, change } of moves) {
    const { current = 0 } = plan.channels.find(({ name }) => name === channel) ?? {};
    read.where(`${channel} (+#)`, change / current);
    read.where(`${channel} (−#)`, -change / current);
  }
  if (chance !== undefined) read.where("beats the current mix is… #", either(chance));
  read.where("budget brings only #", lastUnitOf(plan, "money"));
  read.where("NAME=#x", 1);
  if (test) readDesign(read, test);
  return read;
}

export function readSentences(analysis: Analysis): Reader[] {
  const { checks, decision, plan, support, information } = analysis;
  const advice = readerOf("The advice", information.advice);
  if (information.recommended) readDesign(advice, information.recommended);
  advice.where("under # to the plan's return", 1e-4);
  const paying = information.searched.filter(
    ({ net }) => net.value > Math.max(2 * net.se, 1e-4 * plan.outcome.mean),
  );
  advice.where("(power: # at best)", Math.max(...paying.map(({ power }) => power)));
  const verdict = decision ? [readReasons(decision, plan, support?.chance)] : [];
  const average = figuresOf(checks.find(({ id }) => id === "prior") as Check);
  for (const read of verdict) {
    read.quotes(checks.map(({ finding }) => finding));
    if (decision?.status !== "withheld" && lastUnitOf(plan, analysis.data.kpiUnit) !== undefined)
      read.says("so it loses money");
    for (const { channel, priorShare } of support?.channels ?? [])
      read.where(`${channel} (#)`, average[channel] > 0.5 ? average[channel] : priorShare);
  }
  return [...checks.map((check) => readFinding(check, analysis)), advice, ...verdict];
}

/** Every sentence of an analysis, which the terminal and the page repeat. */
export function sentencesOf({
  checks,
  decision,
  plan,
  information,
  returns,
  forecast,
  warnings,
  calibration,
}: Analysis) {
  return [
    ...checks.flatMap(({ finding, advice }) => [finding, advice]),
    ...[
      decision?.reasons,
      plan.notes,
      information.notes,
      returns?.notes,
      forecast?.assumptions,
      forecast?.warnings,
      warnings,
    ],
    ...(calibration?.studies ?? []).map(({ notes }) => notes),
    ...(calibration?.leftOut ?? []).map(({ reason }) => reason),
  ].flatMap((own) => own ?? []);
}
