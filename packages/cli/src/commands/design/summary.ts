import { listed, type Panel, percent, plural } from "@mmm/core";
import type { TestDesign } from "@mmm/lift";
import { amount, chance, wrap } from "../../frame/format.ts";
import { printableLine } from "../../frame/printable.ts";

const UNITS = { daily: "day", weekly: "week", monthly: "month" };

/** A design for the terminal: what to do, and then what it can show. */
export function summaryOf(design: TestDesign, { cadence, days }: Panel): string {
  const unit = days ? "period" : UNITS[cadence];
  const { channel, test, control, change, periods, lift, target, windows } = design;
  const action =
    change === -1
      ? `Pause ${channel}`
      : `${change < 0 ? "Cut" : "Raise"} ${channel} by ${percent(Math.abs(change), 0)}`;
  const detected = windows.filter(({ roas }) => roas.low > 0).length;
  const alarms = windows.filter(({ falseAlarm }) => falseAlarm).length;
  const facts = {
    Test: `${listed(test)} (${percent(design.share, 0)} of the channel's spend)`,
    Control: listed(control, 20),
    Cost: `${amount(design.cost)} of spend ${change < 0 ? "withheld" : "added"}, at the usual rate`,
    Detects:
      `a return of ${amount(design.detectableEffect)} per unit of spend with ${percent(design.power, 0)} power, ` +
      `which is ${percent(design.detectableLift)} of the test regions' KPI`,
    ...(target && { Power: `${chance(target.power)} for a return of ${amount(target.effect)}` }),
    Tried:
      `in ${windows.length} past windows, which overlap. A return of ${amount(design.detectableEffect)} was found ` +
      `in ${detected}. With nothing planted, ${alarms} gave a false alarm.`,
    "Read out": `once the data runs through ${lift.through}`,
  };
  return [
    `${action} in ${plural(test.length, "region")} for ${plural(periods, unit)}, ${lift.start} to ${lift.end}.`,
    "",
    ...Object.entries(facts).map(([name, fact]) =>
      wrap(name.padEnd(10) + printableLine(fact), " ".repeat(10)),
    ),
  ].join("\n");
}
