import type { Relation } from "@mmm/metamorphic";
import { assumptions } from "./assumed.ts";
import { backtests } from "./backtest.ts";
import { drivers } from "./drivers.ts";
import { folds } from "./folds.ts";
import { forecasts } from "./forecast.ts";
import { labels } from "./labels.ts";
import { planRows } from "./plan-rows.ts";
import { returns } from "./returns.ts";

export const relations: readonly Relation[] = [
  ...returns,
  ...drivers,
  ...forecasts,
  ...labels,
  ...assumptions,
  ...planRows,
  ...backtests,
  ...folds,
];
