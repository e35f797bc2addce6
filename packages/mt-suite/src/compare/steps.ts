import { close, identical, property } from "@mmm/metamorphic";
import { sum } from "../arithmetic.ts";
import { faultless } from "../report/read/said.ts";
import type { Draw } from "../robust/types.ts";
import { COMPARED, compared } from "./comparing.ts";
import { baseOf, PERIODS, type Run, withData, within } from "./edits.ts";
import { reads } from "./findings.ts";

export const steps = property({
  ...{
    ...COMPARED,
    id: "compare.steps",
    cost: "refit",
    runs: 2,
    operations: ["compare.draws", "fit.posterior"],
  },
  claim:
    "An explanation refits once for each cause but the last, on the rows and columns that the step has, with the studies that they allow. It names each return's largest cause.",
  async check(seed, trial) {
    const base = withData(baseOf(seed), { organic: [], controls: [] });
    // The basic model would not look at the spend before the first row.
    const plain = { ...base, spec: { ...base.spec, parts: { history: true } } };
    const study = (channel: string, geos?: string[]) => ({
      quantity: { channel, geos, estimand: "secant", from: 0, to: 1 } as const,
      estimate: 2,
      precision: 1,
    });
    const history = (run: Run, values: number[]) =>
      withData(run, { history: { periods: 1, exposure: [{ name: "tv", values }] } });
    const kept = history(within(plain, 1, PERIODS, ["north"]), [7e4]);
    const first = {
      ...history(plain, [5e4, 6e4]),
      spec: { ...plain.spec, channels: [{ name: "search", maxLag: 0 }] },
      evidence: [study("tv"), study("tv", ["north"]), study("tv", ["north", "south"]), study("search")],
    };
    const second = { ...withData(kept, { channels: kept.data.channels.slice(0, 1) }), seed: 3 };
    const {
      comparison,
      pair: { explanation },
      sound,
    } = await compared(trial, [first, second], seed, true);
    const between = [
      { ...first, data: kept.data, evidence: first.evidence.toSpliced(2, 1) },
      { ...second, evidence: first.evidence.slice(0, 2) },
    ];
    const means = [Number(comparison.channels[0].roi[0]?.mean)];
    for (const run of between) {
      const { draws } = await trial.call<{ draws: Draw[] }>("fit.posterior", {
        ...run,
        seed: 3,
        chains: 1,
        // The usual warm-up of so small a national model.
        warmup: 160,
        draws: 4,
      });
      means.push(sum(draws.map(({ media }) => media[0].roi)) / 4);
    }
    means.push(Number(comparison.channels[0].roi[1]?.mean));
    const [{ parts = [] } = {}, ...others] = explanation?.channels ?? [];
    const [largest] = parts
      .filter(({ beyondError }) => beyondError)
      .sort((a, b) => Math.abs(b.change) - Math.abs(a.change));
    return [
      sound,
      identical(
        [explanation?.refits, others, parts.map(({ cause }) => cause)],
        [2, [], ["dropped-rows", "settings", "studies"]],
      ),
      close(
        parts.map(({ change }) => change),
        means.slice(1).map((mean, i) => mean - means[i]),
        { atol: 1e-9 },
      ),
      faultless(
        reads("it", explanation?.finding, [
          largest ? `${largest.cause.replace("-", " ")} for tv.` : /^No cause/,
          2,
          2,
          /not converge/,
        ]),
      ),
    ];
  },
});
