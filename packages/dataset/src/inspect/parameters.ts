import { demandTerm, hasPart, type ModelSpec, type PaidChannel, type Panel } from "@mmm/core";
import { sum } from "@mmm/numerics";
import { baselineTerms } from "../panel/size.ts";

const WEEKDAYS = 7;

/** What the data must inform: the baseline, the noise, and each channel's return, carry-over and saturation. */
export function mainParameters({ dates, geos, channels, organic, controls }: Panel, spec: ModelSpec): number {
  const size = { periods: dates.length, geos: geos.length, controls: controls.length };
  const options = (spec.channels ?? []).map(
    ({ hill, adstock }) => Number(hill === "learned") + Number(adstock === "delayed"),
  );
  return baselineTerms(size, spec) + 1 + 3 * (channels.length + organic.length) + sum(options);
}

/**
 * Whichever a channel has of a slope, its frequency's half and slope, the size of its change over time, a lag shape, an
 * unknown exposure before the first row, and a demand term's size and lasting share.
 */
function addedToChannel(
  { history, dates }: Panel,
  spec: ModelSpec,
  { name, exposure, frequency }: Omit<PaidChannel, "spend">,
): number {
  const {
    hill,
    adstock,
    varying,
    maxLag = spec.maxLag,
  } = spec.channels?.find((own) => own.name === name) ?? {};
  const shapes = hasPart(spec, "shapes");
  const known = history?.exposure.some((own) => own.name === name) ? history.periods : 0;
  const demand = demandTerm(spec, name, exposure, dates.length).present;
  return [
    shapes && hill === undefined && !frequency,
    ...[frequency, frequency, varying],
    adstock === undefined ? shapes && maxLag > 1 : adstock === "weibull" && maxLag > 0,
    hasPart(spec, "history") && known < spec.maxLag,
    ...[demand, demand],
  ].filter(Boolean).length;
}

/**
 * Those, and what the robust model adds, which its priors hold where the data is silent. Regional coefficients, a
 * varying effect's waves and the events that a fit finds are not counted.
 */
export function allParameters(panel: Panel, spec: ModelSpec): number {
  const { cadence, days, geos, channels, organic } = panel;
  const isPooled = ({ name }: { name: string }) =>
    !spec.channels?.some((own) => own.name === name && (own.roi || own.share));
  const calendar = { daily: WEEKDAYS, weekly: 0, monthly: days ? 0 : 1 }[cadence];
  return sum([
    mainParameters(panel, spec),
    ...[...channels, ...organic].map((channel) => addedToChannel(panel, spec, channel)),
    // The errors' persistence and drift, and all three again for the regions' deviations.
    hasPart(spec, "persistence") ? (geos.length > 1 ? 5 : 2) : 0,
    Number(hasPart(spec, "pooling") && channels.some(isPooled)),
    hasPart(spec, "calendar") ? calendar : 0,
    spec.holidays?.length ?? 0,
  ]);
}
