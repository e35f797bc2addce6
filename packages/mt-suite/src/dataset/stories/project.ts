import { configOf, csv, type Input, keyNames, READ, wideSheet } from "../sheets.ts";
import { type Recipe, type Truth, truthOf } from "../truth.ts";
import { quoted, type Says, saysAll } from "./messages.ts";
import { answers, type Dice, gives, refuses, type Step } from "./story.ts";

type Value = string | number;

/** A file that a story edits. Rows count from 0 under the header. */
export class Page {
  readonly name: string;
  header: string[];
  rows: string[][];

  constructor(name: string, [header, ...rows]: readonly (readonly Value[])[]) {
    this.name = name;
    this.header = header.map(String);
    this.rows = rows.map((row) => row.map(String));
  }

  get text(): string {
    return csv([this.header, ...this.rows]);
  }

  get file(): { name: string; text: string } {
    return { name: this.name, text: this.text };
  }

  /** How a message must name a column, or a cell in the row that a spreadsheet shows. */
  at(column: string, row?: number): string {
    return `${this.name}, ${row === undefined ? "" : `row ${row + 2}, `}column ${quoted(column)}`;
  }

  get(column: string, row: number): string {
    return this.rows[row][this.header.indexOf(column)];
  }

  numbers(column: string): number[] {
    return this.rows.map((_, row) => Number(this.get(column, row)));
  }

  /** Gives the cell's place. */
  set(column: string, row: number, value: Value): string {
    this.rows[row][this.header.indexOf(column)] = String(value);
    return this.at(column, row);
  }

  /** Rewrites a column, or adds it. */
  fill(column: string, value: (row: number, old: string) => Value): this {
    if (!this.header.includes(column)) this.header.push(column);
    for (const row of this.rows.keys()) this.set(column, row, value(row, this.get(column, row)));
    return this;
  }

  rename(column: string, name: string): this {
    this.header[this.header.indexOf(column)] = name;
    return this;
  }

  drop(...columns: string[]): this {
    const stays = (_: string, i: number) => !columns.includes(this.header[i]);
    this.rows = this.rows.map((row) => row.filter(stays));
    this.header = this.header.filter(stays);
    return this;
  }

  keep(test: (row: number) => boolean): this {
    this.rows = this.rows.filter((_, row) => test(row));
    return this;
  }

  copy(name: string, columns: readonly string[] = this.header): Page {
    return new Page(name, [columns, ...this.rows.map((_, row) => columns.map((own) => this.get(own, row)))]);
  }
}

export const REGIONS = ["North", "South"];
export const NATIONAL = { geos: [] } as const;
export const REGIONAL = { geos: REGIONS } as const;
export const WEEKLY = { cadence: "weekly", geos: [] } as const;

/** A clean config and its file, with the data that they hold. */
export class Project {
  readonly truth: Truth;
  readonly periods: number;
  readonly config: Record<string, unknown>;
  readonly channels: Record<string, Record<string, unknown>>;
  readonly data: Page;
  readonly pages: Page[];

  constructor(dice: Dice, shape: Partial<Recipe> = {}) {
    this.truth = truthOf({
      seed: dice.int(1, 1e9),
      cadence: dice.pick(["daily", "weekly", "monthly"] as const),
      periods: dice.int(20, 23),
      geos: dice.pick([[], REGIONS]),
      channels: ["tv", "radio"],
      ...shape,
    });
    this.periods = this.truth.dates.length;
    this.config = { ...configOf(this.truth) };
    this.channels = this.config.channels as Project["channels"];
    this.data = new Page("data.csv", wideSheet(this.truth));
    this.pages = [this.data];
  }

  get input(): Input {
    return { config: this.config, files: this.pages.map(({ file }) => file) };
  }

  with(settings: Readonly<Record<string, unknown>>): this {
    Object.assign(this.config, settings);
    return this;
  }

  /** Adds a file, with settings of its own. */
  join(page: Page, settings?: object): Page {
    this.pages.push(page);
    this.config.data = [this.config.data, settings ? { file: page.name, ...settings } : page.name].flat();
    return page;
  }

  /** Moves columns to a file of their own. */
  split(name: string, columns: readonly string[], settings?: object): Page {
    const page = this.data.copy(name, [...keyNames(this.truth), ...columns]);
    this.data.drop(...columns);
    return this.join(page, settings);
  }

  /** The data of some periods alone. */
  within(first: number, end: number): Truth {
    const { dates, geos, kpi, channels, controls } = this.truth;
    const cut = <T>(values: readonly T[]) =>
      values.filter((_, row) => row % this.periods >= first && row % this.periods < end);
    return {
      dates: cut(dates),
      geos,
      kpi: cut(kpi),
      channels: channels.map((own) => ({ ...own, spend: cut(own.spend), exposure: cut(own.exposure) })),
      controls: controls.map((own) => ({ ...own, values: cut(own.values) })),
    };
  }

  /** It reads as the clean file does, with just these notes. */
  reads(...notes: Says[]): Step {
    return this.gives(this.truth, ...notes);
  }

  gives(expected: object, ...notes: Says[]): Step {
    return gives(READ, this.input, expected, ...notes);
  }

  /** It is read, and just these questions stop a fit. */
  asks(...questions: Says[]): Step {
    return answers(READ, this.input, (read: { questions: string[] }) =>
      saysAll(read.questions, questions, true),
    );
  }

  refused(...problems: Says[]): Step {
    return refuses(READ, this.input, ...problems);
  }
}

export const MEDIA_COLUMNS = ["tv", "tv impressions", "radio", "radio impressions"];

export const weekdayOf = (date: string): string =>
  ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"][new Date(date).getUTCDay()];
