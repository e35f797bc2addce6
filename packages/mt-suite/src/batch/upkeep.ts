// What a batch calls its runs, and what it makes of the folders that earlier runs left.
import { allOf, identical, isTrue, property, seeds, shuffled } from "@mmm/metamorphic";
import { diceFor } from "../results/cases/recipe.ts";

const SEEDED = { basis: "theorem", cost: "slow", mustSucceed: true, source: seeds() } as const;

export const names = property({
  ...SEEDED,
  id: "batch.names",
  claim:
    "A run is named after its config, or its folder where that says nothing, or its path where another has that name. A path that is given twice runs once.",
  runs: 5,
  operations: ["batch.names"],
  async check(seed, { call }) {
    const runs = shuffled(
      [
        ...[
          ["x/soap.yaml", "soap"],
          ["tea/config.yaml", "tea"],
          ["rice/DATA.csv", "rice"],
          ["oil/mmm.json", "oil"],
        ],
        ...[
          ["x/metadata.yaml", "metadata"],
          ["x/jam.yaml", "x/jam.yaml"],
          ["Jam/config.yaml", "Jam/config.yaml"],
        ],
      ],
      seed,
    );
    const paths = runs.map(([path]) => path);
    const found = await call<{ runs: string[]; titles: string[] }>("batch.names", {
      paths: [...paths, "x/../x/soap.yaml"],
      files: ["tea/data.csv", "tea/sales.2024.csv"],
    });
    return identical(found, { runs: runs.map(([, name]) => name), titles: ["tea", "sales.2024"] });
  },
});

const OPTIONAL = ["regions", "plan-regions", "plan-frequencies", "best-frequency", "frequency-curves"]
  .concat("effect-over-time", "studies", "schedule", "schedule-totals", "year-on-year")
  .map((name) => `tables/${name}.csv`);
const AUDIT = ["audit.json", "case/README.txt", "case/data.csv", "case/config.json", "case/studies.json"];

export const upkeep = property({
  ...SEEDED,
  id: "batch.upkeep",
  claim:
    "A folder is up to date only with the job's key and each file as it was written. A new analysis drops all that only the last one had, and nothing from a folder that held none.",
  runs: 12,
  operations: ["batch.upkeep"],
  async check(seed, { call }) {
    const { oneOf, below } = diceFor({ seed }, "folder");
    const first = oneOf("analysis.json", "DEFECTIVE.txt", "notes.txt");
    const chains = Array.from({ length: 1 + below(4) }, (_, i) => `draws/chain-${i + 1}.csv`);
    const [audit, tables] = [oneOf(AUDIT, AUDIT.slice(1)), OPTIONAL.filter(() => below(2) === 0)];
    const written = [first, "mine.csv", ...tables, ...chains, ...audit];
    const found = await call<{ current: object; leftovers: string[] }>("batch.upkeep", {
      written,
      touched: written[below(written.length)],
    });
    const stale = [
      first === "DEFECTIVE.txt" ? first : [],
      tables,
      chains,
      audit === AUDIT ? audit : [],
    ].flat();
    return allOf({
      current: identical(found.current, {
        untouched: true,
        otherKey: false,
        edited: false,
        deleted: false,
        absent: false,
      }),
      leftovers: identical(
        written.filter((name) => found.leftovers.includes(name)),
        first === "notes.txt" ? [] : stale,
      ),
      inside: isTrue(
        !found.leftovers.some((name) => name.includes("..")),
        "each is in the folder",
        found.leftovers,
      ),
    });
  },
});
