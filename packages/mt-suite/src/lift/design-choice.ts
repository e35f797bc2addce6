import { allOf, atLeast, atMost, identical, logReal, pick, property } from "@mmm/metamorphic";
import fc from "fast-check";
import type { WholeDesign } from "./design-figures.ts";
import { type Candidate, pasts, unevenHistory } from "./histories.ts";

const operation = "lift.design";

export const choice = property({
  id: "lift.design-choice",
  claim:
    "The candidates have the best group for each share. Of those that reach the power, the design is the cheapest that detects the effect, or else the cheapest within a standard error of the most sensitive.",
  basis: "theorem",
  cost: "slow",
  runs: 16,
  operations: [operation],
  source: fc.record({
    past: pasts(),
    spendNoise: fc.constantFrom(0.01, 0.15),
    effect: fc.option(logReal(0.5, 10), { nil: undefined, freq: 2 }),
  }),
  async check({ past, spendNoise, effect }, { call }) {
    const history = unevenHistory({ ...past, spendNoise }, 20);
    const request = { periods: [2, 4], changes: [0.5, -0.1, 1, -0.5], carryOver: 1, method: "did", effect };
    const designOf = (more: object) =>
      call<WholeDesign>(operation, { ...history, request: { ...request, ...more } });
    const shares = [0.2, 0.35, 0.6];
    const { candidates, ...design } = await designOf({ shares });
    const groups = new Set<string>();
    for (const share of shares)
      groups.add((await designOf({ shares: [share], periods: [4], changes: [-1] })).test.join());
    const sound = candidates.filter(({ power }) => power > 0.79);
    const least = Math.min(...sound.map(({ detectableEffect }) => detectableEffect));
    const best = sound.find(({ detectableEffect }) => detectableEffect === least);
    // The sd of ten periods has a relative error of 1/√20.
    const isNear = (own: Candidate) =>
      own.periods === best?.periods &&
      Math.abs(own.change) === Math.abs(best.change) &&
      own.detectableEffect <= least * (1 + 1 / Math.sqrt(20));
    const first =
      sound.find(({ detectableEffect }) => detectableEffect <= (effect ?? 0)) ?? sound.find(isNear);
    const expected = first
      ? sound.find(({ cost, periods }) => cost === first.cost && periods === first.periods)
      : candidates.toSorted((a, b) => b.power - a.power)[0];
    const named = (own?: Candidate) => [own?.test, own?.periods, own?.change];
    return allOf({
      groups: identical([...new Set(candidates.map(({ test }) => test.join()))].sort(), [...groups].sort()),
      order: identical(
        candidates,
        candidates.toSorted((a, b) => a.cost - b.cost || a.periods - b.periods || a.change - b.change),
      ),
      design: identical(named(design), named(expected)),
    });
  },
});

export const rollOut = property({
  id: "lift.design-roll-out",
  claim:
    "A share above a half tests all the regions but a few, which keep the usual spend: 4 or more, with those that were named as controls, and from both the larger and the smaller half.",
  conditions: "There are 20 regions, so that half of them could not reach the share.",
  basis: "theorem",
  cost: "slow",
  runs: 10,
  operations: [operation],
  source: fc.tuple(pasts({ controls: 20 }), fc.constantFrom(0.8, 0.9, 0.99), fc.nat()),
  async check([past, share, which], { call }) {
    const history = unevenHistory(past, 20);
    const design = (more: object) =>
      call<WholeDesign>(operation, {
        ...history,
        request: { periods: [4], changes: [1], carryOver: 1, method: "did", shares: [share], ...more },
      });
    const free = await design({});
    const named = pick(free.test, which);
    const told = await design({ control: [named], include: [free.control[0]] });
    const bySpend = free.regions.toSorted((a, b) => a.spend - b.spend).map(({ role }) => role);
    return allOf({
      share: atMost([free.share, told.share], share),
      most: atLeast([free.test.length, told.test.length], 11),
      controls: atLeast([free.control.length, told.control.length], 4),
      spread: identical(
        [bySpend.slice(0, 10), bySpend.slice(10)].map((half) => half.includes("control")),
        [true, true],
      ),
      named: identical([told.control.includes(named), told.test.includes(free.control[0])], [true, true]),
    });
  },
});
