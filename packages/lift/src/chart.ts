import { linearScale, type Scale, spacedIndices } from "./axes.ts";
import { METHOD_NAMES } from "./read-out.ts";
import type { Method, Readout } from "./types.ts";

const [WIDTH, HEIGHT, LEFT, RIGHT] = [860, 660, 64, 820];
/** Okabe and Ito's colours, which differ in every kind of colour vision. */
const COLOURS = { observed: "#222", synthetic: "#0072b2", did: "#d55e00", placebo: "#bbb" };

const px = (value: number) => value.toFixed(1);
/** XML cannot hold control characters, even as entities. */
const escaped = (words: string) =>
  words.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ").replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const text = (x: number, y: number, words: string, style = "") =>
  `<text x="${px(x)}" y="${px(y)}" ${style}>${escaped(words)}</text>`;

function line(points: readonly (readonly [number, number])[], colour: string, width: number): string {
  const path = points.map(([x, y]) => `${px(x)},${px(y)}`).join(" ");
  return `<polyline points="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linejoin="round"/>`;
}

/** A heading, a key, grid lines and the labels of both axes. */
function frame(
  top: number,
  title: string,
  key: [string, string][],
  y: Scale,
  dates: [number, string][],
): string[] {
  const bottom = y.at(y.ticks[0].value);
  return [
    text(LEFT, top - 36, title, 'font-size="14" font-weight="600"'),
    ...key.flatMap(([name, colour], k) => {
      const x = LEFT + 190 * k;
      return [
        line(
          [
            [x, top - 18],
            [x + 18, top - 18],
          ],
          colour,
          3,
        ),
        text(x + 24, top - 14, name),
      ];
    }),
    ...y.ticks.flatMap(({ value, label }) => [
      line(
        [
          [LEFT, y.at(value)],
          [RIGHT, y.at(value)],
        ],
        value === 0 ? "#666" : "#e4e4e4",
        1,
      ),
      text(LEFT - 8, y.at(value) + 4, label, 'text-anchor="end"'),
    ]),
    ...dates.flatMap(([x, date]) => [
      line(
        [
          [x, bottom],
          [x, bottom + 5],
        ],
        "#666",
        1,
      ),
      text(x, bottom + 19, date, 'text-anchor="middle"'),
    ]),
  ];
}

function levels({ dates, observed, did, synthetic, start, end }: Readout): string[] {
  const [top, bottom] = [112, 330];
  const x = (t: number) => LEFT + ((t + 0.5) / dates.length) * (RIGHT - LEFT);
  const y = linearScale([...observed, ...did.counterfactual, ...synthetic.counterfactual], bottom, top);
  const series = (values: readonly number[], colour: string, width: number) =>
    line(
      values.map((value, t) => [x(t), y.at(value)]),
      colour,
      width,
    );
  const [from, to] = [x(dates.indexOf(start) - 0.5), x(dates.findLastIndex((date) => date <= end) + 0.5)];
  const key: [string, string][] = [
    ["Observed", COLOURS.observed],
    [METHOD_NAMES.synthetic, COLOURS.synthetic],
    [METHOD_NAMES.did, COLOURS.did],
  ];
  const ticks = spacedIndices(dates.length, 7).map((t): [number, string] => [x(t), dates[t]]);
  return [
    `<rect x="${px(from)}" y="${top}" width="${px(to - from)}" height="${bottom - top}" fill="#f5efd9"/>`,
    text((from + to) / 2, top + 14, "test", 'text-anchor="middle"'),
    ...frame(top, "KPI in the test regions, and what it would have been", key, y, ticks),
    series(did.counterfactual, COLOURS.did, 1.2),
    series(synthetic.counterfactual, COLOURS.synthetic, 1.2),
    series(observed, COLOURS.observed, 2),
  ];
}

function cumulativeLift(readout: Readout, method: Method): string[] {
  const [top, bottom] = [420, 626];
  const { counterfactual, placebos, lift } = readout[method];
  const first = readout.dates.indexOf(readout.start);
  const dates = [...readout.dates.slice(first), readout.through];
  const own: number[] = [];
  for (const [t, kpi] of readout.observed.entries()) {
    if (t >= first) own.push((own.at(-1) ?? 0) + kpi - counterfactual[t]);
  }
  const x = (t: number) => LEFT + (t / own.length) * (RIGHT - LEFT);
  const y = linearScale(
    [0, lift.low, lift.high, ...own, ...placebos.flatMap(({ path }) => path)],
    bottom,
    top,
  );
  const series = (path: readonly number[], colour: string, width: number) =>
    line(
      [0, ...path].map((value, t) => [x(t), y.at(value)]),
      colour,
      width,
    );
  const key: [string, string][] = [
    ["Test regions", COLOURS[method]],
    ["Each control, as a placebo", COLOURS.placebo],
  ];
  const ticks = spacedIndices(dates.length, 7).map((t): [number, string] => [x(t), dates[t]]);
  return [
    ...frame(top, "Cumulative lift, ending in its 90% interval", key, y, ticks),
    ...placebos.map(({ path }) => series(path, COLOURS.placebo, 1)),
    series(own, COLOURS[method], 2.5),
    line(
      [
        [RIGHT, y.at(lift.low)],
        [RIGHT, y.at(lift.high)],
      ],
      COLOURS[method],
      5,
    ),
  ];
}

/** A self-contained SVG: the KPI against both counterfactuals, and one method's lift among its placebos. */
export function liftChart(readout: Readout, method: Method = "synthetic"): string {
  const { channel } = readout;
  const { roas, checks } = readout[method];
  const figure = (value: number) => String(Number(value.toPrecision(3))).replace(/^-/, "−");
  const name = [...channel].length > 32 ? `${[...channel].slice(0, 31).join("")}…` : channel;
  const title = `${name}: incremental ROAS ${figure(roas.value)} (90%: ${figure(roas.low)} to ${figure(roas.high)})`;
  const failed = checks.filter(({ status }) => status === "fail").map((check) => check.title.toLowerCase());
  const subtitle = `${METHOD_NAMES[method]}, ${readout.start} to ${readout.end}.`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" width="${WIDTH}" height="${HEIGHT}" role="img" font-family="system-ui, sans-serif" font-size="12" fill="#222">`,
    `<title>${escaped(title)}</title>`,
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>`,
    text(LEFT, 28, title, 'font-size="18" font-weight="600"'),
    failed.length > 0
      ? text(
          LEFT,
          48,
          `${subtitle} Not reliable. Failed: ${failed.join("; ")}.`,
          'fill="#b00020" font-weight="600"',
        )
      : text(LEFT, 48, subtitle),
    ...levels(readout),
    ...cumulativeLift(readout, method),
    "</svg>\n",
  ].join("\n");
}
