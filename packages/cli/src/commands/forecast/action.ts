import { type FutureRows, InputError } from "@mmm/core";
import { type Config, loadFuture, readPlan } from "@mmm/dataset";
import { observedKpi } from "@mmm/model";
import { backtest, forecastKpi, loadFit, nextPeriods, planRows, type SavedFit } from "@mmm/pipeline";
import { forecastTables } from "@mmm/report";
import type { Handler, Values } from "../../frame/command.ts";
import { checkFolder } from "../../frame/write-folder.ts";
import { presentReview } from "../run/review.ts";
import { backtestText, forecastText } from "./text.ts";
import type { options } from "./usage.ts";

type Given = Values<typeof options>;

async function rowsOf({ fit, config }: SavedFit, { future, plan, horizon }: Given): Promise<FutureRows> {
  const stated = future && (await loadFuture(future, config as Config, fit.panel));
  if (plan === undefined) return stated ?? nextPeriods(fit.panel, horizon);
  const planned = planRows(fit, await readPlan(plan));
  if (!stated) return planned;
  if (stated.dates.join() !== planned.dates.join()) {
    throw new InputError(
      `${future[0]}: with this plan it must run from ${planned.dates[0]} to ${planned.dates.at(-1)}. Give it those dates, or leave out --plan.`,
    );
  }
  const replaced = stated.channels?.some(({ spend, exposure }) => spend ?? exposure)
    ? ["The plan's spend replaces the file's."]
    : [];
  return { ...stated, ...planned, notes: [...(stated.notes ?? []), ...replaced, ...(planned.notes ?? [])] };
}

export const action: Handler<typeof options> = async ([dir], given, context) => {
  const { future = [], plan, horizon, folds, out } = given;
  if (!given.backtest && folds)
    throw new InputError("--folds belongs to a backtest. Add --backtest, or leave it out.");
  const inputs = plan === undefined ? future : [...future, plan];
  if (!given.backtest && horizon && inputs.length > 0)
    throw new InputError(`${inputs[0]} sets the dates to forecast. Leave out --horizon.`);
  if (out !== undefined) checkFolder(out);
  const saved = loadFit(dir, context.warn);
  const { fit } = saved;
  context.progress("Forecasting");
  const forecast = forecastKpi(fit, await rowsOf(saved, given));
  for (const warning of forecast.warnings) context.warn(warning);
  const onFold = (done: number, total: number) => context.progress("Backtesting", done, total);
  const tested = given.backtest ? await backtest(fit, { horizon, folds, onFold }) : undefined;
  const history = { dates: fit.panel.dates, actual: [...observedKpi(fit.panel)] };
  const review = {
    name: "forecast",
    json: { ...forecast, backtest: tested },
    text: [forecastText(forecast), ...(tested ? [backtestText(tested)] : [])].join("\n\n"),
    page: { title: "Forecast", forecast, backtest: tested, history },
    tables: forecastTables(forecast, tested),
    obsolete: ["backtest.csv"],
    inputs,
  };
  return presentReview(review, saved, given, context);
};
