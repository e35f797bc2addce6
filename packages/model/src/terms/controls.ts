import { named } from "../scales.ts";
import { standardisedBy } from "../series.ts";
import type { BaselineTerm } from "./term.ts";

export const controls: BaselineTerm = {
  byRegion: true,
  columns: ({ panel, scales }) =>
    panel.controls.map(({ name, values }) => ({
      name,
      values: standardisedBy(named(scales.controls, name), values),
    })),
};
