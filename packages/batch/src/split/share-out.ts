import {
  type BrandShare,
  type BudgetSplit,
  grouped,
  InputError,
  listed,
  type Plan,
  type PlannedChannel,
  type PlanRequest,
  type ResponseDraws,
  type RunResult,
} from "@mmm/core";
import { createRandom, sum } from "@mmm/numerics";
import { planBudget, planReach } from "@mmm/optimizer";
import { pooledCurves, pooledLimits, within } from "./pool.ts";

/** A brand that asks for a part of the budget. */
export interface Claimant {
  readonly name: string;
  readonly status: RunResult["decision"]["status"];
  readonly kpi: string;
  readonly kpiUnit: BudgetSplit["kpiUnit"];
  /** In its planning window. */
  readonly spent: number;
  /** Reads its fit, which is too large to keep for hundreds of brands. `draws` is how many that has. */
  open(): { request: PlanRequest; draws: number; curves(draws: number, reach?: number): ResponseDraws };
}

export interface Shares extends Omit<BudgetSplit, "status" | "brands"> {
  readonly brands: readonly (BrandShare & Pick<Plan, "regions">)[];
  /** The spend that the curves had to cover. */
  readonly reach: number;
}

/** Curves × draws in about 200 MB. */
const ROOM = 400_000;

/** Returns can be weighed against each other in money, or where every brand counts the same thing. */
function unitOf(sound: readonly Claimant[]): BudgetSplit["kpiUnit"] {
  return sound.every(({ kpiUnit, kpi }) => kpiUnit === "count" && kpi === sound[0].kpi) ? "count" : "money";
}

function reasonToHold({ status, kpiUnit }: Claimant, unit: BudgetSplit["kpiUnit"]): string | undefined {
  if (status === "withheld") return "Its advice is withheld, so its returns cannot be relied on.";
  if (kpiUnit === unit) return undefined;
  return "Its KPI is a count, which cannot be weighed against the other brands'. Set `kpiValue` in place of `kpiUnit`.";
}

function rowsOf(plan: Plan, brand: string): Pick<Plan, "channels" | "regions"> {
  const prefix = within(brand, "");
  const own = <T extends Pick<PlannedChannel, "name">>(rows: readonly T[]) =>
    rows
      .filter(({ name }) => name.startsWith(prefix))
      .map((row) => ({ ...row, name: row.name.slice(prefix.length) }));
  return {
    channels: own(plan.channels),
    regions: own(plan.regions).map(({ name, channels }) => ({ name, channels: own(channels) })),
  };
}

/** The best mix of all the brands' channels at once, each within its own brand's limits. */
function planTogether(brands: readonly Claimant[], budget: number) {
  const random = createRandom(1);
  const scale = budget / (sum(brands.map(({ spent }) => spent)) || budget);
  const outlines = brands.map(({ name, open }) => {
    const { request, draws, curves } = open();
    const outline = curves(1);
    const cells = pooledCurves(name, outline, random);
    return { draws, cells, window: outline.window, ...pooledLimits(name, outline.curves, request, scale) };
  });
  const cells = outlines.flatMap((own) => own.cells);
  const request = {
    budget,
    limits: outlines.flatMap(({ limits }) => limits),
    groups: outlines.flatMap(({ groups }) => groups),
  };
  const reach = planReach({ curves: cells }, request);
  const draws = Math.min(
    Math.max(Math.floor(ROOM / cells.length), 50),
    2000,
    ...outlines.map((own) => own.draws),
  );
  const curves = brands.flatMap(({ name, open }) =>
    pooledCurves(name, open().curves(draws, reach), random.split(name)),
  );
  const windows = outlines.map(({ window }) => window);
  return {
    plan: planBudget({ draws, window: windows[0], curves }, request, { frontier: false }),
    reach,
    windows,
  };
}

/**
 * Splits a budget, by default what the brands spent, so as to bring the most in all. A brand whose returns cannot be
 * trusted or compared keeps what it spent, out of that budget.
 */
export function shareOut(
  brands: readonly Claimant[],
  budget = sum(brands.map(({ spent }) => spent)),
): Shares {
  const kpiUnit = unitOf(brands.filter(({ status }) => status !== "withheld"));
  const reasons = brands.map((brand) => reasonToHold(brand, kpiUnit));
  const free = brands.filter((_, i) => reasons[i] === undefined);
  if (free.length === 0)
    throw new InputError([
      "The budget cannot be split, since every brand would keep what it spent.",
      ...new Set(reasons as string[]),
    ]);
  const held = brands.filter((_, i) => reasons[i] !== undefined);
  const kept = sum(held.map(({ spent }) => spent));
  if (kept >= budget) {
    const names = held.map(({ name }) => name);
    throw new InputError(
      `The budget of ${grouped(budget)} cannot be split: ${grouped(kept)} stays with ${listed(names, 5)}, ` +
        "whose returns cannot be used. Raise the budget, or leave those out of the batch.",
    );
  }

  const { plan, reach, windows } = planTogether(free, budget - kept);
  const shares = brands.map(({ name, spent }, i) => {
    if (reasons[i])
      return { name, spent, current: spent, planned: spent, held: reasons[i], channels: [], regions: [] };
    const rows = rowsOf(plan, name);
    const total = (key: "current" | "planned") => sum(rows.channels.map((row) => row[key]));
    return { name, spent, current: total("current"), planned: total("planned"), ...rows };
  });
  const spans = [...new Set(windows.map(({ start, end }) => `${start} to ${end}`))];
  const notes = [
    kpiUnit === "money"
      ? "Every brand's money is taken to be in one currency."
      : `One unit of ${free[0].kpi} is taken to be worth the same in every brand. If it is not, set \`kpiValue\`.`,
    ...(spans.length > 1
      ? [
          `The brands plan for different dates: ${listed(spans, 3)}. To plan for the same, set \`plan.window\`.`,
        ]
      : []),
    ...plan.notes,
  ];
  const { outcome, gain, probabilityOfGain, shadowPrice } = plan;
  return { kpiUnit, budget, outcome, gain, probabilityOfGain, shadowPrice, brands: shares, notes, reach };
}
