// The data of bench/fit/mmm.stan, made from the equations in docs/reference/model.md with none of the product's code.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

interface Config {
  readonly data: string;
  readonly date: string;
  readonly geo?: string;
  readonly population?: string;
  readonly kpi: string;
  readonly channels: Record<string, { spend: string; exposure: string }>;
  readonly controls: string[];
  readonly maxLag: number;
  readonly seasonality: number;
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const mean = (values: number[]) => sum(values) / values.length;
const sd = (values: number[]) => Math.sqrt(mean(values.map((value) => (value - mean(values)) ** 2)));
const standardised = (values: number[]) => values.map((value) => (value - mean(values)) / sd(values));

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

/** The config is JSON, and its CSV file is plain: no quotes, ISO dates and a KPI in money. */
export function stanData(path: string) {
  const config: Config = JSON.parse(readFileSync(path, "utf8"));
  const text = readFileSync(join(dirname(path), config.data), "utf8");
  const [header, ...rows] = text
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  const cell = (row: string[], name = "") => row[header.indexOf(name)] ?? "";
  const key = (row: string[]) => `${cell(row, config.geo)},${cell(row, config.date)}`;
  rows.sort((a, b) => (key(a) < key(b) ? -1 : 1));
  const column = (name: string) => rows.map((row) => Number(cell(row, name)));

  const G = new Set(rows.map((row) => cell(row, config.geo))).size;
  const [T, L] = [rows.length / G, config.maxLag];
  const population = config.population ? column(config.population) : rows.map(() => 1);
  const perHead = (name: string) => column(name).map((value, i) => value / population[i]);
  const times = rows.map((row) => Date.parse(cell(row, config.date)));
  const years = times.map((time) => (time - times[0]) / 86_400_000 / 365.25);
  const waves = Array.from({ length: config.seasonality }, (_, k) =>
    [Math.sin, Math.cos].map((wave) => years.map((year) => wave(2 * Math.PI * (k + 1) * year))),
  );
  const terms = [standardised(years), ...waves.flat(), ...config.controls.map(column).map(standardised)];
  const channels = Object.values(config.channels);
  const lags = channels.map(({ exposure }) => {
    const x = perHead(exposure);
    const scale = median(x.filter((value) => value > 0));
    return x.map((_, i) => Array.from({ length: L + 1 }, (_, l) => (l > i % T ? 0 : x[i - l] / scale)));
  });
  const y = perHead(config.kpi);
  return {
    names: Object.keys(config.channels),
    data: {
      G,
      T,
      C: channels.length,
      J: terms.length,
      L,
      y: standardised(y),
      Z: rows.map((_, i) => terms.map((term) => term[i])),
      lags,
      money: population.map((people) => people * sd(y)),
      spend: channels.map(({ spend }) => sum(column(spend))),
      region: rows.map((_, i) => Math.floor(i / T) + 1),
    },
  };
}
