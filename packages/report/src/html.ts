/** Markup that is safe to put in a page as it stands. */
export class Html {
  readonly markup: string;

  constructor(markup: string) {
    this.markup = markup;
  }
}

/** What a template may hold. `false` and `undefined` are nothing, so that `condition && html` works. */
export type Content = Html | string | number | false | undefined | readonly Content[];

const entity = (character: string) => `&#${character.charCodeAt(0)};`;

/** Text as markup, in an element or a quoted attribute. */
export const escapeText = (text: string): string => text.replace(/[&<>"']/g, entity);

function markupOf(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (content === false || content === undefined) return "";
  return typeof content === "object" ? content.map(markupOf).join("") : escapeText(String(content));
}

/** A template in which every value is text, unless it is itself `Html`. */
export function html(strings: TemplateStringsArray, ...values: readonly Content[]): Html {
  return new Html(strings.reduce((markup, next, i) => markup + markupOf(values[i - 1]) + next));
}

/** JSON for a script element. With no `<` in it, no text can close the element or open a comment. */
export function scriptJson(value: unknown): Html {
  return new Html(JSON.stringify(value).replaceAll("<", "\\u003c"));
}
