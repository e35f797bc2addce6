// Holds a chart to its data: each mark is where the axes say that its value is, and nothing else is drawn.
import { type Axis, dated, PIXELS, type Scale, scaleOf, through } from "./axes.ts";
import { drawingOf, type Form, type Point, type Shape, type Text } from "./drawing.ts";
import type { Element } from "./markup.ts";
import { misreading, must, type Said, says } from "./said.ts";

export interface Mark {
  readonly form: Form;
  /** In the data's units. NaN is anywhere. */
  readonly at: readonly Point[];
  /** How far off it may be along `x`. */
  readonly slack?: number;
  readonly dashed?: boolean;
  /** Words of the entry in the key that stands for it. */
  readonly key?: string | RegExp;
  /** Marks have the same colour exactly when they have the same tone. */
  readonly tone?: string;
  /** Of two dots in one row, the heavier is no smaller. */
  readonly weight?: number;
  readonly says?: Said;
  readonly optional?: boolean;
}

/** The furthest values that any mark reaches, and the value of a pixel there. */
export type Reach = Readonly<Record<"right" | "top" | "dx" | "dy", number>>;

export interface Chart {
  /** What it is called for those who cannot see it. */
  readonly label: Said;
  /** It is drawn twice, for a page and for a phone. */
  readonly wide?: boolean;
  readonly x: Axis;
  readonly y: Axis;
  marks(reach: Reach): readonly (Mark | false)[];
  faults?(reach: Reach): string[];
}

export interface KeyEntry {
  readonly wording: string;
  readonly shape?: string;
  readonly colour?: string;
}

/** The shapes by which a key may stand for each form. Others only share the colour of their series. */
const KEYED: Partial<Record<Form, string[]>> = {
  ...{ dot: ["dot"], specks: ["dot"], ring: ["ring"], diamond: ["diamond"], area: ["area"], bar: ["area"] },
  ...{ line: ["line", "dash"], rule: ["tick", "dash", "dot", "diamond"] },
};

function extent(points: readonly Point[], side: 0 | 1): [number, number] {
  const values = points.map((point) => point[side]).filter(Number.isFinite);
  return [Math.min(...values), Math.max(...values)];
}

function legibility(
  texts: readonly Text[],
  shapes: readonly Shape[],
  width: number,
  height: number,
): string[] {
  const isInside = ([x, y]: Point) => x >= -1 && x <= width + 1 && y >= -1 && y <= height + 1;
  const overlap = ({ box: a }: Text, { box: b }: Text) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return [
    ...shapes.flatMap(({ form, points }) => must(points.every(isInside), `a ${form} leaves the chart`)),
    ...[...shapes, ...texts].flatMap(({ form, colour, size }) =>
      must(/^#[\da-f]{6}$/.test(colour ?? "") && (size > 0 || form === "area"), `a ${form} has no ink`),
    ),
    ...texts.flatMap((text, i) => [
      ...must(
        isInside([text.box.left, text.box.top]) && isInside([text.box.right, text.box.bottom]),
        `"${text.text}" leaves the chart`,
      ),
      ...must(!texts.slice(i + 1).some((other) => overlap(text, other)), `"${text.text}" is written over`),
    ]),
  ];
}

function styling(pairs: readonly (readonly [Mark, Shape])[], key: readonly KeyEntry[]): string[] {
  return pairs.flatMap(([mark, shape], i) => {
    const entry = key.find(({ wording }) =>
      typeof mark.key === "string" ? wording.includes(mark.key) : mark.key?.test(wording),
    );
    const isKeyed =
      entry?.colour === shape.colour &&
      (entry?.shape === "dash") === shape.dashed &&
      (KEYED[mark.form]?.includes(entry?.shape ?? "") ?? true);
    const others = pairs.slice(0, i);
    const heavier = others.filter(
      ([own]) => own.at[0][1] === mark.at[0][1] && Number(own.weight) > 1.1 * Number(mark.weight),
    );
    return [
      ...must(!mark.key || isKeyed, `the ${mark.form} of ${mark.key} is not drawn as the key has it`),
      ...must(
        !mark.tone ||
          others.every(
            ([{ tone }, { colour }]) => !tone || (tone === mark.tone) === (colour === shape.colour),
          ),
        `the ${mark.form} of ${mark.tone} has no colour of its own`,
      ),
      ...must(
        heavier.every(([, { size }]) => size > shape.size),
        "a heavier dot is no larger",
      ),
    ];
  });
}

export function chartFaults(svg: Element, chart: Chart, key: readonly KeyEntry[]): string[] {
  const { shapes: all, groups } = drawingOf(svg);
  const [, , width, height] = (svg.attributes.viewBox ?? "").split(" ").map(Number);
  const [grid, shapes] = [true, false].map((faint) => all.filter(({ opacity }) => opacity < 0.12 === faint));
  const [[left, right], [top, bottom]] = ([0, 1] as const).map((side) =>
    extent(
      all.flatMap(({ points }) => points),
      side,
    ),
  );
  const rest = new Set(groups);
  const take = (test: (text: Text, i: number) => boolean, least = 1) => {
    const group = [...rest].find((own) => own.length >= least && own.every(test)) ?? [];
    rest.delete(group);
    return group;
  };
  const { names: rows, scale: vertical } = chart.y;
  const [xTicks, xTitle] = [take(({ box }) => box.top > bottom), take(({ box }) => box.top > bottom)];
  const yTitle = take(({ box }) => box.bottom < top && !rows);
  const yTicks = take(({ box, text }, i) => box.right < left && (!rows || text === rows[i]), rows?.length);

  const data =
    chart.x.scale === "days" || vertical === "heights"
      ? chart.marks({ right: 0, top: 0, dx: 0, dy: 0 }).flatMap((mark) => (mark ? mark.at : []))
      : [];
  const [first, last] = extent(data, 0);
  const x =
    chart.x.scale === "days"
      ? dated(xTicks, through([first, left], [last, right]))
      : scaleOf(xTicks, 0, chart.x, right);
  const y: Scale = rows
    ? {
        pixel: (row) => yTicks[row]?.points[0][1] ?? -99,
        value: Number,
        faults: must(yTicks.length === rows.length, `the rows are not ${rows}`),
      }
    : vertical === "heights"
      ? through([0, bottom], [extent(data, 1)[1], top])
      : scaleOf(yTicks, 1, chart.y);
  const faults = [
    ...says("its label", svg.attributes["aria-label"], chart.label),
    ...says("the title of x", xTitle[0]?.text, chart.x.title),
    ...says("the title of y", yTitle[0]?.text, chart.y.title),
    ...legibility(groups.flat(), all, width, height),
    ...must(right - left > width / 3 && bottom - top > height / 3, "the margins take most of the chart"),
    ...y.faults,
  ];
  // A phone's axis that straddles 0 may have no other tick. Each row then has only its figure.
  if (rows && svg.attributes.class === "narrow" && xTicks.length === 1 && xTicks[0].text === "0")
    return faults;
  if (faults.length + x.faults.length > 0) return [...faults, ...x.faults];

  const [ruled, side] = rows ? ([xTicks, 0] as const) : ([yTicks, 1] as const);
  const isRuled =
    grid.length === ruled.length &&
    grid.every(({ points }, i) => Math.abs(points[0][side] - ruled[i].points[0][side]) <= PIXELS);
  const drawn = shapes.flatMap(({ points }) => points);
  const [far, high] = [extent(drawn, 0)[1], extent(drawn, 1)[0]];
  const reach = {
    right: x.value(far),
    top: y.value(high),
    dx: x.value(far + 1) - x.value(far),
    dy: y.value(high - 1) - y.value(high),
  };
  const halfRow = (bottom - top) / (rows?.length ?? 1) / 2;
  const unmatched = new Set<Shape>([...shapes, ...[...rest].flat()]);
  const pairs: [Mark, Shape][] = [];
  for (const mark of chart.marks(reach)) {
    if (!mark || mark.at.length === 0) continue;
    const ordered = (points: readonly Point[]) =>
      mark.form === "rule" || mark.form === "bar"
        ? [0, 1].map((end) => ([0, 1] as const).map((own) => extent(points, own)[end]))
        : points;
    const wanted = ordered(mark.at.map(([a, b]) => [x.pixel(a), Number.isNaN(b) ? b : y.pixel(b)]));
    const allowed = [PIXELS + (mark.slack ? mark.slack / reach.dx : 0), rows ? halfRow : PIXELS];
    const isAt = (point: readonly number[], i: number) =>
      point.every(
        (pixel, own) => !Number.isFinite(wanted[i][own]) || Math.abs(pixel - wanted[i][own]) <= allowed[own],
      );
    // A path may draw neighbours that round to one place as one point.
    const isPath = mark.form === "line" || mark.form === "area";
    const passesThrough = (points: readonly (readonly number[])[]) => {
      let drawn = 0;
      for (const i of wanted.keys()) {
        if (drawn < points.length && isAt(points[drawn], i)) drawn++;
        else if (!isPath || drawn === 0 || !isAt(points[drawn - 1], i)) return false;
      }
      return drawn === points.length;
    };
    const shape = [...unmatched].find(
      ({ form, dashed, points, text }) =>
        form === mark.form &&
        dashed === Boolean(mark.dashed) &&
        (isPath || points.length === wanted.length) &&
        passesThrough(ordered(points)) &&
        !misreading(text, mark.says),
    );
    if (shape) {
      unmatched.delete(shape);
      pairs.push([mark, shape]);
    } else if (!mark.optional)
      faults.push(`no ${mark.form} ${mark.key ?? ""} is at ${JSON.stringify(mark.at.slice(0, 3))}`);
  }
  const labels = [...rest].flat();
  return [
    ...faults,
    ...[...unmatched].map(
      ({ form, text, points }) => `the ${form} ${text} at the pixel ${points[0]} stands for nothing`,
    ),
    ...must(
      chart.y.top === undefined || Math.abs(y.pixel(chart.y.top) - 28) < 12,
      "it is not on the scale of its neighbours",
    ),
    ...must(isRuled, "the grid is not at the ticks"),
    // A figure beside a mark starts past it.
    ...pairs.flatMap(([mark, shape]) => {
      const label = labels.find((own) => own === shape);
      return must(
        !label || !Number.isNaN(mark.at[0][0]) || label.box.left > far,
        `"${shape.text}" is written over the marks`,
      );
    }),
    ...styling(pairs, key),
    ...(chart.faults?.(reach) ?? []),
  ];
}
