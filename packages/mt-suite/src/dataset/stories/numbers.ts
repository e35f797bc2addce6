import { identical } from "@mmm/metamorphic";
import { csv, READ } from "../sheets.ts";
import { quoted, type Says } from "./messages.ts";
import { NATIONAL, Project } from "./project.ts";
import { answers, gives, refuses, stories, times } from "./story.ts";

const NUMBERS = "dataset.numbers";
export const cellAt = (row: number) => `row ${row + 1}, column "cell"`;
export const reads = (operation: string, cells: readonly string[], expected: unknown, settings = {}) =>
  answers(operation, { cells, ...settings }, (read) => identical(read, expected));

export const numberForms = stories(
  {
    id: "dataset.number-forms",
    claim:
      "Signs, percentages, currencies and groups of digits give the number that was written. Anything more beside one makes it no number, and a doubtful decimal mark is settled by the file or refused.",
    operations: [NUMBERS, READ],
  },
  {
    *written(dice) {
      const n = dice.int(11, 99);
      const forms: [string, number][] = [
        ...["+#", "'#", "#.", "+ #", "# kr.", "kr #", "Rs. #", "R$#", "US$ #", "#USD", "#円"].map(
          (form): [string, number] => [form, n],
        ),
        ...["#-", "−#", "– #", "(#)", "( # )", "($#)", "(# €)", "$(#)", "-$#", "$-#", "- #", "(€ #)"].map(
          (form): [string, number] => [form, -n],
        ),
        ["#%", n / 100],
        ["# %", n / 100],
        ["#%-", -n / 100],
        [".#", n / 100],
        ["#e2", 100 * n],
        ["#E-02", n / 100],
        ["#,5e+01", 10 * n + 5],
        ["#.500e1", 10 * n + 5],
        ["#e2%", n],
        ["#,34,567", 1e5 * n + 34_567],
        ["1,#,34,567", 1e7 + 1e5 * n + 34_567],
        ["#’345’678", 1e6 * n + 345_678],
        ["#  345", 1000 * n + 345],
        ["１#", 100 + n],
        ["0.0#", n / 1000],
        ["10#.125", 1000 + n + 0.125],
        ["$ -", 0],
      ];
      for (const [form, value] of forms) yield reads(NUMBERS, [form.replace("#", String(n))], [value]);
      yield reads(NUMBERS, [`${n},5e+01`, "1.5"], [10 * n + 5, 1.5]);
      yield reads(NUMBERS, ["1.500e1", "1,5"], [15, 1.5]);
      yield reads(
        NUMBERS,
        [`${n}.125`, `-${n}.125`, "1,5", "2,5"],
        [1000 * n + 125, -1000 * n - 125, 1.5, 2.5],
      );
    },
    *"no numbers"(dice) {
      const forms =
        "x# #x -#- (#)- --# (# #) $#€ #$5 1#,3456.7 #,34.5 0,0#.5 1,0#'123 1,000,#,000 . , $ #e #e1234 #%% x$# $x# #$x #'".split(
          " ",
        );
      for (const form of [...forms, "1".repeat(401)])
        yield refuses(NUMBERS, { cells: [form.replace("#", String(dice.int(11, 99)))] }, [
          cellAt(0),
          /not a number/,
        ]);
    },
    *"the decimal mark"(dice) {
      const doubt = (cell: string): Says => [
        quoted(cell),
        ` ${Number(cell.replace(",", "."))} `,
        ` ${cell.replace(/\D/, "")} `,
        "`decimal`",
      ];
      /** A price that reads either way, among whole numbers and what `others` add. */
      function* priced(
        mark: string,
        delimiter: string,
        expected: "thousands" | "fraction" | "doubt",
        edit?: (p: Project) => unknown,
        sign = "",
      ) {
        const p = new Project(dice, { ...NATIONAL, periods: 14 });
        for (const column of ["sales", "tv", "radio"])
          p.data.fill(column, (_, old) => Math.round(Number(old)));
        const values = times(14, () => 10 * dice.int(100, 999) + 1);
        p.data.fill("price", (row) => sign + String(values[row]).replace(/\d{3}$/, `${mark}$&`));
        edit?.(p);
        const input = {
          ...p.input,
          files: [{ name: "data.csv", text: csv([p.data.header, ...p.data.rows], delimiter) }],
        };
        const read = values.map((value, row) =>
          p.data.get("price", row).length < 5 ? 1.5 : expected === "fraction" ? value / 1000 : value,
        );
        yield expected === "doubt"
          ? refuses(READ, input, [
              p.data.at("price", 0),
              ...(sign ? ["`decimal`"] : doubt(p.data.get("price", 0))),
            ])
          : gives(READ, input, { controls: [{ values: read }] });
      }
      const other =
        (...cells: string[]) =>
        (p: Project) =>
          cells.map((cell, i) => p.data.fill(`other ${i}`, () => cell));
      yield* priced(".", ",", "fraction");
      yield* priced(",", ",", "thousands");
      yield* priced(".", ";", "doubt");
      yield* priced(".", ";", "fraction", other("1.5"));
      yield* priced(".", ",", "thousands", other("1,5"));
      yield* priced(".", ";", "doubt", other("1.5", "1,5"));
      yield* priced(".", ",", "fraction", other("1.5", "1,5"));
      yield* priced(",", ",", "doubt", other("1.5", "1,5"));
      yield* priced(".", ";", "doubt", (p) => p.data.fill("mixed", (row) => (row % 2 ? "1.5" : "1,5")));
      yield* priced(".", ";", "doubt", other("01.2024", "1.1999"));
      yield* priced(".", ";", "fraction", other("101.2024"));
      yield* priced(".", ";", "fraction", other("1.20245"));
      for (const mark of [".", ","]) yield* priced(mark, ";", "thousands", undefined, "€");
      for (const sign of ["$", "£"]) {
        yield* priced(",", ";", "thousands", undefined, sign);
        yield* priced(".", ";", "doubt", undefined, sign);
      }
      const slips =
        (cell: string, ...rows: number[]) =>
        (p: Project) =>
          rows.map((row) => p.data.set("price", row, cell));
      yield* priced(",", ";", "doubt", slips("1,5", 9));
      yield* priced(",", ";", "fraction", slips("1,5", 8, 9));
      yield* priced(".", ",", "fraction", slips("1.5", 9));
      yield* priced(",", ";", "fraction", (p) => [slips("1,5", 9)(p), other("2,5")(p)]);
      yield* priced(",", ";", "doubt", (p) => [slips("1,5", 8, 9)(p), other("2.5")(p)]);
      yield* priced(",", ";", "fraction", (p) => [slips("1,5", 7, 8, 9, 10, 11, 12, 13)(p), other("2.5")(p)]);
      yield reads(NUMBERS, ["1,5", ...times(9, () => "1,125")], [1.5, ...times(9, () => 1.125)]);
      yield refuses(NUMBERS, { cells: ["1,5", ...times(10, () => "1,125")] }, [cellAt(1), "`decimal`"]);
      yield refuses(NUMBERS, { cells: ["1,5", "1.5"] }, [cellAt(0), quoted("1,5")]);
    },
  },
);
