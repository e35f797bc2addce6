import type { Quantity } from "@mmm/core";
import type { Handler } from "../../frame/command.ts";
import { amount } from "../../frame/format.ts";
import { table } from "../../frame/table.ts";
import { readEntries } from "./session.ts";
import { foldFor, type Standing, standings } from "./standing.ts";
import type { options } from "./usage.ts";

/** What was measured, when and where, in a few words. */
export function scope({
  estimand,
  from,
  to,
  relativeTo,
  start,
  end,
  through,
  geos,
}: Omit<Quantity, "estimand"> & { estimand: string }): string {
  return [
    estimand === "tangent" ? "marginal" : from === 0 && to === 1 ? "hold-out" : `spend ×${from} to ×${to}`,
    relativeTo && "against usual spend",
    start && end ? `${start} to ${end}` : start ? `from ${start}` : end && `to ${end}`,
    through && `through ${through}`,
    geos && (geos.length > 2 ? `${geos.length} regions` : geos.join(" and ")),
  ]
    .filter(Boolean)
    .join(", ");
}

export function studyTable(all: readonly Standing[]): string {
  const brandOf = ({ study }: Pick<Standing, "study">) => (study.type === "study" && study.brand) || "";
  const hasBrands = all.some(brandOf);
  const ifBrands = (text: string) => (hasBrands ? [text] : []);
  const rows = all.map(({ study, status, weight }) => [
    study.id,
    ...ifBrands(brandOf({ study })),
    ...(study.type === "study" ? [study.channel, scope(study)] : ["", "observation"]),
    amount(study.estimate),
    amount(study.se),
    weight.toFixed(2),
    status,
  ]);
  const header = ["id", ...ifBrands("brand"), "channel", "measures", "estimate", "se", "weight", "status"];
  return table([header, ...rows], `${ifBrands("l")}lllrrrl`);
}

export function heading(version: number, asOf?: string): string {
  return `Version ${version}${asOf ? `, as of ${asOf}` : ""}`;
}

export const action: Handler<typeof options.view> = async (_, values, context) => {
  const events = (await readEntries(values, context)).map(({ event }) => event);
  const belief = foldFor(events, values);
  const studies = [...standings(events, belief).values()];
  if (values.json) context.json({ format: 1, version: belief.version, asOf: belief.asOf, studies });
  else
    context.print(
      `${heading(belief.version, belief.asOf)}\n\n${studies.length > 0 ? studyTable(studies) : "No studies."}`,
    );
};
