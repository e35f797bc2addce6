import { beyondShuffling } from "./chance.ts";
import { chain, type Invariant } from "./invariant.ts";
import { everyPair, same } from "./laws.ts";
import { convinces, type Sieve, slackOf, survives } from "./sieve.ts";
import { constant, derivedFrom, type Variable } from "./variables.ts";

/** Variables that are always equal. The first stands for all of them in every other invariant. */
interface Class {
  readonly members: Variable[];
  bits: number;
}

export interface Equalities {
  readonly invariants: Invariant[];
  /** One of each class that varies. It is `given` where the input fixes it. */
  readonly leads: Variable[];
  /** The lead of the class that holds the sum of a lead. */
  readonly sums: ReadonlyMap<Variable, Variable>;
}

const ROLES = ["field", "length", "diagonal", "sum"];

/** A lead should be there as often, and be as plain, as any of its class. */
const byFitness = (a: Variable, b: Variable) =>
  b.support - a.support ||
  a.depth - b.depth ||
  Number(b.given) - Number(a.given) ||
  ROLES.indexOf(a.role) - ROLES.indexOf(b.role);

function alwaysEqual(sieve: Sieve, a: Variable, b: Variable): boolean {
  const slack = slackOf(sieve, [a, b]);
  return survives(sieve, (call) => everyPair(a.values[call], b.values[call], (x, y) => same(x, y, slack)));
}

/** The one value that a number took, as briefly as rounding allows. */
function onlyValue(sieve: Sieve, variable: Variable): Variable | undefined {
  const elements = variable.elements.slice(0, sieve.first).flat();
  const slack = slackOf(sieve, [variable]);
  const [first] = elements as number[];
  if (variable.kind !== "number" || first === undefined) return undefined;
  const value = [0, Number(first.toPrecision(10)), first].find((brief) =>
    elements.every((element) => same(element, brief, slack)),
  );
  const only = value === undefined ? undefined : constant(value, sieve.calls);
  return only && alwaysEqual(sieve, variable, only) ? only : undefined;
}

function constants(sieve: Sieve, fixed: readonly (readonly [Variable, Variable])[]): Invariant[] {
  const chosen = new Set(fixed.flatMap(([{ given }, { name }]) => (given && name !== "0" ? name : [])));
  return fixed.flatMap(([variable, value]) => {
    // A list that was always empty is one that the generator never filled.
    if (variable.given || chosen.has(value.name) || (variable.role === "length" && value.name === "0")) {
      sieve.funnel.generator++;
      return [];
    }
    if (!convinces(sieve, variable.support)) return [];
    sieve.funnel.kept++;
    // A fixed sum ties its terms together, as an equality between variables does.
    const surprise = variable.role === "sum" ? Math.log2(variable.support) : 0;
    return chain("equal", [variable, value], slackOf(sieve, [variable]), surprise);
  });
}

/** Lists whose elements are equal, position by position, are equally long. */
function followsFromElements({ members }: Class, classes: readonly Class[]): boolean {
  const lists = members.map(({ name, role }) => role === "length" && name.replace(/\.length$/, "[]"));
  return classes.some(
    (other) =>
      other.bits > 0 &&
      lists.every((list) => list && other.members.some(({ name }) => name.startsWith(list))),
  );
}

function lineOf(sieve: Sieve, found: Class, classes: readonly Class[]): Invariant[] {
  const { members, bits } = found;
  // Of inputs that were always there together, one is enough.
  const shown = members.filter(
    (member) => !member.given || member === members.find((m) => m.given && m.support === member.support),
  );
  const kept = shown.every(({ given }) => given) ? 0 : shown.length - 1;
  const isImplied = kept > 0 && followsFromElements(found, classes);
  sieve.funnel[isImplied ? "implied" : "kept"] += kept;
  sieve.funnel.generator += members.length - 1 - kept;
  return kept > 0 && !isImplied
    ? [chain("equal", shown, slackOf(sieve, members), bits / sieve.calls.length)]
    : [];
}

/** Sorts the fields, and then the sums of those that lead, into constants and classes of equals. */
export function equalities(sieve: Sieve, fields: readonly Variable[]): Equalities {
  const classes: Class[] = [];
  const fixed: [Variable, Variable][] = [];

  function join(variable: Variable, { members }: Class): number | undefined {
    const [lead] = members;
    if (lead.kind !== variable.kind || !alwaysEqual(sieve, lead, variable)) return undefined;
    // A new lead is compared with each of the others.
    const leads = byFitness(variable, lead) < 0;
    if (leads && !members.every((member) => alwaysEqual(sieve, member, variable))) return undefined;
    const slack = slackOf(sieve, [lead, variable]);
    const bits = beyondShuffling(lead, variable, (x, y) => same(x, y, slack));
    if (!convinces(sieve, bits)) return undefined;
    members.splice(leads ? 0 : members.length, 0, variable);
    return bits;
  }
  function place(variable: Variable): void {
    const value = onlyValue(sieve, variable);
    if (value) return void fixed.push([variable, value]);
    for (const found of classes) {
      const bits = join(variable, found);
      if (bits === undefined) continue;
      if (!found.members.every(({ given }) => given)) found.bits += bits;
      return;
    }
    classes.push({ members: [variable], bits: 0 });
  }

  // A record comes before its fields, which need no lines of their own once it is known to be a copy.
  const copies: string[] = [];
  for (const field of fields) {
    if (copies.some((name) => field.name.startsWith(`${name}.`) || field.name.startsWith(`${name}[`))) {
      sieve.funnel.implied++;
      continue;
    }
    place(field);
    if (field.kind === "record" && !classes.some(({ members }) => members[0] === field))
      copies.push(field.name);
  }
  for (const { members } of [...classes]) derivedFrom(members[0], sieve.calls).forEach(place);

  const leads = classes.map(({ members: [lead, ...rest] }) => ({
    ...lead,
    given: lead.given || rest.some(({ given, support }) => given && support >= lead.support),
  }));
  const leadOf = (variable?: Variable) =>
    leads[classes.findIndex((c) => c.members.some((m) => m === variable))];
  const sums = classes.flatMap(({ members }) => members.filter(({ role }) => role === "sum"));
  return {
    invariants: [...classes.flatMap((found) => lineOf(sieve, found, classes)), ...constants(sieve, fixed)],
    leads,
    sums: new Map(sums.map((sum) => [leadOf(sum.of), leadOf(sum)])),
  };
}
