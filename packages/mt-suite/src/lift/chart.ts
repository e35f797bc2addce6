// The chart is read back as a person would read it: each line by its key's colour, and against the labelled axis.
import { allOf, close, identical, isTrue, property } from "@mmm/metamorphic";
import fc from "fast-check";
import { addDays, dayOf } from "../calendar.ts";
import { disturb, disturbed, type Whole } from "./figures.ts";
import { total } from "./markets.ts";

interface Shape {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly text: string;
  readonly children: readonly Shape[];
}

const numbersIn = (text = "") => (text.match(/-?[\d.]+(e-?\d+)?/g) ?? []).map(Number);
const groups = ({ children }: Shape, label: string) =>
  children.filter(({ attributes }) => attributes["aria-label"] === label);
const POWERS: Readonly<Record<string, number>> = { K: 1e3, M: 1e6 };

function wordsIn(frame: Shape) {
  return groups(frame, "text").flatMap(({ attributes, children }) =>
    children.map((own) => {
      const [[dx = 0, dy = 0], [x, y]] = [
        numbersIn(attributes.transform),
        numbersIn(own.attributes.transform),
      ];
      return {
        text: own.text,
        x: x + dx,
        y: y + dy,
        colour: attributes.fill,
        startsThere: attributes["text-anchor"] === "start",
      };
    }),
  );
}

/** A panel's marks in the units of its data. Its lines span `dates`, which fixes the horizontal scale. */
function read(panel: Shape, dates: readonly string[]) {
  const ticks = groups(panel, "y-axis tick label")[0].children.map(({ text, attributes }) => ({
    value: numbersIn(text.replace("−", "-"))[0] * (POWERS[text.slice(-1)] ?? 1),
    y: numbersIn(attributes.transform)[1],
  }));
  const [low, high] = [ticks[0], ticks[ticks.length - 1]];
  const perPixel = (high.value - low.value) / (low.y - high.y);
  const valueAt = (y: number) => low.value + (low.y - y) * perPixel;
  const paths = groups(panel, "line").map(({ attributes, children }) => ({
    colour: attributes.stroke,
    points: numbersIn(children[0].attributes.d),
  }));
  const xs = paths[0].points.filter((_, i) => i % 2 === 0);
  const [first, last] = [dayOf(dates[0]), dayOf(dates[dates.length - 1])];
  const dayAt = (x: number) => first + ((x - xs[0]) * (last - first)) / (xs[xs.length - 1] - xs[0]);
  const words = wordsIn(panel);
  const colourOf = (key: RegExp) => words.find(({ text, colour }) => colour && key.test(text))?.colour;
  /** The lines in the colour of a key. Points are rounded to a thousandth of a pixel. */
  const draws = (key: RegExp, series: readonly (readonly number[])[]) => {
    const own = paths.filter(({ colour }) => colour === colourOf(key));
    const along = (axis: number, at: (pixel: number) => number) =>
      own.map(({ points }) => points.filter((_, i) => i % 2 === axis).map(at));
    return [
      isTrue(/^#[\da-f]+$/.test(colourOf(key) ?? ""), `the key has ${key}`),
      close(along(1, valueAt), series, { atol: 0.01 * perPixel }),
      close(
        along(0, dayAt),
        series.map(() => dates.map(dayOf)),
        { atol: 0.01 },
      ),
    ];
  };
  return { valueAt, dayAt, perPixel, words, draws, colourOf };
}

/** No words lie outside their frame or on one another, and a panel's title stands above its key, and that above its marks. */
function isLegible(frame: Shape) {
  const words = wordsIn(frame);
  const clash = words.some((a, i) =>
    words.slice(0, i).some((b) => Math.abs(a.y - b.y) < 12 && Math.abs(a.x - b.x) < 100),
  );
  const fits = words.every(
    ({ x, y, text, startsThere }) =>
      startsThere && /\w/.test(text) && x >= 0 && y >= 0 && x < Number(frame.attributes.width),
  );
  return isTrue(
    fits && !clash && words.every(({ y }, i) => i === 0 || y >= words[i - 1].y),
    "the words are legible",
    words,
  );
}

const NAMES = { did: /difference/i, synthetic: /synthetic/i };
const shown = (value: number) => Number(value.toPrecision(3));

export const chart = property({
  id: "lift.chart",
  claim:
    "The chart's lines, shading and interval are the read-out's, each in the colour of its key and true to its axes. Its title has the return, and it names any failed check.",
  basis: "theorem",
  cost: "slow",
  runs: 10,
  operations: ["lift.readOut", "lift.chart"],
  source: fc.tuple(
    disturbed,
    fc.constantFrom(undefined, "did", "synthetic"),
    fc.constantFrom("<b>&\u0001tv", "x".repeat(32), "😀".repeat(33)),
  ),
  async check([source, asked, channel], { call }) {
    const experiment = { ...disturb(source), channels: [channel] };
    const readout = await call<Whole>("lift.readOut", experiment);
    const page = await call<Shape>("lift.chart", { ...experiment, method: asked });
    const method = asked ?? "synthetic";
    const { roas, lift, counterfactual, placebos, checks } = readout[method];
    const { dates, observed, start, end, through } = readout;
    const panels = page.children.filter(({ tag }) => tag === "svg");
    const [title, subtitle] = wordsIn(page);
    const [name, ...figures] = title.text.split(/: (?=incremental)/i);
    const failed = checks.filter(({ status }) => status === "fail");
    const { before } = source.market;
    const lastDays = [...dates.slice(before).map((date) => addDays(date, -1)), through];
    const [levels, lifts] = [read(panels[0], dates), read(panels[1], lastDays)];
    const gaps = observed.map((kpi, t) => kpi - counterfactual[t]);
    const shade = groups(panels[0], "rect")[0];
    const { x, width } = shade.children[0].attributes;
    const [zero, interval] = groups(panels[1], "rule").map(
      ({ attributes, children: [{ attributes: own }] }) => ({
        colour: attributes.stroke,
        ends: [own.y1, own.y2].map(Number).map(lifts.valueAt),
        day: lifts.dayAt(Number(own.x2)),
      }),
    );
    const bounds = panels.flatMap(({ attributes: { y, height } }) => [Number(y), Number(y) + Number(height)]);
    return allOf({
      file: identical(
        [
          page.attributes.xmlns,
          page.attributes.role,
          page.children[0].tag,
          page.children[0].text,
          /background:#/.test(page.attributes.style),
        ],
        ["http://www.w3.org/2000/svg", "img", "title", title.text, true],
      ),
      layout: [
        [page, ...panels].map(isLegible),
        isTrue(
          subtitle.y < bounds[0] && bounds[1] <= bounds[2],
          "the panels lie one under the other",
          bounds,
        ),
        identical(bounds[3], Number(page.attributes.height)),
        panels.map((panel) =>
          isTrue(
            wordsIn(panel)
              .slice(0, 3)
              .every(({ y, colour }, i) => y < 40 && (i === 0) === (colour === undefined)),
            "a title and a key head each panel",
          ),
        ),
      ],
      name: identical(
        name,
        [...channel].length > 32 ? `${"😀".repeat(31)}…` : channel.replace("\u0001", " "),
      ),
      title: identical(numbersIn(figures.join().replaceAll("−", "-")), [
        shown(roas.value),
        90,
        shown(roas.low),
        shown(roas.high),
      ]),
      subtitle: [
        isTrue(
          NAMES[method].test(subtitle.text) && subtitle.text.includes(`${start} to ${end}`),
          "it has the method and the dates",
          subtitle,
        ),
        identical(
          subtitle.text
            .toLowerCase()
            .match(/failed: (.*)\./)?.[1]
            .split("; ") ?? [],
          failed.map((own) => own.title.toLowerCase()),
        ),
        identical(/^#/.test(subtitle.colour ?? ""), failed.length > 0),
      ],
      levels: [
        levels.draws(/observed/i, [observed]),
        levels.draws(NAMES.did, [readout.did.counterfactual]),
        levels.draws(NAMES.synthetic, [readout.synthetic.counterfactual]),
        close([Number(x), Number(x) + Number(width)].map(levels.dayAt), [start, end].map(dayOf), {
          atol: 0.01,
        }),
        isTrue(
          /^#/.test(shade.attributes.fill) && Math.abs(Number(levels.words.at(-1)?.x) - Number(x)) < 10,
          "the test is shaded and labelled",
        ),
      ],
      lifts: [
        lifts.draws(/test/i, [[0, ...gaps.slice(before).map((_, t) => total(gaps, before, before + t + 1))]]),
        lifts.draws(
          /placebo/i,
          placebos.map(({ path }) => [0, ...path]),
        ),
        close(
          [zero.ends, interval.ends],
          [
            [0, 0],
            [lift.low, lift.high],
          ],
          { atol: 0.01 * lifts.perPixel },
        ),
        close([interval.colour, interval.day], [lifts.colourOf(/test/i), dayOf(through)], { atol: 0.01 }),
      ],
    });
  },
});
