// The shapes and texts of an SVG, where a browser would put them.
import { childrenOf, type Element, plainOf, within } from "./markup.ts";

export type Point = readonly [x: number, y: number];

/** `specks` are dots drawn as one path. A `peak` is a triangle that points up, and an `arrow` one that points right. */
export type Form =
  "dot" | "ring" | "diamond" | "peak" | "arrow" | "rule" | "bar" | "line" | "area" | "specks" | "label";

export interface Shape {
  readonly form: Form;
  readonly points: readonly Point[];
  readonly colour?: string;
  readonly dashed: boolean;
  readonly opacity: number;
  /** A circle's radius, or a stroke's width. */
  readonly size: number;
  /** A label's text in full, or the name that a dot gives under the pointer. */
  readonly text: string;
}

export interface Text extends Shape {
  readonly box: Readonly<Record<"left" | "right" | "top" | "bottom", number>>;
}

type Style = Element["attributes"];

/** The narrowest that a line of ordinary text is, in ems for each character. */
const CHARACTER = 0.45;

function textOf(element: Element, style: Style, [x, y]: Point): Text {
  const spans = within(element, "tspan");
  const lines =
    spans.length > 0
      ? spans.map(plainOf)
      : [element.children.filter((own) => typeof own === "string").join("")];
  const size = Number(style["font-size"]);
  const width = CHARACTER * size * Math.max(...lines.map(({ length }) => length));
  const left = x - width * ({ start: 0, end: 1 }[style["text-anchor"] ?? ""] ?? 0.5);
  const top = y + size * (Number.parseFloat((spans[0] ?? element).attributes.y ?? "0") - 0.7);
  const [title] = within(element, "title");
  return {
    ...{
      form: "label",
      points: [[x, y]],
      colour: style.fill ?? style.color,
      dashed: false,
      opacity: 1,
      size,
    },
    text: title ? plainOf(title) : lines.join(" "),
    box: { left, right: left + width, top, bottom: top + size * (lines.length - 0.3) },
  };
}

function outlineOf({ tag, attributes }: Element, style: Style): [Form, Point[]] | undefined {
  const { d = "", transform } = attributes;
  const [x, y, x1, y1, x2, y2, cx, cy, width, height] = "x y x1 y1 x2 y2 cx cy width height"
    .split(" ")
    .map((key) => Number(attributes[key] ?? 0));
  if (tag === "circle") return [style.stroke ? "ring" : "dot", [[cx, cy]]];
  if (tag === "line")
    return [
      "rule",
      [
        [x1, y1],
        [x2, y2],
      ],
    ];
  if (tag === "rect")
    return [
      "bar",
      [
        [x, y],
        [x + width, y + height],
      ],
    ];
  // Each piece of a path ends at its last two numbers.
  const points = Array.from(
    d.matchAll(/(-?[\d.]+),(-?[\d.]+)(?=[A-Z]|$)/g),
    ([, a, b]): Point => [Number(a), Number(b)],
  );
  if (points.length === 0) return undefined;
  if (!transform)
    return [
      style.fill !== "none"
        ? "area"
        : /Z.*Z$/.test(d) && !d.includes("L") && !style["stroke-dasharray"]
          ? "specks"
          : "line",
      points,
    ];
  if (d.includes("A")) return ["dot", [[0, 0]]];
  // The rest are symbols, and the little strokes on an axis.
  const symbol = { 3: transform.includes("rotate(90)") ? "arrow" : "peak", 4: "diamond" }[points.length];
  return symbol ? [symbol as Form, [[0, 0]]] : undefined;
}

/** The shapes in the order in which they are painted, and the texts in their groups. */
export function drawingOf(svg: Element): { shapes: Shape[]; groups: Text[][] } {
  const [shapes, groups]: [Shape[], Text[][]] = [[], []];
  function visit(parent: Element, inherited: Style, [x0, y0]: Point): void {
    const texts: Text[] = [];
    for (const element of childrenOf(parent)) {
      const style = { ...inherited, ...element.attributes };
      const [, dx = 0, dy = 0] = /translate\((.*?),(.*?)\)/.exec(element.attributes.transform ?? "") ?? [];
      const origin: Point = [x0 + Number(dx), y0 + Number(dy)];
      if (element.tag === "g") visit(element, style, origin);
      else if (element.tag === "text") texts.push(textOf(element, style, origin));
      else {
        const [form, points] = outlineOf(element, style) ?? [];
        if (!form || !points) continue;
        const paint = ["ring", "rule", "line", "specks"].includes(form) ? "stroke" : "fill";
        shapes.push({
          form,
          points: points.map(([x, y]) => [origin[0] + x, origin[1] + y]),
          colour: style[paint],
          dashed: Boolean(style["stroke-dasharray"]),
          opacity: Number(style[`${paint}-opacity`] ?? 1),
          size: Number(style.r ?? style["stroke-width"] ?? 1),
          text: plainOf(element),
        });
      }
    }
    if (texts.length > 0) groups.push(texts);
  }
  visit(svg, { "font-size": svg.attributes.class === "small" ? "11" : "12" }, [0, 0]);
  return { shapes, groups };
}
