import type { Round } from "./rounds.ts";

/** The market that docs/using/experiments.md shows. */
export const SHOWN_SEED = 5;

export const money = (amount: number) => (1000 * Math.round(amount / 1000)).toLocaleString("en-US");

/** The evidence that a round added, in words. */
export function evidenceAdded({ after }: Round): string {
  const tests = after.map(
    ({ channel, design }) => `${channel} ${design.change === -1 ? "paused" : "doubled"}`,
  );
  return tests.sort().join(", ") || "none";
}

/** The rounds as a Markdown table. */
export function table(rounds: readonly Round[]): string {
  const rows = rounds.map((round, k) => {
    const roi = `${round.roi.q05.toFixed(1)} to ${round.roi.q95.toFixed(1)}`;
    return [k, evidenceAdded(round), roi, money(round.evpi.value), money(round.regret)];
  });
  const head = ["Round", "Experiments added", "Search's ROI (90%)", "EVPI", "True regret"];
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
