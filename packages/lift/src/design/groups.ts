import { grouped, InputError } from "@mmm/core";
import type { Brief } from "./brief.ts";
import { type Member, spendOf } from "./market.ts";
import { regionSearch, type TestGroup } from "./search.ts";

/** The best group for each share, and for the cap on cost, leaving out those that no test could afford. */
export function groupsOf(members: readonly Member[], brief: Brief): TestGroup[] {
  const { shares, periods, changes, maxCost } = brief;
  const sizes = changes.map(Math.abs);
  const costs = [Math.min(...sizes), Math.max(...sizes)].map((size) => size * Math.min(...periods));
  const limits = shares.map((share) => share * spendOf(members));
  // What the cap allows the shortest test, at its gentlest and at its strongest.
  const capped = costs.map((cost) => maxCost / cost).filter((limit) => limit < Math.max(...limits));
  const search = regionSearch(members, brief);
  const groups = [...limits.filter((limit) => limit * costs[0] <= maxCost), ...capped]
    .map(search)
    .filter(({ members }) => spendOf(members) > 0 && spendOf(members) * costs[0] <= maxCost);
  if (groups.length > 0) {
    return [
      ...new Map(
        groups.map((group) => [JSON.stringify(group.members.map(({ name }) => name)), group]),
      ).values(),
    ];
  }
  const free = members.filter(({ name, spend }) => spend > 0 && !brief.control.includes(name));
  const included = members.filter(({ name }) => brief.include.includes(name));
  const least = spendOf(included) || Math.min(...free.map(({ spend }) => spend));
  throw new InputError(
    least * costs[0] > maxCost
      ? `The cheapest test changes spend by ${grouped(Math.ceil(least * costs[0]))}, which is over the cap on cost. ` +
          "Raise the cap, or allow a shorter test or a smaller change."
      : "No region with spend can be added to the test within the largest share. Raise the share, or include one.",
  );
}
