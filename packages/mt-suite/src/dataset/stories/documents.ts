import { identical } from "@mmm/metamorphic";
import { quoted, type Says } from "./messages.ts";
import { MEDIA_COLUMNS, Project } from "./project.ts";
import { answers, gives, refuses, stories, times } from "./story.ts";

export const DOCUMENT = "dataset.document";
const FOLDER = "dataset.folder";
const PLAN = "dataset.saved-plan";

const parses = (text: string, expected: unknown) =>
  answers(DOCUMENT, { name: "c.yaml", text }, (value) => identical(value, expected));
export const unparsed = (text: string, ...problems: Says[]) =>
  refuses(DOCUMENT, { name: "c.yaml", text }, ...problems);

export const documents = stories(
  {
    id: "dataset.documents",
    claim:
      "YAML and JSON give what was typed, also when pasted from a page, and names keep their spelling. A fault is refused by its line, and no message repeats a value.",
    operations: [DOCUMENT],
  },
  {
    *typed(dice) {
      const n = dice.int(1, 99);
      const value = {
        a: { b: n, c: ["x: y", '"},{"a":', "\\"] },
        b: [{ a: 1 }, { a: "a" }],
        d: "2024-01-31",
      };
      const json = JSON.stringify(value, null, 1);
      const yaml = `a:\n  b: ${n}\n  c:\n    - "x: y"\n    - '"},{"a":'\n    - \\\nb: [{a: 1}, {a: a}]\nd: 2024-01-31\n`;
      for (const text of [
        ...[
          json,
          `\ufeff ${json}`,
          json.replace(/\n}$/, ",\n}"),
          `// mine\n${json.replace("\n", "\n\t // note\n")}`,
          `\`\`\`json\n${json}\n\`\`\``,
        ],
        ...[
          yaml,
          yaml.replaceAll("\n", "\r"),
          yaml.replaceAll("\n", "\r\n"),
          `\`\`\`yaml\n${yaml}\`\`\`\n`,
          `---\n${yaml}---\n`,
          `---\n---\n${yaml}`,
        ],
        yaml.replace(/^ +|(?<=^ *(?:\w:|-)) /gm, (run) => "\u00a0".repeat(run.length)),
      ])
        yield parses(text, value);
      yield parses("a: x\u00a0y ```\nc:\n  //host/share\nd: [1]", {
        a: "x\u00a0y ```",
        c: "//host/share",
        d: [1],
      });
      yield parses('{"a": "http://x", }', { a: "http://x" });
      yield parses("a:\nb: !!binary aGk=\n? c", { a: null, b: "aGk=", c: null });
      yield parses("# nothing", null);
    },
    *names(dice) {
      const name = `${dice.int(2000, 2030)}.10`;
      for (const key of ["id", "channel", "geo", "geos", "test", "exclude", "pool", "supersedes", "note"])
        yield parses(`size: &a ${name}\n${key}: [${name}, 7, true, *a]\n007: 007`, {
          size: Number(name),
          [key]: [name, 7, true, name],
          "007": 7,
        });
      yield parses("a: &a {x: 1, y: 1}\nb: &b {x: 2, z: 2}\nc: {y: 3, <<: [*a, *b]}\nd: {'<<': *b}", {
        ...{ a: { x: 1, y: 1 }, b: { x: 2, z: 2 } },
        ...{ c: { x: 1, y: 3, z: 2 }, d: { "<<": { x: 2, z: 2 } } },
      });
    },
    *faults(dice) {
      const before = dice.int(0, 5);
      const lines = times(before, (i) => `k${i}: 1\n`).join("");
      const at = (line: number): Says => [`c.yaml, line ${before + line}:`, { not: "secret" }];
      yield unparsed(`${lines}a: secret\nb: 1\na: 2`, [...at(3), quoted("a"), /twice/]);
      yield unparsed(`${lines}a:\n\tb: secret`, [...at(2), /tab/]);
      yield unparsed(`${lines}a:\n  c: 1\n \t\tb: secret`, [...at(3), /tab/]);
      yield unparsed(`${lines}a: "c:\\secret"\n\t# note`, [...at(1), /backslash/]);
      yield unparsed(`${lines}a: secret: b`, [...at(1), /follows/]);
      yield unparsed(`${lines}a: @secret`, [...at(1), /reserves/]);
      yield unparsed(`${lines}a: *secret`, [...at(1), /alias/]);
      yield unparsed(`${lines}a: "secret`, [...at(1), /missing/]);
      yield unparsed(`${lines}a: [secret`, [...at(1), /bracket/]);
      yield unparsed(`${lines}z: 1\na:secret\nb: 1`, [...at(2), "`key: value`"]);
      yield unparsed(`${lines}[secret]: 1`, [...at(1), /key/]);
      yield unparsed(`${lines}a: [secret]]`, [...at(1), /not valid/]);
      yield unparsed(`${lines}a: 1\n---\nb: 2`, ["c.yaml", /several/]);
      const blank = "\n".repeat(before);
      yield unparsed(
        `${blank}{"a": {"b": 1}, "c": "secret",\n"\\u0061": 2,\n"c": 3}`,
        [...at(2), quoted("a")],
        [...at(3), quoted("c")],
      );
      yield unparsed(`${blank}{\n\t"a": 1,\n\t"b": @secret}`, [...at(3), { not: /tab/ }]);
    },
  },
);

export const folders = stories(
  {
    id: "dataset.folders",
    claim:
      "A config's paths are relative to its own folder, `--data` replaces its one file and keeps that file's settings, and what cannot be read is refused by its path.",
    operations: [FOLDER, PLAN],
  },
  {
    *paths(dice) {
      const p = new Project(dice);
      const input = (config: object, data?: string, path = "in/c.yaml") => {
        const files = p.pages.map(({ name, text }) => ({ name: `in/${name}`, text }));
        return {
          files: [...files, { name: path, text: JSON.stringify({ ...p.config, ...config }) }],
          path,
          data,
        };
      };
      const { kpi } = p.truth;
      for (const path of ["in/c.yaml", "in/c.txt", "in/c.csv.json"])
        yield gives(FOLDER, input({ ledger: "l.db" }, undefined, path), {
          config: { ledger: "in/l.db" },
          paths: ["in/data.csv"],
          kpi,
        });
      for (const ledger of ["postgres://db/mmm", "/ledgers/l.db"])
        yield gives(FOLDER, input({ ledger }), { config: { ledger } });
      for (const data of [undefined, "old.csv", ["old.csv"]])
        yield gives(FOLDER, input({ data }, "in/data.csv"), {
          config: { ledger: undefined },
          paths: ["in/data.csv"],
          kpi,
        });
      yield refuses(FOLDER, input({ data: undefined }), ["`data: FILE`"]);
      yield refuses(FOLDER, input({ data: ["a.csv", "b.csv"] }, "in/data.csv"), [
        "in/c.yaml",
        "`data`",
        "2 files",
      ]);
      yield refuses(FOLDER, input({}, undefined, "in/c.csv"), ["in/c.csv", "`mmm init`"]);
      yield refuses(FOLDER, input({ kpi: 5 }), ["in/c.yaml", "`kpi`"]);
      for (const data of ["none.csv", "data.csv/x.csv"])
        yield refuses(FOLDER, input({ data }), [`in/${data}`, /no such file/]);
      yield refuses(FOLDER, input({ data: "../in" }), [/^in: .*folder/]);
      yield refuses(FOLDER, input({ data: `${"x".repeat(300)}.csv` }), ["in/xxx", /cannot be read/]);
      p.data.rename("date", "when");
      yield gives(FOLDER, input({ data: [{ file: "old.csv", date: "when" }] }, "in/data.csv"), { kpi });
      p.data.rename("when", "date");
      p.split("more/media.csv", MEDIA_COLUMNS, { decimal: "." });
      yield gives(FOLDER, input({}), { paths: ["in/data.csv", "in/more/media.csv"], kpi });
    },
    *"saved plans"(dice) {
      const channels = [{ name: "tv", planned: dice.int(0, 99) }];
      const least = { window: { start: "2024-01-01", end: "2024-03-31" }, channels };
      const plan = {
        ...least,
        regions: [{ name: "North", channels }],
        costs: [{ channel: "tv", multiple: 1.5 }],
        frequencies: [{ channel: "tv", frequency: 3 }],
        schedule: [{ date: "2024-01-01", spend: { tv: 0 }, cost: { tv: 2 }, kpiValue: 3 }],
      };
      const file = (content: unknown) => ({ name: "a.json", text: JSON.stringify(content) });
      for (const own of [least, plan])
        yield answers(PLAN, file({ format: 1, plan: { ...own, gain: 5 } }), (read) => identical(read, own));
      const remedy = "`mmm plan DIR --json`";
      yield refuses(PLAN, file([]), ["a.json", "`plan`", remedy]);
      yield refuses(PLAN, file({ plan: { ...least, channels: [{ name: "tv" }] } }), [
        "`plan.channels.0.planned`",
        remedy,
      ]);
    },
  },
);
