import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { dayNumber, InputError, isoDate, nearest } from "@mmm/core";
import type Holidays from "date-holidays";
import { quote } from "../wording.ts";

export interface Holiday {
  readonly name: string;
  readonly dates: readonly string[];
}

/**
 * The library takes a third of a second to load, so only a config that names a calendar pays for it. Its ES module is
 * required by path, because its CommonJS build fails on the Chinese calendar.
 */
function library(): typeof Holidays {
  const require = createRequire(import.meta.url);
  const manifest = require.resolve("date-holidays/package.json");
  return require(join(dirname(manifest), require(manifest).module)).default;
}

/** The days that move sales although shops and offices stay open. */
const OBSERVED =
  /valentine|lovers|mother|father|children|halloween|easter sunday|carnival|(christmas|new year.s) eve/i;

/** Shopping days, in the library's grammar. Each is added where the country's calendar has no day of that name. */
const SHOPPING: readonly { name: string; rule: string; countries: RegExp }[] = [
  { name: "Black Friday", rule: "friday after 4th thursday in November", countries: /^(?!CN)/ },
  { name: "Cyber Monday", rule: "monday after 4th thursday in November", countries: /^(?!CN)/ },
  { name: "Valentine's Day", rule: "02-14", countries: /^(?!BR)/ },
  {
    name: "Mother's Day",
    rule: "2nd sunday in May",
    countries: /AU|BE|CN|DK|FI|HK|IN|IT|JP|MY|NL|NZ|PH|SG|TR|TW|ZA/,
  },
  { name: "White Day", rule: "03-14", countries: /JP|KR|TW/ },
  { name: "618", rule: "06-18", countries: /CN/ },
  { name: "Singles' Day", rule: "11-11", countries: /CN|HK|ID|MY|PH|SG|TH|TW|VN/ },
  { name: "Double Twelve", rule: "12-12", countries: /CN|ID|MY|PH|SG|TH|TW|VN/ },
];

const ALIASES = new Map(Object.entries({ UK: "GB", USA: "US", UAE: "AE" }));

function unknownCode(code: string, places: Readonly<Record<string, string>>, prefix: string): InputError {
  const codes = new Map(
    Object.entries(places).flatMap(([key, name]) => [
      [prefix + key, key],
      [name, key],
    ]),
  );
  const key = ALIASES.get(code.toUpperCase()) ?? codes.get(nearest(code, [...codes.keys()])[0]);
  const advice = key ? `The nearest is ${prefix}${key} (${places[key]}).` : `Use ${prefix.slice(0, -1)}.`;
  return new InputError(`\`holidays\` has no calendar ${quote(code)}. ${advice}`);
}

function placesWithin(calendars: Holidays, [country, state, region]: readonly string[]) {
  if (!country) return calendars.getCountries("en");
  if (!state) return calendars.getStates(country, "en");
  return region ? undefined : calendars.getRegions(country, state, "en");
}

/** A code such as `US` or `de-by`, as the library's country, state and region. Throws if there is no such place. */
export function placeOfCode(code: string): string[] {
  const calendars = new (library())();
  const place: string[] = [];
  for (const part of code.trim().toUpperCase().split(/[-_]/)) {
    const places = placesWithin(calendars, place) ?? {};
    const key = Object.keys(places).find((each) => each.toUpperCase() === part);
    if (key === undefined) throw unknownCode(code, places, place.map((each) => `${each}-`).join(""));
    place.push(key);
  }
  return place;
}

/** A place's public holidays and shopping days in these years. A day off in lieu counts as its holiday. */
export function calendarOf(code: string, years: readonly number[]): Holiday[] {
  const [country, state, region] = placeOfCode(code);
  const daysOf = (calendar: Holidays) =>
    years
      .flatMap((year) => calendar.getHolidays(year, "en"))
      .filter(({ type, name }) => type === "public" || type === "bank" || OBSERVED.test(name))
      .map(({ name, date, start, end }) => ({
        name: name.replaceAll("’", "'").replace(/ \(substitute day\)$/, ""),
        dates: Array.from({ length: Math.max(1, Math.round((+end - +start) / 86_400_000)) }, (_, day) =>
          isoDate(dayNumber(date.slice(0, 10)) + day),
        ),
      }));
  const official = daysOf(new (library())({ country, state, region }));
  const shopping = new (library())();
  for (const { name, rule, countries } of SHOPPING) {
    if (countries.test(country) && !official.some((day) => day.name === name))
      shopping.setHoliday(rule, { name, type: "public" });
  }
  return [...daysOf(shopping), ...official];
}
