import {
  type BindingLimit,
  type Decision,
  type MixResult,
  type Plan,
  type PlannedChannel,
  percent,
  plural,
} from "@mmm/core";
import { amount, chance, interval, signed, wrap } from "../../frame/format.ts";
import { table } from "../../frame/table.ts";
import { PLAN_HEADING } from "../run/decision-text.ts";

type Unit = "money" | "count";
type Status = Decision["status"];

const GOALS: Record<Plan["goal"], string> = {
  budget: "a fixed budget",
  profit: "the most profit",
  target: "the least budget for the target",
  marginalRoi: "a target marginal return",
};
const returnGoal = (roi: number, unit: Unit) =>
  unit === "count" ? `an average cost per unit of ${amount(1 / roi)}` : `an average ROI of ${amount(roi)}`;
/** A longer list belongs in `--json`. */
const LIMITS_SHOWN = 8;
/** A difference below this share of a total is the planner's rounding. */
const ROUNDING = 1e-7;

function change(from: number, to: number): string {
  if (from === 0) return to === 0 ? "" : "new";
  const text = percent(Math.abs(to / from - 1), 0);
  return text === "0%" ? text : `${to > from ? "+" : "-"}${text}`;
}

function marks({ planned, min, max, extrapolated }: PlannedChannel): string {
  const at = (limit: number) => Math.abs(planned - limit) <= 1e-9 * max;
  const limit = min === max ? "fixed" : at(max) ? "at max" : at(min) ? "at min" : "";
  return [limit, extrapolated ? "beyond the data" : ""].filter(Boolean).join(", ");
}

function row(channel: PlannedChannel): string[] {
  const { name, current, planned, min, max, marginalRoi } = channel;
  const limits = `${amount(min)} to ${amount(max)}`;
  return [
    name,
    amount(current),
    amount(planned),
    change(current, planned),
    limits,
    amount(marginalRoi),
    marks(channel),
  ];
}

const MARGINS: Record<Unit, string> = { money: "marginal ROI at plan", count: "units from 1 more" };

function comparison(mix: MixResult, unit: Unit, status: Status): string[] {
  const line = (
    label: string,
    { gain, probabilityOfGain }: Pick<MixResult, "gain" | "probabilityOfGain">,
  ) => {
    if (Math.max(-gain.q05, gain.q95) <= ROUNDING * Math.abs(mix.outcome.mean)) return `${label} no change.`;
    const odds = status === "act" ? `; the chance of a gain is ${chance(probabilityOfGain)}` : "";
    return `${label} ${signed(gain.mean)} (90% interval ${interval(gain)})${odds}.`;
  };
  const extra = mix.gain.mean - mix.netGain.mean;
  const respent = Math.abs(extra) > ROUNDING * mix.budget;
  return [
    `The paid channels bring ${amount(mix.outcome.mean)}${unit === "count" ? " units of the KPI" : ""} (90% interval ${interval(mix.outcome)}).`,
    line(`Against the current mix${status === "act" ? "" : ", if the model is right"}:`, mix),
    ...(respent ? [`Spend changes by ${signed(extra)}.`] : []),
    ...(respent && unit === "money"
      ? [line("Net of that:", { gain: mix.netGain, probabilityOfGain: mix.probabilityOfNetGain })]
      : []),
  ];
}

function bindingRow({ kind, name, geo, side, limit, worth }: BindingLimit): string[] {
  const who = kind === "group" ? `group ${name}` : geo === undefined ? name : `${name} in ${geo}`;
  return [who, `${side} ${amount(limit)}`, signed(worth)];
}

/** A plan for a terminal, in paragraphs. */
export function planText(plan: Plan, unit: Unit = "money", status: Status = "act"): string {
  const { window, cautious, scenario, binding } = plan;
  const hidden = binding.length - LIMITS_SHOWN;
  const header = ["channel", "current", "planned", "change", "limits", MARGINS[unit], ""];
  const paragraphs = [
    `${PLAN_HEADING[status]} for ${plan.targetRoi ? returnGoal(plan.targetRoi, unit) : GOALS[plan.goal]}: spend ${amount(plan.budget)} from ${window.start} to ${window.end} (${plural(window.periods, "period")})`,
    table([header, ...plan.channels.map(row)], "lrrrrrl"),
    plan.groups.length > 0 &&
      table([
        ["group", "current", "planned", "change", "limits"],
        ...plan.groups.map(({ name, current, planned, min, max }) => [
          name,
          amount(current),
          amount(planned),
          change(current, planned),
          `${amount(min)} to ${amount(max)}`,
        ]),
      ]),
    plan.regions.length > 0 &&
      table(
        [
          ["region", ...header],
          ...plan.regions.flatMap(({ name, channels }) => channels.map((channel) => [name, ...row(channel)])),
        ],
        "llrrrrrl",
      ),
    [
      ...comparison(plan, unit, status),
      ...(cautious
        ? [
            `In the worst ${percent(cautious.share, cautious.share < 0.01 ? 2 : 0)} of draws the mean gain is ${signed(cautious.worstGain)}. Caution gives up ${amount(cautious.cost)} on average.`,
          ]
        : []),
      `One more unit of budget would bring ${amount(plan.shadowPrice)}${cautious ? " in those draws" : ""}, with every limit held in money (the shadow price).`,
    ].join("\n"),
    binding.length > 0 &&
      table(
        [["binding limit", "", "worth of loosening by 1"], ...binding.slice(0, LIMITS_SHOWN).map(bindingRow)],
        "llr",
      ) + (hidden > 0 ? `\nand ${hidden} more` : ""),
    scenario && `Your scenario: spend ${amount(scenario.budget)}`,
    scenario &&
      table(
        [
          ["channel", "current", "scenario", "change", ""],
          ...scenario.channels.map(({ name, current, spend, extrapolated }) => [
            name,
            amount(current),
            amount(spend),
            change(current, spend),
            extrapolated ? "beyond the data" : "",
          ]),
        ],
        "lrrrl",
      ),
    scenario && comparison(scenario, unit, status).join("\n"),
    plan.notes.map((note) => wrap(`Note: ${note}`, "  ")).join("\n"),
  ];
  return paragraphs.filter(Boolean).join("\n\n");
}

const FRONTIER_NOTE =
  "Limits that are multiples grow with each row's budget. A shadow price holds them at that row's amounts, so it may be less than the rise to the next row.";

export function frontierText({ frontier }: Plan): string {
  const rows = table(
    [
      ["budget", "best outcome", "90% interval", "current mix", "shadow price", ""],
      ...frontier.map(({ budget, outcome, currentOutcome, shadowPrice, extrapolated }) => [
        amount(budget),
        amount(outcome.mean),
        interval(outcome),
        amount(currentOutcome),
        amount(shadowPrice),
        extrapolated ? "beyond the data" : "",
      ]),
    ],
    "rrrrrl",
  );
  return `${rows}\n\n${wrap(FRONTIER_NOTE)}`;
}
