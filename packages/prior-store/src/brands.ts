import { InputError, type Study } from "@mmm/core";
import { compareText } from "./event.ts";

const MOST_LISTED = 20;

/** "Acme" and "ACME " are one brand, as whoever typed them meant. */
const keyOf = (brand: string) => brand.normalize("NFC").trim().toLowerCase();

/** Why a study says nothing about a brand, if it is another's. One with no brand applies to all. */
export function otherBrand(study: Pick<Study, "brand">, brand: string | undefined): string | undefined {
  if (brand === undefined || study.brand === undefined || keyOf(study.brand) === keyOf(brand))
    return undefined;
  return `It is a study of the brand "${study.brand}".`;
}

/** One spelling of each distinct brand, in order. */
export function distinctBrands(spellings: Iterable<string>): string[] {
  const sorted = [...spellings].sort(compareText);
  return [...new Map(sorted.map((brand) => [keyOf(brand), brand])).values()];
}

export function refuseSeveral(brands: readonly string[]): void {
  if (brands.length < 2) return;
  const more = brands.length > MOST_LISTED ? ` and ${brands.length - MOST_LISTED} more` : "";
  const listed = brands.slice(0, MOST_LISTED).map((brand) => `"${brand}"`);
  throw new InputError(
    `The ledger holds studies of ${brands.length} brands: ${listed.join(", ")}${more}. ` +
      "Say whose to read, with `brand` in the config or with --brand.",
  );
}
