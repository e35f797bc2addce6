import { type AuditOptions, runAudit } from "@mmm/audit";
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
import { type ModelJson, panelFrom } from "./model/json.ts";
import type { Operations } from "./operation.ts";

type Tables = "knots" | "values" | "slopes";

/** Response curves, with lists of numbers for their tables. */
interface Curves extends Omit<ResponseDraws, "curves"> {
  readonly curves: readonly (Omit<ResponseCurve, Tables> & Readonly<Record<Tables, readonly number[]>>)[];
}

interface AuditRun extends Required<Omit<ModelJson, "survey">> {
  readonly request: PlanRequest;
  readonly options: Pick<AuditOptions, "seed" | "effort" | "checks">;
}

const system = auditee({ threads: 0 });

export const operations = {
  /** Reads a table, fits it, and draws its response curves, on another table if one is given. */
  "audit.fit": async (
    refit: Refit,
  ): Promise<Omit<RefitResult, "response"> & { readonly response: Curves }> => {
    const { response, ...result } = await system.fit(refit);
    const curves = response.curves.map(({ knots, values, slopes, ...curve }) => ({
      ...curve,
      knots: [...knots],
      values: [...values],
      slopes: [...slopes],
    }));
    return { ...result, response: { ...response, curves } };
  },

  /** The best mix for a request, as money for each curve. */
  "audit.plan": async (input: {
    readonly response: Curves;
    readonly request: PlanRequest;
  }): Promise<CurvePlan> => {
    const curves = input.response.curves.map(({ knots, values, slopes, ...curve }) => ({
      ...curve,
      knots: new Float64Array(knots),
      values: new Float64Array(values),
      slopes: new Float64Array(slopes),
    }));
    return system.plan({ ...input.response, curves }, input.request);
  },

  /** Runs the named checks of the audit on a panel. A program with `audit.fit` and `audit.plan` may leave it out. */
  "audit.run": ({ data, options, ...problem }: AuditRun): Promise<Audit> =>
    runAudit({ ...problem, panel: panelFrom(data) }, system, { ...options, lanes: 1 }),
} satisfies Operations;
