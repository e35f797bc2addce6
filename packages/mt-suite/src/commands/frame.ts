// What all the commands share: how values are typed, and how text reaches a terminal or a bug report.
import { allOf, close, identical, property, seeds } from "@mmm/metamorphic";
import { addDays, periodStart } from "../calendar.ts";
import { readCsv } from "../report/read-csv.ts";
import { diceFor } from "../results/cases/recipe.ts";
import { compared } from "../results/oracle/expected.ts";
import { has, PARTS, partOf } from "./projects.ts";

const SEEDED = { ...PARTS, runs: 20, source: seeds() } as const;

export const typedValues = property({
  ...SEEDED,
  id: "commands.typed-values",
  claim:
    "A number, a date, a quarter, a time or a shard is read as it was typed, in each of its forms, and what only resembles one is refused.",
  async check(seed, { attempt }) {
    const { below } = diceFor({ seed }, "values");
    const [n, m, year, place] = [1 + below(28), 1 + below(59), 1990 + below(60), 1 + below(4)];
    const [start, next] = [place - 1, place].map((past) => periodStart(`${year}-01-01`, "monthly", 3 * past));
    const days = { start, end: addDays(next, -1) };
    const forms: Record<string, readonly (readonly [typed: string, value?: unknown])[]> = {
      number: [
        ...([
          [`${n}_000_000`, n * 1e6],
          [`-${n}.5E3`, -1000 * n - 500],
          [`+.${n}`, Number(`0.${n}`)],
        ] as const),
        ...[`${n},500`, `_${n}`, `0x${n}`, `${n}e999`, `${n}k`, ""].map((typed) => [typed] as const),
      ],
      date: [[days.end, days.end], [`${year}-02-30`], [`${year}-2-3`], [`${start}T00:00`]],
      quarter: [
        ...[`${year}Q${place}`, `${year}-q${place}`, `Q${place} ${year}`].map(
          (typed) => [typed, days] as const,
        ),
        ...[`${year}Q5`, `${year}Q0`, `Q${place}`].map((typed) => [typed] as const),
      ],
      duration: [
        ...([
          [`${n}`, n],
          [`${n}h${m}m`, 3600 * n + 60 * m],
          [`${n}.5min`, 60 * n + 30],
        ] as const),
        ...([
          [`${n}d ${m}s`, 86_400 * n + m],
          [`${n}000ms`, n],
          ["30d", 2_592_000],
        ] as const),
        ...["30d1s", "0s", `${n}w`, `${n}h${m}`].map((typed) => [typed] as const),
      ],
      shard: [
        [`${n}/${n}`, { index: n, count: n }],
        [`1/${m}`, { index: 1, count: m }],
        [`0/${m}`],
        [`${n + 1}/${n}`],
      ],
    };
    const read = async (name: string, [typed, value]: (typeof forms)[string][number]) => ({
      ...close((await attempt("commands.part", { name, args: [typed] })).output, value, { rtol: 1e-15 }),
      what: `the ${name} "${typed}"`,
    });
    return Promise.all(Object.entries(forms).flatMap(([name, all]) => all.map((form) => read(name, form))));
  },
});

export const safeText = property({
  ...SEEDED,
  id: "commands.safe-text",
  claim:
    "A terminal is shown what it would obey, and no password. A table's columns line up by the width of their characters.",
  async check(seed, trial) {
    const { oneOf, below } = diceFor({ seed }, "text");
    const code = oneOf("001b", "000d", "007f", "009b", "2028", "202e", "2066", "2069");
    const unsafe = String.fromCharCode(Number.parseInt(code, 16));
    const secret = oneOf("secret", "p@ss:word", "a/b%40c");
    const urls = (hidden: string) =>
      [1, 2]
        .map(
          () =>
            `postgres://me:${hidden}@host/db postgres://host/db?Password=${hidden}&sslpassword=${hidden}&a=1`,
        )
        .join(" ");
    const [name, width] = oneOf(["日本", 4], ["e\u0301", 1], ["😀a", 3], ["a\nb", 8]);
    const digits = "7".repeat(1 + below(4));
    const rows = [
      ["Name of it", "Amount", "Note"],
      [name, digits, "a"],
    ];
    return allOf({
      controls: identical(
        await partOf(trial, "printable", `é${unsafe}\n\t${unsafe}`),
        `é\\u${code}\n\t\\u${code}`,
      ),
      passwords: identical(await partOf(trial, "withoutPasswords", urls(secret)), urls("***")),
      table: identical((await partOf(trial, "table", rows, "lrl")).split("\n"), [
        "Name of it  Amount  Note",
        `${name.replace("\n", "\\u000a")}${" ".repeat(10 - width)}  ${digits.padStart(6)}  a`,
      ]),
    });
  },
});

export const caseFiles = property({
  ...SEEDED,
  id: "commands.case-files",
  claim:
    "The case that an audit writes has its table and its studies as they failed, aged no further, with each region under one name that no spreadsheet runs.",
  async check(seed, trial) {
    const { oneOf, between, below } = diceFor({ seed }, "case");
    const [geo, written] = oneOf(['a "b", c', 'a "b", c'], ["=1+1", "'=1+1"], ["-north", "'-north"]);
    const [sales, estimate, se] = [between(-9, 9), between(1, 3), between(0.1, 0.5)];
    const evidence = Array(below(3)).fill({
      quantity: { channel: "tv", geos: [geo] },
      estimate,
      precision: 1 / se ** 2,
    });
    const config = { geo: "region", plan: { limits: [{ channel: "tv", geo }] } };
    const minimal = oneOf(true, false);
    const found = {
      check: "units",
      rows: [{ region: geo, sales }],
      config,
      evidence,
      detail: "Off.",
      minimal,
      tests: 3,
    };
    const files = await partOf<{ name: string; content: string | string[] }[]>(
      trial,
      "caseFiles",
      found,
      seed,
      [],
    );
    const text = (name: string) =>
      [files.find((file) => file.name === `case/${name}`)?.content ?? []].flat().join("");
    const studies = evidence.map(() => ({ channel: "tv", geos: [written], estimate, se }));
    const stated: { id: string }[] = JSON.parse(text("studies.json") || "[]");
    return allOf({
      data: identical(readCsv(text("data.csv")), [
        ["region", "sales"],
        [written, String(sales)],
      ]),
      config: compared(JSON.parse(text("config.json")), {
        ...{ data: "data.csv", decimal: ".", geo: "region", plan: { limits: [{ geo: written }] } },
        ...(studies.length > 0 ? { ledger: "ledger.db", retention: 1 } : { ledger: undefined }),
      }),
      studies: [
        compared(stated, studies),
        identical(new Set(stated.map(({ id }) => id)).size, studies.length),
      ],
      steps: [
        has(text("README.txt"), "ledger import studies.json --ledger ledger.db", studies.length > 0),
        has(text("README.txt"), "no single period", minimal),
      ],
    });
  },
});
