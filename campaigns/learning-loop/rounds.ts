// The whole loop against a simulator that knows the truth: fit, plan, run the advised experiment, record it, refit.
import type { Experiment, Information } from "@mmm/core";
import { buildDataset, parseConfig } from "@mmm/dataset";
import { decompose, fitModel } from "@mmm/model";
import { simulateMarket } from "@mmm/mt-suite/markets";
import { createRandom } from "@mmm/numerics";
import { planFit } from "@mmm/pipeline";
import { evidenceOf, type StudyEvent } from "@mmm/prior-store";
import { valueInformation } from "../../packages/pipeline/src/information.ts";
import { trueExperiment, trueRegret } from "./truth.ts";

const LIMITS = { min: 0.25, max: 2 };
const REQUEST = { fee: 0, designs: { changes: [-1, 1], shares: [0.5], periods: [26] } };
const SAMPLING = { chains: 1, warmup: 200, draws: 300, threads: 0 };
const ADVISED_ROUNDS = 2;

/** An experiment that was run, with its result and the profit that it truly gave up. */
interface Run {
  readonly experiment: Experiment;
  readonly study: StudyEvent;
  readonly cost: number;
}

/** A market's first fit, and two ways on from it: up to two rounds of advice, or a hold-out of its first channel. */
export function learningLoop(kind: string, seed: number) {
  const market = simulateMarket({ kind, seed });
  const { panel, spec } = buildDataset(market.rows, parseConfig(market.config));
  const [suspect] = Object.keys(market.config.channels);
  const lastDate = panel.dates[panel.dates.length - 1];

  async function fitWith(runs: readonly Run[]) {
    const { terms } = evidenceOf(
      runs.map(({ study }) => study),
      { lastDate },
    );
    const fit = await fitModel(panel, spec, { ...SAMPLING, evidence: terms, seed });
    const planning = planFit(fit, LIMITS);
    const price = () =>
      valueInformation(fit, { ...planning, residualSd: decompose(fit).residualSd, request: REQUEST });
    return { runs, price, plan: planning.plan, regret: trueRegret(market, planning.plan) };
  }
  type Round = Awaited<ReturnType<typeof fitWith>>;

  /** The same experiment in the same round has the same noise, whichever way led to it. */
  function after({ runs, plan }: Round, experiment: Experiment): Promise<Round> {
    const { channel, design, se = 0 } = experiment;
    const { window, secant, cost } = trueExperiment(market, { panel, wait: spec.maxLag, plan }, experiment);
    const id = `${channel}-${runs.length}`;
    const estimate = secant + se * createRandom(seed).split(id).normal();
    const quantity = { channel, estimand: "secant", ...window, from: 1, to: 1 + design.change } as const;
    const study = { type: "study", id, ...quantity, estimate, se, credibility: 1 } as const;
    return fitWith([...runs, { experiment, study, cost }]);
  }

  async function advised(round: Round, { recommended }: Information): Promise<Round> {
    if (!recommended) return round;
    const next = await after(round, recommended);
    return next.runs.length < ADVISED_ROUNDS ? advised(next, next.price()) : next;
  }

  function heldOut(round: Round, { searched }: Information): Promise<Round> {
    const own = searched.filter(({ channel, design }) => channel === suspect && design.change === -1);
    return after(round, own[0]);
  }

  return { first: () => fitWith([]), advised, heldOut };
}

export type Round = Awaited<ReturnType<ReturnType<typeof learningLoop>["first"]>>;
