// What holds of any page, whatever it shows.
import { childrenOf, classesOf, type Element, plainOf, within, wordingOf } from "./markup.ts";
import { must } from "./said.ts";

const NEVER_EMPTY = "title h1 h2 h3 dt dd li summary label button a bdi code footer figcaption".split(" ");

/** What is left where a value or a phrase went missing, or where something that is no text was printed. */
const HOLE =
  /undefined|NaN|Infinity|\b(null|false|true)\b(?! (value|best))|\[object|ˋ|\(\s*\)|\s[.,;:)]|[.,]{2}|[^\s.] {2}|\p{Ll}[.,]\p{L}(?!sv)|\b(an?|the|of|by|to|in|and|than|per|about|over)[.,:]/u;

/** Code and messages are the user's, or are judged where they come from. */
const masked = (quoted: readonly string[]) => (element: Element) =>
  quoted
    .reduce((text, own) => text.replaceAll(own, "X."), wordingOf(element))
    .replace(/‹\w+›/g, "")
    .replace(/«.*?»|`.*?`|⟦.*?⟧/g, "X");

function textFaults(root: Element, quoted: readonly string[]): string[] {
  const proseOf = masked(quoted);
  const sentences = [
    ...within(root, "p", "dd", "footer").filter(
      (own) => !own.attributes["data-part"] && !/scope|masthead|verdict/.test(own.attributes.class ?? ""),
    ),
    ...within(root, "ul").flatMap((list) => (classesOf(list).includes("notes") ? childrenOf(list) : [])),
  ];
  const all = within(root);
  const empty = all.filter(
    (own) => (NEVER_EMPTY.includes(own.tag) || own.attributes["aria-hidden"]) && plainOf(own).trim() === "",
  );
  return [
    ...empty.map(({ tag }) => `a <${tag}> is empty`),
    ...within(root, "ul", "tbody", "dl").flatMap((own) =>
      must(
        childrenOf(own).length > 0 || (own.tag === "ul" && !classesOf(own).includes("notes")),
        `a <${own.tag}> has no items`,
      ),
    ),
    ...within(root, "details").flatMap((own) => must(childrenOf(own).length > 1, "a fold has nothing in it")),
    ...[
      ...within(root, "p", "th", "td", ...NEVER_EMPTY).map(proseOf),
      ...all.flatMap(({ attributes }) => attributes["aria-label"] ?? []),
    ].flatMap((text) => must(!HOLE.test(text), `there is a hole in "${text}"`)),
    ...sentences
      .map(proseOf)
      .flatMap((text) =>
        must(
          /^[^\p{Ll}].*\.$/su.test(text) && !/\. \p{Ll}(?![\w-]*\.csv)/u.test(text),
          `"${text}" is not in whole sentences`,
        ),
      ),
  ];
}

function styleFaults(root: Element): string[] {
  const css = within(root, "style").map(plainOf).join("");
  const [screen, ...media] = css.split("@media");
  const used = new Set(
    within(root).flatMap((own) => classesOf(own).filter((name) => name !== own.attributes.id)),
  );
  // These only take the colour of `.status`, or name a slider's part.
  const unstyled = [...used].filter(
    (name) => !/^(warn|fail|area|channel-\d+)$/.test(name) && !new RegExp(`\\.${name}\\b`).test(css),
  );
  const rule = (medium: string, pattern: RegExp) =>
    pattern.test(media.find((own) => own.split("{")[0].includes(medium)) ?? "");
  return [
    ...must(unstyled.length === 0, `the classes "${unstyled}" have no style`),
    ...must(
      /^\s*[:\w.*]/.test(css) &&
        !/}[^{}]*[!;][^{}]*{/.test(css) &&
        css.split("{").length === css.split("}").length,
      "the style sheet is broken",
    ),
    ...Array.from(css.matchAll(/var\((--\w+)\)/g)).flatMap(([, name]) =>
      must(new RegExp(`${name}: [^;\\s]`).test(css), `${name} has no value`),
    ),
    ...["\\.scroll", "\\.brief", "\\.planner", "svg\\.narrow"].flatMap((name) =>
      must(new RegExp(`${name} {`).test(screen), `${name} has no style on a screen`),
    ),
    ...must(
      rule("max-width", /svg\.wide[^{]*{ display: none/) && rule("max-width", /data-head/),
      "a phone gets the page of a desk",
    ),
    ...must(rule("print", /nav[^{]*{ display: none/), "paper gets the controls"),
  ];
}

function linkFaults(root: Element): string[] {
  const all = within(root);
  const ids = all.flatMap(({ attributes }) => attributes.id ?? []);
  const targets = all.flatMap(({ attributes: { href, for: control } }) =>
    href?.startsWith("#") ? href.slice(1) : (control ?? []),
  );
  return [
    ...must(new Set(ids).size === ids.length && !ids.includes(""), `the ids ${ids} are not distinct`),
    ...targets.flatMap((id) => must(ids.includes(id), `nothing has the id "${id}"`)),
  ];
}

/** A page of only some sections has links that lead nowhere, and the same style sheet as the whole. */
export function soundness(root: Element, whole: boolean, quoted: readonly string[]): string[] {
  const contents = within(root, "nav").flatMap((nav) =>
    within(nav, "a").map(({ attributes }) => attributes.href),
  );
  const sections = within(root, "section").map(({ attributes }) => `#${attributes.id}`);
  const policy = within(root, "meta").find(
    ({ attributes }) => attributes["http-equiv"] === "Content-Security-Policy",
  );
  const css = within(root, "style").map(plainOf).join("");
  const shapes = within(root, "i").flatMap(({ attributes: { class: shape, style = "" } }) =>
    style.startsWith("color") ? { shape, style } : [],
  );
  return [
    ...must(
      within(root, "h1").length === 1 &&
        within(root, "head").flatMap((head) => within(head, "title")).length === 1,
      "it has no one title",
    ),
    ...must(
      String(contents) === String(sections),
      `the contents ${contents} are not the sections ${sections}`,
    ),
    ...must(
      /^default-src 'none'/.test(policy?.attributes.content ?? ""),
      "the browser is not told to refuse requests",
    ),
    ...shapes.flatMap(({ shape, style }) =>
      must(
        /:#[\da-f]{6}$/.test(style) && (shape === "area" || new RegExp(`\\.key \\.${shape}\\b`).test(css)),
        "an entry of a key has no shape or colour",
      ),
    ),
    ...textFaults(root, quoted),
    ...(whole ? [...styleFaults(root), ...linkFaults(root)] : []),
  ];
}
