import { expect, test } from "vitest";
import { entryPoints, fixture, programOf } from "./program.ts";
import { SAVED_FITS } from "./saved-fits.ts";

const { load } = programOf(entryPoints());

test.each(Object.entries(SAVED_FITS))(
  "with `model: basic`, the %s config gives the data and the model that 0.1.0 saved",
  async (name, path) => {
    const { loadDataset, readConfig } = await load("dataset");
    const { scalesOf } = await load("model");
    const { fit } = (await load("pipeline")).loadFit(fixture(`saved/${name}.safetensors`));
    const config = await readConfig(fixture(path));
    const { panel, spec } = await loadDataset({ ...config, model: "basic" });
    expect({ panel, spec }).toEqual({ panel: fit.panel, spec: fit.spec });
    expect(scalesOf({ panel, spec })).toEqual(fit.scales);
    expect((await loadDataset(config)).spec.model).toBe("robust");
  },
);

// 0.1.0 asked for 12 periods, and for 2 more than its default carry-over.
test.each([
  ["daily", 30, 1],
  ["weekly", 12, 1],
  ["weekly", 12, 2],
  ["monthly", 12, 1],
])(
  "the default fits the shortest %s table that 0.1.0 took: %d periods, %d regions",
  async (cadence, periods, geos) => {
    const { addPeriods } = await load("core");
    const { buildDataset, parseConfig } = await load("dataset");
    const { channelResults, fitModel } = await load("model");
    const rows = Array.from({ length: periods * geos }, (_, row) => ({
      date: addPeriods("2024-01-01", cadence, row % periods),
      region: `region ${Math.floor(row / periods)}`,
      tv: 10 * (row % 3),
      // A KPI that is sometimes negative, such as a profit.
      profit: 20 * (row % 3) + 30 * Math.sin(row * row),
    }));
    const config = { date: "date", geo: "region", kpi: "profit", channels: { tv: { spend: "tv" } } };
    const { panel, spec } = buildDataset(rows, parseConfig(config));
    const fit = await fitModel(panel, spec, { chains: 1, warmup: 20, draws: 10, threads: 0 });
    expect(channelResults(fit)[0].roi.mean).toBeGreaterThan(0);
  },
);
