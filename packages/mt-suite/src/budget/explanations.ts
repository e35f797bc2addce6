import type { Plan, PlanRequest } from "@mmm/core";
import { allOf, anchor, close, identical, isTrue, real, refusal } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { asking, type Curve, count, fixed, marketOf, NATIONAL_OR_REGIONAL, recipes } from "./markets.ts";
import { rowsOf, spendOf, TIGHT } from "./oracle.ts";

const operation = "budget.plan";

/** A straight line up to 1,000, with 150 the most ever observed. */
function line(channel: string, slope: number, current = 100, geo?: string): Curve {
  return {
    channel,
    geo,
    current,
    observedMax: 150,
    knots: [0, 1000],
    values: [[0, 1000 * slope]],
    slopes: [[slope, slope]],
  };
}

const NATIONAL = [line("tv", 3), line("search", 2), line("radio", 1.5)];
const REGIONAL = ["north", "south"].flatMap((geo) => [line("tv", 3, 100, geo), line("search", 2, 100, geo)]);
const tv = (limits: object) => ({ limits: [{ channel: "tv", ...limits }] });
const video = (limits: object) => ({ groups: [{ name: "video", channels: ["tv", "search"], ...limits }] });

type Case = [curves: readonly Curve[], request: PlanRequest, ...texts: string[]];

function refusals(id: string, claim: string, cases: readonly Case[]) {
  return refusal({
    id,
    claim,
    basis: "theorem",
    operation,
    source: fc.nat(cases.length - 1),
    input: (i) => ({ curves: cases[i][0], request: cases[i][1] }),
    mentions: (i) => cases[i].slice(2).map(String),
  });
}

export const infeasible = refusals(
  "budget.infeasible",
  "Limits that cannot be met are refused, with the amounts that clash and the size of the shortfall.",
  [
    [NATIONAL, tv({ minSpend: 140 }), 'minimum of "tv", 140', "maximum, 130", "min 0.7 and max 1.3"],
    [
      NATIONAL,
      { min: 1.1 },
      'minimums add up to 330 ("tv" 110, "search" 110, "radio" 110)',
      "the budget allows only 300",
      "by 30",
    ],
    [NATIONAL, { max: 0.9 }, 'maximums add up to 270 ("tv" 90', "the budget needs 300", "by 30"],
    [NATIONAL, { min: 1.00001 }, "by 0.003"],
    [NATIONAL, tv({ minSpend: 1234567.891 }), '"tv", 1,234,567.89, is'],
    [NATIONAL, { budget: 600, ...tv({ maxSpend: 50, min: 0 }) }, "add up to 570", "needs 600"],
    [NATIONAL, video({ maxSpend: 100 }), "add up to 140", 'group "video" allows only 100', "by 40"],
    [NATIONAL, video({ min: 1.5 }), "add up to 260", 'group "video" needs 300', "by 40"],
    [NATIONAL, video({ maxSpend: 150 }), 'add up to 280 (group "video" 150, "radio" 130)', "by 20"],
    [NATIONAL, video({ minSpend: 250 }), 'add up to 320 (group "video" 250, "radio" 70)', "by 20"],
    [NATIONAL, { target: 900 }, "target of 900", "845", "spend of 390"],
    [REGIONAL, tv({ geo: "south", minSpend: 200 }), '"tv" in "south", 200'],
    [
      REGIONAL,
      { ...tv({ maxSpend: 150 }), groups: [{ name: "up", geos: ["north"], maxSpend: 160 }] },
      'leave "tv" from 180 to 220',
      "min 0.7",
    ],
    [REGIONAL, tv({ maxSpend: 100 }), '"tv" allows only 100'],
  ],
);

export const badRequests = refusals(
  "budget.bad-request",
  "A request that makes no sense is refused, with the place, the cause and the nearest known name.",
  [
    [[], {}, "no paid channels"],
    [NATIONAL, { budget: 0 }, "budget is 0", "above 0"],
    [NATIONAL, { target: Infinity }, "target is Infinity"],
    [NATIONAL, { marginalRoi: -1 }, "marginal ROI is -1"],
    [NATIONAL, { cautious: 0 }, "cautious share is 0", "at most 1"],
    [NATIONAL, { cautious: 10 }, "cautious share is 10"],
    [NATIONAL, { cautious: 0.1, target: 650 }, "cautious", "target"],
    [NATIONAL, { budget: 300, profit: true }, "budget, profit"],
    [NATIONAL, { min: -1, max: Number.NaN }, "min of the plan is -1", "max of the plan is NaN"],
    [NATIONAL, tv({ minSpend: -5, maxSpend: -6 }), 'minSpend of "tv" is -5', 'maxSpend of "tv" is -6'],
    [NATIONAL, { limits: [{ channel: "serch" }] }, 'A limit names the channel "serch"', 'mean "search"'],
    [NATIONAL, tv({ geo: "north" }), 'A limit names the region "north"', "Plan by region"],
    [REGIONAL, video({ geos: ["sout"] }), 'Group "video" names the region "sout"', 'mean "south"'],
    [NATIONAL, video({ channels: ["tvs"] }), 'Group "video" names the channel "tvs"'],
    [NATIONAL, video({ channels: [] }), 'Group "video" is empty'],
    [NATIONAL, video({ max: -1 }), 'max of group "video" is -1'],
    [NATIONAL, { groups: [{ name: "all" }, { name: "all" }] }, '"all" is defined twice'],

    [NATIONAL, { scenario: [{ channel: "tv" }] }, 'scenario for "tv"', "exactly one"],
    [NATIONAL, { scenario: [{ channel: "tv", spend: 1, multiple: 1 }] }, "exactly one"],
    [NATIONAL, { scenario: [{ channel: "tv", multiple: -1 }] }, 'scenario for "tv" is -1'],
    [
      NATIONAL,
      { scenario: [{ channel: "tvs", geo: "north", spend: 1 }] },
      'scenario names the channel "tvs"',
      'scenario names the region "north"',
    ],
    [NATIONAL, { scenario: [{ channel: "tv", spend: 1001 }] }, '"tv" ends at 1,000', "1,001", "reach"],
    [NATIONAL, { budget: 2700 }, '"tv" ends at 1,000', "1,170"],
  ],
);

export const badMixes = refusal({
  id: "budget.bad-mix",
  claim: "A mix is refused unless it has a finite spend of 0 or more for each curve.",
  basis: "theorem",
  runs: 25,
  operation: "budget.compare",
  source: fc.constantFrom([1, 1], [1, 1, -1], [1, Number.NaN, 1], [Infinity, 1, 1]),
  input: (spend) => ({ curves: NATIONAL, spend, current: [1, 1, 1] }),
  mentions: () => ["each of the 3 curves"],
});

const NOTES: Case[] = [
  [NATIONAL, {}],
  [NATIONAL, { budget: 300, max: 1.5 }],
  [NATIONAL, { marginalRoi: 1.8 }],
  [NATIONAL, { target: 600 }],
  [NATIONAL, { min: 1, max: 1 }],
  [NATIONAL, { budget: 150 }, "scaled from 300 to the budget of 150. The gain"],
  [NATIONAL, { budget: 330 }, "scaled from 300 to the budget of 330"],
  [NATIONAL, { max: 2 }, 'plan takes "tv" beyond the highest exposure ever observed, where'],
  [
    NATIONAL,
    { scenario: ["tv", "radio"].map((channel) => ({ channel, multiple: 2 })) },
    'scenario takes "tv", "radio" beyond',
  ],
  [[...NATIONAL, line("print", 9, 0)], {}, 'no spend in the window: "print"'],
  [[line("print", 9, 0)], { budget: 50, limits: [{ channel: "print", maxSpend: 60 }] }],
  [NATIONAL, { max: 1.5, ...tv({ min: 0, max: 0 }) }, "current mix breaks the limits"],
  [NATIONAL, { profit: true }, "at its maximum"],
  [NATIONAL, { marginalRoi: 5 }, "at its minimum"],
  [NATIONAL, { target: 100 }, "minimums alone pass the target"],
];

export const notes = anchor({
  id: "budget.notes",
  claim: "A plan has a note for each thing that a reader should know before acting on it, and no other.",
  basis: "theorem",
  mustSucceed: true,
  runs: 100,
  operation,
  source: fc.nat(NOTES.length - 1),
  input: (i) => ({ curves: NOTES[i][0], request: NOTES[i][1] }),
  expect(plan: Plan, i) {
    const [, , ...texts] = NOTES[i];
    const found =
      plan.notes.length === texts.length && texts.every((text, n) => plan.notes[n].includes(text));
    return isTrue(found, `the notes say ${JSON.stringify(texts)}`, plan.notes);
  },
});

const cap = (name: string, limit: number, worth: number, geo?: string) => ({
  kind: "channel",
  name,
  geo,
  side: "max",
  limit,
  worth,
});
const floor = (name: string, limit: number, worth: number) => ({ ...cap(name, limit, worth), side: "min" });
const ofGroup = (limit: object) => ({ ...limit, kind: "group" });
const audio = { name: "audio", channels: ["search", "radio"] };
const DARK_SOUTH = [line("tv", 3, 100, "north"), line("tv", 4, 0, "south"), line("search", 2, 100, "north")];
const LOOSE = { min: 0, max: 4 };

/** Each with the spend on each curve, the first channel's marginal ROI, and the binding limits. */
const WORKED: [
  curves: readonly Curve[],
  request: PlanRequest,
  spend: number[],
  marginalRoi: number,
  binding: object[],
][] = [
  [NATIONAL, { ...LOOSE, ...tv({ max: 0 }) }, [0, 300, 0], 3, [cap("tv", 0, 1)]],
  [[line("tv", 3, 0), line("search", 2)], LOOSE, [0, 100], 3, []],
  [
    [line("tv", 3, 0), line("search", 2)],
    { ...LOOSE, ...tv({ maxSpend: 40 }) },
    [40, 60],
    3,
    [cap("tv", 40, 1)],
  ],
  [DARK_SOUTH, { ...LOOSE, ...tv({ maxSpend: 120 }) }, [120, 0, 80], 3, [cap("tv", 120, 1)]],
  [
    DARK_SOUTH,
    { ...LOOSE, ...tv({ geo: "south", maxSpend: 50 }) },
    [150, 50, 0],
    3.25,
    [cap("tv", 50, 1, "south")],
  ],
  [DARK_SOUTH, { ...LOOSE, ...tv({ max: 0 }) }, [0, 0, 200], 3.5, [cap("tv", 0, 1, "north")]],
  [
    NATIONAL,
    { profit: true },
    [130, 130, 130],
    3,
    [cap("tv", 130, 2), cap("search", 130, 1), cap("radio", 130, 0.5)],
  ],
  [
    NATIONAL,
    { marginalRoi: 1.8 },
    [130, 130, 70],
    3,
    [cap("tv", 130, 1.2), floor("radio", 70, 0.3), cap("search", 130, 0.2)],
  ],
  [
    NATIONAL.toReversed(),
    { marginalRoi: 1.8 },
    [70, 130, 130],
    1.5,
    [cap("tv", 130, 1.2), floor("radio", 70, 0.3), cap("search", 130, 0.2)],
  ],
  [NATIONAL, { target: 665 }, [130, 85, 70], 3, [cap("tv", 130, 1), floor("radio", 70, 0.5)]],
  [
    NATIONAL,
    { ...LOOSE, groups: [{ ...audio, minSpend: 50 }] },
    [250, 50, 0],
    3,
    [ofGroup(floor("audio", 50, 1))],
  ],
  [NATIONAL, { ...LOOSE, groups: [audio] }, [300, 0, 0], 3, []],
  [
    NATIONAL,
    { ...LOOSE, groups: [{ ...audio, minSpend: 50 }, ...video({ maxSpend: 280 }).groups] },
    [250, 30, 20],
    3,
    [ofGroup(floor("audio", 50, 1)), ofGroup(cap("video", 280, 0.5))],
  ],
  [
    NATIONAL,
    { ...LOOSE, groups: [...video({ maxSpend: 280 }).groups, { ...audio, minSpend: 50 }] },
    [250, 30, 20],
    3,
    [ofGroup(floor("audio", 50, 1)), ofGroup(cap("video", 280, 0.5))],
  ],
];

export const workedPlans = anchor({
  id: "budget.worked-plans",
  claim:
    "Plans on straight lines come out as worked by hand, for every goal, with overlapping groups, and with channels that are switched off, new, or dark in a region.",
  basis: "theorem",
  mustSucceed: true,
  runs: 90,
  operation,
  source: fc.nat(WORKED.length - 1),
  input: (i) => ({ curves: WORKED[i][0], request: WORKED[i][1] }),
  expect: (plan: Plan, i, { curves }) =>
    close([spendOf(plan, curves), plan.channels[0].marginalRoi, plan.binding], WORKED[i].slice(2), TIGHT),
});

export const darkChannel = anchor({
  id: "budget.dark-channel",
  claim:
    "A channel with no spend in the window is planned at 0, unless it is given limits in money, which then hold alone.",
  basis: "theorem",
  mustSucceed: true,
  runs: 40,
  operation,
  source: fc.record({
    recipe: recipes({
      channels: count(2, 3),
      regions: NATIONAL_OR_REGIONAL,
      bumpy: fixed(false),
      limited: fixed(false),
      grouped: fixed(false),
    }),
    minSpend: fc.option(real(1, 5), { freq: 2, nil: undefined }),
    maxSpend: fc.option(real(5, 50), { freq: 2, nil: undefined }),
  }),
  input({ recipe, minSpend, maxSpend }) {
    const market = marketOf(recipe);
    const curves = market.curves.map((curve) => (curve.channel === "fb" ? { ...curve, current: 0 } : curve));
    return asking(
      { ...market, curves },
      { limits: [{ channel: "fb", max: 2, minSpend, maxSpend }], scenario: [{ channel: "fb", spend: 30 }] },
    );
  },
  expect(plan: Plan, { recipe, minSpend, maxSpend }, { curves }) {
    const [{ min, max, current }] = plan.channels;
    const open = (minSpend ?? maxSpend) !== undefined;
    const most = maxSpend ?? (open ? Math.max(recipe.regions, 1) * plan.budget : 0);
    return allOf({
      limits: close({ min, max, current }, { min: minSpend ?? 0, max: most, current: 0 }, TIGHT),
      budget: close(sum(rowsOf(plan, curves).map((row) => row.planned)), plan.budget, TIGHT),
      scenario: close(plan.scenario?.channels[0].spend, 30, TIGHT),
      "no limit to loosen": open
        ? []
        : identical(
            plan.binding.filter(({ name }) => name === "fb"),
            [],
          ),
    });
  },
});
