import { anchor, identical, isTrue, pick, refusal } from "@mmm/metamorphic";
import fc from "fast-check";
import { csv, shuffleColumns, wideSheet } from "./sheets.ts";
import { CHANNELS, recipes, truthOf } from "./truth.ts";

const channelLists = fc.shuffledSubarray(CHANNELS, { minLength: 1, maxLength: 4 });

export const limitsByName = anchor({
  id: "dataset.limits-by-name",
  claim: "A channel's planning limits reach the planner under that channel's name, zero included.",
  basis: "theorem",
  mustSucceed: true,
  operation: "dataset.config",
  source: channelLists.chain((names) =>
    fc.tuple(
      ...names.map((channel) =>
        fc.record(
          { channel: fc.constant(channel), min: fc.constantFrom(0, 0.5), max: fc.constantFrom(1, 2) },
          { requiredKeys: ["channel"] },
        ),
      ),
    ),
  ),
  input: (limits) => ({
    config: {
      date: "date",
      kpi: "sales",
      channels: Object.fromEntries(
        limits.map(({ channel, ...own }) => [channel, { spend: channel, ...own }]),
      ),
    },
  }),
  expect: ({ plan }: { plan: { limits?: unknown[] } }, limits) =>
    identical(
      plan.limits ?? [],
      limits.filter((entry) => Object.keys(entry).length > 1),
    ),
});

const KEYS = {
  top: ["seasonality", "controls", "population", "retention", "kpiValue"],
  channel: ["exposure", "adstock", "minSpend"],
  plan: ["budget", "cautious", "scenario"],
};

export const unknownKey = refusal({
  id: "dataset.unknown-key",
  claim: "A misspelt key is refused, at any depth and under any channel, with the key that was meant.",
  basis: "theorem",
  operation: "dataset.config",
  source: fc.record({
    level: fc.constantFrom("top", "channel", "plan"),
    key: fc.nat(99),
    letter: fc.nat(5),
    channel: fc.constantFrom(...CHANNELS),
  }),
  input({ level, key, letter, channel }) {
    const slip = (at: string) =>
      at === level ? { [[...pick(KEYS[level], key)].toSpliced(letter, 1).join("")]: 1 } : {};
    const channels = Object.fromEntries([[channel, { spend: "spend", ...slip("channel") }]]);
    return { config: { date: "date", kpi: "sales", channels, plan: slip("plan"), ...slip("top") } };
  },
  mentions: ({ level, key }) => [pick(KEYS[level], key)],
});

const STYLES = [
  { spend: (name: string) => `${name}_spend`, exposure: (name: string) => `${name}_impressions` },
  { spend: (name: string) => `Cost ${name} (USD)`, exposure: (name: string) => `${name} Clicks` },
  { spend: (name: string) => `${name}_S`, exposure: (name: string) => `${name}_I` },
];
const MEDIA = ["fb", "fb_ads", "fb_ads_2", "constructor"];

interface Guessed {
  readonly config: { date: string; kpi: string; geo?: string; channels: object; controls: string[] };
  readonly doubts: readonly string[];
}

export const guessesRoles = anchor({
  id: "dataset.guesses-roles",
  claim: "Columns with usual names get their roles, and each spend its own exposure, wherever they stand.",
  basis: "theorem",
  cost: "slow",
  runs: 40,
  mustSucceed: true,
  operation: "dataset.guess",
  source: fc.record({
    recipe: recipes(),
    names: fc.subarray(MEDIA, { minLength: 3 }),
    style: fc.nat(STYLES.length - 1),
  }),
  input({ recipe, names, style }) {
    const [header, ...rows] = wideSheet(truthOf({ ...recipe, channels: names }));
    const { spend, exposure } = STYLES[style];
    const rename = (name: string) =>
      names.includes(name) ? spend(name) : name.replace(/(.*) impressions/, (_, stem) => exposure(stem));
    return { name: "data.csv", text: csv(shuffleColumns([header.map(rename), ...rows], recipe.seed)) };
  },
  expect({ config, doubts }: Guessed, { recipe, names, style }) {
    const { spend, exposure } = STYLES[style];
    return [
      identical(
        [config.date, config.kpi, config.geo ?? "", config.controls],
        ["date", "sales", recipe.geos.length > 0 ? "region" : "", ["price"]],
      ),
      identical(
        config.channels,
        Object.fromEntries(names.map((name) => [name, { spend: spend(name), exposure: exposure(name) }])),
      ),
      isTrue(doubts.length === 0, "nothing is in doubt", doubts),
    ];
  },
});
