// Files of studies as people really keep them. The `store` area has the arithmetic of their results.
import { allOf, type Expectation, identical, isTrue, property, seeds, type Trial } from "@mmm/metamorphic";
import { type Dice, diceFor } from "../results/cases/recipe.ts";
import { times } from "../sampler/targets.ts";

type Row = Readonly<Record<string, unknown>>;
type File = Readonly<{ name: string; text: string }>;

interface Read {
  readonly studies: readonly Row[];
  readonly warnings: readonly string[];
}

const FILES = {
  basis: "theorem",
  cost: "slow",
  mustSucceed: true,
  operations: ["pipeline.studies"],
  source: seeds(),
} as const;

function csv(...rows: readonly Row[]): File {
  const header = [...new Set(rows.flatMap(Object.keys))];
  const lines = [header, ...rows.map((row) => header.map((key) => row[key] ?? ""))];
  return {
    name: "studies.csv",
    text: lines.map((cells) => `${cells.map((cell) => `"${cell}"`)}\n`).join(""),
  };
}

const json = (document: unknown, name = "studies.json"): File => ({ name, text: JSON.stringify(document) });

const PLAIN = { id: "a", channel: "tv", estimate: 2, se: 0.5 };
const BARE = { id: "a", channel: "tv" };

/** What other tools and people call each field. */
const HEADERS: Readonly<Record<string, readonly string[]>> = {
  id: ["Study", "Study ID", "Experiment ID", "Test ID"],
  estimate: ["iROAS", "Incremental ROAS"],
  lift: ["Total lift", "Incremental revenue"],
  spend: ["Incremental spend", "Cost"],
  se: ["Standard error", "Std Error", "Std err", "StdErr"],
  lower: ["Low", "CI lower", "CI low", "Lower CI", "Lower bound"],
  upper: ["High", "CI upper", "CI high", "Upper CI", "Upper bound"],
  level: ["Confidence", "Confidence level", "CI level"],
  ...{
    start: ["Start date"],
    end: ["End date"],
    through: ["Through date"],
    geos: ["Geo", "Region", "Regions"],
    relativeTo: ["Relative to"],
    note: ["Notes"],
  },
};

function aboutOf({ between, below }: Dice) {
  return {
    ...{
      id: "a",
      channel: "tv",
      brand: "ours",
      estimand: "secant",
      start: "2024-03-04",
      end: "2024-03-31",
      through: "2024-04-14",
      geos: ["north", "Salem, OR"],
    },
    ...{
      from: 1,
      to: 2 + below(3),
      relativeTo: "usual",
      credibility: Number(between(0.3, 0.9).toFixed(2)),
      pool: "geo",
      note: "A note",
      supersedes: "older",
    },
  };
}

const forms = property({
  ...{ ...FILES, id: "pipeline.study-headers", runs: 2 },
  claim:
    "A study reads the same from CSV, JSON and YAML, as a list or alone, and under each of the usual names of its columns.",
  async check(seed, { call }) {
    const about = aboutOf(diceFor({ seed }, "study"));
    const results: Expectation[] = [];
    for (const result of [
      { estimate: 2.5, se: 0.25 },
      { lift: 5000, spend: 2000, lower: 4000, upper: 6000, level: 90 },
    ]) {
      const study = { ...about, ...result };
      const cells = { ...study, geos: about.geos.join(";"), estimand: "Secant" };
      const renamed = (row: Row, i: number) =>
        Object.fromEntries(
          Object.entries(row).map(([key, cell]) => [HEADERS[key]?.[i % HEADERS[key].length] ?? key, cell]),
        );
      const yaml = Object.entries(study).map(([key, value]) => `${key}: ${JSON.stringify(value)}\n`);
      const files = [
        ...[csv(cells), ...times(5, (i) => csv(renamed(cells, i))), csv(cells, cells)],
        ...[
          json(study),
          json([renamed(study, 1)], "a.JSON"),
          json({ studies: [renamed(study, 0)] }),
          ...["a.yml", "a.yaml"].map((name) => ({ name, text: yaml.join("") })),
        ],
        { ...csv(cells), name: "a.json.csv" },
      ];
      for (const file of files) {
        const { studies, warnings } = await call<Read>("pipeline.studies", file);
        const { se, ...rest } = studies[0];
        const expected = { ...about, type: "study", geos: about.geos.toSorted(), estimate: 2.5 };
        const isRight = Math.abs(Number(se) - ("se" in result ? 0.25 : 0.5 / 1.6448536269514722)) < 1e-12;
        results.push(
          allOf({
            [file.text]: [
              identical([rest, warnings], [expected, []]),
              isTrue(isRight, "its standard error is as stated", se),
            ],
          }),
        );
      }
    }
    return results;
  },
});

/** Cells, and the fields that they give. */
const CELLS: readonly (readonly [cells: Row, fields: Row])[] = [
  ...["2024-02", "2024/2", "02/2024", "2-2024", "Feb 2024", "Feb-2024"].map(
    (month) =>
      [
        { start: month, end: month },
        { start: "2024-02-01", end: "2024-02-29" },
      ] as const,
  ),
  ...["2024-W05", "2024W05", "2024-w5"].map(
    (week) =>
      [
        { start: week, through: week, end: week },
        { start: "2024-01-29", end: "2024-02-04", through: "2024-02-04" },
      ] as const,
  ),
  ...["13 Feb 2024", "13/02/2024", "2024/02/13", "Feb 13 2024"].map(
    (end) => [{ end }, { end: "2024-02-13" }] as const,
  ),
  [{ start: "03/04/2024", end: "25/04/2024" }, { start: "2024-04-03" }],
  ...["a, b", "a;b;", "a | b", "b\na"].map((geos) => [{ geos }, { geos: ["a", "b"] }] as const),
  ...["", "N/A", "#n/a", "nan", "NULL", "None", "\\N", "-", "—"].map(
    (cell) =>
      [
        { geos: cell, note: cell },
        { geos: undefined, note: undefined },
      ] as const,
  ),
  [{ geos: "NA" }, { geos: ["NA"] }],
  [{ geos: "NA", note: "NA" }, { geos: undefined }],
  [
    { geos: "nan2", note: "not none", id: "NA", channel: "none" },
    { geos: ["nan2"], note: "not none", id: "NA", channel: "none" },
  ],
  [{ note: "one\r\ntwo\rthree" }, { note: "one\ntwo\nthree" }],
  [{ estimate: "", se: "", lower: 1, upper: 3, level: 0.5 }, { estimate: 2 }],
  [{ se: "", estimate: 1, lower: 1, upper: 3, level: 90 }, { estimate: 1 }],
  [{ se: "", estimate: 3, lower: 1, upper: 3, level: 90 }, { estimate: 3 }],
  [
    { spend: 0, estimate: 3 },
    { estimate: 3, se: 0.5 },
  ],
];

const cells = property({
  ...{ ...FILES, id: "pipeline.study-cells", runs: 2 },
  claim:
    "A window that ends in a month or a week ends on its last day. Regions may be separated in any usual way, and each usual spelling of an empty cell is one, but for North America.",
  async check(_, { call }) {
    const results: Expectation[] = [];
    const listed = [
      [json({ ...PLAIN, geos: ["Salem, OR"], note: null }), { geos: ["Salem, OR"] }],
      [json({ ...PLAIN, regions: [7, "b"] }), { geos: ["7", "b"] }],
    ] as const;
    for (const [file, fields] of [
      ...CELLS.map(([own, fields]) => [csv({ ...PLAIN, ...own }), fields] as const),
      ...listed,
    ]) {
      const [study] = (await call<Read>("pipeline.studies", file)).studies;
      results.push(
        allOf({
          [file.text]: identical(
            Object.keys(fields).map((key) => study[key]),
            Object.values(fields),
          ),
        }),
      );
    }
    return results;
  },
});

/** Each file gives just these messages, in order. */
async function messagesOf(
  { attempt }: Trial,
  cases: readonly (readonly [File, ...RegExp[]])[],
  areRefusals: boolean,
): Promise<Expectation> {
  const results: Expectation[] = [];
  for (const [file, ...expected] of cases) {
    const { output, refused } = await attempt<Read>("pipeline.studies", file);
    const messages = (areRefusals ? refused?.split("\n") : output?.warnings) ?? ["no answer"];
    const isPlaced = messages.every(
      (text) => /studies\.\w+|^And /.test(text) && /[.?]$/.test(text) && !/undefined|NaN/.test(text),
    );
    const isSaid =
      messages.length === expected.length && expected.every((pattern, i) => pattern.test(messages[i]));
    results.push(
      isTrue(
        isPlaced && isSaid,
        `${file.text.slice(0, 200)} gives ${expected.slice(0, 3)}`,
        refused ?? messages,
      ),
    );
  }
  return results;
}

const result = (own: Row) => csv({ ...BARE, ...own });
const interval = { lower: 1, upper: 3, level: 90 };
const many = (count: number, own: Row) => csv(...times(count, (i) => ({ ...PLAIN, id: `s${i}`, ...own })));

const doubts = property({
  ...{ ...FILES, id: "pipeline.study-warnings", runs: 2 },
  claim:
    "A result that looks as if it were in another unit, or had the wrong sign, is read as stated with one warning that says so. A plausible one beside it gets none.",
  check: (_, trial) =>
    messagesOf(
      trial,
      [
        [result({ estimate: 2.3, ...interval }), /row 2.*not centred on 2\.3/],
        [result({ estimate: 2.15, ...interval })],
        [result({ lift: 6000, spend: 3000, se: 10 }), /"se".*10 is tiny/],
        [result({ lift: 4000, spend: 3000, se: 10 })],
        [result({ estimate: 60, se: 0.01 })],
        [result({ lift: -0.5, spend: -3000, se: 0.1 }), /"lift".*0\.5 looks like a share/],
        [result({ lift: 0.5, spend: 90, se: 0.1 })],
        [result({ lift: 2, spend: 3000, se: 1 })],
        [result({ estimate: 150, spend: 3000, se: 9 }), /"estimate".*150 is a total/],
        [result({ estimate: 90, spend: 3000, se: 9 })],
        [result({ estimate: 150, se: 9 })],
        [result({ ...interval, spend: 3000 }), /"spend".*money in all/],
        [result({ ...interval, spend: 90 })],
        [result({ lower: 150, upper: 300, level: 90, spend: 3000 })],
        [result({ lift: -500, spend: 300, se: 200 }), /opposite signs.*same sign/],
        [result({ lift: 500, spend: -300, se: 200 }), /opposite signs/],
        [result({ lift: -500, spend: 300, se: 300 })],
        [result({ estimate: -2, spend: 300, se: 0.1 })],
        [result({ lower: -3, upper: -2, level: 90 })],
        [csv({ ...PLAIN, from: 30, to: 1 }), /multiples.*30/],
        [csv({ ...PLAIN, to: 20 })],
        [csv({ ...PLAIN, Owner: "x", study: "A title" }), /not read: "Owner", "study"\.$/],
        // None of these is one slip from a field that is missing.
        [
          csv({ ...PLAIN, estimates: 1, ned: 1, poll2: 1, brnda: 1, tarts: 1 }),
          /"estimates", "ned", "poll2", "brnda", "tarts"/,
        ],
        [many(50, { to: 30 }), ...times(50, () => /multiples/)],
        [many(53, { to: 30 }), ...times(50, () => /multiples/), /^And 3 more/],
      ],
      false,
    ),
});

const faults = property({
  ...{ ...FILES, id: "pipeline.study-faults", runs: 2 },
  claim:
    "A study that is incomplete, ambiguous or misspelt is refused, with one message for each cause that names its place and its field.",
  check: (_, trial) =>
    messagesOf(
      trial,
      [
        ...(
          [
            [{ estimate: 2, lift: 5, spend: 2, se: 1 }, /both "estimate" and "lift"/],
            [{ estimate: "", se: 1 }, /"estimate" is missing/],
            [{ lift: 5, se: 1 }, /"spend" is missing/],
            [{ lift: 5, spend: 0, se: 1 }, /"spend" is 0/],
            [{ estimate: 2, se: "" }, /"se" is missing/],
            [{ estimate: 2, se: 1, upper: 3 }, /both "se" and an interval/],
            [{ estimate: 2, lower: 1 }, /one end/],
            [{ estimate: 2, upper: 3 }, /one end/],
            [{ ...interval, lower: 3 }, /"lower" \(3\) is not below/],
            [{ ...interval, estimate: 0.5 }, /0\.5 is outside.*1 to 3/],
            [{ ...interval, estimate: 4 }, /4 is outside/],
            ...[1, 0.4, 100, ""].map((level) => [{ ...interval, level }, /"level"/] as const),
            [{ lift: 500, spend: 90, se: "3%" }, /percentage/],
            [{ estimate: "two", se: 1 }, /two/],
            [{ estimate: "two", se: 1, credibility: 7 }, /two/, /credibility/],
            [{ estimate: "", se: 1, credibility: "much" }, /much/, /"estimate" is missing/],
            [{ estimate: 2, se: 1, end: "03/04/2024" }, /--date-format/],
            [{ iROAS: 2, "Incremental ROAS": 3, se: 1 }, /"iROAS" and "Incremental ROAS".*"estimate"/],
            ...["Brnad", "bran", "xbrand", "brend", "rband"].map(
              (slip) => [{ estimate: 2, se: 1, [slip]: "x" }, new RegExp(`"${slip}".*mean "brand"`)] as const,
            ),
          ] as const
        ).map(([own, ...said]) => [result(own), ...said] as const),
        [
          csv({ note: "x", pool: "y" }),
          ...["id", "channel", "estimate", "se"].map((field) => new RegExp(`no "${field}"\\. Add`)),
        ],
        [csv({ ...BARE, estmate: 2, se: 1 }), /"estmate".*"estimate"/, /no "estimate"/],
        [csv({ ...PLAIN, id: "b" }, PLAIN, { ...PLAIN, se: 1 }), /row 4.*"a".*row 3/],
        [
          csv({ ...PLAIN, estimate: "two" }, PLAIN, { ...PLAIN, id: "b", estimate: "" }),
          /two/,
          /row 4.*missing/,
        ],
        [{ name: "studies.csv", text: "id;channel;estimate;se\na;tv;1.234;1\n" }, /--decimal/],
        [many(53, { se: "" }), ...times(50, () => /"se"/), /^And 3 more/],
        [json({ ...PLAIN, zzzzzz: 1 }), /"zzzzzz".*id, channel/],
        [json({ studies: [PLAIN], more: 1 }), /"studies" must be one value/],
        [
          json([PLAIN, "b", [PLAIN], null]),
          ...[2, 3, 4].map((row) => new RegExp(`row ${row}: .*not a study`)),
        ],
        ...[
          { note: ["a"] },
          { geos: ["a;b", "c"] },
          { geos: [""] },
          { geos: [true] },
          { geos: { a: 1 } },
          { subregions: ["a"] },
          { geosx: ["a"] },
        ].map((own) => [json({ ...PLAIN, ...own }), /row 1.*one value/] as const),
        ...[json("text"), json({ studies: 1 }), json([])].map((file) => [file, /holds no studies/] as const),
        [json(times(60, () => 1)), ...times(50, () => /not a study/)],
      ],
      true,
    ),
});

export const studyFiles = [forms, cells, doubts, faults];
