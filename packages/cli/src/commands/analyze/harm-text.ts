import { type Analysis, percent } from "@mmm/core";
import type { findDefect } from "@mmm/reference/defects";
import { amount, wrap } from "../../frame/format.ts";
import { table } from "../../frame/table.ts";
import { banners, indented } from "../run/fit-text.ts";
import type { Harm } from "./measure-harm.ts";

type Figure = readonly [label: string, read: (analysis: Analysis) => number | string | undefined];

/** The figures that a reader of the analysis would act on. */
function figures({ channels, calibration, data }: Analysis): Figure[] {
  const measure = data.kpiUnit === "count" ? "Return" : "ROI";
  const names = channels.map(({ name }) => name);
  const byName = <T extends { name: string }>(list: readonly T[], name: string) =>
    list.find((it) => it.name === name);
  return [
    ...names.map((name): Figure => [`${measure} of ${name}`, (it) => byName(it.channels, name)?.roi.mean]),
    ...names.map((name): Figure => [`${measure} sd of ${name}`, (it) => byName(it.channels, name)?.roi.sd]),
    ...names.map((name): Figure => [`Planned for ${name}`, (it) => byName(it.plan.channels, name)?.planned]),
    ["Total KPI", (it) => it.data.kpiTotal],
    ["Baseline", (it) => it.baseline.contribution.mean],
    ["Promised gain", (it) => it.plan.gain.mean],
    ["EVPI", (it) => it.information.evpi.value],
    ["Next experiment", (it) => it.information.recommended?.channel ?? "none"],
    ...(calibration
      ? [["Studies used", (it) => String(it.calibration?.studies.length ?? 0)] satisfies Figure]
      : []),
    ["Converged", (it) => (it.diagnostics.converged ? "yes" : "no")],
    ["Checks passed", (it) => String(it.checks.filter(({ status }) => status === "pass").length)],
  ];
}

function sideBySide(sound: Analysis, defective: Analysis): string {
  const shown = (value: number | string | undefined) =>
    typeof value === "number" ? amount(value) : (value ?? "missing");
  const rows = figures(sound).map(([label, read]) => {
    const [right, wrong] = [read(sound), read(defective)];
    if (right === wrong) return [label, shown(right), shown(wrong)];
    const share =
      typeof right === "number" && typeof wrong === "number" ? (wrong - right) / Math.abs(right) : Number.NaN;
    return [
      label,
      shown(right),
      shown(wrong),
      Number.isFinite(share) ? `${share > 0 ? "+" : ""}${percent(share, 1)}` : "differs",
    ];
  });
  return table([["", "Sound", "Defective", "Change"], ...rows]);
}

function conclusion({ changed, moved, loss }: Harm): string {
  if (changed.length === 0) {
    return "The defect changes nothing in this analysis. It lies in code that this input does not reach, or needs other input, such as a ledger or regions.";
  }
  const parts = `It changes these parts of analysis.json: ${changed.join(", ")}.`;
  if (moved === 0) return `The defect leaves the plan as it is. ${parts}`;
  const effect =
    loss === undefined
      ? ""
      : ` By the sound fit, following it ${loss >= 0 ? "loses" : "gains"} ${amount(Math.abs(loss))}.`;
  return `The defective plan spends ${amount(moved)} differently.${effect} ${parts}`;
}

export function harmText(
  flags: readonly ReturnType<typeof findDefect>[],
  sound: Analysis,
  defective: Analysis,
  harm: Harm,
): string {
  const described = flags.map(({ id, mistake, harm, caughtBy }) => {
    const lines = [`Mistake: ${mistake}`, `Harm: ${harm}`, `Caught by: ${caughtBy.join(", ")}`];
    return `${id}\n${indented(lines.map((line) => wrap(line, "  ")).join("\n"))}`;
  });
  return [
    ...banners(sound.diagnostics, defective.defects),
    ...described,
    sideBySide(sound, defective),
    wrap(conclusion(harm)),
  ].join("\n\n");
}
