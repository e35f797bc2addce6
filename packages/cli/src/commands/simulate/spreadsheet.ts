import type { Panel } from "@mmm/core";

/** A simulated panel, whose KPI is money, as a user would hold it: a CSV file, and the config that reads it. */
export interface Spreadsheet {
  readonly lines: Iterable<string>;
  readonly config: ReadonlyMap<string, unknown>;
}

/** A spreadsheet with the content of truth.json, and the table of it that is printed. */
export interface Simulation extends Spreadsheet {
  readonly truth: object;
  readonly summary: readonly (readonly string[])[];
}

const DATE_COLUMN = { daily: "date", weekly: "week", monthly: "month" };

const quoted = (text: string) => (/[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);

export function spreadsheet(panel: Panel): Spreadsheet {
  const { dates, geos, kpi } = panel;
  const columns: { name: string; at(row: number): string }[] = [];
  const add = (name: string, at: (row: number) => string) => {
    columns.push({ name, at });
    return name;
  };
  const numbers = (name: string, values: Float64Array) => add(name, (row) => String(values[row]));

  const config = new Map<string, unknown>();
  config.set(
    "date",
    add(DATE_COLUMN[panel.cadence], (row) => dates[row % dates.length]),
  );
  if (geos.length > 1) {
    config.set(
      "geo",
      add("region", (row) => quoted(geos[Math.floor(row / dates.length)])),
    );
    config.set("population", numbers("population", panel.population));
  }
  config.set("kpi", numbers("revenue", kpi));
  const channels = panel.channels.map(({ name, spend, exposure }) => {
    return [
      name,
      { spend: numbers(`${name}_spend`, spend), exposure: numbers(`${name}_impressions`, exposure) },
    ] as const;
  });
  config.set("channels", new Map(channels));
  config.set(
    "controls",
    panel.controls.map(({ name, values }) => numbers(name, values)),
  );

  function* lines() {
    yield `${columns.map(({ name }) => quoted(name)).join(",")}\n`;
    for (let first = 0; first < kpi.length; first += dates.length) {
      yield dates.map((_, t) => `${columns.map(({ at }) => at(first + t)).join(",")}\n`).join("");
    }
  }
  return { lines: lines(), config };
}
