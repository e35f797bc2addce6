import { anchor } from "@mmm/metamorphic";
import { sum } from "../arithmetic.ts";
import { diceFor } from "../results/cases/recipe.ts";
import { compared } from "../results/oracle/expected.ts";
import { times } from "../sampler/targets.ts";
import { funnelOf, type Recipe, recipes } from "./funnels.ts";

const EARLIER = 3;

/** A funnel with each thing that a link takes over from the model, and a period in which its volume was free. */
function stated(recipe: Recipe) {
  const { data, spec, national } = funnelOf(recipe);
  const { oneOf, below, between } = diceFor(recipe, "link");
  const channels = data.channels.map((own) => ({ ...own, spend: own.spend.with(1, 0) }));
  const exposure = channels.map(({ name }) => ({
    name,
    values: times(EARLIER * recipe.geos, () => between(1, 9)),
  }));
  return {
    data: { ...data, channels, history: { periods: EARLIER, exposure } },
    spec: {
      ...{ ...spec, model: oneOf("basic", "robust"), seasonality: below(4) },
      holidays: [{ name: "Fair", dates: [data.dates[2]] }],
      channels: channels.map(({ name }) => ({
        ...spec.channels?.find((own) => own.name === name),
        ...{ name, maxLag: below(spec.maxLag + 1), followsDemand: oneOf(true, false), roi: [1, 2] },
      })),
    },
    national,
    channel: "search",
  };
}

export const linkModel = anchor({
  id: "funnel.link-model",
  claim:
    "A link explains a channel's volume, at what it cost, by its drivers and the model's own seasons, holidays and controls. A national channel's is of the whole market.",
  basis: "theorem",
  runs: 40,
  operation: "funnel.link",
  source: recipes(),
  input: stated,
  expect(found: unknown, recipe) {
    const { data, spec, national = [] } = stated(recipe);
    const isWhole = national.includes("search");
    const market = (column: readonly number[]) => {
      const length = column.length / recipe.geos;
      return isWhole ? times(length, (t) => sum(column.filter((_, row) => row % length === t))) : column;
    };
    const [spend, volume] = [data.channels[1].spend, data.channels[1].exposure].map(market);
    const people = market(data.population);
    const drivers = (spec.channels[1].drivenBy ?? []).map((name) =>
      data.channels.findIndex((own) => own.name === name),
    );
    return compared(found, {
      panel: {
        ...{ geos: { length: isWhole ? 1 : recipe.geos }, kpi: volume, organic: [] },
        population: people.map((count) => (isWhole ? 1 : count)),
        kpiValue: spend.map((money, row) => (money > 0 ? money / volume[row] : sum(spend) / sum(volume))),
        channels: drivers
          .map((c) => data.channels[c])
          .map(({ name, spend, exposure }) => ({ name, spend: market(spend), exposure: market(exposure) })),
        controls: data.controls.map(({ name, values }) => ({
          name,
          values: market(values.map((value, row) => value * data.population[row])).map(
            (value, row) => value / people[row],
          ),
        })),
        history: {
          periods: EARLIER,
          exposure: data.history.exposure.map(({ name, values }) => ({ name, values: market(values) })),
        },
      },
      spec: {
        ...{ model: "robust", parts: { shapes: spec.model === "robust", pooling: false } },
        ...{ maxLag: spec.maxLag, seasonality: Math.max(spec.seasonality, 2), holidays: spec.holidays },
        channels: drivers.map((c) => ({
          ...spec.channels[c],
          drivenBy: undefined,
          roi: undefined,
          share: [0.02, 0.7],
        })),
      },
    });
  },
});
