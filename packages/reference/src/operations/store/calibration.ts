import { type Calibration, type Summary, summarise } from "@mmm/core";
import { fitModel, simulate } from "@mmm/model";
import { calibrate, panelEvidence } from "@mmm/pipeline";
import type { EventInput } from "@mmm/prior-store";

/** A simulated market of 52 weeks, and a ledger's events. */
export interface Calibrating {
  readonly seed: number;
  readonly channels: readonly string[];
  readonly events: readonly EventInput[];
}

export async function calibrated({
  seed,
  channels,
  events,
}: Calibrating): Promise<Calibration & { roi: Summary[] }> {
  const { panel, spec } = simulate({ seed, channels, periods: 52, controls: 0, spec: { seasonality: 0 } });
  const { evidence } = panelEvidence(panel, events);
  const fit = await fitModel(panel, spec, {
    evidence: evidence.terms,
    seed,
    chains: 2,
    draws: 400,
    threads: 0,
  });
  const roi = fit.posterior.channels.map((channel) => summarise(channel.roi));
  return { ...(await calibrate(fit, evidence, { threads: 0 })), roi };
}

/** One week of data: each channel's spend in each region. */
export interface Matching {
  readonly date: string;
  readonly geos: readonly string[];
  readonly channels: readonly { readonly name: string; readonly spend: readonly number[] }[];
  readonly organic: readonly string[];
  readonly events: readonly EventInput[];
  readonly asOf?: string;
}

export function matched({ date, geos, channels, organic, events, asOf }: Matching) {
  const ones = new Float64Array(geos.length).fill(1);
  const panel = {
    ...{
      dates: [date],
      cadence: "weekly" as const,
      geos,
      population: ones,
      kpi: ones,
      kpiValue: ones,
      controls: [],
    },
    channels: channels.map(({ name, spend }) => ({ name, spend: Float64Array.from(spend), exposure: ones })),
    organic: organic.map((name) => ({ name, exposure: ones })),
  };
  return panelEvidence(panel, events, { asOf });
}
