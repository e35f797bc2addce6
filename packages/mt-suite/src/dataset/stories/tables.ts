import { csv } from "../sheets.ts";
import { figure, quoted, type Says } from "./messages.ts";
import { Project, WEEKLY } from "./project.ts";
import { type Dice, gives, refuses, type Step, stories, times } from "./story.ts";

export const TABLE = "dataset.table";

type Rows = readonly (readonly string[])[];

/** A header and eight rows, with the ways to judge a file that should give them. */
function smallTable(dice: Dice, names = ["date", "sales", "tv"]) {
  const { dates } = new Project(dice, { ...WEEKLY, periods: 8 }).truth;
  const rows = dates.map((date) => [date, ...names.slice(1).map(() => String(dice.int(100, 999)))]);
  const reads = (sheet: Rows, expected: object, ...notes: Says[]): Step =>
    gives(TABLE, { name: "t.csv", text: csv(sheet) }, { names, cells: rows, ...expected }, ...notes);
  return { names, rows, reads };
}

export const aroundTable = stories(
  {
    id: "dataset.around-the-table",
    claim:
      "Totals, units, comments, footnotes and repeated headers are left out, each by its row. A row of data that only resembles one stays, under the number that a spreadsheet shows.",
    operations: [TABLE],
  },
  {
    *"left out"(dice) {
      const { names, rows, reads } = smallTable(dice);
      const at = dice.int(2, 6);
      const numbers = times(8, (i) => i + 2 + Number(i >= at));
      const labels = [
        "Total",
        "Grand Total",
        "Subtotal",
        "Sub-totals",
        "2023 Total",
        "Total 2023",
        "Total: Account",
        "Total (all)",
        "Total for May",
        "Gesamt",
        "Gesamtsumme",
        "Total général",
      ];
      for (const extra of [
        ...labels.map((label) => [label, "5", "6"]),
        ["", "Total", "6"],
        ["12", "Total", "6"],
        ["Total", "USD", "N/A"],
        ["Total", "45000", "2024"],
        ["Total", "1,234.50", "1.234,50"],
        ["", "5", "6", "Grand total"],
        ["# a comment"],
        names,
      ]) {
        const first = quoted(extra.find(Boolean) ?? "");
        yield reads([names, ...rows.toSpliced(at, 0, extra)], { numbers }, [`t.csv, row ${at + 2}:`, first]);
      }
      yield reads(
        [names, ["", "USD", "k€"], ...rows, ["Source: finance"], ["", "Q3 unaudited"], ["***"]],
        {},
        ["rows 2, 11, 12 and 13:", `${quoted("USD")}, ${quoted("Source: finance")}`],
      );
      const comments = times(7, (i) => [`#${i}`]);
      yield reads([names, ...rows, ...comments], {}, ["2 more", quoted("#4"), { not: "#5" }]);
    },
    *kept(dice) {
      const { names, rows, reads } = smallTable(dice);
      for (const extra of [
        ["Total", "2024-01-31", "6"],
        ["Total", "31 Jan 2024", "6"],
        ["Total", "2024-05", "6"],
        ["Total", "North", "6"],
        ["Total", "USD x", "6"],
        ["Total", "x USD", "6"],
        ["Totally", "5", "6"],
        ["Not total", "5", "6"],
        ["x12", "Total", "6"],
        ["12x", "Total", "6"],
        ["1", "5", "Total"],
        ["#1", "5", "6"],
        ["a note", "", ""],
        ["date", "sales", "radio"],
      ]) {
        const cells = rows.toSpliced(4, 0, extra);
        yield reads([names, ...cells], { cells });
      }
      for (const cells of [
        [...rows, ["2024-01-31", "", ""]],
        [...rows, ["a", "b", ""]],
        [
          ["", "USD", "k"],
          ["a", "5", "6"],
          ["b", "c", "d"],
        ],
        [["", "USD", ""]],
      ])
        yield reads([names, ...cells], { cells });
      yield reads([["name"], ["a"], ["b"]], { names: ["name"], cells: [["a"], ["b"]] });
    },
    *"rows of another width"(dice) {
      const { names, rows, reads } = smallTable(dice);
      const at = dice.int(0, 7);
      const text = csv([names, ...rows.with(at, [...rows[at], "", "5"])]);
      yield refuses(TABLE, { name: "t.csv", text }, [`t.csv, row ${at + 2}:`, "5 cells", figure(3)]);
      yield reads([names, ...rows.with(at, [...rows[at], ""])], {});
      const short = rows[at].slice(0, 2);
      yield reads([names, ...rows.with(at, short)], { cells: rows.with(at, [...short, ""]) }, [
        `row ${at + 2}:`,
        /fewer/,
      ]);
      yield reads([[...names, "", ""], ...rows], {});
      const slipped = rows.map((row, i) => [...row, i === at ? "9" : ""]);
      yield reads([[...names, ""], ...slipped], { names: [...names, "Column D"], cells: slipped }, [
        "t.csv",
        "column D",
      ]);
      const numbered = rows.map((row, i) => [String(i + 1), ...row]);
      yield reads([names, ...numbered], { names: ["Column A", ...names], cells: numbered });
      for (const wide of [numbered.with(1, ["7", ...rows[1]]).slice(0, 2), numbered.slice(0, 1)])
        yield refuses(
          TABLE,
          { name: "t.csv", text: csv([names, ...wide]) },
          ...wide.map((_, i) => [`row ${i + 2}:`]),
        );
      const many = times(28, (i) => (i === 26 ? "" : `c${"x".repeat(i)}`));
      yield reads([many, many.map(() => "1")], {
        names: many.with(26, "Column AA"),
        cells: [many.map(() => "1")],
      });
    },
    *"finding the header"(dice) {
      const { names, rows, reads } = smallTable(dice, ["date", "Umsätze", "channel1", "東京"]);
      yield reads([["# a", "b", "c", "d"], [], ["Report", "Jan 2024", "$5", "5 USD"], [], names, ...rows], {
        numbers: times(8, (i) => i + 6),
      });
      yield reads([["#", ...names.slice(1)], ...rows], { names: names.with(0, "#") });
      const titles = (count: number) => times(count, () => ["1"]);
      yield reads([...titles(49), names, ...rows], {});
      yield refuses(TABLE, { name: "t.csv", text: csv([...titles(50), names, ...rows]) }, [
        "t.csv",
        /no row of column names/,
      ]);
      yield refuses(TABLE, { name: "t.csv", text: "\n,,\n" }, ["t.csv", /empty/]);
      const text = csv([["a", "b", "c", "d", "date"], [], names, ...rows]);
      yield gives(
        TABLE,
        { name: "t.csv", text, expect: ["Date", "channel1", "absent"] },
        { names, cells: rows },
      );
    },
    *"two header rows"(dice) {
      const { rows } = smallTable(dice, times(7, String));
      const joins = (upper: string, lower: string, names: string, expect?: string[], between: Rows = []) => {
        const text = csv([upper.split(","), ...between, lower.split(","), ...rows]);
        return gives(TABLE, { name: "t.csv", text, expect }, { names: names.split(","), cells: rows });
      };
      const [groups, measures] = [",TV,,Radio,,,", "date,spend,views,spend,views,sales,price"];
      yield joins(groups, measures, "date,TV spend,TV views,Radio spend,Radio views,sales,price");
      yield joins(groups, measures, measures, undefined, [[]]);
      yield joins("TV,,,,,,", measures, measures);
      yield joins(
        ",TV,,Radio,,,",
        "date,spend,views,spend,clicks,spend,price",
        "date,spend TV,TV views,Radio spend,clicks,Radio spend,price",
        ["date", "spend_tv", "clicks", "price"],
      );
      yield joins(
        "date,TV,,Radio,,sales,price",
        ",spend,views,spend,views,,",
        "date,TV spend,TV views,Radio spend,Radio views,sales,price",
      );
      yield joins(
        "date,TV,,,Radio,,",
        ",spend,views,reach,spend,clicks,grps",
        "date,TV spend,TV views,TV reach,Radio spend,Radio clicks,Radio grps",
      );
      yield joins("Report,Acme,,,,,", ",a,b,c,d,e,f", "Column A,a,b,c,d,e,f");
      yield joins("Report,Acme,,,,,", "g,a,b,c,d,e,f", "g,a,b,c,d,e,f");
      yield joins(",TV,,Radio,,,", "g,a,b,c,d,e,f", "g,TV a,TV b,Radio c,Radio d,e,f", [
        "tv a",
        "radio c",
        "g",
      ]);
    },
  },
);

const legacy = (text: string, first: string, code: number) =>
  Buffer.from(
    [...text].map((char) =>
      char < "\x80" ? char.charCodeAt(0) : char.charCodeAt(0) - first.charCodeAt(0) + code,
    ),
  );

export const bytesAndQuotes = stories(
  {
    id: "dataset.bytes-and-quotes",
    claim:
      "Text keeps every character in any encoding and under any quoting. A guessed encoding is named, and a file that is no text, or has an open quote, is refused with its cause.",
    operations: [TABLE],
  },
  {
    *encodings(dice) {
      const { rows } = smallTable(dice);
      const reads = (
        names: string[],
        encode: (text: string) => Buffer,
        encoding?: string,
        ...notes: Says[]
      ) =>
        gives(
          TABLE,
          { name: "t.csv", base64: encode(csv([names, ...rows])).toString("base64"), encoding },
          { names, cells: rows },
          ...notes,
        );
      const western = ["día", "Umsätze", "télé"];
      for (const encode of [
        (text: string) => Buffer.from(text, "utf16le"),
        (text: string) => Buffer.from(text, "utf16le").swap16(),
        (text: string) => Buffer.from(`\ufeff\ufeff${text}\x1a`),
        (text: string) => Buffer.from(`${text}\0\0\0`),
      ])
        yield reads(western, encode);
      const wide = ["日付".repeat(300), "売上", "広告"];
      yield reads(wide, (text) => Buffer.from(`\ufeff${text}`, "utf16le"));
      yield reads(wide, (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16());
      yield reads(western, (text) => Buffer.from(`\ufeff${text}`), "windows-1251");
      yield reads(western, (text) => Buffer.from(text, "latin1"), undefined, [
        "t.csv",
        "windows-1252",
        "`encoding`",
      ]);
      const russian = [
        "начало недели по календарю",
        "продажи товаров в магазинах",
        "расходы на рекламу на телевидении",
      ];
      yield reads(russian, (text) => legacy(text, "а", 0xe0), "windows-1251");
      yield reads(russian, (text) => legacy(text, "а", 0xe0), undefined, ["windows-1251", "`encoding`"]);
      const file = (text: string, encoding?: string) => ({
        name: "t.csv",
        base64: Buffer.from(text, "latin1").toString("base64"),
        encoding,
      });
      for (const [text, encoding] of [
        ["d\xeda,b\n1,2", "utf-8"],
        ["a,b\n1,\xc3", "utf-8"],
        ["a,b", "klingon"],
      ])
        yield refuses(TABLE, file(text, encoding), ["t.csv", quoted(encoding), "`encoding`"]);
      yield refuses(TABLE, file(`${csv(rows)}\0x`), ["t.csv", /not a text/, /UTF-8/]);
      for (const [magic, kind] of [
        ["\xd0\xcf\x11\xe0", /xls /],
        ["\x1f\x8b\x08\0", /gzip/],
        ["\x1f\x8b\x08\x08", /gzip/],
        ["PAR1", /Parquet/],
        ["%PDF", /PDF/],
      ] as const)
        yield refuses(TABLE, file(`${magic}a,b`), ["t.csv", kind, /CSV/]);
    },
    *quotes(dice) {
      const end = dice.pick(["\n", "\r\n", "\r"]);
      const fields = [
        ['"a,b"', "a,b"],
        ['  "a,b"  ', "a,b"],
        ['" a ""b"" "', 'a "b"'],
        [`"a${end}b"  `, `a${end}b`],
        ['=" 007"', "007"],
        ['5" disk', '5" disk'],
        ['disk 5"', 'disk 5"'],
        ['"a" b', '"a" b'],
        ['="', '="'],
        ['""', ""],
      ];
      for (const last of ["", end]) {
        const text = `a,b,c${end}${fields.map(([field]) => `${field},1,${field}`).join(end)}${last}`;
        const cells = fields.map(([, cell]) => [cell, "1", cell]);
        yield gives(TABLE, { name: "t.csv", text }, { cells, numbers: times(fields.length, (i) => i + 2) });
      }
      for (const rest of ["", `${end}3,"x"`, `${end}3,4`])
        yield refuses(TABLE, { name: "t.csv", text: `a,b${end}${end}1,"2${rest}` }, [
          "t.csv, row 3:",
          /quote/,
        ]);
    },
    *separators(dice) {
      const n = String(dice.int(1, 9));
      const reads = (text: string, ...cells: string[][]) => gives(TABLE, { name: "t.csv", text }, { cells });
      for (const line of ["sep=:", '"sep=:"', "SEP=:,,"])
        yield reads(`${line}\na:b:c\n${n},5:2:3`, [`${n},5`, "2", "3"]);
      yield reads(`a,b\n${n},sep=;\n`, [n, "sep=;"]);
      yield reads(`a, x;b, y\n${n},5;2,5`, [`${n},5`, "2,5"]);
      yield reads("a,x;b\nc,y;d", ["c,y", "d"]);
      yield reads("a|x,b\nc,d\ne,f", ["c", "d"], ["e", "f"]);
      yield reads(`week,a,b\n2024|1${n},10.5,20.5`, [`2024|1${n}`, "10.5", "20.5"]);
      yield reads(`a,b\n${n},x;"y\n2,z\n`, [n, 'x;"y'], ["2", "z"]);
      yield reads(`"a;b,c"\n${n}`, [n]);
      const long = times(900, (i) => [String(i), "x".repeat(i === 400 ? 9000 : 1 + (i % 20))]);
      yield reads(csv([["a", "b"], ...long]), ...long);
    },
  },
);
