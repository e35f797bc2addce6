import { plural } from "@mmm/core";
import type { Config } from "../config/schema.ts";
import { LIMITS, tooMany } from "../limits.ts";
import { type Log, refusal, report } from "../problems.ts";
import { type Bindings, bindColumns } from "./bind.ts";
import type { Context } from "./context.ts";
import { missingPeriods, repeatedDates } from "./coverage.ts";
import { type Frame, findFrame } from "./frame.ts";
import { type Keys, readKeys } from "./keys.ts";
import { type Layout, layOut } from "./layout.ts";
import { excludedRegions, mistypedRegions, totalRegions } from "./regions.ts";
import type { Source } from "./source.ts";

const uses = (bindings: Bindings, source: Source) =>
  bindings.all.filter((binding) => binding.source === source);

function frameOf(keys: Keys, bindings: Bindings, config: Config, log: Log): Frame | undefined {
  const leftOut = excludedRegions(keys, config, log);
  // The gaps that a slip leaves would only bury it.
  if (mistypedRegions(keys, leftOut, config, log).length > 0) return undefined;
  const { regions } = keys;
  if (regions?.names.every((name) => leftOut.has(name))) {
    log.problems.add(`${keys.source.table.source}: every region is excluded. Keep some.`);
    return undefined;
  }
  const days =
    leftOut.size > 0 && regions
      ? keys.days.map((day, row) => (leftOut.has(regions.names[regions.ofRow[row]]) ? Number.NaN : day))
      : keys.days;
  const frame = findFrame({ ...keys, days }, bindings.kpi?.column, leftOut, config, log);
  if (!frame || config.totals === "keep") return frame;
  const totals = totalRegions(keys, bindings, log);
  const geos = frame.geos.filter((name) => !totals.includes(name));
  // With its parts excluded, a total is all that is left.
  return geos.length > 0 ? { ...frame, geos, leftOut: new Set([...leftOut, ...totals]) } : frame;
}

/** Finds the columns, the panel's regions and periods, and where each file's rows fall on them. */
export function placeRows(sources: readonly Source[], config: Config, log: Log): Context {
  const bindings = bindColumns(sources, config, log);
  const main = bindings.kpi?.source ?? sources[0];
  const used = sources.filter((source) => source === main || uses(bindings, source).length > 0);
  for (const { table } of sources.filter((source) => !used.includes(source))) {
    log.notes.add(`${table.source}: the config uses none of its columns.`);
  }
  // Without a column of regions, controls hold in every region, and media is national.
  const mayBeNational = (source: Source) =>
    source !== main &&
    uses(bindings, source).every(({ key, national }) => key !== "population" && national !== false);
  const allKeys = used.map((source) => readKeys(source, !mayBeNational(source), log));
  const mainKeys = allKeys[used.indexOf(main)];
  const frame = mainKeys && frameOf(mainKeys, bindings, config, log);
  const layouts = new Map(
    allKeys.flatMap((keys) => (keys && frame ? [[keys.source, layOut(keys, frame, log)] as const] : [])),
  );
  return { config, bindings, frame, layouts, numbers: new Map(), log };
}

function checkRows(
  layout: Layout,
  { config, bindings, frame, log }: Context,
  events: ReadonlySet<unknown>,
): void {
  if (!frame) return;
  const { source, regions, complete } = layout.keys;
  if (!bindings.manyRows.has(source)) {
    const hint = regions
      ? ""
      : " If the rows are regions, set `geo`; if they are channels, set `channelColumn`.";
    const remedy = `Delete one of the rows or, if each is a part such as a campaign, list its amounts under \`sum\`.${hint}`;
    report(log, repeatedDates(layout, frame, layout.order, remedy));
  }
  const needed = uses(bindings, source).filter((binding) => !events.has(binding));
  const isOnlyMedia = needed.every(({ key }) => /^(channels|organic)\./.test(key));
  const isMain = source === (bindings.kpi?.source ?? source);
  if (config.missingRows === "zero" && (isMain || isOnlyMedia)) {
    const absent =
      layout.regionCount * layout.stepCount - new Set(layout.order.map((row) => layout.place[row])).size;
    if (absent > 0) log.notes.add(`${source.table.source}: ${plural(absent, "missing row")} read as zero.`);
    return;
  }
  if (!complete || (!isMain && (needed.length === 0 || (isOnlyMedia && config.emptySpend === "zero"))))
    return;
  const zero =
    !isMain && isOnlyMedia
      ? ", set `emptySpend: zero` if no row means no spend,"
      : isMain
        ? ", set `missingRows: zero` if no row means no sales and no spend,"
        : "";
  const marks =
    layout.isFiner && !isMain
      ? " If the KPI's dates are the last days of its periods, set `dateMarks: end`."
      : "";
  report(
    log,
    missingPeriods(layout, frame, `Add it${zero} or narrow the dates with \`start\` and \`end\`.${marks}`),
  );
}

/** Reports repeated and missing periods. `events` are the text controls, which need no row for an ordinary day. */
export function checkCoverage(context: Context, events: ReadonlySet<unknown>): void {
  for (const layout of context.layouts.values()) if (layout) checkRows(layout, context, events);
}

/** Gaps and a row per channel can each make a panel far larger than its file. */
export function checkPanelSize({ frame, bindings, log }: Context, indicators: number): void {
  if (!frame) return;
  const rows = frame.geos.length * frame.length;
  const columns =
    3 + 2 * bindings.channels.length + bindings.organic.length + bindings.controls.length + indicators;
  if (rows <= LIMITS.rows && rows * columns <= LIMITS.cells) return;
  const [limit, things] =
    rows > LIMITS.rows
      ? [LIMITS.rows, "periods times regions"]
      : [LIMITS.cells, "values in the model's table"];
  report(
    log,
    tooMany(
      bindings.kpi?.source.table.source ?? "data",
      limit,
      things,
      "Use fewer regions, periods or columns.",
    ).problems,
  );
  throw refusal(log);
}
