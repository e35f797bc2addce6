// What becomes of each channel's part of the plan, from the findings, by the table in docs/using/audit.md.
import type { AuditFinding, Stake } from "@mmm/core";
import { sum } from "../../arithmetic.ts";
import { type Answer, totalFor } from "./answers.ts";

export type Found = Pick<AuditFinding, "check" | "kind" | "status" | "channels"> & { readonly stake?: Stake };

/** Whether a change is a move, by docs/using/decision.md. */
export function isMove(from: number, to: number, budget: number): boolean {
  const size = Math.abs(to - from);
  return (size > 0.05 * from || size > 0.005 * budget) && size > 1e-4 * budget;
}

export function recommendationsOf(first: Answer, findings: readonly Found[], omitted: readonly string[]) {
  const today = first.lines.map(({ current }) => current);
  const budget = Math.max(sum(today), sum(first.planned));
  const checksOf = (some: readonly Found[]) => [...new Set(some.map(({ check }) => check))];
  const open = [
    ...checksOf(findings.filter(({ status }) => !["held", "violated"].includes(status))),
    ...omitted,
  ];
  return first.channels.map(({ name: channel }, c) => {
    const [current, planned] = [totalFor(first, channel, today), totalFor(first, channel, first.planned)];
    const actionAt = (spend: number) =>
      isMove(current, spend, budget) ? (spend > current ? "raise" : "cut") : "keep";
    const spendIn = ({ stake }: Found) => stake?.planned[c].spend ?? planned;
    const differs = (finding: Found) => isMove(planned, spendIn(finding), budget);
    const naming = findings.filter(
      ({ status, kind, channels }) =>
        status === "violated" && (kind === "must" || channels.includes(channel)),
    );
    const alike = findings.filter(({ check }) => check !== "planted");
    const overturning = naming.filter(
      (finding) => finding.kind === "must" || !finding.stake || differs(finding),
    );
    const dissenting = alike.filter((own) => differs(own) && actionAt(spendIn(own)) !== actionAt(planned));
    const sound = open.length === 0 && first.said.diagnostics.converged;
    const [verdict, checks] =
      overturning.length > 0
        ? ["fragile", checksOf(overturning)]
        : naming.length + dissenting.length > 0
          ? ["close", checksOf([...naming, ...dissenting])]
          : [sound ? "survived" : "untested", open];
    const spends = [planned, ...alike.map(spendIn), ...naming.map(spendIn)];
    const [low, high] = [Math.min(...spends), Math.max(...spends)];
    return { channel, action: actionAt(planned), current, planned, low, high, verdict, checks };
  });
}
