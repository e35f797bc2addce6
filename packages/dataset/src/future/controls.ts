import type { Control, Panel } from "@mmm/core";
import type { Binding } from "../panel/bind.ts";
import { type Context, rowsOf } from "../panel/context.ts";
import { levelsOf, readControl } from "../panel/controls.ts";
import { gatherShared } from "../panel/series.ts";
import { inWords, quote } from "../wording.ts";
import { indicatorsOf } from "./columns.ts";

/** A control as the fit has it. A text control keeps the fit's levels, whichever of them the file holds. */
export function futureControl(name: string, binding: Binding, panel: Panel, context: Context): Control[] {
  const indicators = indicatorsOf(panel, context.config, name);
  if (indicators.length === 0) return readControl(name, binding, false, context);
  const keys = levelsOf(binding);
  const levels = indicators.map((own) => own.name.slice(name.length + 1));
  const others = new Set(
    Array.from(rowsOf(binding, context), (row) => keys[row]).filter(
      (key) => key !== "" && !levels.includes(key),
    ),
  );
  if (others.size > 0) {
    context.log.notes.add(
      `${binding.source.table.source}, column ${quote(binding.column.name)}: the fit has an effect for ${inWords(levels.map(quote))}. ` +
        `A period with ${inWords([...others].map(quote))} counts as an ordinary one.`,
    );
  }
  return indicators.flatMap((own, i) => {
    const cells = Float64Array.from(keys, (key) => Number(key === levels[i]));
    const values = gatherShared(binding, cells, { sameDate: "shared", days: "max" }, context);
    return values ? { name: own.name, values: values.map((value) => value || 0) } : [];
  });
}
