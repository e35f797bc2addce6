export const escaped = (text: string) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

export const code = (id: string) => `<code>${escaped(id)}</code>`;

/** The cells are HTML. */
export const table = (header: readonly string[], rows: readonly (readonly string[])[]) =>
  `<div class="wide"><table><tr><th>${header.join("</th><th>")}</th></tr>\n${rows.map((row) => `<tr><td>${row.join("</td><td>")}</td></tr>`).join("\n")}</table></div>`;

export const label = (x: number, y: number, text: string, more = "") =>
  `<text x="${x}" y="${y}" ${more}>${escaped(text)}</text>`;

export const svg = (width: number, height: number, name: string, parts: readonly string[], more = "") =>
  `<svg role="img" aria-label="${escaped(name)}" viewBox="0 0 ${width} ${height}" width="${width}" ${more}>${parts.join("")}</svg>`;
