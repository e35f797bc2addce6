// Changes to a project that must leave its analysis as it was, or change only a known part of it.
import type { Analysis } from "@mmm/core";
import { type Comparison, close, identical, isTrue, property, type Relation } from "@mmm/metamorphic";
import fc from "fast-check";
import { addDays, dayOf } from "../calendar.ts";
import { decided } from "./cases/decisions.ts";
import { csvOf, dataOf, type Row } from "./cases/market.ts";
import { type Case, caseOf, type Project, type Size } from "./cases/project.ts";
import { type Dice, diceFor, having, type Recipe, recipes, type Trait } from "./cases/recipe.ts";

/** Each number, truth value and verdict by its path. The items of a list go by their names, where they have any. */
function leavesOf(value: unknown, path = "", into = new Map<string, unknown>()): Map<string, unknown> {
  if (typeof value !== "object" || value === null)
    return typeof value === "string" && !/\.(status|basis)$/.test(path) ? into : into.set(path, value);
  for (const [key, part] of Object.entries(value)) {
    const { id, name, channel, geo, side, design } = Array.isArray(value)
      ? Object(part)
      : ({} as Record<string, never>);
    const label = [id, name, channel, geo, side, design?.share].filter(Boolean).join(" ");
    leavesOf(part, `${path}.${label || key}`, into);
  }
  return into;
}

interface Change {
  readonly project: Project;
  /** Renames a path of the second analysis. */
  readonly back?: (path: string) => string;
  /** A number may also be multiplied by this. Which ones must be is for the oracles to say. */
  readonly factor?: number;
}

interface Symmetry {
  readonly id: string;
  readonly claim: string;
  readonly source?: fc.Arbitrary<Recipe>;
  readonly size?: Size;
  /** The paths that may change. */
  readonly free: RegExp;
  /** Of those, each of these must. */
  readonly moved?: readonly RegExp[];
  change(made: Case, dice: Dice, recipe: Recipe): Change;
}

/** The planner stops within 10⁻⁷ of the best outcome, and so within the root of that of the best spend. */
const OF_PLANS = 1e-3;

function symmetry({ id, claim, source = recipes(), size, free, moved = [], change }: Symmetry): Relation {
  return property({
    ...{
      id,
      claim,
      source,
      basis: "theorem",
      cost: "slow",
      runs: 2,
      mustSucceed: true,
      operations: ["results.analyze"],
    },
    async check(recipe, { call, seed }) {
      const made = caseOf(recipe, seed, size);
      const {
        project,
        back = (path: string) => path,
        factor = 1,
      } = change(made, diceFor(recipe, "change"), recipe);
      const analysisOf = async (own: Project) =>
        (await call<{ analysis: Analysis }>("results.analyze", own)).analysis;
      const first = await analysisOf(made.project);
      const [before, after] = [
        leavesOf(first),
        new Map([...leavesOf(await analysisOf(project))].map(([path, leaf]) => [back(path), leaf])),
      ];
      const paths = [...new Set([...before.keys(), ...after.keys()])];
      function kept(path: string): Comparison {
        const [was, is] = [before.get(path), after.get(path)];
        if (typeof was !== "number" || typeof is !== "number") return identical(is, was);
        const scaled = Math.abs(is - factor * was) < Math.abs(is - was) || was === 0 ? is / factor : is;
        const planned = /^\.(plan|information|decision|support)/.test(path);
        const amount = /gain|evsi|evpi|net|cost|risk|change|gap/i.test(path) ? first.plan.budget : 1;
        return close(
          scaled,
          was,
          planned
            ? { rtol: OF_PLANS, atol: 0.01 * OF_PLANS * amount }
            : { rtol: 1e-7, atol: 1e-12 * first.data.kpiTotal },
        );
      }
      return [
        paths.filter((path) => !free.test(path)).map((path) => ({ ...kept(path), what: path })),
        moved.map((part) =>
          isTrue(
            paths.some((path) => part.test(path) && before.get(path) !== after.get(path)),
            `${part.source} changes`,
          ),
        ),
      ];
    },
  });
}

const withRows = (project: Project, rows: readonly Row[]) => ({
  ...project,
  files: { "data.csv": csvOf(rows) },
});

function multiplied(rows: readonly Row[], factors: readonly (readonly [RegExp, number])[]): Row[] {
  const cellOf = (name: string, cell: Row[string]) =>
    typeof cell === "number" ? cell * (factors.find(([names]) => names.test(name))?.[1] ?? 1) : cell;
  return rows.map((row) =>
    Object.fromEntries(Object.entries(row).map(([name, cell]) => [name, cellOf(name, cell)])),
  );
}

const withDates = (project: Project, move: (date: string) => string): Project =>
  JSON.parse(JSON.stringify(project).replace(/\d{4}-\d\d-\d\d/g, move));

/** A search among S-shaped curves for a cautious plan may end elsewhere when its steps are rounded otherwise. */
const bold = {
  goal: fc.constantFrom<Recipe["goal"][]>("default", "budget", "profit", "marginalRoi", "target", "average"),
};

const order = symmetry({
  id: "results.order",
  claim:
    "With its channels, regions and controls in another order, an analysis has the same figures under the same names.",
  source: recipes({ ...bold, geos: fc.constantFrom(2, 3) }),
  // Each region takes its turn at the random numbers.
  free: /baseline|driver|^\.timeline\.(fitted|low|high)|residualSd|yearOnYear\.steps\.(base|trend|unexp)|^\.forecast.*\.(sd|q05|median|q95)$|\.(autocorrelation|coverage)\.|^\.decision/,
  change({ project, rows, model: { data } }) {
    const { config, given } = project;
    const [paid, terms] = [data.channels.length, given.draws[0].gamma.length - data.controls.length];
    const draws = given.draws.map(({ media, level, gamma, ...rest }) => ({
      ...rest,
      media: [...media.slice(0, paid).reverse(), ...media.slice(paid)].map((own) => ({
        ...own,
        beta: own.beta.toReversed(),
      })),
      level: level.toReversed(),
      gamma: [...gamma.slice(0, terms), ...gamma.slice(terms).reverse()],
    }));
    const reversed = {
      ...withRows(project, rows.toReversed()),
      config: {
        ...config,
        channels: Object.fromEntries(Object.entries(config.channels).reverse()),
        controls: config.controls?.toReversed(),
      },
      given: { ...given, draws, survey: { ...given.survey, noise: given.survey?.noise?.toReversed() } },
    };
    // Regions are listed by name.
    const renamed = JSON.stringify(reversed).replace(
      /east|north|south/g,
      (name) => `${"zyx"[data.geos.indexOf(name)]}_${name}`,
    );
    return { project: JSON.parse(renamed), back: (path) => path.replace(/\b[xyz]_/g, "") };
  },
});

const units = symmetry({
  id: "results.units",
  claim:
    "An analysis does not depend on the units of exposure, of population or of a control, nor on how money is split between the KPI and its value.",
  source: having(recipes({ ...bold, worth: fc.constant("column") }), "exposure", "controls"),
  free: /referenceLevel|\.units\.|totalUnits/,
  change({ project, rows }, { below }) {
    const [views, people, price, kpi] = [0, 1, 2, 3].map(() => 2 ** (below(21) - 10));
    const factors = [
      [/_views/, views],
      [/people/, people],
      [/price|promotion/, price],
      [/sales/, kpi],
      [/value/, 1 / kpi],
    ] as const;
    return { project: withRows(project, multiplied(rows, factors)) };
  },
});

const currency = symmetry({
  id: "results.currency",
  claim:
    "In another currency, each number of an analysis is either as it was or in that currency, and the verdict is the same.",
  source: recipes({ ...bold, worth: fc.constantFrom("default", "column") }),
  // A density in money shifts by the logarithm of the rate.
  free: /\.elpd\./,
  change({ project, rows, model }, { oneOf }, recipe) {
    const factor = oneOf(2 ** -14, 2 ** 14);
    const changed = multiplied(rows, [[project.config.kpiValue ? /_spend|value/ : /_spend|sales/, factor]]);
    const market = {
      config: project.config,
      model: { ...model, data: dataOf(changed, project.config, model.data) },
    };
    return {
      project: { ...withRows(project, changed), config: decided(recipe, market, project.given.draws) },
      factor,
    };
  },
});

const without = (source: fc.Arbitrary<Recipe>, ...traits: Trait[]) =>
  source.map((recipe) => ({ ...recipe, traits: recipe.traits.filter((trait) => !traits.includes(trait)) }));

const dates = symmetry({
  id: "results.dates",
  claim: "Moving every date by whole weeks changes nothing but the returns by quarter.",
  // A yearly peak keeps its day of the year.
  source: without(recipes({ calendar: fc.constantFrom("weekly", "daily", "4-4-5") }), "events"),
  free: /^\.returns\.(periods|yearOnYear)/,
  change({ project }, { below }) {
    const days = 7 * (below(800) - 400);
    return { project: withDates(project, (date) => addDays(date, days)) };
  },
});

const cadence = symmetry({
  id: "results.cadence",
  claim:
    "With no seasons, no hidden demand and a stated carry-over, the same rows give the same returns, plan and checks as weeks and as days.",
  // Hidden demand lasts for some weeks, whatever a period is.
  source: without(
    recipes({ ...bold, calendar: fc.constant("daily"), geos: fc.constantFrom(2, 3) }),
    "events",
    "demand",
  ),
  size: { settings: { seasonality: 0, maxLag: 3, parts: { calendar: false, demand: false } } },
  // The default design, and what is measured in quarters or years, have other lengths.
  free: /^\.(returns|forecast|information|decision|checks\.varying)/,
  change({ project, model }) {
    const [first] = model.data.dates;
    const weekly = withDates(project, (date) => addDays(first, 7 * (dayOf(date) - dayOf(first))));
    return { project: weekly };
  },
});

const planApart = symmetry({
  id: "results.plan-apart",
  claim:
    "A plan's window and costs change the plan and what its experiments would measure and be worth, and nothing that looks back or forecasts.",
  source: recipes({ goal: fc.constant("default"), traits: fc.subarray(["population", "byRegion"]) }),
  free: /^\.(plan|information|decision|support)/,
  moved: [
    /^\.plan\.outcome/,
    /^\.information\.searched\.tv.*expected/,
    /^\.information\.experiments\.tv.*expected/,
  ],
  change({ project, model: { data } }, { oneOf }) {
    const change = oneOf({ costs: { tv: 1.5 } }, { window: { start: data.dates[3], end: data.dates[12] } });
    return {
      project: { ...project, config: { ...project.config, plan: { ...project.config.plan, ...change } } },
    };
  },
});

const feesApart = symmetry({
  id: "results.fees-apart",
  claim:
    "A scenario changes only its own figures. A fee changes what experiments cost, and neither what they are worth nor the plan.",
  free: /^\.plan\.scenario|^\.information\.(ranked|recommended)|^\.information.*\.(cost|risk|net)|^\.decision\.test/,
  moved: [/^\.plan\.scenario\.gain/, /^\.information\.searched\.tv.*cost/],
  source: recipes({ worth: fc.constantFrom("default", "column") }),
  change({ project }) {
    const { plan, experiments } = project.config;
    return {
      project: {
        ...project,
        config: {
          ...project.config,
          plan: { ...plan, scenario: { tv: "3x" } },
          experiments: { ...experiments, fee: 1e4 },
        },
      },
    };
  },
});

export const symmetries = [order, units, currency, dates, cadence, planApart, feesApart];
