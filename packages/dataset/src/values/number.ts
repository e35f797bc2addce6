/** What a text is worth under each decimal mark: NaN where it is not a number under that mark. */
export interface NumberReadings {
  readonly point: number;
  readonly comma: number;
  readonly currency?: string;
}

const LONGEST = 400;
const PLAIN = /^-?\d+(\.\d+)?$/;
/** `1.234`: a fraction, or a thousand and more. */
const EITHER = /^-?[1-9]\d{0,2}\.\d{3}$/;

const CODES =
  "USD|EUR|GBP|JPY|CNY|RMB|INR|CAD|AUD|NZD|CHF|SEK|NOK|DKK|PLN|CZK|HUF|BRL|MXN|ZAR|KRW|SGD|HKD|AED|TRY|IDR";
const CURRENCY = `[A-Z]{0,2}\\p{Sc}|${CODES}|kr\\.?|zł|Kč|Ft|Rs\\.?|Rp|Fr\\.|円|元`;
const LEADING_CURRENCY = new RegExp(`^([-+(]?) ?(${CURRENCY}) ?`, "u");
const TRAILING_CURRENCY = new RegExp(` ?(${CURRENCY})(\\)?)$`, "u");
const SIGNED = /^([-+]?) ?([\d.,' ]+?)(?:e([-+]?\d{1,3}))? ?(%?)(-?)$/i;

/** Groups of three, or India's groups of two before the last three, with one separator throughout. */
const grammar = (group: string, mark: string) =>
  new RegExp(
    `^(\\d*|[1-9]\\d{0,2}([${group}' ])(?:(?:\\d{3}\\2)*|(?:\\d{2}\\2)+)\\d{3})(?:[${mark}](\\d*))?$`,
  );
const WITH_POINT = grammar(",", ".");
const WITH_COMMA = grammar(".", ",");

/** The digits go through `Number` once, exponent and all, so every spelling of a value gives the same double. */
function toDouble(digits: string, form: RegExp, exponent: number): number {
  const [, whole, , fraction = ""] = form.exec(digits) ?? [];
  if (whole === undefined || whole + fraction === "") return Number.NaN;
  return Number(`${whole.replace(/\D/g, "")}.${fraction}e${exponent}`);
}

/** Reads `1,234.50`, `1.234,50`, `1 234,50`, `$1,234`, `1.234 €`, `(12)`, `12-`, `5%` and `1.2E+06`. */
export function parseNumber(cell: string): NumberReadings | undefined {
  if (cell.length > LONGEST) return undefined;
  if (PLAIN.test(cell)) {
    const point = Number(cell);
    const mark = cell.indexOf(".");
    if (mark < 0) return { point, comma: point };
    const isEither = mark === cell.length - 4 && EITHER.test(cell);
    return { point, comma: isEither ? Number(cell.replace(".", "")) : Number.NaN };
  }
  // The first apostrophe is a spreadsheet's mark for text.
  let text = cell
    .normalize("NFKC")
    .replace(/[−–‒—]/g, "-")
    .replaceAll("’", "'")
    .replace(/\s+/g, " ")
    .replace(/^'/, "");
  const leading = LEADING_CURRENCY.exec(text);
  const trailing = leading ? null : TRAILING_CURRENCY.exec(text);
  const currency = leading?.[2] ?? trailing?.[1];
  if (leading) text = leading[1] + text.slice(leading[0].length);
  if (trailing) text = text.slice(0, trailing.index) + trailing[2];
  // Excel's accounting format shows zero as a currency sign and a dash.
  if (currency && text === "-") return { point: 0, comma: 0, currency };

  const bracketed = text.startsWith("(") && text.endsWith(")");
  const [, sign, digits, power = "0", percent, minus] =
    SIGNED.exec(bracketed ? text.slice(1, -1).trim() : text) ?? [];
  if (digits === undefined) return undefined;
  const negations = Number(bracketed) + Number(sign === "-") + Number(minus === "-");
  const factor = negations === 1 ? -1 : 1;
  const exponent = Number(power) - (percent ? 2 : 0);
  let point = factor * toDouble(digits, WITH_POINT, exponent);
  let comma = factor * toDouble(digits, WITH_COMMA, exponent);
  // Nobody groups the digits before an exponent, so a mark there is the decimal one whatever the column uses.
  if (/\de/i.test(text)) {
    point = digits.includes(",") ? comma : point;
    comma = point;
  }
  return negations > 1 || (Number.isNaN(point) && Number.isNaN(comma))
    ? undefined
    : { point, comma, currency };
}

const ONLY_CURRENCY = new RegExp(`^(${CURRENCY})$`, "u");
export const isCurrency = (text: string): boolean => ONLY_CURRENCY.test(text);

/** A dash is how people type "nothing". */
export const isBlank = (cell: string | number): boolean => cell === "" || /^[-–—]{1,2}$/.test(String(cell));

/** How programs write "unknown", which is not the same as nothing. */
export const isUnknown = (cell: string | number): boolean =>
  /^(n\/?a|nan|null|none|\\N|#N\/A)$/i.test(String(cell));

/** What a workbook's formula holds when no spreadsheet has worked it out. */
export const UNCALCULATED = "#UNCALCULATED";

/** A formula that failed, such as `#REF!`, or that has no result. It stands for a number, and is no category. */
export const isBroken = (cell: string | number): boolean =>
  cell === UNCALCULATED || /^#[A-Z/0]+[!?]$/.test(String(cell));

/** Why a cell holds no value, where its text does not say. */
export const causeOf = (cell: string | number): string | undefined =>
  cell === UNCALCULATED
    ? "is a formula that was never calculated. Open the workbook in Excel, and save it."
    : undefined;
