// The whole loop against a simulator that knows the truth: fit, plan, run an experiment, learn from it, plan again.
import type { EvidenceTerm, Experiment, Fit, Information } from "@mmm/core";
import { buildDataset, parseConfig } from "@mmm/dataset";
import { channelProfiles, decompose, fitModel, predictStudy } from "@mmm/model";
import { simulateMarket, trueGain } from "@mmm/mt-suite/markets";
import { mean } from "@mmm/numerics";
import { planFit } from "@mmm/pipeline";
import { valueInformation } from "../../packages/pipeline/src/information.ts";
import { effectiveDraws, READINGS, replan, weightsOf } from "./reweigh.ts";
import { trueExperiment, trueRegret } from "./truth.ts";

const LIMITS = { min: 0.25, max: 2 };
/** Few enough draws that a plan uses them all. */
const SAMPLING = { chains: 1, draws: 1000, threads: 0 };
/** Where a reading leaves fewer effective draws than this, it lies in the first fit's tail, and needs a fit of its own. */
const ENOUGH_DRAWS = 30;

/** What an experiment removes of the regret, and the profit that it gives up. */
export interface Outcome {
  readonly value: number;
  readonly cost: number;
}

/** A fit with what follows from it. Money is in percent of the plan's budget. */
interface Round {
  readonly unit: number;
  readonly regret: number;
  readonly information: Information;
  /** An experiment's outcome, averaged over the noise in its result. */
  run(experiment: Experiment): Promise<Outcome>;
  /** The round that follows one of its results, which the seed picks. */
  after(experiment: Experiment): Promise<Round>;
}

/** A market's first round, and the channel whose spend may follow demand. */
export async function learningLoop(kind: string, seed: number, declared = false) {
  const market = simulateMarket({ kind, seed });
  const [[suspect, columns]] = Object.entries(market.config.channels);
  const channels = {
    ...market.config.channels,
    [suspect]: { ...columns, followsDemand: declared || undefined },
  };
  const { panel, spec } = buildDataset(market.rows, parseConfig({ ...market.config, channels }));
  const fitTo = (evidence: readonly EvidenceTerm[]) => fitModel(panel, spec, { ...SAMPLING, evidence, seed });

  async function roundOf(known: readonly EvidenceTerm[]): Promise<Round> {
    const first = await fitTo(known);
    const planning = planFit(first, LIMITS);
    const { plan } = planning;
    const unit = plan.budget / 100;

    function truthOf(experiment: Experiment) {
      const { channel, design, se = 0 } = experiment;
      const { window, secant, cost } = trueExperiment(market, { panel, wait: spec.maxLag, plan }, experiment);
      const quantity = { channel, estimand: "secant", ...window, from: 1, to: 1 + design.change } as const;
      const having = (z: number) => [
        ...known,
        { quantity, estimate: secant + z * se, precision: 1 / se ** 2 },
      ];
      return { quantity, secant, se, cost, having };
    }

    async function run(experiment: Experiment): Promise<Outcome> {
      const { quantity, secant, se, cost, having } = truthOf(experiment);
      const weighed = (fit: Fit, fitted?: number) => {
        const { draws } = predictStudy(fit, quantity);
        return READINGS.map((z) => weightsOf(draws, se, secant + z * se, fitted));
      };
      let [from, weights] = [planning, weighed(first)];
      if (weights.some((each) => effectiveDraws(each) < ENOUGH_DRAWS)) {
        const fit = await fitTo(having(0));
        [from, weights] = [planFit(fit, LIMITS), weighed(fit, secant)];
      }
      const after = mean(weights.map((each) => trueGain(market, replan(from, each))));
      return { value: (after - trueGain(market, plan)) / unit, cost: cost / unit };
    }

    const [{ residualSd }, profiles] = [decompose(first), channelProfiles(first)];
    return {
      unit,
      regret: trueRegret(market, plan) / unit,
      information: valueInformation(first, { ...planning, residualSd, profiles }),
      run,
      after: (experiment) => roundOf(truthOf(experiment).having(READINGS[seed % READINGS.length])),
    };
  }
  return { suspect, ...(await roundOf([])) };
}
