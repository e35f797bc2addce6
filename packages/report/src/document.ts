import { type Content, Html, html } from "./html.ts";
import type { Section } from "./layout.ts";
import { STYLE } from "./style.ts";

export interface Page {
  readonly title: string;
  /** What comes before the contents. It holds the page's `h1`. */
  readonly opening: Content;
  readonly sections: readonly Section[];
  readonly footer: Content;
  /** Our own code, never a user's text. */
  readonly script?: string;
}

/** The browser itself then refuses any request that the page might make. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

const section = ({ id, title, scope, lead, body }: Section) =>
  html`<section id="${id}"><header><h2>${title}</h2>${scope && html`<p class="scope">${scope}</p>`}<p>${lead}</p></header>\n${body}</section>\n`;

/** A whole HTML file. It knows nothing of analyses, so any list of sections can be a page. */
export function documentOf({ title, opening, sections, footer, script }: Page): string {
  const contents = sections.map(({ id, label }) => html`<li><a href="#${id}">${label}</a></li>`);
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>${new Html(STYLE)}</style>
</head>
<body>
<main>
<header id="decision">${opening}</header>
<nav aria-label="Contents"><ul>${contents}</ul></nav>
${sections.map(section)}</main>
<footer>${footer}</footer>
${script && html`<script>${new Html(script)}</script>`}
</body>
</html>
`.markup;
}
