export { adstock, adstockWeights } from "./adstock.ts";
export type * from "./analysis.ts";
export type * from "./audit.ts";
export type * from "./batch.ts";
export {
  addPeriods,
  type Calendar,
  DAYS_PER_YEAR,
  dayNumber,
  isoDate,
  PERIODS_PER_YEAR,
  periodHolding,
  periodStart,
  periodsPerYear,
} from "./calendar.ts";
export type * from "./check.ts";
export type * from "./comparison.ts";
export { materialChange } from "./decision/changes.ts";
export { decide, type Grounds } from "./decision/decide.ts";
export type * from "./decision/decision.ts";
export { powerCaveat } from "./decision/next-test.ts";
export type * from "./effects.ts";
export type * from "./forecast.ts";
export { hill } from "./hill.ts";
export type * from "./information.ts";
export { InputError } from "./input-error.ts";
export type * from "./log-likelihood.ts";
export { namedDraws } from "./named-draws.ts";
export { nearest, nearMiss } from "./nearest.ts";
export type * from "./panel.ts";
export { demandTerm, hasPart } from "./parts.ts";
export type * from "./plan.ts";
export type * from "./posterior.ts";
export {
  type InducedSpend,
  marginalAt,
  type ResponseCurve,
  type ResponseDraws,
  responseAt,
} from "./response.ts";
export type * from "./returns.ts";
export type * from "./scales.ts";
export type * from "./schedule.ts";
export type * from "./schedule-request.ts";
export type * from "./spec.ts";
export { renamedChannels } from "./spec-channels.ts";
export type * from "./study.ts";
export { type Estimate, type ParameterSummary, quantile, type Summary, summarise } from "./summary.ts";
export { amount, grouped, listed, percent, plural, quotedList, shownMixing } from "./wording.ts";
