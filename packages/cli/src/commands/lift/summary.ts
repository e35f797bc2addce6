import { percent, plural } from "@mmm/core";
import type { Method, Readout } from "@mmm/lift";
import { amount, signed, wrap } from "../../frame/format.ts";
import { table } from "../../frame/table.ts";

const NAMES = { synthetic: "Synthetic control", did: "Difference in differences" };

/** A read-out for the terminal. The method that makes the study comes first. */
export function summaryOf(readout: Readout, method: Method): string {
  const { channel, test, controls, start, end, through } = readout;
  const counted = through === end ? "" : `, counted through ${through}`;
  const rows = ([method, method === "did" ? "synthetic" : "did"] as const).map((each) => {
    const { roas, lift, spend, pValue, fitError } = readout[each];
    return [
      NAMES[each],
      amount(roas.value),
      `${amount(roas.low)} to ${amount(roas.high)}`,
      signed(lift.value),
      signed(spend.observed - spend.expected),
      pValue.toFixed(2),
      percent(fitError, 1),
    ];
  });
  return [
    `${channel}: ${plural(test.length, "test region")} against ${plural(controls.length, "control")}, ${start} to ${end}${counted}`,
    table([["Method", "ROAS", "90% interval", "Lift", "Spend", "p", "Fit error"], ...rows]),
    [
      `Checks of the ${NAMES[method].toLowerCase()}:`,
      ...readout[method].checks.map(({ status, title, finding }) =>
        wrap(`${status}  ${title}. ${finding}`, "      "),
      ),
    ].join("\n"),
  ].join("\n\n");
}
