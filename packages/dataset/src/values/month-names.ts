/** English, German, French, Spanish, Portuguese, Italian and Dutch, without accents. */
const MONTHS = [
  "january januar janner janvier enero janeiro gennaio januari",
  "february februar fevrier febrero fevereiro febbraio februari",
  "march marz mrz mars marzo marco maart mrt",
  "april avril abril aprile",
  "may mai mayo maio maggio mei",
  "june juni juin junio junho giugno",
  "july juli juillet julio julho luglio",
  "august aout agosto augustus",
  "september septembre septiembre setembro settembre",
  "october oktober octobre octubre outubro ottobre",
  "november novembre noviembre novembro",
  "december dezember decembre diciembre dezembro dicembre",
].map((names) => names.split(" "));

/** The month, from 1, that a lower-case name or its first three letters or more can only mean. */
export function monthOf(word: string): number | undefined {
  const plain = word.normalize("NFD").replace(/\p{M}/gu, "");
  const months = MONTHS.flatMap((names, i) => (names.some((name) => name.startsWith(plain)) ? [i + 1] : []));
  return plain.length >= 3 && months.length === 1 ? months[0] : undefined;
}
