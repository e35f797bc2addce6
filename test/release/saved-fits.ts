import { fixture, type Program, valuesOf } from "./program.ts";

/** Each fit was saved by the release from this config, with the studies that lie beside it. */
export const SAVED_FITS = {
  national: "national/options.yaml",
  regional: "regional/options.yaml",
  count: "national/count.yaml",
};

const PLANS = [
  "--scenario tv=0.8x",
  "--marginal-roi 1 --min 0.2 --max 3",
  "--budget 4e6 --from 2024-03-04 --to 2024-06-30 --cost tv=1.2 --min 0.1 --max 3",
];

/** The numbers that a program gives from a saved fit, by where each is found. */
export async function figuresOf({ load, json }: Program, name: string): Promise<Record<string, number>> {
  const file = fixture(`saved/${name}.safetensors`);
  const { fit } = (await load("reference")).loadFit(file);
  const { channelResults, decompose, predictStudy } = await load("model");
  const { baseline, organic, regions, timeline } = decompose(fit);
  const results: Record<string, unknown> = {
    channels: channelResults(fit),
    baseline,
    organic,
    regions,
    fitted: timeline.fitted,
    studies: fit.evidence.map(({ quantity }: { quantity: unknown }) => [
      ...predictStudy(fit, quantity).draws.slice(0, 3),
    ]),
  };
  for (const options of name === "regional" ? [...PLANS, "--by-region"] : PLANS) {
    // The gap describes the search, and the frontier is a dozen more plans of the same kind.
    const {
      optimalityGap: _gap,
      frontier: _frontier,
      ...plan
    } = (await json("plan", file, ...options.split(" "))).plan;
    results[`plan ${options}`] = plan;
  }
  return Object.fromEntries(
    [...valuesOf(results)].filter((entry): entry is [string, number] => typeof entry[1] === "number"),
  );
}
