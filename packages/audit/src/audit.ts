import {
  type Audit,
  type Auditee,
  type AuditFinding,
  InputError,
  nearest,
  type RefitResult,
} from "@mmm/core";
import { sum } from "@mmm/numerics";
import { answerOf, type Effort, longer, refusalOf, type Session } from "./answer.ts";
import type { Baseline, Check, Outcome } from "./check.ts";
import { anotherSeed, invariances } from "./must/invariance.ts";
import { moreSpend } from "./must/more-spend.ts";
import type { Problem } from "./problem.ts";
import { recommendationsOf } from "./recommendations.ts";
import { CLEAR } from "./should/decision.ts";
import { drift } from "./should/drift.ts";
import { futureSpend } from "./should/future-spend.ts";
import { outlier } from "./should/outlier.ts";
import { placebo } from "./should/placebo.ts";
import { planted } from "./should/planted.ts";
import { separation } from "./should/separation.ts";
import { control, lastPeriods, region, slightNoise, widerPriors } from "./should/stability.ts";

export interface AuditOptions {
  /** Default 1. */
  readonly seed?: number;
  /** Of each refit. Default: 2 chains of 200 warm-up iterations and 500 draws. */
  readonly effort?: Effort;
  /** Default: all. `seed` always runs, since it measures the noise. */
  readonly checks?: readonly string[];
  /** The fit to audit, with its `detail`. Default: one is made. */
  readonly fit?: RefitResult;
  /** How many refits to ask for at once. It changes no number. Default 2. */
  readonly lanes?: number;
  onProgress?(done: number, total: number): void;
}

const CHECKS: readonly Check[] = [
  ...invariances,
  moreSpend,
  placebo,
  futureSpend,
  drift,
  separation,
  outlier,
  lastPeriods,
  region,
  control,
  widerPriors,
  slightNoise,
  planted,
];

export const DEFAULT_EFFORT: Effort = { chains: 2, warmup: 200, draws: 500 };

/** Refuses a name that is no check's. */
export function checkNames(names: readonly string[]): void {
  const known = CHECKS.map(({ id }) => id);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  throw new InputError(
    `There is no check "${unknown}". Did you mean "${nearest(unknown, known)[0]}"? The checks are ${known.join(", ")}.`,
  );
}

async function baselineOf(session: Session, problem: Problem, fit?: RefitResult): Promise<Baseline> {
  const answer = fit
    ? { ...fit, plan: await session.auditee.plan(fit.response, problem.request) }
    : await answerOf(longer(session), problem, "first", { detailed: true });
  if (!answer.detail) throw new RangeError("The fit to audit needs its `detail`.");
  // A config lists names that are whole numbers first, so a fit may have the channels in another order.
  const channels = answer.channels.flatMap(({ name }) =>
    problem.panel.channels.filter((it) => it.name === name),
  );
  return {
    ...session,
    ...answer.detail,
    problem: { ...problem, panel: { ...problem.panel, channels } },
    answer,
  };
}

function findingOf(
  check: Check,
  change: string,
  outcome: Outcome,
  noise: Audit["noise"],
  problem: Problem,
): AuditFinding {
  const { id, kind, claim, advice, meaning } = check;
  const { status, detail, channels = [], figures = [], stake } = outcome;
  const beyondNoise =
    !!stake && stake.moved > noise.moved && stake.cost.value > noise.cost + CLEAR * stake.cost.se;
  return {
    check: id,
    kind,
    claim,
    change,
    status,
    channels,
    detail,
    ...(status === "violated" && {
      advice: typeof advice === "string" ? advice : advice(problem),
      ...(meaning && { meaning }),
    }),
    ...(stake && { stake: { ...stake, beyondNoise } }),
    figures,
  };
}

/** Changes a user's data in ways that must not matter, or should not, and says how far the answer moves. */
export async function runAudit(given: Problem, system: Auditee, options: AuditOptions = {}): Promise<Audit> {
  const { seed = 1, effort = DEFAULT_EFFORT, checks = CHECKS.map(({ id }) => id), lanes = 2 } = options;
  checkNames(checks);
  let refits = 0;
  const auditee: Auditee = {
    fit: (refit) => system.fit(refit).finally(() => refits++),
    plan: (response, request) => system.plan(response, request),
  };
  // A scenario is only compared with the plan, and has no part in making it.
  const { scenario, schedule, ...request } = given.request;
  const baseline = await baselineOf({ auditee, seed, effort }, { ...given, request }, options.fit);

  const chosen = CHECKS.filter((check) => check === anotherSeed || checks.includes(check.id));
  const jobs = chosen.flatMap((check) => check.probes(baseline).map((probe) => ({ check, ...probe })));
  const outcomes: Outcome[] = [];
  const waiting = [...jobs.keys()];
  let done = 0;
  async function lane(): Promise<void> {
    for (let i = waiting.shift(); i !== undefined; i = waiting.shift()) {
      outcomes[i] = await jobs[i].run().catch((error) => ({
        status: "skipped",
        detail: `The changed data could not be fitted and planned: ${refusalOf(error)}`,
      }));
      options.onProgress?.(++done, jobs.length);
    }
  }
  options.onProgress?.(0, jobs.length);
  // After a crash, the other lanes start nothing more.
  await Promise.all(Array.from({ length: Math.max(lanes, 1) }, lane)).finally(() => waiting.splice(0));

  const reseeded = outcomes.flatMap(({ stake }, i) => (jobs[i].check === anotherSeed && stake) || []);
  const noise = {
    moved: Math.max(0, ...reseeded.map(({ moved }) => moved)),
    cost: Math.max(0, ...reseeded.map(({ cost }) => cost.value)),
  };
  const findings = jobs.map(({ check, change }, i) => findingOf(check, change, outcomes[i], noise, given));
  const recommendations = recommendationsOf(
    baseline.answer,
    findings,
    findings.filter((_, i) => !jobs[i].check.altersTruth),
    CHECKS.filter((check) => !chosen.includes(check)).map(({ id }) => id),
  );
  return {
    format: 1,
    seed,
    refits,
    budget: sum(baseline.answer.plan.planned),
    noise,
    recommendations,
    findings,
  };
}
