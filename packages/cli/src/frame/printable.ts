/** Control characters, and the marks that reorder or break a line: a terminal obeys them, where it should show them. */
const UNSAFE = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Text that is safe to show on a terminal. Line breaks and tabs stay. JSON stays JSON, with the same value. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (found) => (found === "\n" || found === "\t" ? found : escaped(found)));
}

/** As `printable`, for a name that must stay on its line. */
export function printableLine(text: string): string {
  return text.replace(UNSAFE, escaped);
}

/** Hides the password of any URL. */
export function withoutPasswords(text: string): string {
  return text
    .replace(/(:\/\/[^\s:/]{0,256}:)\S{1,1024}@/g, "$1***@")
    .replace(/([?&](?:ssl)?password=)[^\s&'"]+/gi, "$1***");
}
