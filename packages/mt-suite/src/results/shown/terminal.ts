// The figures that the commands print, against their JSON.
import type {
  Analysis,
  Diagnostics,
  Forecast,
  MixResult,
  PeriodReturn,
  Plan,
  PlannedChannel,
  Returns,
  Summary,
} from "@mmm/core";
import { sum } from "../../arithmetic.ts";
import { total } from "../oracle/plan.ts";
import { cautiously, type Figures, interval, type Reader, readerOf } from "./reader.ts";
import { sentencesOf } from "./sentences.ts";

export const withInterval = (summary?: Summary): Figures => [summary?.mean, summary && interval(summary)];

function readerFor(name: string, text: string, diagnostics: Diagnostics): Reader {
  const read = readerOf(name, text);
  read.where("R-hat #, # effective …, # divergence", cautiously(diagnostics), diagnostics.divergences);
  return read;
}

function readFit(
  text: string,
  { data, channels, diagnostics }: Pick<Analysis, "data" | "channels" | "diagnostics">,
) {
  const read = readerFor("mmm analyze", text, diagnostics);
  read.says(
    `# …${data.geos > 1 ? " in # regions" : ""}, # to #`,
    data.periods,
    data.geos > 1 && data.geos,
    data.first,
    data.last,
  );
  read.table(
    "Channel Spend Contribution",
    channels.map(({ name, spend, contribution, roi, costPerUnit, marginalRoi }) => [
      name,
      ...[
        spend,
        contribution.mean,
        costPerUnit?.median ?? roi.mean,
        interval(costPerUnit ?? roi),
        marginalRoi.mean,
      ],
    ]),
  );
  return read;
}

export const movedBy = ({ channels }: Plan) =>
  total(channels, ({ planned, current }) => Math.max(planned - current, 0));
export const extraOf = ({ budget, channels }: Plan) => budget - total(channels, ({ current }) => current);

export function readSummary(text: string, analysis: Analysis): Reader {
  const { plan, data, decision, information, checks, calibration } = analysis;
  const quoted = readerOf("", text);
  quoted.quotes(sentencesOf(analysis));
  const read = readFit(quoted.text(), analysis);
  read.says("for a budget of # over # to #", plan.budget, plan.window.start, plan.window.end);
  read.where("Move # from", movedBy(plan));
  read.where("Raise the budget by #", extraOf(plan));
  read.where("Cut the budget by #", -extraOf(plan));
  const net = plan.goal !== "budget" && data.kpiUnit === "money";
  const [gain, chance] = net
    ? [plan.netGain, plan.probabilityOfNetGain]
    : [plan.gain, plan.probabilityOfGain];
  if (decision?.status !== "withheld" && decision?.moves.length)
    read.says(
      `${decision.status === "act" ? "Expected gain:" : "it gains"} #… (90% interval # to #)`,
      withInterval(gain),
    );
  read.where("Chance of a gain: #", chance);
  read.table(
    "Channel Current Planned",
    plan.channels.map(({ name, current, planned, marginalRoi }) => [
      name,
      current,
      planned,
      current > 0 ? planned / current - 1 : planned,
      marginalRoi,
    ]),
  );
  read.where("is worth # and costs #", decision?.test?.evsi.value, decision?.test?.cost);
  read.where("would be worth # to the plan", information.evpi.value);
  read.says("# of # check… passed", checks.filter(({ status }) => status === "pass").length, checks.length);
  if (calibration) {
    const { ledgerVersion, asOf, studies, leftOut } = calibration;
    read.says("Ledger version #, as of #: # stud", ledgerVersion, asOf, studies.length);
    read.where("; # left out", leftOut.length);
  }
  return read;
}

function readMix(read: Reader, mix: MixResult): void {
  read.says("channels bring #… (90% interval # to #)", withInterval(mix.outcome));
  read.where(
    "Net of that: # (90% interval # to #); the chance of a gain is #",
    withInterval(mix.netGain),
    mix.probabilityOfNetGain,
  );
  read.where("Net of that: # (90% interval # to #)", withInterval(mix.netGain));
  read.where("the chance of a gain is #", mix.probabilityOfGain);
  read.where("Against the current mix…: # (90% interval # to #)", withInterval(mix.gain));
  read.where("Spend changes by #", mix.gain.mean - mix.netGain.mean);
}

export function readPlan(
  text: string,
  plan: Plan,
  diagnostics: Diagnostics,
  reasons: readonly string[],
): Reader[] {
  const { window, groups, regions, binding, cautious, scenario, targetRoi = Number.NaN } = plan;
  const frontier = text.search(/^ *budget +best outcome/m);
  const [own, yours] = text.slice(0, frontier < 0 ? undefined : frontier).split(/(?=Your scenario)/);
  const [read, theirs] = [own, `${yours ?? ""}\n\n${frontier < 0 ? "" : text.slice(frontier)}`].map((part) =>
    readerFor("mmm plan", part, diagnostics),
  );
  for (const each of [read, theirs]) each.quotes([...reasons, ...plan.notes]);
  read.says("spend # from # to # (# period", plan.budget, window.start, window.end, window.periods);
  read.where("average ROI of #", targetRoi);
  read.where("average cost per unit of #", 1 / targetRoi);
  const limited = ({
    current,
    planned,
    min,
    max,
  }: Pick<PlannedChannel, "current" | "planned" | "min" | "max">) => [
    current,
    planned,
    current > 0 && planned / current - 1,
    min,
    max,
  ];
  read.table(
    "channel current planned",
    plan.channels.map((line) => [line.name, limited(line), line.marginalRoi]),
  );
  read.table(
    "group current",
    groups.map((group) => [group.name, limited(group)]),
  );
  read.table(
    "region channel",
    regions.flatMap(({ name, channels }) =>
      channels.map((line) => [`${name} ${line.name}`, limited(line), line.marginalRoi] as const),
    ),
  );
  read.table("binding limit", [
    ...binding
      .slice(0, 8)
      .map(
        ({ kind, name, geo, side, limit, worth }) =>
          [
            `${kind === "group" ? "group " : ""}${name}${geo ? ` in ${geo}` : ""} ${side}`,
            limit,
            worth,
          ] as const,
      ),
    ...(binding.length > 8 ? [["and", binding.length - 8] as const] : []),
  ]);
  readMix(read, plan);
  if (cautious)
    read.says(
      "worst # of draws the mean gain is #. Caution gives up #",
      cautious.share,
      cautious.worstGain,
      cautious.cost,
    );
  read.says("unit of budget would bring #", plan.shadowPrice);
  if (scenario) {
    theirs.says("Your scenario: spend #", scenario.budget);
    theirs.table(
      "channel current scenario",
      scenario.channels.map(({ name, current, spend }) => [
        name,
        current,
        spend,
        current > 0 && spend / current - 1,
      ]),
    );
    readMix(theirs, scenario);
  }
  if (frontier >= 0)
    theirs.table(
      "budget best outcome",
      plan.frontier.map((point) => [
        "",
        point.budget,
        withInterval(point.outcome),
        point.currentOutcome,
        point.shadowPrice,
      ]),
    );
  return [read, theirs];
}

export const carriedShare = ({ contribution, carryOver }: PeriodReturn) =>
  contribution.mean > 0 && carryOver.mean / contribution.mean;

export function readReturns(
  text: string,
  { periods, drivers, yearOnYear, notes }: Returns,
  diagnostics: Diagnostics,
): Reader {
  const read = readerFor("mmm returns", text, diagnostics);
  read.quotes([...notes, ...drivers.map(({ reference }) => reference)]);
  const rows = periods.flatMap(({ label, channels, paid }) =>
    [...channels, paid].map((own: PeriodReturn & { totalRoi?: Summary }, i) => {
      const { spend, contribution, roi, totalRoi, costPerUnit, change } = own;
      return [
        i > 0 ? "" : label,
        spend,
        contribution.mean,
        carriedShare(own),
        withInterval(roi),
        withInterval(totalRoi),
        costPerUnit?.median,
        withInterval(change?.roi),
      ] as const;
    }),
  );
  read.table("Period Channel", rows);
  read.table(
    "Driver Contribution",
    drivers.map(({ name, contribution }) => [name, withInterval(contribution)]),
  );
  if (yearOnYear) {
    const { earlier, later, steps } = yearOnYear;
    read.table("Cause Change", [
      ["", earlier.start, earlier.end, earlier.actual],
      ...steps
        .filter(({ change }) => change.mean !== 0)
        .map(({ name, change }) => [name, withInterval(change)] as const),
      ["", later.start, later.end, later.actual],
    ]);
  }
  read.says(", # to #", periods[0].start, periods[periods.length - 1].end);
  return read;
}

export const sourcesOf = ({ baseline, channels, organic }: Forecast, name: string) => [
  [name, withInterval(baseline)] as const,
  ...channels.map(({ name, spend, contribution }) => [name, spend, withInterval(contribution)] as const),
  ...organic.map(({ name, contribution }) => [name, withInterval(contribution)] as const),
];

export function readForecast(text: string, forecast: Forecast, diagnostics: Diagnostics): Reader {
  const { periods, total, totalUnits, assumptions } = forecast;
  const read = readerFor("mmm forecast", text, diagnostics);
  read.quotes(assumptions);
  read.says(
    "Forecast for # … from #: # (90% interval # to #)",
    periods.length,
    periods[0].date,
    withInterval(total),
  );
  const before = periods.flatMap(({ lastYear }) => lastYear ?? []);
  read.table("Date Forecast", [
    ...periods.map(
      ({ date, kpi, units, lastYear }) => [date, withInterval(kpi), units?.mean, lastYear] as const,
    ),
    ["Total", withInterval(total), totalUnits?.mean, before.length === periods.length && sum(before)],
  ]);
  read.table("Source Spend", sourcesOf(forecast, "baseline"));
  return read;
}
