import { type Plan, type PlanRequest, type ResponseDraws, summarise } from "@mmm/core";
import { sensitivity } from "../solve/sensitivity.ts";
import { bestMix } from "./best-mix.ts";
import { cautiousMix } from "./cautious.ts";
import { sum } from "./cells.ts";
import { checkRequest, goalsOf } from "./check-request.ts";
import { checkCovered, compareMix, meanTables, outcomes } from "./draws.ts";
import { frontier } from "./frontier.ts";
import { planNotes } from "./notes.ts";
import { type Problem, stateProblem } from "./problem.ts";
import { nameBindings, planRows } from "./rows.ts";
import { compareScenario } from "./scenario.ts";
import { tailMean } from "./tail.ts";

/** What a cautious mix secures and what it gives up against the bold one, both net of spend at the goal's price. */
function caution(
  response: ResponseDraws,
  { current, price = 0 }: Problem,
  share: number,
  spend: readonly number[],
  bold: readonly number[],
) {
  const net = (mix: readonly number[]) => {
    const cost = price * sum(mix);
    return outcomes(response, mix).map((outcome) => outcome - cost);
  };
  const planned = net(spend);
  return {
    share,
    worstGain: tailMean(
      net(current).map((before, d) => planned[d] - before),
      share,
    ),
    cost: Math.max(summarise(net(bold)).mean - summarise(planned).mean, 0),
  };
}

/**
 * The best mix for a request, over uncertain response curves. The request's `window`, `costs` and `byRegion` say how
 * the curves were to be made, and are not read here. Throws an InputError that explains limits that cannot be met.
 */
export function planBudget(
  response: ResponseDraws,
  request: PlanRequest = {},
  options: { readonly frontier?: boolean } = {},
): Plan {
  const { curves, window } = response;
  checkRequest(curves, request);
  const problem = stateProblem(curves, request);
  checkCovered(response, problem.limits.reach);
  const means = meanTables(response);
  const bold = bestMix(means, problem, request.target);
  const { cautious: share, scenario } = request;
  const { spend, marginals, gap } = share === undefined ? bold : cautiousMix(response, problem, share, bold);
  const { shadowPrice, binding } = sensitivity(problem.limits, spend, marginals, problem.price);
  const budget = problem.budget ?? sum(spend);
  const plan = {
    goal: goalsOf(request)[0] ?? "budget",
    window,
    ...compareMix(response, spend, problem.current),
    budget,
    ...planRows(curves, means, problem, spend),
    shadowPrice,
    binding: nameBindings(curves, problem, binding),
    optimalityGap: gap,
    ...(share !== undefined && { cautious: caution(response, problem, share, spend, bold.spend) }),
    ...(scenario && { scenario: compareScenario(response, problem.current, scenario) }),
    frontier: options.frontier === false ? [] : frontier(response, means, request, budget),
  };
  return { ...plan, notes: planNotes(plan, request) };
}
