import type { Calibration, Evidence, Summary } from "@mmm/core";
import { allOf, anchor, close, identical, isTrue, listOf, property, seeds } from "@mmm/metamorphic";
import fc from "fast-check";

const DATA = {
  date: "2024-01-01",
  geos: ["north", "south"],
  channels: [
    { name: "tv", spend: [5, 0] },
    { name: "__proto__", spend: [1, 1] },
  ],
  organic: ["email"],
  asOf: "2024-06-30",
};

/** What a study is of, and whether the model of DATA can use it. */
const SUBJECTS = [
  [{ channel: "tv" }, true],
  [{ channel: "tv", geos: ["north", "south"], end: "2024-06-30" }, true],
  [{ channel: "__proto__", geos: ["south"] }, true],
  [{ channel: "TV" }, false],
  [{ channel: "t" }, false],
  [{ channel: "constructor" }, false],
  [{ channel: "email" }, false],
  [{ channel: "tv", geos: ["north", "west"] }, false],
  [{ channel: "tv", geos: ["south"] }, false],
  [{ channel: "tv", end: "2024-07-01" }, false],
] as const;

const neverSilent = anchor({
  id: "store.never-silent",
  claim:
    "A study is used if the data has its channel, its regions and spend there. Otherwise it is listed, with a warning.",
  basis: "theorem",
  operation: "store.match",
  mustSucceed: true,
  runs: 100,
  source: listOf(fc.constantFrom(...SUBJECTS), 1, 4),
  input: (subjects) => ({
    ...DATA,
    events: subjects.map(([subject], i) => ({
      type: "study",
      id: `s${i}`,
      estimate: 2,
      se: 0.5,
      ...subject,
    })),
  }),
  expect({ evidence, warnings }: { evidence: Evidence; warnings: string[] }, subjects) {
    const ids = (wanted: boolean) => subjects.flatMap(([, isUsed], i) => (isUsed === wanted ? `s${i}` : []));
    return allOf({
      used: identical(
        evidence.studies.map(({ study }) => study.id),
        ids(true),
      ),
      listed: identical(
        evidence.leftOut.map(({ id }) => id),
        ids(false),
      ),
      warned: identical(
        warnings
          .join()
          .match(/\bs\d\b/g)
          ?.sort() ?? [],
        ids(false),
      ),
    });
  },
});

type Calibrated = Calibration & { readonly roi: readonly Summary[] };

const followed = property({
  id: "store.calibration",
  claim:
    "A precise hold-out sets its channel's return, and is still flagged if the data alone says otherwise. " +
    "A study that reads what the data says is not flagged, and two that disagree name each other.",
  conditions:
    "The outlying study is 10 posterior standard deviations out, and 50 times as precise as the data.",
  basis: "expectation",
  cost: "refit",
  runs: 3,
  operations: ["store.calibrate"],
  source: seeds(),
  async check(seed, { call }) {
    const fit = (...studies: object[]) =>
      call<Calibrated>("store.calibrate", {
        seed,
        channels: ["tv", "search"],
        events: studies.map((study) => ({ type: "study", channel: "tv", ...study })),
      });
    const [{ median, sd }] = (await fit()).roi;
    const far = { id: "far", estimate: median + 10 * sd, se: sd / 50 };
    const { roi, studies, ledgerVersion } = await fit(far, {
      id: "near",
      estimate: median,
      se: sd / 2,
      estimand: "validation",
    });
    const [, low, high] = (/alone gives (\S+) to (\S+)/.exec(studies[0].notes.join(" ")) ?? []).map(Number);
    return allOf({
      alone: isTrue(
        low < median && median < high,
        "the note gives the data's own interval",
        studies[0].notes,
      ),
      // Were the data's belief normal, it would pull the mean back by 10 sd / 50², which is 0.2 se.
      follows: close(roi[0].mean, far.estimate, { atol: 2 * far.se }),
      version: identical(ledgerVersion, 2),
      predicted: isTrue(
        studies.every(({ prediction }) => prediction.mean === roi[0].mean),
        "a whole hold-out predicts the return",
      ),
      conflicts: identical(
        studies.map(({ study, weight, conflictsWithData, conflictsWith }) => [
          study.id,
          weight,
          conflictsWithData,
          conflictsWith,
        ]),
        [
          ["far", 1, true, ["near"]],
          ["near", 0, false, ["far"]],
        ],
      ),
    });
  },
});

export const calibration = [neverSilent, followed];
