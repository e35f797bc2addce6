import { type Calibration, type Evidence, type Fit, type Quantity, summarise } from "@mmm/core";
import { type FitOptions, fitModel, predictStudy } from "@mmm/model";
import { conflictsWithData, disagreements } from "./conflicts.ts";

/** Per chain, in the fit without the studies. */
const MOST_DRAWS = 1000;

const figure = (value: number) => Number(value.toPrecision(3));

/** Predicts each distinct quantity once. */
function predictor(fit: Fit) {
  const known = new Map<
    string,
    ReturnType<typeof predictStudy> & { summary: ReturnType<typeof summarise> }
  >();
  return (quantity: Quantity) => {
    const key = JSON.stringify(quantity);
    let prediction = known.get(key);
    if (!prediction) {
      const made = predictStudy(fit, quantity);
      prediction = { ...made, summary: summarise(made.draws) };
      known.set(key, prediction);
    }
    return prediction;
  };
}

/**
 * Each study beside the fit's prediction, with its conflicts. A fit follows a precise study wherever it points,
 * and dividing the study back out of the posterior then leaves only Monte Carlo noise. So conflicts are judged
 * on a second fit, of the data alone.
 */
export async function calibrate(
  fit: Fit,
  evidence: Evidence,
  { threads, signal }: Pick<FitOptions, "threads" | "signal"> = {},
): Promise<Calibration> {
  const { panel, spec, seed, posterior } = fit;
  const sampling = {
    seed,
    chains: posterior.chains,
    draws: Math.min(posterior.draws, MOST_DRAWS),
    threads,
    signal,
  };
  const alone = fit.evidence.length === 0 ? fit : await fitModel(panel, spec, sampling);
  const fitted = predictor(fit);
  const unaided = alone === fit ? fitted : predictor(alone);
  const foretold = evidence.studies.map(({ study, quantity }) => ({ study, draws: unaided(quantity).draws }));
  const peers = disagreements(foretold);

  const studies = evidence.studies.map(({ study, quantity, weight, se }, i) => {
    const notes = [...fitted(quantity).notes];
    if (se > study.se) notes.push(`Its pool disagrees, which widens its standard error to ${figure(se)}.`);
    const isAtOdds = conflictsWithData(foretold[i]);
    if (isAtOdds) {
      const { q05, q95 } = unaided(quantity).summary;
      const doubt = alone.diagnostics.converged ? "" : ", from a fit that has not converged";
      notes.push(
        `The data alone gives ${figure(q05)} to ${figure(q95)} (90%${doubt}). Either the study or the model is biased.`,
      );
    }
    const conflictsWith = peers.get(study)?.sort() ?? [];
    return {
      study,
      weight,
      prediction: fitted(quantity).summary,
      conflictsWithData: isAtOdds,
      conflictsWith,
      notes,
    };
  });
  return { ledgerVersion: evidence.version, asOf: evidence.asOf, studies, leftOut: evidence.leftOut };
}
