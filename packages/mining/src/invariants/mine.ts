import type { Call } from "./calls.ts";
import { beyondArranging } from "./chance.ts";
import { equalities } from "./equalities.ts";
import { type Invariant, sorted } from "./invariant.ts";
import { isRecord, law } from "./laws.ts";
import { linearRelations } from "./linear.ts";
import { orderings } from "./orderings.ts";
import { convinces, type Funnel, type Sieve, slackOf, survives } from "./sieve.ts";
import { fieldsOf, type Variable } from "./variables.ts";

export interface MiningOptions {
  /** The relative error that counts as rounding. Default 10⁻⁹. */
  readonly rtol?: number;
  /** The chance, shared among all candidates, that luck passes for evidence. Default 0.01. */
  readonly chance?: number;
}

export interface Mined {
  /** The most telling first. */
  readonly invariants: readonly Invariant[];
  readonly funnel: Readonly<Funnel>;
}

/** Of each of the two lists. */
const FEWEST_CALLS = 20;

function checkCalls(name: string, calls: readonly Call[]): void {
  if (!Array.isArray(calls) || calls.length < FEWEST_CALLS) {
    throw new RangeError(
      `Mining needs a list of at least ${FEWEST_CALLS} ${name}. A few hundred are better.`,
    );
  }
  const odd = calls.findIndex((call) => !isRecord(call) || !("input" in call || "output" in call));
  if (odd >= 0) throw new RangeError(`Number ${odd} of the ${name} is not of the form { input, output }.`);
}

/** Whether a variable's elements could all be positions in one list. Their sum would then mean nothing. */
function arePositions({ elements, size }: Variable, fields: readonly Variable[]): boolean {
  const liesIn = (length: Variable) =>
    elements.every((some, call) =>
      (some as number[]).every((at) => at >= 0 && at < Number(length.elements[call][0])),
    );
  return size === 0 && fields.some((field) => field.role === "length" && field.depth === 0 && liesIn(field));
}

function sortedLists(sieve: Sieve, leads: readonly Variable[]): Invariant[] {
  const lists = leads.filter(({ depth, kind, given }) => depth > 0 && kind !== "record" && !given);
  return lists.flatMap((list) => {
    const slack = slackOf(sieve, [list]);
    const orders = (["ascending", "descending"] as const).filter((order) =>
      survives(sieve, (call) => law.sorted(list.values[call], order, slack)),
    );
    // What runs both ways is flat but for rounding.
    if (orders.length !== 1) return [];
    const bits = beyondArranging(list.values);
    if (!convinces(sieve, bits)) return [];
    sieve.funnel.kept++;
    return sorted(list, orders[0], slack, Math.min(bits / sieve.calls.length, Math.log2(sieve.calls.length)));
  });
}

/**
 * The likely invariants of a function. They are proposed from `calls`, and must also hold on `fresh`, which should
 * be as many again on other inputs. Calls are taken to be independent of each other.
 */
export function mineInvariants(
  calls: readonly Call[],
  fresh: readonly Call[],
  { rtol = 1e-9, chance = 0.01 }: MiningOptions = {},
): Mined {
  checkCalls("calls", calls);
  checkCalls("fresh calls", fresh);
  if (!(rtol >= 0 && rtol < 1)) throw new RangeError(`rtol must be at least 0 and below 1, and is ${rtol}.`);
  if (!(chance > 0 && chance < 1)) throw new RangeError(`chance must lie between 0 and 1, and is ${chance}.`);
  const all = [...calls, ...fresh];
  const fields = fieldsOf(all);
  const sieve: Sieve = {
    calls: all,
    first: calls.length,
    funnel: { refuted: 0, generator: 0, chance: 0, implied: 0, kept: 0 },
    rtol,
    // Bonferroni: with sums and constants there are under 2·fields + 3 variables, and a candidate or two for a pair.
    bits: Math.log2((2 * fields.length + 3) ** 2 / chance),
  };
  const { invariants: equal, leads, sums } = equalities(sieve, fields);
  const amounts = leads.filter(({ role, of }) => !(role === "sum" && of && arePositions(of, fields)));
  const numbers = amounts.filter(({ kind }) => kind === "number");
  const linear = linearRelations(sieve, numbers);
  // What is a linear function of one other variable has no bounds or order of its own.
  const free = (variable: Variable) =>
    !linear.some(({ weights }) => weights.size === 2 && [...weights.keys()][0] === variable);
  const invariants = [
    ...equal,
    ...linear.map(({ invariant }) => invariant),
    ...orderings(sieve, numbers.filter(free), sums, linear),
    ...sortedLists(sieve, amounts.filter(free)),
  ];
  return { invariants: invariants.sort((a, b) => b.surprise - a.surprise), funnel: sieve.funnel };
}
