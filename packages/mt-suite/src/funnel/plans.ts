import type { Estimate, Plan, PlanRequest, ScheduledPlan } from "@mmm/core";
import { allOf, anchor, atLeast, atMost, close, identical, real } from "@mmm/metamorphic";
import fc from "fast-check";
import { dot, sum } from "../arithmetic.ts";
import { scaled, withRoi } from "../model/definition.ts";
import { applied, inverse, square } from "../robust/dense.ts";
import { mean, times } from "../sampler/targets.ts";
import { brought, costsOf, type Funnel, liftOf, observed, placeOf } from "./definition.ts";
import { costsIn, funnelOf, type Recipe, recipes } from "./funnels.ts";

/** With no carry-over and a window of all the data, a curve is a sum over the rows. Search is strong, so its limit binds. */
function planned(recipe: Recipe, searchRoi: number): Funnel {
  const funnel = funnelOf(recipe);
  const s = scaled(funnel);
  const draws = funnel.draws.map((draw) => ({
    ...draw,
    media: draw.media.map((own, c) =>
      own.name === "search" ? withRoi(s, c, { ...own, roi: searchRoi }) : own,
    ),
  }));
  return { ...funnel, draws };
}

const spentOn = ({ data }: Funnel) => data.channels.map(({ spend }) => sum(spend));
function exposuresAt(funnel: Funnel, spend: readonly number[]) {
  const spent = spentOn(funnel);
  return observed(funnel).map((own, c) => own.map((value) => (value * spend[c]) / spent[c]));
}

/** The mean spend that the drivers of each channel induce in it, row by row, beyond what they did. */
function inducedBy(funnel: Funnel, exposures: ReturnType<typeof observed>): number[][] {
  return funnel.data.channels.map(({ name }, d) => {
    const draws = funnel.links.find(({ channel }) => channel === name)?.draws ?? [];
    const lifts = draws
      .flat()
      .map((driver) => [exposures, observed(funnel)].map((own) => liftOf(funnel, name, driver, own)));
    return costsOf(funnel, d).map(
      (cost, row) => (cost * sum(lifts.map(([a, b]) => a[row] - b[row]))) / (draws.length || 1),
    );
  });
}

const inducedAt = (funnel: Funnel, spend: readonly number[]) =>
  inducedBy(funnel, exposuresAt(funnel, spend)).map(sum);

const moneyAt = (funnel: Funnel, spend: readonly number[]) =>
  mean(funnel.draws.map((_, draw) => sum(brought(funnel, draw, exposuresAt(funnel, spend)).flat())));

/** The funnel of one of its draws. */
const alone = (funnel: Funnel, draw: number): Funnel => ({
  ...funnel,
  draws: [funnel.draws[draw]],
  links: funnel.links.map((link) => ({ ...link, draws: [link.draws[draw]] })),
});

/** Curves are read from cubics, which are good to 10⁻⁵ of their value. */
const OF_CUBICS = 1e-4;

const cases = (overrides = {}) =>
  fc.record({
    recipe: recipes({ maxLag: fc.constant(0), draws: fc.constant(2), ...overrides }),
    searchRoi: real(0.5, 12),
  });

const accounts = anchor({
  id: "funnel.plan-accounts",
  claim:
    "A plan's spends add up to its budget with the induced spend in them, at any costs, and its gain has the links' doubt. A driven channel's multiples limit the rest of its spend, and in a scenario it follows its drivers.",
  basis: "theorem",
  cost: "slow",
  operation: "funnel.plan",
  source: cases(),
  input: ({ recipe, searchRoi }) => ({
    ...planned(recipe, searchRoi),
    request: { scenario: [{ channel: "tv", multiple: 0.5 }], costs: costsIn(recipe) },
  }),
  expect({ channels, budget, scenario, gain, netGain }: Plan, { recipe, searchRoi }) {
    const funnel = planned(recipe, searchRoi);
    const spent = spentOn(funnel);
    const spend = channels.map((own) => own.planned);
    const tried = scenario?.channels.map((own) => own.spend) ?? [];
    const atol = OF_CUBICS * budget;
    const costs = costsIn(recipe).map(({ multiple }) => multiple);
    const bought = (mix: number[]) => mix.map((money, c) => money / costs[c]);
    const inducedIn = (own: Funnel, mix: number[]) => {
      const [after, before] = [mix, spent].map((each) => inducedAt(own, bought(each)));
      return costs.map((cost, c) => cost * (after[c] - before[c]));
    };
    const chosen = (mix: number[]) => inducedIn(funnel, mix).map((induced, c) => mix[c] - induced);
    const own = chosen(spend);
    // In each draw, a driven channel spends its chosen part and what that draw's own links induce.
    const gains = funnel.draws.map((_, draw) => {
      const one = alone(funnel, draw);
      const mix = inducedIn(one, spend).map((induced, c) => Math.max(own[c] + induced, 0));
      const gross = moneyAt(one, bought(mix)) - moneyAt(one, bought(spent));
      return [gross, gross - sum(mix) + budget];
    });
    return allOf({
      budget: close([sum(spend), budget], [sum(spent), sum(spent)], { rtol: 1e-9 }),
      induced: close(
        channels.map(({ induced = 0 }) => induced),
        inducedIn(funnel, spend),
        { atol },
      ),
      gains: close(
        [gain, netGain].map(({ mean, q05, q95 }) => [mean, q95 - q05]),
        times(2, (i) => [(gains[0][i] + gains[1][i]) / 2, 0.9 * Math.abs(gains[0][i] - gains[1][i])]),
        { atol: OF_CUBICS * moneyAt(funnel, bought(spent)) },
      ),
      min: own.map((part, c) => atLeast(part, 0.7 * spent[c], { atol })),
      max: own.map((part, c) => atMost(part, 1.3 * spent[c], { atol })),
      scenario: close(chosen(tried), spent.with(0, 0.5 * spent[0]), { atol }),
    });
  },
});

const STEPS = 8;
const WIDE: PlanRequest = { min: 0.5, max: 1.5, limits: [{ channel: "search", min: 0.9, max: 1.1 }] };

const best = anchor({
  id: "funnel.plan-best",
  claim:
    "No mix within the limits brings more than the plan, once each is charged the spend that it induces.",
  conditions:
    "One link. The rivals are a grid over tv's spend and the chosen part of search's, with radio taking the rest.",
  basis: "theorem",
  cost: "slow",
  runs: 30,
  operation: "funnel.plan",
  source: cases({ shape: fc.constant("single"), geos: fc.constant(1), draws: fc.constant(1) }),
  input: ({ recipe, searchRoi }) => ({ ...planned(recipe, searchRoi), request: WIDE }),
  expect({ channels, outcome }: Plan, { recipe, searchRoi }) {
    const funnel = planned(recipe, searchRoi);
    const spent = spentOn(funnel);
    const rivals = times(2 * STEPS + 1, (i) => spent[0] * (0.5 + i / STEPS / 2)).flatMap((tv) => {
      const induced = inducedAt(funnel, spent.with(0, tv))[1];
      return [0.9, 1, 1.1]
        .map((multiple) => multiple * spent[1] + induced)
        .map((search) => [tv, search, sum(spent) - tv - search]);
    });
    const allowed = rivals.filter(([, , radio]) => radio >= 0.5 * spent[2] && radio <= 1.5 * spent[2]);
    const own = moneyAt(
      funnel,
      channels.map((line) => line.planned),
    );
    return allOf({
      outcome: close(outcome.mean, own, { rtol: OF_CUBICS }),
      best: atLeast(own, Math.max(...allowed.map((mix) => moneyAt(funnel, mix))), { rtol: OF_CUBICS }),
    });
  },
});

const byRegion = anchor({
  id: "funnel.plan-by-region",
  claim:
    "A plan by region gives a national channel one spend, outside every region, and its budget still adds up, with the spend that drivers induce in each region.",
  basis: "theorem",
  cost: "slow",
  operation: "funnel.plan",
  source: cases({ geos: fc.constant(2), national: fc.constant("tv"), shape: fc.constant("single") }),
  input: ({ recipe, searchRoi }) => ({ ...planned(recipe, searchRoi), request: { byRegion: true } }),
  expect({ channels, regions, budget }: Plan, { recipe, searchRoi }) {
    const funnel = planned(recipe, searchRoi);
    const rows = inducedBy(
      funnel,
      exposuresAt(
        funnel,
        channels.map((own) => own.planned),
      ),
    )[placeOf(funnel, "search")];
    const induced = times(2, (g) => sum(rows.slice(g * recipe.periods, (g + 1) * recipe.periods)));
    return allOf({
      names: identical(
        regions.map((own) => own.channels.map(({ name }) => name)),
        times(2, () => ["search", "radio"]),
      ),
      budget: close(
        channels[0].planned + sum(regions.flatMap((own) => own.channels.map((line) => line.planned))),
        sum(spentOn(funnel)),
        { rtol: 1e-9 },
      ),
      induced: close(
        regions.map((own) => own.channels[0].induced),
        induced,
        { atol: OF_CUBICS * budget },
      ),
    });
  },
});

const schedule = anchor({
  id: "funnel.schedule",
  claim:
    "In a schedule, a driven channel spends its usual flighting, scaled, plus what its drivers' schedule induces in each period. The budget adds up.",
  conditions: "Tv keeps a stated flighting, and its total is fixed.",
  basis: "theorem",
  cost: "slow",
  runs: 8,
  operation: "funnel.schedule",
  source: cases({ geos: fc.constant(1), shape: fc.constant("single") }),
  input({ recipe, searchRoi }) {
    const funnel = planned(recipe, searchRoi);
    const { dates } = funnel.data;
    const periods = dates.map((date, t) => ({
      channel: "tv",
      start: date,
      end: date,
      flighting: 1 + (t % 3),
    }));
    const window = { start: dates[0], end: dates.at(-1) };
    return {
      ...funnel,
      request: {
        window,
        limits: [{ channel: "tv", min: 1, max: 1 }],
        costs: costsIn(recipe),
        schedule: { periods },
      },
    };
  },
  expect({ schedule: periods, budget }: ScheduledPlan, { recipe, searchRoi }) {
    const funnel = planned(recipe, searchRoi);
    const [tv, search] = funnel.data.channels;
    const costs = costsIn(recipe).map(({ multiple }) => multiple);
    const at = (spend: number[]) =>
      inducedBy(
        funnel,
        observed(funnel).with(
          0,
          spend.map((money) => (money * sum(tv.exposure)) / sum(tv.spend) / costs[0]),
        ),
      )[1];
    const [after, before] = [at(periods.map(({ spend }) => spend.tv)), at(tv.spend)];
    const induced = after.map((money, t) => costs[1] * (money - before[t]));
    const found = periods.map(({ spend }) => spend.search);
    // The multiples of the usual flighting and of the induced spend, by least squares where it spends anything.
    const columns = [search.spend, induced].map((column) =>
      column.map((money, t) => (found[t] > 0 ? money : 0)),
    );
    const gram = square(2, (i, j) => dot(columns[i], columns[j]));
    const [scaledBy, kept] = applied(inverse(gram), applied(columns, found));
    return allOf({
      budget: close(
        [budget, sum(periods.flatMap(({ spend }) => Object.values(spend)))],
        times(2, () => sum(spentOn(funnel))),
        { rtol: 1e-8 },
      ),
      timing: close(
        found,
        search.spend.map((money, t) => Math.max(scaledBy * money + kept * induced[t], 0)),
        { atol: 1e-6 * budget },
      ),
      // The second search keeps the first's shape, and scales it to its own total.
      induced: close(kept, 1, { atol: 0.5 }),
    });
  },
});

const information = anchor({
  id: "funnel.information",
  claim:
    "The value of knowing the draw is the mean regret of the plan, when a driver is credited with what the spend that it induces brings, less that spend at the plan's shadow price.",
  conditions: "One link. Search's own part is fixed, so each draw's best mix is on a grid over tv's spend.",
  basis: "theorem",
  cost: "slow",
  runs: 6,
  operation: "funnel.information",
  source: cases({ shape: fc.constant("single"), geos: fc.constant(1), draws: fc.constant(4) }),
  input: ({ recipe, searchRoi }) => ({
    ...planned(recipe, searchRoi),
    request: { ...WIDE, limits: [{ channel: "search", min: 1, max: 1 }] },
  }),
  expect({ plan, evpi }: { plan: Plan; evpi: Estimate }, _, funnel) {
    const [tv, search, radio] = plan.channels;
    const [low, high] = [
      Math.max(tv.min, tv.planned + radio.planned - radio.max),
      Math.min(tv.max, tv.planned + radio.planned - radio.min),
    ];
    const regrets = funnel.draws.map((_, draw) => {
      const money = (onTv: number, onSearch = search.planned) =>
        sum(
          brought(
            funnel,
            draw,
            exposuresAt(funnel, [onTv, onSearch, tv.planned + radio.planned - onTv]),
          ).flat(),
        );
      const induced = (onTv: number) => inducedAt(alone(funnel, draw), spentOn(funnel).with(0, onTv))[1];
      const worth = (onTv: number) => {
        const more = induced(onTv) - induced(tv.planned);
        return money(onTv, search.planned + more) - plan.shadowPrice * more;
      };
      const grid = times(2 * STEPS + 1, (i) => worth(low + ((high - low) * i) / (2 * STEPS)));
      // A peak between two points of the grid is at most an eighth of their second difference above them.
      const blur =
        Math.max(...grid.slice(2).map((value, i) => Math.abs(value - 2 * grid[i + 1] + grid[i]))) / 8;
      return { value: Math.max(Math.max(...grid) - worth(tv.planned), 0), blur };
    });
    return close(evpi.value, mean(regrets.map(({ value }) => value)), {
      atol: mean(regrets.map(({ blur }) => blur)) + OF_CUBICS * plan.outcome.mean,
    });
  },
});

export const plans = [accounts, best, byRegion, schedule, information];
