// The best mix in a funnel. A driven channel's multiples limit the part of its spend that is chosen, so its limits move
// with the spend that its drivers induce:
//
//   min ≤ spend[d] − Σ (induced(spend[u]) − induced(current[u])) ≤ max
//
// What a driver's move brings depends on where the driven channel stands, so the outlays are chosen again about each
// mix until it settles.
import { InputError, marginalAt, type PlanRequest, type ResponseDraws, responseAt } from "@mmm/core";
import { sum } from "@mmm/numerics";
import type { Mix } from "../plan/best-mix.ts";
import { project } from "../plan/climb.ts";
import { type Problem, stateProblem } from "../plan/problem.ts";
import type { Effort } from "../solve/maximise.ts";
import { sensitivity } from "../solve/sensitivity.ts";
import type { Table } from "../solve/table-curve.ts";
import { along, inducedBy, type Link, linksAmong, meanLinks, totalTables } from "./links.ts";
import { bestOutlays, within } from "./outlay.ts";

type Spend = readonly number[];

export interface Settled {
  /** With the limits where the mix moved them. */
  readonly problem: Problem;
  /** The mean curves about the mix. A driver's holds its total effect, less the spend that it induces at the plan's price. */
  readonly tables: readonly Table[];
  readonly mix: Mix;
  /** The part of each driven curve's change that its drivers induce. */
  readonly induced: readonly (number | undefined)[];
}

/** The most that a spend may move in the last round, as a share of the whole. A cautious mix is found less closely. */
const SETTLED = { bold: 1e-9, cautious: 1e-4 };
/** A mix may go back and forth for ever, as where a driven channel's two limits meet. So many mixes between are then tried. */
const MOST_ROUNDS = 30;
const BLENDS = 32;

interface Round {
  readonly problem: Problem;
  readonly mix: ReturnType<typeof bestOutlays>;
  /** The links that the mix was chosen along, and the `discounts` of `bestOutlays`. */
  readonly links: readonly Link[];
  readonly discounts: Spend;
  /** The most that any spend moved. */
  readonly step: number;
}

/** The first of two results that the limits allow. */
export function orElse<Result>(first: () => Result, second: () => Result): Result {
  try {
    return first();
  } catch (error) {
    if (error instanceof InputError) return second();
    throw error;
  }
}

/** Where the other limits leave no room for the shifted ones, these only widen. */
export function shifted({ curves }: ResponseDraws, request: PlanRequest, shifts: Spend): Problem {
  return orElse(
    () => stateProblem(curves, request, (i) => ({ min: shifts[i], max: shifts[i] })),
    () =>
      stateProblem(curves, request, (i) => ({ min: Math.min(shifts[i], 0), max: Math.max(shifts[i], 0) })),
  );
}

/** The links into the curves that can follow: those that neither a limit in money nor a group's holds back. */
function openLinks(links: readonly Link[], problem: Problem, mix: Mix | undefined): Link[] {
  const { limits, fixed, price } = problem;
  const totals = [...limits.totals, ...limits.overlaps];
  const binding = mix ? sensitivity(limits, mix, price).binding : [];
  const isHeld = (i: number) =>
    fixed[i].min === fixed[i].max ||
    binding.some(({ node, side }) =>
      node === i
        ? limits[side][i] === fixed[i][side]
        : totals[node - fixed.length]?.members.includes(i) && !binding.some((own) => own.node === i),
    );
  return links.filter(({ to }) => !isHeld(to));
}

/** The best mix for a request whose problem is `given`. Without a funnel, it solves once. */
export function settle(
  response: ResponseDraws,
  means: readonly Table[],
  request: PlanRequest,
  given: Problem,
  effort?: Effort,
): Settled {
  const all = meanLinks(linksAmong(response.curves));
  const { current } = given;
  const goal = { target: request.target, cautious: request.cautious, effort };
  const isDriver = (i: number) => all.some(({ from }) => from === i);
  const none = current.map(() => 0);
  const plain = (problem: Problem) =>
    bestOutlays(response, means, problem, { links: [], about: current, discounts: none }, goal);
  if (all.length === 0) return { problem: given, tables: means, mix: plain(given), induced: [] };

  function next(problem: Problem, last: Mix | undefined): Round {
    const about = last?.spend ?? current;
    // A cautious plan weighs its draws, so it sees another marginal return than the mean's.
    const discounts = last
      ? means.map((own, i) =>
          goal.cautious && !isDriver(i) ? marginalAt(own, 0, about[i]) - last.marginals[i] : 0,
        )
      : none;
    const open = openLinks(all, problem, last);
    const { links, found } = orElse(
      () => ({
        links: open,
        found: bestOutlays(response, means, problem, { links: open, about, discounts }, goal),
      }),
      () => ({ links: [], found: plain(problem) }),
    );
    const spend = along(links, found.spend, about);
    const moved = shifted(response, request, inducedBy(all, spend, current));
    const step = Math.max(...spend.map((own, i) => Math.abs(own - about[i])));
    return { problem: moved, mix: { ...found, spend }, links, discounts, step };
  }

  /** The best mix whose drivers lie between those of two rounds. With the drivers held, each is solved exactly. */
  function between(last: Round, before: Round): Round {
    const found = Array.from({ length: BLENDS + 1 }, (_, k) => {
      const blend = last.mix.spend.map((own, i) => own + (k / BLENDS) * (before.mix.spend[i] - own));
      const problem = shifted(response, request, inducedBy(all, blend, current));
      const held = (ends: Spend) => ends.map((own, i) => (isDriver(i) ? blend[i] : own));
      const solved = () => plain(within(problem, held(problem.limits.min), held(problem.limits.max)));
      return orElse(
        () => [{ ...last, problem, mix: solved(), links: [] }],
        () => [],
      );
    }).flat();
    const worth = ({ mix: { spend, cautious } }: Round) =>
      cautious?.worstGain ??
      (goal.target === undefined ? sum(spend.map((own, i) => responseAt(means[i], 0, own))) : 0) -
        (given.price ?? Number(goal.target !== undefined)) * sum(spend);
    return found.reduce((best, own) => (worth(own) > worth(best) ? own : best), found[0] ?? last);
  }

  const rounds = [next(given, undefined)];
  const tolerance = sum(rounds[0].mix.spend) * SETTLED[goal.cautious ? "cautious" : "bold"];
  const isSettled = () => rounds.length > 1 && rounds[0].step <= tolerance;
  while (!isSettled() && rounds.length < MOST_ROUNDS) rounds.unshift(next(rounds[0].problem, rounds[0].mix));
  const { problem, mix, links, discounts } = isSettled() ? rounds[0] : between(rounds[0], rounds[1]);

  const spend = project(mix.spend, problem.limits);
  const price = problem.price ?? sensitivity(problem.limits, { ...mix, spend }).shadowPrice;
  const marginals = mix.marginals.map((own, i) => price + (own - price) * mix.rises[i]);
  return {
    problem,
    tables: totalTables(
      means,
      links,
      spend,
      discounts.map((own) => own + price),
    ),
    mix: { ...mix, spend, marginals },
    induced: inducedBy(all, spend, current).map((own, i) =>
      all.some(({ to }) => to === i) ? own : undefined,
    ),
  };
}
