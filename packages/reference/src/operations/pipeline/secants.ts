import type { Fit } from "@mmm/core";
import { designSecants, type SpendChange } from "@mmm/model";
import { type DrawJson, fitFrom, type ModelJson } from "../model/json.ts";
import { type Operations, Unsupported } from "../operation.ts";

interface Search {
  searchSecants(fit: Fit, options: object): (design: SpendChange) => Float64Array;
}

export const secantOperations = {
  /** What each design would measure in each draw: as a search that meets them in turn has it, and worked out in full. */
  "pipeline.secants": async (
    input: ModelJson & { draws: DrawJson[]; designs: SpendChange[] },
  ): Promise<Record<"searched" | "exact", number[]>[]> => {
    if (!new URL(import.meta.url).pathname.endsWith(".ts"))
      throw new Unsupported("Built code does not export its search. Run this in a checkout.");
    const path = new URL("../../../../pipeline/src/information-secants.ts", import.meta.url);
    const search: Search = await import(path.href);
    const [fit, options] = [fitFrom(input), { draws: input.draws.length }];
    const searched = search.searchSecants(fit, options);
    return input.designs.map((design) => ({
      searched: [...searched(design)],
      exact: [...designSecants(fit, design, options)],
    }));
  },
} satisfies Operations;
