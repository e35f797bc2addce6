import { type AuditOptions, cutFailure, type FailingCase, runAudit } from "@mmm/audit";
import type {
  Audit,
  CurvePlan,
  PlanRequest,
  Refit,
  RefitResult,
  ResponseCurve,
  ResponseDraws,
} from "@mmm/core";
import { auditee } from "@mmm/pipeline";
import { type ScriptedAnswer, scriptedFit, scriptedPlan } from "./audit/stand-in.ts";
import { type DataJson, type ModelJson, panelFrom } from "./model/json.ts";
import type { Operations } from "./operation.ts";

/** The spend that a driver induces in another curve. */
interface Induced<Table> extends Pick<ResponseCurve, "channel" | "geo"> {
  readonly rank: number;
  readonly values: Table;
  readonly slopes: Table;
}

interface Curve<Table> extends Omit<ResponseCurve, "knots" | "values" | "slopes" | "induces"> {
  readonly knots: Table;
  readonly values: Table;
  readonly slopes: Table;
  readonly induces?: readonly Induced<Table>[];
}

/** Response curves, with lists of numbers for their tables. */
interface Curves extends Omit<ResponseDraws, "curves"> {
  readonly curves: readonly Curve<readonly number[]>[];
}

/** The curves with each of their tables converted. */
const converted = <From, To>(curves: readonly Curve<From>[], to: (table: From) => To): Curve<To>[] =>
  curves.map(({ knots, values, slopes, induces, ...curve }) => ({
    ...curve,
    knots: to(knots),
    values: to(values),
    slopes: to(slopes),
    ...(induces && {
      induces: induces.map((own) => ({ ...own, values: to(own.values), slopes: to(own.slopes) })),
    }),
  }));

interface AuditRun extends Required<Omit<ModelJson, "survey">> {
  readonly request: PlanRequest;
  readonly options: Pick<AuditOptions, "seed" | "effort" | "checks">;
}

/** An audit's problem, with the channels that are bought for the whole market. */
interface Scripted extends AuditRun {
  readonly national: readonly string[];
  readonly first: ScriptedAnswer;
}

function panelOf(data: DataJson, national: readonly string[]) {
  const panel = panelFrom(data);
  const channels = panel.channels.map((own) => ({
    ...own,
    ...(national.includes(own.name) && { national: true as const }),
  }));
  return { ...panel, channels };
}

const system = auditee({ threads: 0 });

export const operations = {
  /** Reads a table, fits it, and draws its response curves, on another table if one is given. */
  "audit.fit": async (
    refit: Refit,
  ): Promise<Omit<RefitResult, "response"> & { readonly response: Curves }> => {
    const { response, ...result } = await system.fit(refit);
    const curves = converted(response.curves, (table) => [...table]);
    return { ...result, response: { ...response, curves } };
  },

  /** The best mix for a request, as money for each curve. */
  "audit.plan": async (input: {
    readonly response: Curves;
    readonly request: PlanRequest;
  }): Promise<CurvePlan> => {
    const curves = converted(input.response.curves, (table) => new Float64Array(table));
    return system.plan({ ...input.response, curves }, input.request);
  },

  /** Runs the named checks of the audit on a panel. A program with `audit.fit` and `audit.plan` may leave it out. */
  "audit.run": ({ data, options, ...problem }: AuditRun): Promise<Audit> =>
    runAudit({ ...problem, panel: panelFrom(data) }, system, { ...options, lanes: 1 }),

  /**
   * Audits a stand-in system, whose first fit is `first`. The refits for each finding in turn get that finding's list
   * of `answers`. It gives the audit, the first fit that was asked for, and then the refits of each finding.
   */
  "audit.scripted": async ({
    data,
    national,
    options,
    first,
    answers,
    ...problem
  }: Scripted & { readonly answers: readonly (readonly ScriptedAnswer[])[] }): Promise<{
    audit: Audit;
    asked: Refit[][];
  }> => {
    const asked: Refit[][] = [[]];
    async function fit(refit: Refit) {
      const script = answers[asked.length - 2] ?? [];
      return scriptedFit(script[asked[asked.length - 1].push(refit) - 1] ?? first, refit);
    }
    const audit = await runAudit(
      { ...problem, panel: panelOf(data, national) },
      { fit, plan: scriptedPlan },
      { ...options, lanes: 1, onProgress: () => asked.push([]) },
    );
    return { audit, asked: asked.slice(0, -1) };
  },

  /** Cuts down a table on which a stand-in system, which always answers from `first`, has a falling response. */
  "audit.cut": ({ data, national, options, first, ...problem }: Scripted): Promise<FailingCase> =>
    cutFailure(
      { ...problem, panel: panelOf(data, national) },
      "more-spend",
      { fit: async (refit) => scriptedFit(first, refit), plan: scriptedPlan },
      options,
    ),
} satisfies Operations;
