import type { PlanRequest, ResponseDraws } from "@mmm/core";
import {
  type AllocationChannel,
  type AllocationProblem,
  allocate,
  compareMix,
  planBudget,
  planReach,
  planSolver,
} from "@mmm/optimizer";
import type { Operations } from "./operation.ts";

/** `scale · bᵖ`, or with `half`, the Hill curve `scale · bᵖ / (bᵖ + halfᵖ)`. */
export interface Formula {
  readonly scale: number;
  readonly power: number;
  readonly half?: number;
  readonly min?: number;
  readonly max?: number;
}

interface FormulaProblem extends Omit<AllocationProblem, "channels"> {
  readonly channels: readonly Formula[];
  /** Treat the curves as black boxes, whose slopes are not known. */
  readonly blackBox?: boolean;
}

/** Curves as values and slopes at knots, one row a draw. Between knots each is the cubic that matches both. */
interface Market {
  readonly curves: readonly {
    readonly channel: string;
    readonly geo?: string;
    readonly current: number;
    readonly observedMax: number;
    readonly knots: readonly number[];
    readonly values: readonly (readonly number[])[];
    readonly slopes: readonly (readonly number[])[];
  }[];
}

interface Planning extends Market {
  readonly request?: PlanRequest;
}

export function channelOf({ scale, power, half, min, max }: Formula, blackBox = false): AllocationChannel {
  const k = (half ?? 0) ** power;
  const value = (b: number) => (half === undefined ? scale * b ** power : scale / (1 + k / b ** power));
  const slope = (b: number) =>
    scale === 0 ? 0 : scale * power * b ** (power - 1) * (half === undefined ? 1 : k / (b ** power + k) ** 2);
  return { value, slope: blackBox ? undefined : slope, min, max };
}

function packed(rows: readonly (readonly number[])[]): Float64Array {
  const table = new Float64Array(rows.length * rows[0].length);
  for (const [draw, row] of rows.entries()) table.set(row, draw * row.length);
  return table;
}

function responseOf({ curves }: Market): ResponseDraws {
  return {
    draws: curves[0]?.values.length ?? 0,
    window: { start: "2024-01-01", end: "2024-12-29", periods: 52 },
    curves: curves.map((curve) => ({
      ...curve,
      knots: new Float64Array(curve.knots),
      values: packed(curve.values),
      slopes: packed(curve.slopes),
    })),
  };
}

export const operations = {
  /** The best split of spend over curves given as formulas. */
  "budget.allocate": ({ channels, blackBox, ...goal }: FormulaProblem) =>
    allocate({ ...goal, channels: channels.map((formula) => channelOf(formula, blackBox)) }),

  /** The plan for a request, over draws of response curves. The frontier is left out unless it is asked for. */
  "budget.plan": (input: Planning & { readonly frontier?: boolean }) =>
    planBudget(responseOf(input), input.request, input.frontier ? undefined : { frontier: false }),

  /** A mix beside the current one, both in the order of the curves. */
  "budget.compare": (
    input: Market & { readonly spend: readonly number[]; readonly current: readonly number[] },
  ) => compareMix(responseOf(input), input.spend, input.current),

  /** A spend that is enough for every curve to cover, for a request's plan, scenario and frontier. */
  "budget.reach": (input: Planning) => planReach(input, input.request),

  /** The plan, and the best mix for each single draw under the plan's own budget and limits. */
  "budget.hindsight": (input: Planning) => {
    const response = responseOf(input);
    const plan = planBudget(response, input.request, { frontier: false });
    const solver = planSolver(response, plan);
    const draws = Array.from({ length: response.draws }, (_, draw) => {
      const spend = new Float64Array(response.curves.length);
      return { value: solver.solve(response.curves, draw, spend), spend: [...spend] };
    });
    return { plan, planned: [...solver.planned], draws };
  },
} satisfies Operations;
