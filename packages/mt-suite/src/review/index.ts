import type { Relation } from "@mmm/metamorphic";
import { backtests } from "./backtest.ts";
import { drivers } from "./drivers.ts";
import { forecasts } from "./forecast.ts";
import { returns } from "./returns.ts";

export const relations: readonly Relation[] = [...returns, ...drivers, ...forecasts, ...backtests];
