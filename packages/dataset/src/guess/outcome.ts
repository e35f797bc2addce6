import { InputError } from "@mmm/core";
import { inWords, quote } from "../wording.ts";
import { assign, type Draft, freeColumns, leaveOut } from "./draft.ts";
import { has, type Profile } from "./profile.ts";
import { WORDS } from "./vocabulary.ts";

const isVarying = (each: Profile) => each.kind === "number" && !each.isConstant && !each.isCounter;
const says = (each: Profile, pattern: RegExp) => pattern.test(each.words.join(" "));
/** `Conv. value` is how ad platforms say revenue. */
const isTotalValue = (each: Profile) => says(each, /\b(conv|conversions?|purchases?|orders) value\b/);
const namesOutcome = (each: Profile) =>
  has(each, WORDS.money) || has(each, WORDS.count) || isTotalValue(each);
const isMoney = (each: Profile) =>
  isTotalValue(each) ||
  (has(each, WORDS.money) && !has(each, WORDS.count) && !says(each, /\b(unit|volume|count)\b/));

/** `revenue_per_conversion`, `avg_order_value` or `aov`, but not `revenue_per_click`. */
function isUnitValue(each: Profile): boolean {
  const isAverage = each.words.some((word) => /^(per|avg|average)$/.test(word));
  const isAmount = has(each, WORDS.money) || each.words.includes("value");
  const isOfOther =
    has(each, WORDS.exposure) || has(each, WORDS.spend) || says(each, /\bper (capita|session|visit)/);
  return each.kind === "number" && !isOfOther && (has(each, WORDS.value) || (isAverage && isAmount));
}

function isOutcome(each: Profile): boolean {
  const isOther =
    [WORDS.foreign, WORDS.derived, WORDS.spend].some((words) => has(each, words)) || isUnitValue(each);
  const isRate = each.words.some((word) =>
    /^(rate|tax|price|promo|promotion|event|discount|flag|index|lag)$/.test(word),
  );
  const isTarget = each.words.length === 1 ? has(each, WORDS.target) : each.words.includes("kpi");
  return isVarying(each) && !isOther && !isRate && (namesOutcome(each) || isTarget);
}

/** The KPI, and what one unit of it is worth. Other outcomes are left out: as controls they would explain it away. */
export function guessKpi(draft: Draft): Profile | undefined {
  const [value] = freeColumns(draft, isUnitValue);
  const outcomes = freeColumns(draft, isOutcome);
  const rank = (each: Profile) => {
    const isWhole =
      says(each, /^(purchases? )?conv(ersions?)? value$/) ||
      each.words.every((word) =>
        [WORDS.money, WORDS.count, WORDS.target, WORDS.total, WORDS.filler].some((words) => words.has(word)),
      );
    const suits = value && has(each, WORDS.count) ? 2 : Number(isMoney(each));
    return (
      8 * Number(each.words.includes("kpi")) + 4 * Number(isWhole) + suits - Number(isTotalValue(each)) / 2
    );
  };
  const [kpi, ...others] = outcomes.sort((a, b) => rank(b) - rank(a));
  if (!kpi) return undefined;

  const rivals = others.filter((each) => rank(each) === rank(kpi));
  const list = inWords((rivals.length > 0 ? rivals : others).map(({ name }) => quote(name)));
  if (rivals.length > 0) assign(draft, "kpi", kpi, "doubtful", `${list} could as well be the KPI`);
  else if (others.length > 0) assign(draft, "kpi", kpi, "unsure", `chosen over ${list}`);
  else assign(draft, "kpi", kpi, "sure", "named like an outcome");
  for (const other of others) leaveOut(draft, other, "another outcome, which would explain the KPI away");

  if (value && !isMoney(kpi))
    assign(draft, "kpiValue", value, "sure", "named like money per unit of the KPI");
  else if (value) leaveOut(draft, value, "a value per unit, and the KPI is money already");
  else if (namesOutcome(kpi) && !isMoney(kpi)) {
    draft.settings.push({
      key: "kpiUnit",
      value: "count",
      confidence: "unsure",
      why: "no column gives its value; put `kpiValue: NUMBER` here if you know it",
    });
  }
  return kpi;
}

/** With no telling name, the first column of numbers that has no other role. */
export function fallBackKpi(draft: Draft): Profile {
  const [kpi] = freeColumns(draft, isVarying);
  if (!kpi) {
    throw new InputError(
      `${draft.table.source}: no column could be the KPI. Add one such as revenue or, if another file has it, list both under \`data\` in a config.`,
    );
  }
  assign(draft, "kpi", kpi, "doubtful", "no column is named like a KPI, so this is just the first one left");
  return kpi;
}

export function guessPopulation(draft: Draft, isRegional: boolean): void {
  const [population] = freeColumns(
    draft,
    (each) =>
      each.kind === "number" &&
      has(each, WORDS.population) &&
      !has(each, WORDS.exposure) &&
      !has(each, WORDS.spend),
  );
  if (population && isRegional) assign(draft, "population", population, "sure", "named like a region's size");
  else if (population) leaveOut(draft, population, "a population, which national data does not need");
}
