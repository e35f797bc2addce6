import { type Contract, contractRelation, type Loop, loopRelation, type Relation } from "@mmm/metamorphic";
import type fc from "fast-check";
import * as fold from "./fold.ts";
import * as optimiser from "./optimiser.ts";
import * as solver from "./solver.ts";
import * as sort from "./sort.ts";

type Size = Partial<Pick<Relation, "cost" | "runs">>;

interface Specified<Args extends readonly unknown[], Result, State> {
  readonly contract: Contract<Args, Result>;
  readonly problems: fc.Arbitrary<Args>;
  readonly loop: Loop<State, Args>;
  /** Those on which the loop makes at least one pass. */
  readonly loopProblems: fc.Arbitrary<Args>;
}

/** A function's two relations: of its contract, and of its loop. */
function both<Args extends readonly unknown[], Result, State>(
  id: string,
  operation: string,
  { contract, problems, loop, loopProblems }: Specified<Args, Result, State>,
  size: Size,
): Relation[] {
  return [
    contractRelation({ id, operation, contract, source: problems, ...size }),
    loopRelation({
      id: `${id}-loop`,
      operation: `${operation}Loop`,
      contract,
      loop,
      source: loopProblems,
      ...size,
    }),
  ];
}

const SLOW = { cost: "slow", runs: 60 } as const;

export const relations: readonly Relation[] = [
  ...both("contract.solver", "contract.solve", solver, { runs: 100 }),
  ...both("contract.sort", "contract.sort", sort, {}),
  ...both("contract.fold", "contract.fold", fold, SLOW),
  ...both("contract.optimiser", "contract.allocate", optimiser, SLOW),
];
