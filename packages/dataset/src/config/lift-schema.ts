import * as z from "zod/mini";
import { atLeast, isoDate, name, option } from "./fields.ts";

/** A region's code may look like a number. */
const regions = () => z.array(z.union([name(), z.number()]));

export const lift = z.strictObject({
  channel: option(name(), "The channel whose spend was changed. Default: the only one."),
  test: regions().check(z.minLength(1), z.describe("The regions in which spend was changed.")),
  exclude: option(regions(), "Regions that are not to serve as controls."),
  start: isoDate().check(z.describe("The first day of the change.")),
  end: isoDate().check(z.describe("The last day of the change.")),
  through: option(isoDate(), "The last day on which the effect is counted. Default: `end`."),
  since: option(isoDate(), "The first day of the pre-period. Default: the first of the data."),
  method: option(z.enum(["synthetic", "did"]), "The method that makes the study. Default: `synthetic`."),
  id: option(name(), "The study's id. Default: the channel and the start."),
  regional: option(
    z.boolean(),
    "Name the test regions in the study, for a model whose data holds the experiment.",
  ),
  credibility: option(atLeast(0).check(z.lte(1)), "The study's weight. Default: 1."),
  pool: option(name(), "Studies that share this key widen each other where they disagree."),
});
