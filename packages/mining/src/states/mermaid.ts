import type { Machine } from "./infer.ts";

/**
 * Mermaid reads punctuation as syntax, Markdown or HTML, and "direction LR" anywhere as a command. So all but
 * letters, digits and the plain spaces between them become entities.
 */
function text(label: string): string {
  return label.replace(/[^\p{L}\p{N} ]|^ | $|(?<= |direction) /giu, (mark) => `#${mark.codePointAt(0)};`);
}

/** A Mermaid state diagram. Labels that join the same two states share an arrow, one a line. */
export function drawMachine({ initial, finals, transitions }: Machine): string {
  const names = new Set([initial, ...transitions.flatMap(({ from, to }) => [from, to]), ...finals]);
  // A name such as `note` or `state` would be a keyword, so states go by number.
  const ids = new Map([...names].map((name, i) => [name, `s${i}`]));
  const arrows = new Map<string, string[]>();
  for (const { from, label, to } of transitions) {
    const arrow = `${ids.get(from)} --> ${ids.get(to)}`;
    arrows.get(arrow)?.push(label) ?? arrows.set(arrow, [label]);
  }
  return [
    "stateDiagram-v2",
    ...[...ids].filter(([name, id]) => name !== id).map(([name, id]) => `${id}: ${text(name)}`),
    "[*] --> s0",
    ...[...arrows].map(([arrow, labels]) => `${arrow}: ${labels.map(text).join("<br>")}`),
    ...finals.map((name) => `${ids.get(name)} --> [*]`),
  ].join("\n  ");
}
