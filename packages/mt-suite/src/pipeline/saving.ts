import { allOf, identical, isTrue, pick, property, type Trial } from "@mmm/metamorphic";
import fc from "fast-check";
import { type Contents, contentsOf, fitRecipes } from "./fits.ts";

type Loaded = Contents & { dataHash: string };

const operations = ["pipeline.save", "pipeline.load"];

async function save({ call }: Trial, contents: unknown): Promise<Buffer> {
  return Buffer.from((await call<{ saved: string }>("pipeline.save", contents)).saved, "base64");
}

const load = ({ attempt }: Trial, file: Buffer) =>
  attempt<Loaded>("pipeline.load", { saved: file.toString("base64") });
const reload = async ({ call }: Trial, contents: unknown) =>
  call<Loaded>("pipeline.load", await call("pipeline.save", contents));

export const roundTrip = property({
  id: "pipeline.round-trip",
  claim: "Any fit can be saved, and reloads with every number, name and setting as it was.",
  basis: "theorem",
  cost: "slow",
  runs: 60,
  mustSucceed: true,
  operations,
  source: fitRecipes,
  async check(recipe, trial) {
    const contents = contentsOf(recipe);
    const { dataHash, ...loaded } = await reload(trial, contents);
    return identical(loaded, contents);
  },
});

export const damage = property({
  id: "pipeline.damage",
  claim: "A saved fit that was cut short, or has one bit changed, is refused or reloads as it was.",
  basis: "theorem",
  cost: "slow",
  runs: 100,
  mustSucceed: true,
  operations,
  source: fc.record({ recipe: fitRecipes, cut: fc.boolean(), place: fc.nat(), bit: fc.nat(7) }),
  async check({ recipe, cut, place, bit }, trial) {
    const file = await save(trial, contentsOf(recipe));
    const whole = await load(trial, file);
    // Half of the damage is near the end, where a real file has nearly all of its bytes.
    const at = file.length - 1 - ((place >> 1) % (place % 2 ? file.length : 200));
    file[at] ^= 1 << bit;
    const { output } = await load(trial, cut ? file.subarray(0, at) : file);
    return [
      isTrue(whole.refused === undefined, "the whole file loads", whole.refused),
      identical(output ?? whole.output, whole.output),
    ];
  },
});

export const newerFormat = property({
  id: "pipeline.newer-format",
  claim: "A fit that a newer release saved is refused as newer, and not taken for a damaged one.",
  basis: "theorem",
  cost: "slow",
  assumes: { savedFit: "safetensors" },
  operations,
  source: fc.record({ recipe: fitRecipes, version: fc.integer({ min: 2, max: 9 }) }),
  async check({ recipe, version }, trial) {
    const text = (await save(trial, contentsOf(recipe))).toString("latin1");
    // It stays one digit, so that the header keeps its length.
    const later = (_: string, own: string) => `"version":"${Math.min(Number(own) + version - 1, 9)}"`;
    const { refused } = await load(trial, Buffer.from(text.replace(/"version":"(\d)"/, later), "latin1"));
    return isTrue(/newer/.test(refused ?? ""), "the refusal says that the file is newer", refused);
  },
});

export const noPassword = property({
  id: "pipeline.no-password",
  claim: "A saved fit names its ledger's server, and never holds the password.",
  basis: "theorem",
  cost: "slow",
  operations,
  source: fc.record({ recipe: fitRecipes, inQuery: fc.boolean() }),
  async check({ recipe, inQuery }, trial) {
    const secret = `secret${recipe.seed}`;
    const ledger = inQuery
      ? `postgres://ana@db.example/mmm?password=${secret}`
      : `postgres://ana:${secret}@db.example/mmm`;
    const file = await save(trial, { ...contentsOf(recipe), config: { ledger } });
    const config = JSON.stringify((await load(trial, file)).output?.config) ?? "";
    return allOf({
      secret: isTrue(!file.includes(secret) && !config.includes(secret), "the password is gone", config),
      server: isTrue(config.includes("db.example/mmm"), "the server is named", config),
    });
  },
});

export const dataHash = property({
  id: "pipeline.data-hash",
  claim: "The data's hash changes with any one cell of the data, and not with the draws.",
  basis: "theorem",
  cost: "slow",
  runs: 80,
  operations,
  source: fc.record({ recipe: fitRecipes, column: fc.nat(), row: fc.nat() }),
  async check({ recipe, column, row }, trial) {
    const contents = contentsOf(recipe);
    const { panel, posterior } = contents.fit;
    const first = (await reload(trial, contents)).dataHash;
    posterior.sigma[0] = 42;
    const redrawn = (await reload(trial, contents)).dataHash;
    const media = [...panel.channels, ...panel.organic];
    const columns = [panel.kpi, panel.kpiValue, panel.population, panel.controls[0].values];
    const cells = pick(
      [...columns, ...panel.channels.map(({ spend }) => spend), ...media.map(({ exposure }) => exposure)],
      column,
    );
    cells[row % cells.length] = 42;
    const edited = (await reload(trial, contents)).dataHash;
    return [identical(redrawn, first), isTrue(edited !== first, "the hash changes with the data")];
  },
});
