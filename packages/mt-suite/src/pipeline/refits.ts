// The fits that an audit asks for.
import type { CurvePlan, Fit, RefitResult } from "@mmm/core";
import { allOf, close, identical, isTrue, property } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { times } from "../sampler/targets.ts";
import { channelNames, markets, runOf } from "./markets.ts";

type Curve = {
  channel: string;
  geo?: string;
  current: number;
  knots: number[];
  values: number[];
  induces?: unknown;
};
type Refitted = Omit<RefitResult, "response"> & { response: { curves: Curve[] } };

const DRAWS = 4;
const SAME = { rtol: 1e-9, atol: 1e-9 };
const mean = (values: readonly number[]) => sum(values) / values.length;

export const carried = property({
  id: "pipeline.refit-carried",
  claim:
    "An audit's refit reports its own controls, noise and fit. On other rows, a fitted region keeps its curves, and a copy of one responds as each fitted region does in turn, in a funnel too.",
  basis: "theorem",
  cost: "refit",
  runs: 2,
  mustSucceed: true,
  operations: ["audit.fit", "audit.plan", "pipeline.fit", "pipeline.load"],
  source: fc.record({ market: markets, sized: fc.boolean() }),
  async check({ market, sized }, { call }) {
    const run = runOf({ ...market, geos: 2 });
    const results = [];
    const [driver, driven] = channelNames(run);
    const { channels } = run.config;
    const funnel = { ...channels, [driven]: { ...channels[driven], drivenBy: [driver] } };
    for (const [persistence, linked] of [
      [sized, false],
      [!sized, true],
    ]) {
      const config = {
        ...run.config,
        channels: linked ? funnel : channels,
        kpiValue: undefined,
        controls: ["value", "wave"],
        parts: { persistence },
      };
      const rows = run.rows.map((row, i) => ({ ...row, wave: Math.sin(i) }));
      const [sampling, request] = [
        { seed: market.seed, chains: 1, warmup: 10, draws: DRAWS },
        { byRegion: true },
      ];
      const refit = (more: object) =>
        call<Refitted>("audit.fit", { table: { rows, config }, evidence: [], request, sampling, ...more });
      // The copy comes first by name, so that the regions' places change.
      const copy = rows
        .filter(({ region }) => region === "region 1")
        .map((row) => ({ ...row, region: "a copy" }));
      const own = await refit({ detailed: true });
      const wider = await refit({ market: { rows: [...rows, ...copy], config } });
      const { fit } = await call<{ fit: Fit }>(
        "pipeline.load",
        await call("pipeline.fit", { rows, config, options: { ...sampling, threads: 0 } }),
      );
      const { gamma, terms, sigma } = fit.posterior;
      const find = ({ response }: Refitted, channel: string, geo?: string) =>
        response.curves.find((curve) => curve.channel === channel && curve.geo === geo);
      /** What today's spend brings in each draw. */
      const brought = (curve?: Curve) =>
        times(
          DRAWS,
          (d) =>
            curve?.values[
              d * curve.knots.length +
                curve.knots.findIndex((knot) => Math.abs(knot / curve.current - 1) < 1e-9)
            ],
        );
      const plan = await call<CurvePlan>("audit.plan", {
        response: own.response,
        request: { ...request, marginalRoi: 0.7 },
      });
      const spent = own.response.curves.map(({ current }) => current);
      results.push(
        allOf({
          controls: close(
            own.controls.map(({ name, mean }) => [name, mean]),
            config.controls.map((name) => [
              name,
              mean(times(DRAWS, (d) => gamma[d * terms.length + terms.indexOf(name)])),
            ]),
            SAME,
          ),
          noise: close(own.noise, mean([...sigma]) * Number(fit.scales?.kpi.sd), SAME),
          regions: close(
            own.detail?.regionNoise,
            fit.scales?.regions?.map(({ size, noise }) => size * noise),
            SAME,
          ),
          detail: [
            close(
              own.detail?.actual,
              times(market.periods, (t) => rows[t].orders + rows[market.periods + t].orders),
              SAME,
            ),
            identical(
              [own.detail?.priors.map(({ mu }) => mu), wider.detail],
              [fit.scales?.media.slice(0, 2).map(({ prior }) => prior.mu), undefined],
            ),
          ],
          kept: own.response.curves.map((curve) =>
            close(brought(find(wider, curve.channel, curve.geo)), brought(curve), SAME),
          ),
          induced: own.response.curves.map(({ channel, geo, induces }) =>
            close(find(wider, channel, geo)?.induces, induces, SAME),
          ),
          copied: own.channels.map(({ name }) => {
            const [original, copied] = ["region 1", "a copy"].map((geo) => brought(find(wider, name, geo)));
            return [
              close([copied[1], copied[3]], [original[1], original[3]], SAME),
              isTrue(copied[0] !== original[0], "it takes the other's coefficient in the other draws"),
            ];
          }),
          plan: [
            close([plan.current, plan.price], [spent, 0.7], SAME),
            isTrue(
              // A driven channel's limits are on the part that is chosen.
              own.response.curves.every(
                ({ channel, current }, i) =>
                  (linked && channel === driven) || Math.abs(plan.planned[i] / current - 1) < 0.3 + 1e-6,
              ),
              "it keeps its limits",
            ),
          ],
        }),
      );
    }
    return results;
  },
});
