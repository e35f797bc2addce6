import type { Comparison } from "@mmm/core";
import { identical, property, seeds } from "@mmm/metamorphic";
import { baseOf, sure } from "./edits.ts";

export const verdicts = property({
  id: "compare.verdicts",
  claim: "Each run's plan has a verdict, which is withheld where its fit did not converge.",
  basis: "theorem",
  cost: "slow",
  runs: 2,
  operations: ["compare.draws"],
  source: seeds(),
  async check(seed, { call }) {
    const runs = [true, false].map((converged) => ({ ...sure(baseOf(seed), seed), converged }));
    const [sound, unsound] = (await call<Comparison>("compare.draws", { runs })).runs;
    return identical(
      [
        unsound.decision?.status,
        ...[sound, unsound].map(({ decision }) =>
          decision?.reasons.some((text) => /not converged/.test(text)),
        ),
      ],
      ["withheld", false, true],
    );
  },
});
