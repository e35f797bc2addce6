import { beyondShuffling, pressure } from "./chance.ts";
import { chain, type Invariant } from "./invariant.ts";
import { atMost, everyPair } from "./laws.ts";
import type { Linear } from "./linear.ts";
import { convinces, type Sieve, slackOf, survives } from "./sieve.ts";
import { constant, numbersIn, type Variable } from "./variables.ts";

/** `low ≤ high`. Signs and bounds are orderings with a constant. */
interface Edge {
  readonly low: Variable;
  readonly high: Variable;
  bits?: number;
}

/** With fewer values than this, the largest is often met whether or not it is a limit. */
const MANY_VALUES = 16;

/** The extremes at which a variable's values pile up, as they do at a clamp. */
function pileUps(sieve: Sieve, { elements }: Variable): number[] {
  const calls = elements.slice(0, sieve.first) as number[][];
  const values = new Float64Array([...new Set(calls.flat())]).sort();
  if (values.length < MANY_VALUES) return [];
  return [values[0], values[values.length - 1]].filter(
    (end) => Number.isFinite(end) && calls.filter((some) => some.includes(end)).length >= sieve.bits,
  );
}

function edgesThatHold(sieve: Sieve, leads: readonly Variable[]): Edge[] {
  const own = leads.map((lead) => new Set([-1, 0, 1, ...pileUps(sieve, lead)]));
  const values = [...new Set(own.flatMap((some) => [...some]))].sort((a, b) => a - b);
  const limits = values.map((value) => constant(value, sieve.calls));
  const proposed = leads.flatMap((lead, i) => [
    ...leads.filter((other) => other !== lead).map((high) => ({ low: lead, high })),
    ...limits
      .filter((_, k) => lead.given || own[i].has(values[k]))
      .flatMap((limit) => [
        { low: limit, high: lead },
        { low: lead, high: limit },
      ]),
  ]);
  const held = proposed.filter(({ low, high }) => {
    const slack = slackOf(sieve, [low, high]);
    const test = (a: unknown, b: unknown) => atMost(a, b, slack);
    return survives(sieve, (call) => everyPair(low.values[call], high.values[call], test));
  });
  return [...held, ...limits.slice(1).map((high, k) => ({ low: limits[k], high }))];
}

/**
 * Whether arithmetic gives an edge: no length is negative, sums and diagonals keep their terms' order, and a sum holds
 * each term.
 */
function arithmetic(edges: readonly Edge[], sums: ReadonlyMap<Variable, Variable>): (edge: Edge) => boolean {
  const key = (low?: Variable, high?: Variable) => `${low?.name}\n${high?.name}`;
  const follows = new Set<string>();
  for (const { low, high } of edges) {
    if (low.depth === high.depth) follows.add(key(sums.get(low), sums.get(high)));
    follows.add(`diagonal(${low.name})\ndiagonal(${high.name})`);
    if (low.name === "0") follows.add(key(low, sums.get(high))).add(key(high, sums.get(high)));
    if (high.name === "0") follows.add(key(sums.get(low), high)).add(key(sums.get(low), low));
  }
  return ({ low, high }) => follows.has(key(low, high)) || (low.name === "0" && high.role === "length");
}

/** Whether an edge bounds what is only ever passed on from the input, and so bounds the generator. */
function boundsCopy({ calls }: Sieve): (edge: Edge) => boolean {
  const inputs = calls.map(({ input }) => new Set<unknown>(numbersIn(input)));
  const isCopy = ({ role, elements }: Variable) =>
    role === "field" && elements.every((some, call) => some.every((x) => inputs[call].has(x)));
  return ({ low, high }) =>
    low.role === "constant" ? isCopy(high) : high.role === "constant" && isCopy(low);
}

/** Where `a − b = c`, `b ≤ a` is the sign of `c` over again. Where `a − b = c − d`, it is `d ≤ c`. */
function restates({ low, high }: Edge, { weights, offset }: Linear, others: readonly Edge[]): boolean {
  const cancel = (a: Variable, b: Variable) => (weights.get(a) ?? NaN) + (weights.get(b) ?? NaN) === 0;
  if (offset !== 0 || !cancel(low, high)) return false;
  const isTwin = (other: Edge) =>
    cancel(other.low, other.high) && new Set([low, high, other.low, other.high]).size === 4;
  return weights.size === 3 || (weights.size === 4 && others.some(isTwin));
}

/** Whether other edges lead from one end to the other, through variables that are there whenever both ends are. */
function isImplied(edge: Edge, known: ReadonlySet<Edge>): boolean {
  const { low, high } = edge;
  const has = ({ elements }: Variable, call: number) => elements[call].length > 0;
  const bridges = (middle: Variable) =>
    !(middle.gaps && middle.depth > 0 && !low.gaps && !high.gaps) &&
    low.values.every((_, call) => has(middle, call) || !has(low, call) || !has(high, call));
  const reached = new Set([low]);
  for (const from of reached) {
    for (const step of known) {
      if (step.low !== from || step === edge) continue;
      if (step.high === high) return true;
      if (!reached.has(step.high) && bridges(step.high)) reached.add(step.high);
    }
  }
  return false;
}

/** Joins edges end to end, the most telling first. A chain does not run on through a constant. */
function chains(edges: readonly Edge[]): Edge[][] {
  const left = edges.toSorted((a, b) => (b.bits ?? 0) - (a.bits ?? 0));
  const take = (fits: (edge: Edge) => boolean) => {
    const at = left.findIndex(fits);
    return at < 0 ? [] : left.splice(at, 1);
  };
  const found: Edge[][] = [];
  while (left.length > 0) {
    let [links, length] = [left.splice(0, 1), 0];
    while (length < links.length) {
      length = links.length;
      const [first, last] = [links[0].low, links[length - 1].high];
      const before = take(({ high }) => high === first && high.role !== "constant");
      links = [...before, ...links, ...take(({ low }) => low === last && low.role !== "constant")];
    }
    found.push(links);
  }
  return found;
}

/** Signs, bounds and orderings, as the fewest chains that imply the rest. */
export function orderings(
  sieve: Sieve,
  leads: readonly Variable[],
  sums: ReadonlyMap<Variable, Variable>,
  linear: readonly Linear[],
): Invariant[] {
  const held = edgesThatHold(sieve, leads);
  const isArithmetic = arithmetic(held, sums);
  const isOfCopy = boundsCopy(sieve);
  const known = new Set<Edge>();
  const news: Edge[] = [];
  for (const edge of held) {
    const { low, high } = edge;
    if ((low.given && high.given) || isOfCopy(edge)) sieve.funnel.generator++;
    else if (isArithmetic(edge) || linear.some((one) => restates(edge, one, news))) sieve.funnel.implied++;
    else {
      const slack = slackOf(sieve, [low, high]);
      const pressed = pressure(low, high, slack);
      if (!convinces(sieve, pressed)) continue;
      if (low.role !== "constant" && high.role !== "constant") {
        edge.bits = beyondShuffling(low, high, (a, b) => atMost(a, b, slack));
        if (!convinces(sieve, edge.bits)) continue;
      }
      news.push(edge);
    }
    known.add(edge);
  }
  for (const edge of news) if (isImplied(edge, known)) known.delete(edge);
  const kept = news.filter((edge) => known.has(edge));
  sieve.funnel.implied += news.length - kept.length;
  sieve.funnel.kept += kept.length;
  return chains(kept).map((links) => {
    const terms = [links[0].low, ...links.map(({ high }) => high)];
    const bits = links.reduce((total, { bits = 0 }) => total + bits, 0);
    return chain("ordered", terms, slackOf(sieve, terms), bits / sieve.calls.length);
  });
}
