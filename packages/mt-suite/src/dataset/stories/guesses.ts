import { identical, isTrue } from "@mmm/metamorphic";
import { addDays } from "../../calendar.ts";
import { READ } from "../sheets.ts";
import { DOCUMENT } from "./documents.ts";
import { quoted } from "./messages.ts";
import { Page } from "./project.ts";
import { answers, type Dice, type Step, times } from "./story.ts";

export const GUESS = "dataset.guess";
export const GUESSING = [GUESS, DOCUMENT, READ];
export const WEEKS = 30;

interface Guessed {
  readonly config: Record<string, unknown> & { channels: Record<string, Record<string, unknown>> };
  readonly guesses: readonly string[];
  readonly doubts: readonly string[];
  readonly yaml: string;
}

/** What the guess must be, beside a date, a KPI and one channel that are called `date`, `sales` and `tv_spend`. */
export interface Roles {
  readonly config?: object;
  /** A name on each line that is marked as unsure, or as a toss-up, and on no other. */
  readonly unsure?: readonly string[];
  readonly doubts?: readonly string[];
  /** Each column or label that has no role, with the subject of its reason. */
  readonly unused?: Readonly<Record<string, RegExp>>;
  /** The data has a fault, so the config cannot be tried on it. */
  readonly isFaulty?: boolean;
}

export const TV = { tv: { spend: "tv_spend" } };

/** Weeks of sales and spend, with a row for each combination of the labels. */
export function sheetOf(
  dice: Dice,
  labels: Readonly<Record<string, readonly string[]>> = {},
  weeks = WEEKS,
): Page {
  const first = addDays("2019-01-07", 7 * dice.int(0, 300));
  const rows = Object.values(labels).reduce<string[][]>(
    (all, values) => values.flatMap((value) => all.map((row) => [...row, value])),
    times(weeks, (t) => [addDays(first, 7 * t)]),
  );
  const page = new Page("data.csv", [["date", ...Object.keys(labels)], ...rows]);
  return page.fill("sales", () => dice.int(90_000, 110_000)).fill("tv_spend", () => dice.int(1000, 9000));
}

/** Adds columns of unrelated amounts. */
export function withAmounts(page: Page, dice: Dice, ...names: string[]): Page {
  for (const name of names) page.fill(name, () => dice.int(1000, 9000));
  return page;
}

const REASON = /\p{L}{3}/u;

/** Just these lines are marked, each with a reason. */
function marked(lines: readonly string[], mark: RegExp, names: readonly string[], what: string) {
  const found = lines.filter((line) => mark.test(line));
  return [
    isTrue(found.length === names.length, `${names.length} guesses are ${what}`, found),
    names.map((name) =>
      isTrue(
        found.some((line) => line.split(mark)[0].includes(name)),
        `${name} is ${what}`,
        found,
      ),
    ),
    found.map((line) =>
      isTrue(
        REASON.test(line.split(mark).at(-1) ?? "") &&
          !/undefined| {2}\w| \)/.test(line.split(mark).at(-1) ?? ""),
        "it has a reason",
        line,
      ),
    ),
  ];
}

/** The roles are guessed, each is told with its confidence, the YAML says the same, and the config reads the file. */
export function guesses(
  page: Page,
  { config, unsure = [], doubts = [], unused = {}, isFaulty }: Roles,
): Step {
  const { file } = page;
  const expected = { data: file.name, date: "date", kpi: "sales", channels: TV, ...config };
  return answers(GUESS, file, async (guess: Guessed, { attempt }) => {
    const { data, channels, ...settings } = guess.config;
    const yaml = guess.yaml.split("\n");
    const entries = yaml.filter((line) => /^\s*[^\s#].*\S/.test(line) && !/^(format|data): |:$/.test(line));
    const told = [
      ...Object.entries(settings).flatMap(([key, value]) =>
        [value ?? []].flat().map((name) => [key.replace(/^controls$/, "control"), quoted(String(name))]),
      ),
      ...Object.entries(channels).map(([name, own]) => [
        quoted(name),
        ...Object.entries(own).flatMap(([key, value]) =>
          key === "drivenBy"
            ? [value].flat().map((each) => quoted(String(each)))
            : ` ${key} ${quoted(String(value))}`,
        ),
      ]),
    ];
    const left = guess.guesses.slice(told.length);
    return [
      identical(guess.config, expected),
      told.map((parts) =>
        isTrue(
          guess.guesses.some((line) => parts.every((part) => line.includes(part))),
          `a line tells ${parts}`,
          guess.guesses,
        ),
      ),
      marked(guess.guesses, / \(unsure: /, [...unsure, ...doubts], "unsure"),
      marked(guess.doubts, /(?<="): (?!spend ")/, doubts, "toss-ups"),
      marked(entries, /# UNSURE: /, unsure, "unsure in the YAML"),
      marked(entries, /# UNSURE, [^:]+: /, doubts, "toss-ups in the YAML"),
      entries.map((line) =>
        isTrue(/ # (UNSURE.*?: )?[\p{Ll}"]{1}.*\S$/u.test(line), "a line of YAML has its reason", line),
      ),
      isTrue(left.length === Object.keys(unused).length, "just the unused columns are listed", left),
      Object.entries(unused).map(([name, why]) =>
        [left, yaml.filter((line) => line.startsWith("#"))].map((lines) =>
          isTrue(
            lines.some((line) => why.test(line.split(quoted(name))[1] ?? "")),
            `${name} is left out as ${why}`,
            left,
          ),
        ),
      ),
      identical(await attempt(DOCUMENT, { name: "c.yaml", text: guess.yaml }), {
        output: { format: 1, ...expected },
      }),
      isFaulty
        ? []
        : identical((await attempt(READ, { config: guess.config, files: [file] })).refused, undefined),
    ];
  });
}
