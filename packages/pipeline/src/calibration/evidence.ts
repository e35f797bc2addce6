import { type Evidence, nearest, type Panel, type Study } from "@mmm/core";
import { type EventInput, evidenceOf, openLedger, otherBrand } from "@mmm/prior-store";

export interface LedgerView {
  /** Whose studies to read, beside those with no brand. */
  readonly brand?: string;
  readonly asOf?: string;
  readonly retention?: number;
  /** The ledger as it was after this many events. */
  readonly version?: number;
}

export interface PanelEvidence {
  readonly evidence: Evidence;
  /** One for each study that stands in the ledger and that the fit will not use. */
  readonly warnings: string[];
}

/** A shared ledger may hold many studies of other markets. The rest are listed with the evidence. */
const MOST_WARNINGS = 20;

/** Gives the reason why the model of some data cannot predict a study, if it cannot. */
function objections({ channels, organic, geos, dates }: Panel): (study: Study) => string | undefined {
  const places = new Map(geos.map((geo, g) => [geo, g]));
  const spent = new Map(
    channels.map(({ name, spend }) => [
      name,
      geos.map((_, g) => spend.subarray(g * dates.length, (g + 1) * dates.length).some((x) => x > 0)),
    ]),
  );
  const lastDate = dates[dates.length - 1];
  return ({ channel, geos: named, end, through }) => {
    const isLive = spent.get(channel);
    if (organic.some(({ name }) => name === channel))
      return `"${channel}" has no spend, so it has no return to measure.`;
    if (!isLive)
      return `The data has no channel "${channel}"; the nearest is "${nearest(channel, [...spent.keys()])}".`;
    const unknown = named?.find((geo) => !places.has(geo));
    if (unknown !== undefined) {
      return geos.length === 1
        ? `It names the region "${unknown}", and the data has no such regions. Without "geos" it stands for the whole market.`
        : `The data has no region "${unknown}"; the nearest is "${nearest(unknown, geos)}".`;
    }
    if (end === undefined && through !== undefined && through < lastDate)
      return `With no "end" it runs to ${lastDate}, past its "through" of ${through}. Supersede it with an "end".`;
    const hasSpend = (named ?? geos).some((geo) => isLive[places.get(geo) as number]);
    return hasSpend ? undefined : `The data has no spend on "${channel}" in its regions.`;
  };
}

/** A brand that was left unsaid, or is mistyped, must not pass in silence. */
function brandWarnings(
  brand: string | undefined,
  own: readonly Study[],
  events: readonly EventInput[],
): string[] {
  const found = own.find((study) => study.brand !== undefined)?.brand;
  if (brand === undefined) {
    const warning = `The studies of the brand "${found}" are read, since no brand is named. Set \`brand\` to say whose data this is.`;
    return found === undefined ? [] : [warning];
  }
  const branded = events.flatMap((event) =>
    event.type === "study" && event.brand !== undefined ? event : [],
  );
  if (branded.length === 0 || branded.some((study) => !otherBrand(study, brand))) return [];
  const others = [...new Set(branded.map((study) => `"${study.brand}"`))].sort().slice(0, MOST_WARNINGS);
  return [
    `The ledger has no study of the brand "${brand}", only of ${others.join(", ")}. Those are left out.`,
  ];
}

/** What some events tell the model of some data. A study that it cannot predict is left out with a warning. */
export function panelEvidence(
  panel: Panel,
  events: readonly EventInput[],
  { brand, asOf, retention, version }: LedgerView = {},
): PanelEvidence {
  const lastDate = panel.dates[panel.dates.length - 1];
  const objection = objections(panel);
  // The fold asks about every study that stands and is not another brand's.
  const own = new Map<string, Study>();
  const { leftOut, ...rest } = evidenceOf(events, {
    ...{ brand, asOf, retention, version, lastDate },
    exclude(study) {
      own.set(study.id, study);
      return objection(study);
    },
  });
  const unused = leftOut.filter(
    ({ id, cause, rival }) => (cause === "excluded" && own.has(id)) || own.has(`${rival}`),
  );
  const later = leftOut.filter(({ cause }) => cause === "later").map(({ id }) => `"${id}"`);
  const warnings = unused
    .slice(0, MOST_WARNINGS)
    .map(({ id, reason }) => `The study "${id}" is left out of the fit. ${reason}`);
  warnings.push(...brandWarnings(brand, [...own.values()], events));
  if (unused.length > MOST_WARNINGS)
    warnings.push(`${unused.length - MOST_WARNINGS} more studies do not match the data, and are left out.`);
  if (later.length > 0) {
    const more = later.length > MOST_WARNINGS ? ` and ${later.length - MOST_WARNINGS} more` : "";
    warnings.push(
      `Studies that end after ${asOf} are left out of the fit: ${later.slice(0, MOST_WARNINGS).join(", ")}${more}.`,
    );
  }
  return { evidence: { ...rest, leftOut: leftOut.map(({ id, reason }) => ({ id, reason })) }, warnings };
}

/** What the ledger at a path or URL tells the model of some data. Nothing is ever written back to it. */
export async function loadEvidence(
  panel: Panel,
  options: LedgerView & { readonly ledger: string },
): Promise<PanelEvidence> {
  const ledger = await openLedger(options.ledger);
  const { evidence, warnings } = panelEvidence(panel, await ledger.events().finally(ledger.close), options);
  return { evidence, warnings: [...(ledger.warnings ?? []), ...warnings] };
}
