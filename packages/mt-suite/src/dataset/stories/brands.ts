import { identical } from "@mmm/metamorphic";
import { longProject } from "./labels.ts";
import { quoted, type Says, saysAll } from "./messages.ts";
import { NATIONAL, Project, REGIONAL } from "./project.ts";
import { answers, like, refuses, stories } from "./story.ts";

const BRANDS = "dataset.brands";

interface Brand {
  readonly brand: string;
  readonly config?: unknown;
  readonly read?: { notes: string[]; warnings: string[] };
  readonly problems?: string[];
}

interface Expected {
  readonly read?: object;
  readonly config?: object;
  /** Its notes or, with nothing to `read`, its problems. */
  readonly says?: Says[];
}

/** Puts the rows of other projects under the first one's, each with its brand. */
function stack(p: Project, others: Readonly<Record<string, Project>>, own = "Zeta"): Project {
  p.data.fill("brand", () => own);
  for (const [brand, other] of Object.entries(others))
    p.data.rows.push(
      ...other.data.fill("brand", () => brand).fill("date", (row) => p.data.get("date", row)).rows,
    );
  return p;
}

const splits = (p: Project, expected: Readonly<Record<string, Expected>>) =>
  answers(BRANDS, { ...p.input, by: "brand" }, (brands: Brand[]) => [
    identical(
      brands.map(({ brand }) => brand),
      Object.keys(expected),
    ),
    brands.map(({ brand, config, read, problems }) => {
      const own = expected[brand] ?? {};
      return [
        like(read, own.read),
        own.config ? identical(config, { ...own.config, brand }) : [],
        saysAll(problems ?? read?.notes ?? [], own.says ?? []),
        read ? identical(read.warnings.slice(0, read.notes.length), read.notes) : [],
      ];
    }),
  ]);

const SHAPE = { cadence: "weekly", periods: 14, geos: [] } as const;
const kpiOf = ({ truth }: Project) => ({ read: { kpi: truth.kpi } });

export const brandRows = stories(
  {
    id: "dataset.brand-rows",
    claim:
      "Each brand reads as its own rows alone would, with the files that all share. A total is no brand, and a channel that a brand never used goes from every part of its config.",
    operations: [BRANDS],
  },
  {
    *spellings(dice) {
      const [p, other] = [new Project(dice, SHAPE), new Project(dice, SHAPE)];
      stack(p, { ACME: other }).data.set("brand", 20, "Acme");
      p.split("prices.csv", ["price"]).keep((row) => row < 14);
      const shared = ["prices.csv", quoted("brand")];
      const read = { kpi: other.truth.kpi, controls: p.truth.controls };
      yield splits(p, {
        Acme: { read, says: [shared, [`${quoted("Acme")} and ${quoted("ACME")}`]] },
        Zeta: { read: p.truth, config: p.config, says: [shared] },
      });
    },
    *totals(dice) {
      const [p, a, total] = [0, 1, 2].map(() => new Project(dice, SHAPE));
      stack(p, { A: a, Total: total });
      yield splits(p, { A: kpiOf(a), Total: kpiOf(total), Zeta: kpiOf(p) });
      const kpi = p.truth.kpi.map((value, t) => value + a.truth.kpi[t]);
      p.data.fill("sales", (row, old) => kpi[row - 28] ?? old);
      p.join(p.data.copy("prices.csv", ["date", "brand", "price"]));
      p.data.drop("price");
      const says = [[quoted("Total"), /total/]];
      yield splits(p, { A: { ...kpiOf(a), says }, Zeta: { ...kpiOf(p), says } });
      for (const page of p.pages)
        page.fill("brand", (_, old) => ({ Total: "Large", A: "All good" })[old] ?? old);
      yield splits(p, { "All good": kpiOf(a), Large: { read: { kpi } }, Zeta: kpiOf(p) });
    },
    *"an idle channel"(dice) {
      const shape = { ...SHAPE, channels: ["tv", "radio", "web"] };
      const [p, a] = [new Project(dice, shape), new Project(dice, shape)];
      a.data.fill("radio", () => dice.pick(["", "-", "0", "0,00", "0.00"])).fill("mails", () => 0);
      p.data.fill("mails", () => dice.int(1, 9));
      const config = (names: string[], hasMail: boolean) => {
        const each = <T>(value: T, some = names) => Object.fromEntries(some.map((name) => [name, value]));
        const radio = names.filter((name) => name === "radio");
        const drivers = (list: string[]) => (list.length > 0 ? { drivenBy: list } : {});
        const own: Record<string, object> = { tv: drivers(radio), radio: {}, web: drivers([...radio, "tv"]) };
        return {
          channels: Object.fromEntries(names.map((name) => [name, { spend: name, ...own[name] }])),
          organic: hasMail ? { mail: { exposure: "mails" } } : {},
          experiments: { fee: 1, channels: each({ se: 1 }) },
          plan: {
            costs: each(2),
            scenario: each("2x"),
            limits: names.map((channel) => ({ channel, max: 2 })),
            groups: { all: { max: 2 }, some: { channels: names }, ...each({ channels: radio }, radio) },
            schedule: {
              keep: names,
              periods: [{ cost: 2 }, ...names.map((channel) => ({ channel, cost: 3 }))],
            },
          },
        };
      };
      stack(p, { A: a }).with(config(shape.channels, true));
      const says = [[`${quoted("radio")} and ${quoted("mail")}`]];
      const lessened = { ...p.config, ...config(["tv", "web"], false) };
      yield splits(p, {
        A: { ...kpiOf(a), config: lessened, says },
        Zeta: { ...kpiOf(p), config: p.config },
      });
      for (const plan of [undefined, { schedule: true }, { schedule: {} }]) {
        p.with({ plan, experiments: undefined });
        yield splits(p, {
          A: { ...kpiOf(a), config: { ...lessened, plan, experiments: undefined }, says },
          Zeta: kpiOf(p),
        });
      }
    },
    *"idle in a row per channel"(dice) {
      const [p, a] = [longProject(dice, SHAPE), longProject(dice, SHAPE)];
      p.channels.wireless = { ...p.channels.radio, match: "Radio" };
      delete p.channels.radio;
      a.data.keep((row) => row < 14);
      yield splits(stack(p, { A: a }), {
        A: { read: { channels: [a.truth.channels[0]] }, says: [[quoted("wireless")]] },
        Zeta: kpiOf(p),
      });
    },
    *"files with no rows of a brand"(dice) {
      const [p, a] = [new Project(dice, SHAPE), new Project(dice, SHAPE)];
      stack(p, { A: a });
      const radio = p.join(
        p.data.copy("radio.csv", ["date", "brand", "radio", "radio impressions"]).keep((row) => row < 14),
      );
      p.channels.radio.file = radio.name;
      const none = ["radio.csv", /no rows/];
      yield splits(p, { A: { ...kpiOf(a), says: [none, [quoted("radio")]] }, Zeta: { read: p.truth } });
      radio.fill("heat", () => dice.int(1, 30));
      yield splits(p.with({ controls: ["heat"] }), {
        A: { says: [[quoted("heat"), "`controls`"], none] },
        Zeta: kpiOf(p),
      });
    },
    *"faults of the config"(dice) {
      const [p, a] = [new Project(dice, SHAPE), new Project(dice, SHAPE)];
      for (const name of ["tv", "radio"]) a.data.fill(name, () => 0);
      const none = (name: string) => [quoted(name), /no spend/];
      yield splits(stack(p, { A: a }), { A: { says: [none("tv"), none("radio")] }, Zeta: kpiOf(p) });
      p.data.fill("tv", () => dice.int(1, 99)).fill("radio", () => 0);
      yield splits(p, { A: { says: [none("radio")] }, Zeta: { says: [none("radio")] } });
    },
    *"no column of brands"(dice) {
      const refused = (p: Project, by: string, ...says: Says) => refuses(BRANDS, { ...p.input, by }, says);
      const p = longProject(dice, REGIONAL);
      for (const [by, key] of [
        ["Date", "date"],
        ["region", "geo"],
        ["platform", "channelColumn"],
      ])
        yield refused(p, by, quoted(by), `\`${key}\``);
      const plain = stack(new Project(dice, NATIONAL), {});
      yield refused(plain, "brands", quoted("brands"), "`--by`", quoted("brand"));
      yield refused(plain, "brand", plain.data.set("brand", dice.int(1, 9), ""), /empty/);
      plain.data.keep(() => false);
      yield refused(plain, "brand", "data.csv", /no rows/);
    },
  },
);
