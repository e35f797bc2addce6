import {
  type DateRange,
  type PeriodReturn,
  percent,
  type Returns,
  type Summary,
  type YearOnYear,
} from "@mmm/core";
import { amount, interval, signed, wrap } from "../../frame/format.ts";
import { table } from "../../frame/table.ts";
import { indented } from "../run/fit-text.ts";

const dates = ({ start, end }: DateRange) => `${start} to ${end}`;
const withInterval = (summary?: Summary, format = amount) =>
  summary ? [format(summary.mean), interval(summary)] : ["", ""];

function periodsTable({ periods }: Returns): string {
  const priced = periods.some(({ paid }) => paid.costPerUnit);
  const compared = periods.some((period) => period.compared);
  const driving = periods.some(({ channels }) => channels.some(({ totalRoi }) => totalRoi));
  const measure = priced ? "Units from 1" : "ROI";
  const row = ({
    spend,
    contribution,
    carryOver,
    roi,
    totalRoi,
    costPerUnit,
    change,
  }: PeriodReturn & { totalRoi?: Summary }) => [
    amount(spend),
    amount(contribution.mean),
    contribution.mean > 0 ? percent(carryOver.mean / contribution.mean, 0) : "",
    ...withInterval(roi),
    ...(driving ? withInterval(totalRoi) : []),
    // The mean of a ratio is ruled by the draws in which the channel does next to nothing.
    ...(priced ? [costPerUnit ? amount(costPerUnit.median) : ""] : []),
    ...withInterval(change?.roi, signed),
  ];
  return table(
    [
      [
        ...["Period", "Channel", "Spend", "Contribution", "Carry-over", measure, "90% interval"],
        ...(driving ? [priced ? "Total units from 1" : "Total ROI", "90% interval"] : []),
        ...(priced ? ["Cost per unit"] : []),
        ...(compared ? [`${measure} on a year before`, "90% interval"] : []),
      ],
      ...periods.flatMap(({ label, partial, channels, paid }) =>
        [...channels, ...(channels.length > 1 ? [{ name: "all paid", ...paid }] : [])].map((own, i) => [
          i > 0 ? "" : `${label}${partial ? " (part)" : ""}`,
          own.name,
          ...row(own),
        ]),
      ),
    ],
    "ll",
  );
}

function waterfall({ earlier, later, steps }: YearOnYear): string {
  const rows = table([
    ["Cause", "Change", "90% interval"],
    [dates(earlier), amount(earlier.actual)],
    ...steps
      .filter(({ change }) => change.mean !== 0)
      .map(({ name, change }) => [`  ${name}`, ...withInterval(change, signed)]),
    [dates(later), amount(later.actual)],
  ]);
  return `Why the KPI differs from a year before\n${indented(rows)}`;
}

export function returnsText(returns: Returns): string {
  const { by, periods, drivers, yearOnYear, notes } = returns;
  const whole = dates({ start: periods[0].start, end: periods[periods.length - 1].end });
  const baseline = table(
    [
      ["Driver", "Contribution", "90% interval", "Measured against"],
      ...drivers.map(({ name, contribution, reference }) => [name, ...withInterval(contribution), reference]),
    ],
    "lrrl",
  );
  return [
    `Returns${by === "window" ? "" : ` by ${by}`}, ${whole}\n${indented(periodsTable(returns))}`,
    `Drivers of the baseline, ${whole}\n${indented(baseline)}`,
    ...(yearOnYear ? [waterfall(yearOnYear)] : []),
    notes.map((note) => wrap(`Note: ${note}`, "  ")).join("\n"),
  ].join("\n\n");
}
