// How a ledger's studies meet some data, and the model of it.
import type { Calibration, Evidence } from "@mmm/core";
import {
  allOf,
  close,
  type Expectation,
  identical,
  isTrue,
  property,
  randomFrom,
  seeds,
} from "@mmm/metamorphic";
import { sum } from "../arithmetic.ts";
import { baseOf, PERIODS, withData } from "../compare/edits.ts";
import { reads } from "../compare/findings.ts";
import { cut } from "../compare/runs.ts";
import { cumulative } from "../information/normal.ts";
import { faultless, iff } from "../report/read/said.ts";
import { diceFor } from "../results/cases/recipe.ts";
import { plausibleDraw } from "../robust/markets.ts";
import { prediction } from "../robust/media.ts";
import { scaled } from "../robust/scales.ts";
import { times } from "../sampler/targets.ts";

const STUDIES = { basis: "theorem", cost: "slow", mustSucceed: true, source: seeds() } as const;

const study = (id: string, own: object = {}) => ({
  type: "study",
  id,
  channel: "tv",
  estimate: 2,
  se: 0.5,
  ...own,
});

const leftOut = property({
  ...{ ...STUDIES, id: "pipeline.left-out", runs: 2, operations: ["pipeline.match"] },
  claim:
    "Each study that the data cannot use gets one warning with its own reason, and past twenty they are counted. A brand that is unsaid or mistyped is pointed out, and another brand's study is not.",
  async check(seed, { call }) {
    const base = baseOf(seed).data;
    const {
      dates,
      channels: [tv, search],
    } = base;
    const spentIn = (row: number) => ({
      ...base,
      channels: [tv, { ...search, spend: search.spend.map((_, own) => Number(own === row)) }],
    });
    const [last, asOf] = [dates[PERIODS - 1], "2024-01-01"];
    const many = (count: number, own: (i: number) => object) =>
      times(count, (i) => study(`s${i + 10}`, own(i)));
    const cases: readonly (readonly [{ data?: object; events: object[]; view?: object }, ...RegExp[]])[] = [
      [{ events: [study("a", { channel: "email" })] }, /"a".*"email" has no spend/],
      [{ events: [study("a", { channel: "serch" })] }, /"a".*no channel "serch".*"search"/],
      [{ events: [study("a", { geos: ["north", "suoth"] })] }, /"a".*no region "suoth".*"south"/],
      [
        { data: cut(base, 0, PERIODS, ["north"]), events: [study("a", { geos: ["south"] })] },
        /"south".*whole market/,
      ],
      [{ events: [study("a", { through: dates[5] })] }, new RegExp(`no "end".*${last}.*${dates[5]}`)],
      [{ events: [study("a", { through: last }), study("b", { end: dates[3], through: dates[5] })] }],
      ...[PERIODS, 2 * PERIODS - 1].map(
        (row) =>
          [
            {
              data: spentIn(row),
              events: [["north"], ["south"], ["north", "south"]].map((geos, i) =>
                study(`s${i}`, { channel: "search", geos }),
              ),
            },
            /"s0".*no spend on "search"/,
          ] as const,
      ),
      [{ events: [study("a"), study("b", { brand: "ours" })] }, /"ours".*no brand is named/],
      [
        {
          events: [
            study("a"),
            study("b", { brand: "ours" }),
            study("c", { brand: "theirs", channel: "radio" }),
          ],
          view: { brand: "ours" },
        },
      ],
      [{ events: [study("a")], view: { brand: "ours" } }],
      [
        {
          events: [
            study("a"),
            study("b", { brand: "z" }),
            study("c", { brand: "y" }),
            study("d", { brand: "y" }),
          ],
          view: { brand: "ours" },
        },
        /"ours", only of "y", "z"\./,
      ],
      [
        {
          events: [
            study("a"),
            { type: "retraction", id: "r", target: "a", reason: "A leak" },
            study("b"),
            study("c", { supersedes: "b" }),
          ],
        },
      ],
      [{ events: many(20, () => ({ channel: "radio" })) }, ...times(20, () => /radio/)],
      [{ events: many(23, () => ({ channel: "radio" })) }, ...times(20, () => /radio/), /^3 more/],
      [
        { events: many(20, () => ({ end: "2024-02-01" })), view: { asOf } },
        /after 2024-01-01.*: "s10", .*"s29"\.$/,
      ],
      [{ events: many(22, () => ({ end: "2024-02-01" })), view: { asOf } }, /"s29" and 2 more\.$/],
    ];
    const results: Expectation[] = [];
    for (const [input, ...expected] of cases) {
      const { evidence, warnings } = await call<{ evidence: Evidence; warnings: string[] }>(
        "pipeline.match",
        { data: base, ...input },
      );
      const isSaid =
        warnings.length === expected.length && expected.every((pattern, i) => pattern.test(warnings[i]));
      const isListed = evidence.leftOut.every(({ id, reason }) => id && reason);
      results.push(
        isTrue(
          isSaid && isListed,
          `${JSON.stringify(input.events.slice(0, 3))} gives ${expected.slice(0, 2)}`,
          warnings,
        ),
      );
    }
    return results;
  },
});

/** The normal scores of a two-sided 1%, shared among one peer, two and three. */
const LIMITS = [2.575829, 2.807034, 2.935199];

const conflicts = property({
  ...{ ...STUDIES, id: "pipeline.conflicts", runs: 24, operations: ["pipeline.calibrate"] },
  claim:
    "A study conflicts with the data if it is in the outer 1% of what the data alone predicts of it. Two of one channel conflict if they differ by more than the model expects, at 1% over each one's peers.",
  async check(seed, { call }) {
    const { between, oneOf, below } = diceFor({ seed }, "studies");
    const model = withData(baseOf(seed), { organic: [], controls: [] });
    const [s, random] = [scaled(model), randomFrom(seed)];
    const draws = times(21, () => plausibleDraw(s, random));
    const mean = (values: readonly number[]) => sum(values) / values.length;
    const studies = times(2 + below(3), (i) => {
      const quantity = {
        channel: i === 3 && below(2) === 0 ? "search" : "tv",
        estimand: "secant",
        ...oneOf({ from: 0, to: 1 }, { from: 1, to: 2 }, { from: 0, to: 1, geos: ["north"] }),
      } as const;
      return {
        id: "dbca"[i],
        quantity,
        se: between(0.1, 0.6),
        foretold: draws.map(({ media }) => prediction(s, media, quantity)),
        estimate: 0,
      };
    });
    const tailOf = ({ foretold, se }: (typeof studies)[number], estimate: number) => {
      const below = mean(foretold.map((value) => cumulative((estimate - value) / se)));
      return Math.min(below, 1 - below);
    };
    const spreadOf = (a: (typeof studies)[number], b: typeof a) => {
      const gaps = a.foretold.map((value, d) => value - b.foretold[d]);
      return {
        expected: mean(gaps),
        sd: Math.sqrt(a.se ** 2 + b.se ** 2 + mean(gaps.map((gap) => (gap - mean(gaps)) ** 2))),
      };
    };
    const limit = LIMITS[studies.filter(({ quantity }) => quantity.channel === "tv").length - 2];
    // The first is near the edge of what the data allows, and each other near the edge of agreeing with it.
    const [first, ...others] = studies;
    const [side, tail] = [oneOf(1, -1), oneOf(0.004, 0.006)];
    for (first.estimate = mean(first.foretold); tailOf(first, first.estimate) > tail; )
      first.estimate += side * first.se * 0.01;
    for (const own of others)
      own.estimate =
        first.estimate +
        spreadOf(own, first).expected +
        oneOf(1, -1) * oneOf(0.97, 1.03) * limit * spreadOf(own, first).sd;

    const converged = below(2) === 0;
    const events = studies.map(({ id, quantity, estimate, se }) => study(id, { ...quantity, estimate, se }));
    const found = await call<Calibration>("pipeline.calibrate", { ...model, draws, converged, events });
    return studies.map((own) => {
      const result = found.studies.find((each) => each.study.id === own.id);
      const rivals = studies.filter((other) => {
        const { expected, sd } = spreadOf(own, other);
        return (
          other.quantity.channel === own.quantity.channel &&
          Math.abs(own.estimate - other.estimate - expected) > limit * sd
        );
      });
      const isAtOdds = tailOf(own, own.estimate) < 0.005;
      const sorted = own.foretold.toSorted((a, b) => a - b);
      const said = isAtOdds && [
        sorted[1],
        sorted[19],
        "90%",
        iff(!converged, /not converged/),
        converged && /^\)/,
      ];
      return allOf({
        [own.id]: [
          close(result?.prediction.mean, mean(own.foretold), { rtol: 1e-9 }),
          identical(
            [result?.conflictsWithData, result?.conflictsWith],
            [isAtOdds, rivals.map(({ id }) => id).sort()],
          ),
          faultless(reads("its notes", result?.notes.join(" ") || undefined, said)),
        ],
      });
    });
  },
});

const pooled = property({
  ...{ ...STUDIES, id: "pipeline.pool-noted", runs: 2, operations: ["pipeline.calibrate"] },
  claim: "Two studies of one pool that disagree are each given a wider error, and a note with it.",
  async check(seed, { call }) {
    const model = baseOf(seed);
    const gap = diceFor({ seed }, "gap").between(1, 2);
    const events = [study("a", { pool: "geo" }), study("b", { pool: "geo", estimate: 2 + gap })];
    const { studies } = await call<Calibration>("pipeline.calibrate", {
      ...model,
      draws: [plausibleDraw(scaled(model), randomFrom(seed))],
      events,
    });
    // With equal errors, the variance within and between them together is that of the two estimates.
    return faultless(studies.flatMap(({ notes }) => reads("its note", notes[0], [/pool/, gap / Math.SQRT2])));
  },
});

export const studies = [leftOut, conflicts, pooled];
