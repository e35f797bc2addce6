import type { Cadence, Experiment, ExperimentRequest } from "@mmm/core";
import type { Setting } from "./setting.ts";

const PERIOD: Readonly<Record<Cadence, string>> = { daily: "day", weekly: "week", monthly: "month" };

const percent = (share: number) => `${Number((100 * share).toPrecision(3))}%`;

/** The experiment to run, or that none pays, in a sentence. */
export function advise(recommended: Experiment | undefined, cadence: Cadence): string {
  if (!recommended) return "No experiment pays: none of those tried is clearly worth more than it costs.";
  const { change, share, periods } = recommended.design;
  const { channel } = recommended;
  const action =
    change === -1
      ? `Pause ${channel}`
      : `${change < 0 ? "Cut" : "Raise"} spend on ${channel} by ${percent(Math.abs(change))}`;
  return `${action} in ${percent(share)} of the market for ${periods} ${PERIOD[cadence]}${periods > 1 ? "s" : ""}.`;
}

/** What a reader must know to trust the figures. */
export function assumptions({ plan, kpiUnit }: Setting, request: ExperimentRequest): string[] {
  const stated = (request.channels ?? []).filter(({ se }) => se !== undefined).map(({ name }) => name);
  const dark = plan.channels.filter(({ spent }) => spent === 0).map(({ name }) => name);
  const notes: [applies: boolean, note: string][] = [
    [
      true,
      "Values are gains over one planning window, under the plan's budget and limits, if the model is right. " +
        "They leave out what a test is worth as a check on the model.",
    ],
    [
      stated.length < plan.channels.length,
      "Precision is estimated from the model's residuals, taking noise to be independent across regions and " +
        "periods. State the standard error of a past test if you have one.",
    ],
    [
      request.fee === undefined,
      "No general fee was stated. Give `experiments.fee` if a test takes staff time or a vendor, so that a small gain does not pass for one that pays.",
    ],
    [
      stated.length > 0,
      `Precision is scaled from the standard error that you stated for: ${stated.join(", ")}.`,
    ],
    [
      dark.length > 0,
      `No spend in the window to change, so no experiment was priced for: ${dark.join(", ")}.`,
    ],
    [
      kpiUnit === "count",
      "Costs are in KPI units: money counts for what the plan's last unit of budget brings.",
    ],
    [
      plan.goal !== "budget" || plan.cautious !== undefined,
      "Information is valued for a planner who wants the most expected return from this plan's total budget.",
    ],
  ];
  return notes.filter(([applies]) => applies).map(([, note]) => note);
}
