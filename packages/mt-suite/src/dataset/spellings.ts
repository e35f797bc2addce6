/** Ways to write a plain decimal such as `-1234.5` that keep every digit. */
export const NUMBER_SPELLINGS = {
  plain: (text: string) => text,
  grouped: (text: string) => regroup(text, ",", "."),
  european: (text: string) => regroup(text, ".", ","),
  spaced: (text: string) => regroup(text, "\u00a0", ","),
  swiss: (text: string) => regroup(text, "'", "."),
  dollars: (text: string) => regroup(text, ",", ".").replace(/^-?/, "$&$$"),
  euros: (text: string) => `${regroup(text, ".", ",")} €`,
  accounting: (text: string) => regroup(text, ",", ".").replace(/^-(.*)/, "($1)"),
  scientific: (text: string) =>
    Number(text)
      .toExponential()
      .toUpperCase()
      .replace(/(?<=E[-+])(?=\d$)/, "0"),
} as const;

export type NumberSpelling = keyof typeof NUMBER_SPELLINGS;

function regroup(text: string, group: string, mark: string): string {
  const [whole, fraction] = text.split(".");
  return whole.replace(/\B(?=(\d{3})+$)/g, group) + (fraction === undefined ? "" : mark + fraction);
}

const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);

const spell = (write: (year: string, month: string, day: string) => string) => (date: string) =>
  write(date.slice(0, 4), date.slice(5, 7), date.slice(8));

/** Ways to write an ISO date, and the setting that tells those which might be read another way. */
export const DATE_SPELLINGS = {
  iso: { write: (date: string) => date },
  dayFirst: { write: spell((y, m, d) => `${d}/${m}/${y}`), dateFormat: "DD/MM/YYYY" },
  monthFirst: { write: spell((y, m, d) => `${+m}/${+d}/${y.slice(2)}`), dateFormat: "MM/DD/YY" },
  dotted: { write: spell((y, m, d) => `${d}.${m}.${y}`), dateFormat: "DD.MM.YYYY" },
  named: { write: spell((y, m, d) => `${+d} ${MONTHS[+m - 1].slice(0, 3)} ${y}`) },
  written: { write: spell((y, m, d) => `${MONTHS[+m - 1]} ${+d}, ${y}`) },
  compact: { write: spell((y, m, d) => y + m + d) },
  timed: { write: (date: string) => `${date}T23:30:00-08:00` },
  serial: { write: (date: string) => String((Date.parse(date) - Date.parse("1899-12-30")) / 86_400_000) },
} as const satisfies Record<string, { write(date: string): string; dateFormat?: string }>;

export type DateSpelling = keyof typeof DATE_SPELLINGS;

/** The ISO week of a Monday, counted from the year of its Thursday. */
export function isoWeek(monday: string): string {
  const thursday = new Date(Date.parse(monday) + 3 * 86_400_000);
  const year = thursday.getUTCFullYear();
  const week = Math.floor((thursday.getTime() - Date.UTC(year, 0, 1)) / (7 * 86_400_000)) + 1;
  return `${year}-W${String(week).padStart(2, "0")}`;
}
