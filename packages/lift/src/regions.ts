import { InputError, nearest } from "@mmm/core";
import { mean } from "@mmm/numerics";
import type { Schedule } from "./schedule.ts";
import type { Design, RegionalData } from "./types.ts";

/** Three placebos leave two degrees of freedom, and an interval too wide to use. */
export const MIN_CONTROLS = 4;
/** More unknown names would only bury the first. */
const MOST_NAMED = 10;

type Roles = Pick<Design, "channel" | "test" | "exclude">;
type Span = Pick<Schedule, "skipped" | "start" | "through">;

/** A region, or several as one. Its series are divided by `size`, so that large and small can be compared. */
export interface Region {
  readonly name: string;
  /** The mean KPI of the pre-period. */
  readonly size: number;
  readonly kpi: Float64Array;
  readonly spend: Float64Array;
}

export function channelOf({ channels }: RegionalData, name: string | undefined) {
  const found = channels.filter((channel) => name === undefined || channel.name === name);
  if (found.length === 1) return found[0];
  const known = channels.map((channel) => `"${channel.name}"`).join(", ");
  throw new InputError(`Set \`channel\` to the one whose spend was changed. The data has ${known}.`);
}

/** A message for each name that the data lacks. */
export function unknownRegions(geos: readonly string[], names: readonly string[]): string[] {
  return names
    .filter((name) => !geos.includes(name))
    .slice(0, MOST_NAMED)
    .map((name) => `The data has no region "${name}". Did you mean "${nearest(name, geos)[0]}"?`);
}

function checkNames(geos: readonly string[], { test, exclude = [] }: Roles): void {
  if (geos.length === 1) throw new InputError("The data has one region. Set `geo` to the column of regions.");
  const problems = [
    ...(test.length === 0 ? ["`test` names no region. List those in which spend was changed."] : []),
    ...unknownRegions(geos, [...test, ...exclude]),
    ...geos
      .filter((name) => test.includes(name) && exclude.includes(name))
      .map((name) => `"${name}" is in both \`test\` and \`exclude\`. Choose one.`),
  ];
  if (problems.length > 0) throw new InputError(problems);
}

/** A function that adds some regions up into one, over the periods of `span`. */
export function combiner(
  data: RegionalData,
  channelName: string | undefined,
  { skipped, start, through }: Span,
) {
  const channel = channelOf(data, channelName);
  const cells = data.geos.length * data.dates.length;
  if ([data.kpi, data.kpiValue ?? data.kpi, channel.spend].some(({ length }) => length !== cells)) {
    throw new InputError(
      `Each column needs ${cells} values: every period of one region, and then of the next.`,
    );
  }
  return (names: readonly string[]): Region => {
    const [kpi, spend] = [new Float64Array(through), new Float64Array(through)];
    for (const name of names) {
      const first = data.geos.indexOf(name) * data.dates.length + skipped;
      for (let t = 0; t < through; t++) {
        kpi[t] += data.kpi[first + t] * (data.kpiValue?.[first + t] ?? 1);
        spend[t] += channel.spend[first + t];
        if (Number.isFinite(kpi[t] + spend[t])) continue;
        throw new InputError(
          `"${name}" lacks a finite KPI or spend for ${data.dates[skipped + t]}. Fill it in.`,
        );
      }
    }
    const size = mean(kpi.subarray(0, start));
    return { name: names.join(), size, kpi: kpi.map((x) => x / size), spend: spend.map((x) => x / size) };
  };
}

/** Checks the data against the design, and gives the test group and its controls, in name order. */
export function arrange(data: RegionalData, design: Roles, span: Span) {
  checkNames(data.geos, design);
  const combine = combiner(data, design.channel, span);
  const kept = data.geos.filter((name) => !design.exclude?.includes(name)).sort();
  const test = kept.filter((name) => design.test.includes(name));
  const group = combine(test);
  const others = kept.filter((name) => !test.includes(name)).map((name) => combine([name]));
  const controls = others.filter(({ size }) => size > 0);
  if (group.size <= 0) {
    throw new InputError("The test regions' KPI before the start is not positive. Check `kpi` and `test`.");
  }
  if (controls.length < MIN_CONTROLS) {
    throw new InputError(
      `Control regions: ${controls.length}, and placebos need ${MIN_CONTROLS}. Split the data more finely.`,
    );
  }
  const warnings = others
    .filter(({ size }) => size <= 0)
    .map(({ name }) => `"${name}" is not a control, since its KPI before the start is not positive.`);
  return { channel: channelOf(data, design.channel).name, test, group, controls, warnings };
}
