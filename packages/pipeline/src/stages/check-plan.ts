import type { Fit, PlanRequest } from "@mmm/core";
import type { Dataset } from "@mmm/dataset";
import { responseDraws } from "@mmm/model";
import { planReach } from "@mmm/optimizer";
import { checkGoal } from "../planning.ts";

/** One arbitrary draw of the parameters. */
function anyFit({ panel, spec }: Dataset): Fit {
  const x = Float64Array.of(0.5);
  const level = new Float64Array(panel.geos.length).fill(0.5);
  const draws = ({ name }: { name: string }) => ({ name, roi: x, decay: x, half: x, beta: level });
  const media = { channels: panel.channels.map(draws), organic: panel.organic.map(draws) };
  const stats = {
    logDensity: x,
    acceptance: x,
    stepSize: x,
    treeDepth: x,
    leapfrogs: x,
    divergent: x,
    energy: x,
  };
  const posterior = { chains: 1, draws: 1, ...media, sigma: x, level, terms: [], gamma: x, stats };
  const diagnostics = { converged: false, maxRhat: 1, minEss: 1, minTailEss: 1, divergences: 0 };
  return { panel, spec, evidence: [], seed: 0, posterior, diagnostics };
}

/**
 * Refuses a bad window, or limits that cannot be met, before a fit that may take minutes. Both follow from the
 * spend alone, so the curves of any draw will do.
 */
export function checkPlan(dataset: Dataset, request: PlanRequest): void {
  const { window, costs, byRegion } = request;
  checkGoal(dataset.spec, request);
  planReach(responseDraws(anyFit(dataset), { window, costs, byRegion, draws: 1 }), request);
}
