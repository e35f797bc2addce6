import type { Decision, Plan, ScheduledPlan } from "@mmm/core";
import type { SavedFit } from "@mmm/pipeline";
import type { Values } from "../../frame/command.ts";
import type { Context } from "../../frame/context.ts";
import { writeFolder } from "../../frame/write-folder.ts";
import type { options } from "./usage.ts";

/** Writes a plan's JSON and tables under `--out`, or a schedule's with its page. A CSV file cannot say that it is defective. */
export async function writePlan(
  { out, periods, flighting }: Values<typeof options>,
  { plan, decision, defects }: { plan: Plan | ScheduledPlan; decision: Decision; defects: readonly string[] },
  { fit, config }: SavedFit,
  context: Context,
): Promise<void> {
  if (out === undefined) return;
  if (defects.length > 0)
    return context.warn(`Nothing was written to ${out}, since defect flags shaped this plan.`);
  const { planTables, renderSchedule, scheduleTables } = await import("@mmm/report");
  const tables = "schedule" in plan ? scheduleTables(plan) : planTables(plan);
  const files = tables.map(({ name, text }) => ({ name, content: text }));
  if ("schedule" in plan) {
    const { panel, spec } = fit;
    const { kpi } = config as { kpi?: string };
    const content = await renderSchedule({
      plan,
      cadence: panel.cadence,
      kpiUnit: spec.kpiUnit,
      kpi,
      decision,
    });
    files.push({ name: "schedule.html", content });
  }
  const document = { format: 1, decision, diagnostics: fit.diagnostics, plan };
  files.push({ name: "plan.json", content: `${JSON.stringify(document, null, 2)}\n` });
  const inputs = [periods, flighting].filter((path) => path !== undefined);
  await writeFolder(out, files, { signal: context.interruption(), inputs });
  context.note(`Wrote ${files.map(({ name }) => name).join(", ")} to ${out}.`);
}
