import { type ForecastCheck, grouped, percent, periodStart, plural } from "@mmm/core";
import { forecastKpi, observedKpi, scoreOf } from "@mmm/model";
import { sum } from "@mmm/numerics";
import { GROUPS, isSpendOnly, onRows, withoutIdle } from "./panels.ts";
import { type NamedFit, NotComparable } from "./run.ts";

const UNSCORED = "The forecast is not scored, because";

/** What the earlier run would have forecast for the periods that only the later one saw, given their spend and controls. */
export function checkForecast(earlier: NamedFit, later: NamedFit): ForecastCheck {
  const [past, panel] = [earlier.fit.panel, later.fit.panel];
  const next = panel.dates.indexOf(periodStart(past, past.dates.length));
  if (next < 0 || past.cadence !== panel.cadence)
    throw new NotComparable(
      `${UNSCORED} "${later.name}" lacks the period that follows the data of "${earlier.name}".`,
    );
  if (!past.geos.every((geo) => panel.geos.includes(geo)))
    throw new NotComparable(`${UNSCORED} "${later.name}" lacks some of the regions of "${earlier.name}".`);

  const rows = onRows(panel, { dates: panel.dates.slice(next), geos: past.geos });
  const isIn = (known: readonly { name: string }[]) => (own: { name: string }) =>
    known.some(({ name }) => name === own.name);
  const forecast = forecastKpi(earlier.fit, {
    ...rows,
    // Exposure that is measured in another way is not what the earlier run was fitted to.
    channels: rows.channels
      .filter(isIn(past.channels))
      .map((own) =>
        isSpendOnly(past, own.name) === isSpendOnly(panel, own.name)
          ? own
          : { name: own.name, spend: own.spend },
      ),
    organic: rows.organic.filter(isIn(past.organic)),
    controls: rows.controls.filter(isIn(past.controls)),
  });
  const observed = observedKpi(rows);
  const periods = forecast.periods.map((period, t) => ({ ...period, actual: observed[t] }));
  const score = scoreOf(periods);
  const { total } = forecast;
  const actual = sum(observed);
  const unknown = GROUPS.flatMap((group) =>
    withoutIdle(rows)
      [group].map(({ name }) => ({ name }))
      .filter((own) => !isIn(past[group])(own)),
  );
  const place = actual < total.q05 ? "below" : actual > total.q95 ? "above" : "inside";
  const lastYear =
    score.lastYearError === undefined
      ? ""
      : `, where repeating last year missed by ${percent(score.lastYearError)}`;
  return {
    run: earlier.name,
    ...score,
    total,
    actual,
    periods,
    assumptions: [
      ...forecast.assumptions,
      ...unknown.map(({ name }) => `The forecast knows nothing of "${name}".`),
    ],
    finding:
      `Given the spend and controls that followed, "${earlier.name}" forecast ${grouped(total.mean)} for the next ${plural(periods.length, "period")} ` +
      `(90% interval ${grouped(total.q05)} to ${grouped(total.q95)}). The outcome was ${grouped(actual)}, ${place} that interval. ` +
      `Period by period it missed by ${percent(score.error)}${lastYear}, and its intervals held ${percent(score.coverage, 0)} of the outcomes.`,
  };
}
