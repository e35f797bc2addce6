// The whole loop against a simulator that knows the truth: fit, plan, run the advised experiments, record them, refit.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  addPeriods,
  dayNumber,
  type Estimate,
  type Experiment,
  type Fit,
  isoDate,
  type Plan,
  type Summary,
} from "@mmm/core";
import { channelResults, decompose, fitModel, predictStudy, type Simulation, simulate } from "@mmm/model";
import { createRandom } from "@mmm/numerics";
import { compareMix } from "@mmm/optimizer";
import { planFit } from "@mmm/pipeline";
import { evidenceOf, type Ledger, openLedger, type StudyEvent } from "@mmm/prior-store";
import { valueInformation } from "../../packages/pipeline/src/information.ts";

const LIMITS = { min: 0.25, max: 2 };
const REQUEST = { fee: 0, designs: { changes: [-1, 1], shares: [0.5], periods: [26] } };
const ADVISED_ROUNDS = 2;

/** The state of affairs after one fit. */
export interface Round {
  /** The experiments that this fit is the first to know of. */
  readonly after: readonly Experiment[];
  /** The fit's belief about the ROI of search, the channel whose spend follows demand. */
  readonly roi: Summary;
  /** What the plan truly loses against the best one. */
  readonly regret: number;
  readonly evpi: Estimate;
  readonly converged: boolean;
}

function trueRegret(truth: Fit, plan: Plan): number {
  const best = planFit(truth, LIMITS);
  const spends = ({ channels }: Plan) => channels.map(({ planned }) => planned);
  return compareMix(best.response, spends(best.plan), spends(plan)).gain.mean;
}

/** An experiment's result: the truth plus noise, in the last periods whose carry-over the data still shows. */
function run(
  { panel, spec, truth }: Simulation,
  { channel, design, se = 0 }: Experiment,
  id: string,
): StudyEvent {
  const over = panel.dates[panel.dates.length - spec.maxLag];
  const window = {
    start: addPeriods(over, panel.cadence, -design.periods),
    end: isoDate(dayNumber(over) - 1),
  };
  const quantity = { channel, estimand: "secant", ...window, from: 1, to: 1 + design.change } as const;
  const noise = se * createRandom(truth.seed).split(id).normal();
  return {
    type: "study",
    id,
    ...quantity,
    estimate: predictStudy(truth, quantity).draws[0] + noise,
    se,
    credibility: 1,
  };
}

async function playRounds(world: Simulation, ledger: Ledger): Promise<Round[]> {
  const { panel, spec, truth } = world;
  const rounds: Round[] = [];
  const refit = async (after: readonly Experiment[]) => {
    await ledger.append(
      after.map((experiment) => run(world, experiment, `${experiment.channel}-${rounds.length}`)),
    );
    const { terms } = evidenceOf(await ledger.events(), { lastDate: panel.dates[panel.dates.length - 1] });
    const fit = await fitModel(panel, spec, { evidence: terms, seed: 1, threads: 0 });
    const planning = planFit(fit, LIMITS);
    const information = valueInformation(fit, {
      ...planning,
      residualSd: decompose(fit).residualSd,
      request: REQUEST,
    });
    const { roi } = channelResults(fit)[0];
    const { converged } = fit.diagnostics;
    rounds.push({ after, roi, regret: trueRegret(truth, planning.plan), evpi: information.evpi, converged });
    return information;
  };
  let information = await refit([]);
  while (information.recommended && rounds.length <= ADVISED_ROUNDS)
    information = await refit(information.ranked.filter(({ net }) => net.value > 2 * net.se));
  // The model never doubts itself, so the last round is one that a wary analyst would add.
  await refit(
    information.searched.filter(({ channel, design }) => channel === "search" && design.change === -1),
  );
  return rounds;
}

/** The first fit, up to two rounds of each channel's best test that pays, and then a hold-out of search, in the market of one seed. */
export async function learningLoop(seed: number): Promise<{ trueRoi: number; rounds: Round[] }> {
  const world = simulate({
    seed,
    channels: ["search", "tv"],
    periods: 52,
    confounding: 0.8,
    noise: 0.02,
    controls: 0,
    spec: { maxLag: 4, seasonality: 1 },
  });
  const folder = mkdtempSync(join(tmpdir(), "mmm-loop-"));
  try {
    const ledger = await openLedger(join(folder, "ledger.db"), { create: true });
    const rounds = await playRounds(world, ledger).finally(ledger.close);
    return { trueRoi: channelResults(world.truth)[0].roi.mean, rounds };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
